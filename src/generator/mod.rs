//! From an ID to a level, and the grading that says how hard a level is.
//!
//! An ID names the same level for good, so the random draws, the shapes and the scoring here are
//! all part of a stored format. The catalogs in `tests/fixtures` hold them still; a better generator
//! needs new kinds of ID.

mod classic;
mod dice;
mod difficulty;
mod id;
mod layout;
mod mission;
mod riddles;

pub use classic::{Grading, Pilot, grade};
pub use difficulty::{Difficulty, DifficultyError};
pub use id::{IdError, LevelId, PuzzleId};
pub use riddles::{BookEntry, Riddle, RiddleSearch, book};

use crate::puzzle::{Level, Puzzle, Rules, Size};
use crate::solver::CannotTell;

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
    /// A mission was asked for at another size than its difficulty's own.
    #[error("{difficulty} missions are always {}; only classic levels come in other sizes", difficulty.mission_size())]
    #[non_exhaustive]
    MissionSize {
        /// The grade asked for.
        difficulty: Difficulty,
    },
    /// The book has no riddle of that number.
    #[error("the {difficulty} riddles are numbered from 1 to {count}")]
    #[non_exhaustive]
    NoSuchRiddle {
        /// The difficulty asked for.
        difficulty: Difficulty,
        /// How many riddles it has.
        count: usize,
    },
    /// A riddle was asked for with a size, or short of health.
    #[error("a riddle has one size and one health, so its ID ends with its number")]
    #[non_exhaustive]
    RiddleAltered,
    /// The solver could not judge a mission. The search ends there, since going on would make
    /// the ID name another mission under a solver that can.
    #[error(transparent)]
    CannotTell(#[from] CannotTell),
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
    Ok(generate_puzzle(id.into())?.to_level().expect("a classic ID names a classic level"))
}

/// The classic level, mission or riddle that `id` names: the same on every machine and in every
/// release. A riddle is read from the [`book`]; any other has exactly the grade asked for.
///
/// ```
/// use safewalk::{Solver, generate_puzzle};
///
/// let mission = generate_puzzle("mission-medium-7".parse()?)?;
/// assert_eq!(Solver::new().twists(&mission.map, mission.health)?, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_puzzle(id: PuzzleId) -> Result<Puzzle, GenerateError> {
    match id.rules {
        _ if id.is_riddle => riddles::look_up(id),
        Rules::Classic => classic::generate(id),
        Rules::Mission => mission::generate(id),
    }
}
