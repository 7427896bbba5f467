//! What a seed offers on each floor. `docs/expedition.md` says how the plan was tuned.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use safewalk::Difficulty::{Easy, Expert, Hard, Medium};
use safewalk::{
    CannotTell, Difficulty, Health, Position, Puzzle, PuzzleId, Rules, Size, Solver,
    generate_puzzle,
};
use serde::{Deserialize, Serialize};

use super::FLOORS;
use super::parcel::{self, Demand};
use crate::game::as_text;
use crate::game::flight::Trail;

#[derive(Debug, Clone, Copy)]
enum Kind {
    Plain(Difficulty),
    WithParcel(Difficulty),
    Classic(Difficulty),
}

/// On every other floor a grade more buys a parcel. Any more often, and spares pile up.
const PLAN: [&[Kind]; FLOORS] = {
    use Kind::{Classic, Plain, WithParcel};
    [
        &[Plain(Easy)],
        &[Plain(Easy), Classic(Medium)],
        &[Plain(Easy), WithParcel(Medium)],
        &[Plain(Medium), Plain(Medium)],
        &[Plain(Medium), WithParcel(Hard)],
        &[Plain(Medium), Classic(Hard)],
        &[Plain(Medium), WithParcel(Hard)],
        &[Plain(Hard), Classic(Hard)],
        &[Plain(Hard), WithParcel(Expert)],
        &[Plain(Hard), Plain(Hard)],
        &[Plain(Hard), WithParcel(Expert)],
        &[Plain(Expert), Plain(Expert)],
    ]
};

/// What is asked of each level that is tried for a parcel, before going without.
const PARCEL_TRIES: [Demand; 6] = {
    use Demand::{Detour, Stakes};
    [Stakes, Stakes, Detour, Detour, Detour, Detour]
};

/// It has exactly the health needed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    #[serde(serialize_with = "as_text::serialize", deserialize_with = "as_text::playable")]
    pub level: Puzzle,
    #[serde(with = "as_text")]
    pub grade: Difficulty,
    /// Its row and column.
    parcel: Option<(usize, usize)>,
}

impl Floor {
    pub fn new(level: Puzzle, grade: Difficulty, parcel: Option<Position>) -> Self {
        Self { level, grade, parcel: parcel.map(|at| (at.row, at.col)) }
    }

    pub fn parcel(&self) -> Option<Position> {
        self.parcel.map(|(row, col)| Position::new(row, col))
    }

    pub fn health(&self) -> Health {
        self.level.health.unwrap_or(Health::needed_for(0))
    }

    pub fn start(&self) -> Trail {
        Trail::starting(&self.level.map, self.health())
    }

    /// Such as `hard mission`.
    pub fn kind(&self) -> String {
        format!("{} {}", self.grade, self.level.map.rules())
    }
}

/// The floors to pick from after `cleared` have been. They depend on the seed alone, not on
/// earlier picks.
pub fn offers(seed: u64, cleared: usize, solver: &Solver) -> Result<Vec<Floor>, CannotTell> {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let own_seeds = PLAN.map(|_| [seeds.next_u64(), seeds.next_u64()]);
    let planned = PLAN.iter().zip(own_seeds).nth(cleared);
    let kinds = planned.into_iter().flat_map(|(kinds, seeds)| kinds.iter().zip(seeds));
    kinds.map(|(&kind, seed)| floor(kind, seed, solver)).collect()
}

fn floor(kind: Kind, seed: u64, solver: &Solver) -> Result<Floor, CannotTell> {
    let mut id = match kind {
        Kind::Plain(grade) | Kind::WithParcel(grade) => PuzzleId::new(Rules::Mission, grade, seed),
        Kind::Classic(grade) => PuzzleId::new(Rules::Classic, grade, seed),
    };
    if let Kind::Classic(grade) = kind {
        // Small enough for sprites at 80x24.
        id.size = Size::new(9, if grade >= Hard { 18 } else { 14 });
    }
    let mut tries = 0;
    loop {
        tries += 1;
        id.seed = seed.wrapping_add(tries as u64);
        let Ok(mut level) = generate_puzzle(id) else { continue };
        let Some(needed) = solver.needed(&level.map)? else { continue };
        level.health = Some(needed);
        let demand = PARCEL_TRIES.get(tries - 1).filter(|_| matches!(kind, Kind::WithParcel(_)));
        let parcel = demand.map(|&demand| parcel::place(&level.map, needed, demand, solver));
        let parcel = parcel.transpose()?.flatten();
        if parcel.is_some() || demand.is_none() {
            return Ok(Floor::new(level, id.difficulty, parcel));
        }
    }
}
