//! Simulated pilots, by which the expedition is tuned.

use safewalk::Family::{self, Fuse, Health, Water};

use super::choices;
use crate::game::progress::expedition::{FIRST_SPARES, FLOORS, Floor};

const RUNS: u64 = 200;

/// A pilot who knows the ideas of `families` buys a rung for each other idea that a floor needs.
/// It picks the floor that leaves it the most spares, and is out when it can pay for neither.
fn finishes(families: &[Family], seed: u64) -> bool {
    let (mut spares, mut flown) = (FIRST_SPARES, Vec::new());
    while flown.len() < FLOORS {
        let after = |floor: Floor| {
            let rungs = floor.ideas.iter().filter(|idea| !families.contains(&idea.family()));
            Some((spares.checked_sub(rungs.count())? + floor.prize.spares, floor))
        };
        let offered = choices(seed, &Vec::from_iter(&flown), |_| false);
        let best = offered.into_iter().filter_map(after).max_by_key(|&(left, _)| left);
        let Some((left, floor)) = best else { return false };
        spares = left;
        flown.push(floor);
    }
    true
}

/// Prints the figures in `docs/expedition.md`.
#[test]
fn pilots_finish_about_half_their_runs_with_two_families_and_almost_none_with_one() {
    let percent = |pilots: [&[Family]; 3]| {
        let each = pilots.map(|families| {
            let finished = (0..RUNS).filter(|&seed| finishes(families, seed)).count() as u64;
            println!("{families:?} finish {finished} of {RUNS}");
            finished
        });
        each.iter().sum::<u64>() * 100 / (3 * RUNS)
    };
    let with_two = percent([&[Fuse, Water], &[Health, Water], &[Health, Fuse]]);
    let with_one = percent([&[Water], &[Fuse], &[Health]]);
    assert!((40..=60).contains(&with_two) && with_one <= 3, "{with_two}% and {with_one}%");
}
