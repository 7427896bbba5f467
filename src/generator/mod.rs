//! From an ID to a level, and the grading that says how hard a level is.
//!
//! An ID names the same level for good, so the random draws, the shapes and the scoring here are
//! all part of a stored format. `tests/fixtures/catalog.txt` holds them still; a better generator
//! needs new kinds of ID.

mod climb;
mod dice;
mod difficulty;
mod faults;
mod floor;
mod grade;
mod id;
mod pilot;
mod shapes;
mod style;

pub use difficulty::{Difficulty, DifficultyError};
pub use grade::{Grading, grade};
pub use id::{IdError, LevelId};

use crate::format::{Form, write_labelled};
use crate::puzzle::{Health, Level, Size, Text};
use crate::solver::least_burn;

/// Why an ID names no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is empty, or past [`Size::MAX_PLAYABLE`].
    #[error("levels are generated from 1x1 up to the limit of {}", Size::MAX_PLAYABLE)]
    #[non_exhaustive]
    Unplayable,
    /// The search used up its work without finding a level of the grade.
    #[error("no {difficulty} level was found at {size}; try a size nearer {}{}", difficulty.size(),
        if *difficulty == Difficulty::Easy { "" } else { ", or an easier difficulty" })]
    #[non_exhaustive]
    NoRoom {
        /// The grade asked for.
        difficulty: Difficulty,
        /// The size that did not hold it.
        size: Size,
    },
}

/// The level that `id` names: the same on every machine and in every release. It has exactly the
/// grade asked for.
///
/// ```
/// use safewalk::{Difficulty, generate, grade};
///
/// let level = generate("hard-7".parse()?)?;
/// assert_eq!(grade(&level.grid).unwrap().difficulty, Some(Difficulty::Hard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// As [`write_level`](crate::write_level), with `id` named in the forms that have room for it.
pub fn write_generated(level: &Level, id: LevelId, form: Form) -> String {
    write_labelled(level, form, Some(&id.to_string()))
}
