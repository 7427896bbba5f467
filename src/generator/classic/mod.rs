//! Classic levels: floors in five styles, climbed until they defeat the simple strategies.

mod canvas;
mod climb;
mod faults;
mod grade;
mod pilot;
mod shapes;
mod style;

pub use grade::{Grading, grade};
pub use pilot::Pilot;

use super::{GenerateError, PuzzleId};
use crate::puzzle::{Health, Puzzle, Text};
use crate::solver::least_burn;

pub fn generate(id: PuzzleId) -> Result<Puzzle, GenerateError> {
    let PuzzleId { difficulty, size, .. } = id;
    if !size.is_playable() {
        return Err(GenerateError::Unplayable);
    }
    let (style, grid) = climb::search(id).ok_or(GenerateError::NoRoom { difficulty, size })?;
    let least = least_burn(&grid);
    let burn_survived = if id.unwinnable { least - 1 } else { least + difficulty.tier().spare };
    let mut level = Puzzle::new(grid.into(), Some(Health::needed_for(burn_survived)));
    level.title = Text::new(style.title());
    level.winnable = id.unwinnable.then_some(false);
    Ok(level)
}
