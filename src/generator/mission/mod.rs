//! Missions: a layout of rooms and a kit of fittings, edited a bay at a time until it has no fault.
//!
//! Only what the rules define may steer the search: healths, costs, twists, idle fittings, and the
//! set of states in which obvious legs end. Which of several tied routes the solver returns must
//! not, so that the solver can change while every ID stays.

mod anneal;
mod edit;
mod faults;
mod kit;
mod pilots;
mod requirements;
mod rooms;
mod solved;
mod tidy;
mod title;

use super::dice::Dice;
use super::{GenerateError, PuzzleId};
use crate::puzzle::{Health, Puzzle};
use requirements::Requirements;

pub fn generate(id: PuzzleId) -> Result<Puzzle, GenerateError> {
    let PuzzleId { difficulty, size, .. } = id;
    if !id.has_own_size() {
        return Err(GenerateError::MissionSize { difficulty });
    }
    let wanted = Requirements::of(difficulty);
    // The grades of one seed would otherwise begin with like kits.
    let mut dice = Dice::new(id.seed ^ (u64::from(wanted.twists) << 56));
    let found = anneal::search(&wanted, &mut dice)?;
    let mission = found.ok_or(GenerateError::NoRoom { difficulty, size })?;
    let map = mission.layout.map();
    let title = title::draw(&map, &mut dice);
    let health = Health::new(mission.needed.get() - u32::from(id.unwinnable));
    let mut puzzle = Puzzle::new(map, health);
    puzzle.title = title;
    puzzle.winnable = id.unwinnable.then_some(false);
    Ok(puzzle)
}
