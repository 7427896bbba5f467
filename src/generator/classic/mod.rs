//! Classic levels: floors in five styles, climbed until they defeat the simple strategies.

mod climb;
mod faults;
mod floor;
mod grade;
mod pilot;
mod shapes;
mod style;

pub use grade::{Grading, grade};

use super::{GenerateError, LevelId};
use crate::puzzle::{Health, Level, Text};
use crate::solver::least_burn;

pub fn generate(id: LevelId) -> Result<Level, GenerateError> {
    let LevelId { difficulty, size, .. } = id;
    if !size.is_playable() {
        return Err(GenerateError::Unplayable);
    }
    let (style, grid) = climb::search(id).ok_or(GenerateError::NoRoom { difficulty, size })?;
    let least = least_burn(&grid);
    let burn_survived = if id.unwinnable { least - 1 } else { least + difficulty.tier().spare };
    let mut level = Level::new(grid, Some(Health::needed_for(burn_survived)));
    level.title = Text::new(style.title());
    level.winnable = id.unwinnable.then_some(false);
    Ok(level)
}
