use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use safewalk::least_burn;

use super::*;
use crate::game::testing::{grid, random_levels};

type Bays = BTreeSet<Position>;

fn proof(text: &str, health: u32) -> Proof {
    Proof::new(grid(text), Health::new(health).unwrap()).unwrap()
}

fn at(row: usize, col: usize) -> Position {
    Position::new(row, col)
}

/// The floor's rows, with each barrier's number on its bays.
fn picture(proof: &Proof) -> String {
    let Proof { grid, .. } = proof;
    let sign = |at| match proof.owner(at) {
        Some(index) => char::from(b'1' + index as u8),
        None if grid.is_scorched(at) => '#',
        None => '.',
    };
    let row = |row| String::from_iter((0..grid.size().cols).map(|col| sign(at(row, col))));
    Vec::from_iter((0..grid.size().rows).map(row)).join(" ")
}

/// A plain flood, which owes nothing to the solver.
fn cuts(grid: &Grid, bays: &Bays) -> bool {
    let (mut seen, mut edge) = (bays.clone(), vec![Position::START]);
    while let Some(at) = edge.pop() {
        if seen.insert(at) {
            edge.extend(grid.size().neighbours(at).map(|(_, next)| next));
        }
    }
    bays.contains(&grid.exit()) || !seen.contains(&grid.exit())
}

/// The most separate cuts among `free`, by trying every subset.
fn most_cuts(grid: &Grid, free: &[Position]) -> usize {
    let bays =
        |set: usize| (0..free.len()).filter(move |bit| set >> bit & 1 == 1).map(|bit| free[bit]);
    let sets = 1 << free.len();
    let all_cuts = Vec::from_iter((1..sets).filter(|&set| cuts(grid, &bays(set).collect())));
    let mut most = vec![0; sets];
    for set in 1..sets {
        let inside = all_cuts.iter().filter(|&&cut| cut & set == cut);
        most[set] = inside.map(|cut| 1 + most[set ^ cut]).max().unwrap_or(0);
    }
    most[sets - 1]
}

fn fire_of(grid: &Grid) -> Vec<Position> {
    grid.size().positions().filter(|&at| grid.is_scorched(at)).collect()
}

/// Checks all that `proof` says of itself by brute force.
fn audit(proof: &Proof) {
    let (grid, standing) = (proof.grid(), proof.standing());
    let owners = |at| proof.barriers().iter().filter(|barrier| barrier.has(at)).count();
    let (mut free, mut missing) = (fire_of(grid), 0);
    assert!(
        standing.shared.keys().copied().eq(fire_of(grid).into_iter().filter(|&at| owners(at) > 1))
    );
    for (index, barrier) in proof.barriers().iter().enumerate() {
        assert!(barrier.bays().iter().all(|&at| grid.is_scorched(at)));
        assert_eq!(barrier.holds(), cuts(grid, barrier.bays()));
        if let Some(leak) = barrier.leak() {
            let bays = Vec::from_iter(leak.positions(grid, Position::START));
            assert!(bays.last() == Some(&grid.exit()) && !bays.iter().any(|&at| barrier.has(at)));
        }
        let counts = barrier.holds() && barrier.bays().iter().all(|&at| owners(at) == 1);
        assert_eq!(standing.counts(index), counts);
        free.retain(|&at| !(counts && barrier.has(at)));
        missing += usize::from(!counts);
    }
    assert_eq!(proof.is_complete(), missing == 0);
    assert!(proof.open().is_some() || missing == 0);
    let room = Some(most_cuts(grid, &free)).filter(|&room| room < missing);
    assert_eq!(
        standing.shortage.as_ref().map(|shortage| shortage.room),
        room,
        "{}",
        picture(proof)
    );
}

#[test]
fn whatever_is_drawn_is_judged_as_brute_force_judges_it() {
    let (mut complete, mut shared, mut short) = (0, 0, 0);
    for (level, mut rng) in random_levels(600) {
        let grid = level.map.classic().unwrap();
        let (fire, Some(health)) = (fire_of(grid), Health::new(least_burn(grid))) else { continue };
        if fire.len() > 8 {
            continue;
        }
        assert!(Proof::new(grid.clone(), Health::needed_for(health.get())).is_none());
        let mut proof = Proof::new(grid.clone(), health).unwrap();
        for _ in 0..30 {
            let at = *fire.choose(&mut rng).unwrap();
            match rng.random_range(0..12) {
                0..2 => _ = proof.tap(at),
                2..6 => _ = proof.toggle(at),
                6 => _ = proof.stroke(Pen::Draw, around(at), false),
                7 => _ = proof.erase(at),
                8 => _ = proof.open_next(),
                9..11 => _ = proof.undo(),
                _ => _ = proof.redo(),
            }
            audit(&proof);
            complete += usize::from(proof.is_complete());
            shared += proof.standing().shared.len().min(1);
            short += usize::from(proof.standing().shortage.is_some());
        }
    }
    assert!(complete.min(shared).min(short) > 50, "{complete} {shared} {short}");
}

#[test]
fn a_tap_draws_one_bay_and_a_scorched_start_or_exit_is_a_barrier_alone() {
    let mut proof = proof("##.\n#..\n..#", 3);
    assert_eq!((proof.tap(at(1, 0)), picture(&proof).as_str()), (Outcome::Changed, "##. 1.. ..#"));
    let outcomes = [at(0, 1), at(0, 0), at(2, 2)].map(|tapped| proof.tap(tapped));
    assert_eq!(outcomes, [0, 1, 2].map(Outcome::Locked));
    assert_eq!((picture(&proof).as_str(), proof.is_complete()), ("21. 1.. ..3", true));
}

#[test]
fn a_barrier_with_bays_to_spare_counts() {
    let mut proof = proof(".##.#.\n.##.#.", 2);
    proof.stroke(Pen::Draw, [at(0, 1), at(0, 2), at(1, 1), at(1, 2)], false);
    proof.stroke(Pen::Draw, [at(0, 4), at(1, 4)], false);
    assert!(proof.is_complete());
}

#[test]
fn a_reopened_barrier_stays_open_while_it_is_reshaped() {
    let mut proof = proof(".##.\n.##.", 2);
    proof.stroke(Pen::Draw, [at(0, 1), at(1, 2)], false);
    assert_eq!(proof.tap(at(0, 1)), Outcome::Opened(0));
    assert_eq!([proof.toggle(at(1, 1)), proof.toggle(at(1, 2))], [Outcome::Changed; 2]);
    assert_eq!(proof.tap(at(0, 1)), Outcome::Locked(0));
    assert_eq!(picture(&proof), ".1#. .1#.");
    assert!(proof.undo() && proof.undo() && proof.undo() && !proof.undo() && proof.is_blank());
    assert!(proof.redo());
    assert_eq!(picture(&proof), ".1#. .#1.");
}
