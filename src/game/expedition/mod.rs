//! The floors that an expedition's seed offers. `docs/expedition.md` says how the plan was tuned.

mod parcel;
#[cfg(test)]
mod pilots;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use safewalk::Difficulty::{Easy, Expert, Hard, Medium};
use safewalk::{CannotTell, Difficulty, PuzzleId, Rules, Size, Solver, Text, generate_puzzle};

use super::progress::expedition::{FLOORS, Floor};

#[derive(Debug, Clone, Copy)]
enum Kind {
    Plain(Difficulty),
    /// The grade of the floor, and its grade for a player who goes for the parcel.
    WithParcel(Difficulty, Difficulty),
    Classic(Difficulty),
}

/// Every other floor offers a parcel. Any more often, and spares pile up.
const PLAN: [&[Kind]; FLOORS] = {
    use Kind::{Classic, Plain, WithParcel};
    [
        &[Plain(Easy)],
        &[Plain(Easy), Classic(Medium)],
        &[Plain(Easy), WithParcel(Medium, Hard)],
        &[Plain(Medium), Plain(Medium)],
        &[Plain(Medium), WithParcel(Medium, Hard)],
        &[Plain(Medium), Classic(Hard)],
        &[Plain(Medium), WithParcel(Hard, Expert)],
        &[Plain(Hard), Plain(Hard)],
        &[Classic(Hard), WithParcel(Hard, Expert)],
        &[Plain(Hard), Plain(Hard)],
        &[Plain(Hard), WithParcel(Hard, Expert)],
        &[Plain(Expert), Plain(Expert)],
    ]
};

/// After this many levels, a classic layout that the run has had is accepted.
const MOST_TRIES: u64 = 10;

/// The floors to pick from after `cleared` have been. They depend on the seed alone, not on
/// earlier picks.
pub fn floor_choices(seed: u64, cleared: usize, solver: &Solver) -> Result<Vec<Floor>, CannotTell> {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let own_seeds = PLAN.map(|_| [seeds.next_u64(), seeds.next_u64()]);
    // No classic layout should come twice. A title names its layout, and classic levels are quick
    // to make, so those of the earlier floors are made again for their titles.
    let (mut layouts, mut offered) = (Vec::new(), Vec::new());
    for (number, (kinds, seeds)) in PLAN.iter().zip(own_seeds).enumerate().take(cleared + 1) {
        for (&kind, seed) in kinds.iter().zip(seeds) {
            let is_classic = matches!(kind, Kind::Classic(_));
            if is_classic || number == cleared {
                let floor = floor(kind, seed, &layouts, solver)?;
                layouts.extend(is_classic.then(|| floor.level.title.clone()));
                offered.extend((number == cleared).then_some(floor));
            }
        }
    }
    Ok(offered)
}

fn floor(kind: Kind, seed: u64, layouts: &[Text], solver: &Solver) -> Result<Floor, CannotTell> {
    let mut id = match kind {
        Kind::Plain(grade) | Kind::WithParcel(_, grade) => {
            PuzzleId::new(Rules::Mission, grade, seed)
        }
        Kind::Classic(grade) => PuzzleId::new(Rules::Classic, grade, seed),
    };
    if let Kind::Classic(grade) = kind {
        // Small enough for sprites at 80x24.
        id.size = Size::new(9, if grade >= Hard { 18 } else { 14 });
    }
    let mut tries = 0;
    loop {
        tries += 1;
        id.seed = seed.wrapping_add(tries);
        let Ok(mut level) = generate_puzzle(id) else { continue };
        let Some(needed) = solver.needed(&level.map)? else { continue };
        level.health = Some(needed);
        if let Kind::WithParcel(grade, _) = kind {
            let Some((map, parcel)) = parcel::take_from(&level.map, needed, grade, solver)? else {
                continue;
            };
            level.map = map;
            return Ok(Floor::new(level, grade, Some(parcel)));
        }
        if !layouts.contains(&level.title) || tries >= MOST_TRIES {
            return Ok(Floor::new(level, id.difficulty, None));
        }
    }
}
