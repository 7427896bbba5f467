//! The rules, exact solver, level formats and generator behind the Safewalk puzzle game.
//!
//! A drone crosses a grid from the top left bay to the bottom right one. Each scorched bay it
//! occupies burns 1 health, the start and the exit too, and it must arrive with at least 1. This
//! is LeetCode 3286, "Find a Safe Walk Through a Grid".
//!
//! ```
//! use safewalk::{Grid, find_safe_walk, least_burn, safest_route};
//!
//! let rows = [vec![0, 1, 0], vec![1, 1, 0], vec![0, 0, 0]];
//! assert!(find_safe_walk(&rows, 2)?);
//!
//! let grid = Grid::from_rows(&rows)?;
//! assert_eq!(least_burn(&grid), 1);
//! assert_eq!(safest_route(&grid).spell(&grid), "Rrdd");
//! # Ok::<(), safewalk::GridError>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | get a verdict | [`find_safe_walk`], [`least_burn`] |
//! | get a route | [`safest_route`], [`fastest_route`], [`front`], [`Survey`] |
//! | solve a mission, or go on from any state | [`Solver`] |
//! | learn what a mission is about | [`Solver::ideas`], [`Solver::luck`], [`Solver::out_of_reach`] |
//! | check an answer | [`Route::verify`], [`barriers`] |
//! | study the textbook searches | [`Textbook`], [`queue_search`], [`heap_search`] |
//! | read and write levels | [`read_puzzles`], [`write_puzzle`]; for classic ones only, [`read_levels`], [`write_level`] |
//! | list the riddles, or search for a new one | [`book`], [`RiddleSearch`] |
//! | make and grade levels | [`generate_puzzle`], [`Difficulty::of_twists`]; for classic ones only, [`generate`], [`grade`] |
//!
//! Nothing here touches a terminal, a file, the clock or the environment.

#![warn(missing_docs)]

mod format;
mod generator;
mod puzzle;
mod solver;

pub use format::{
    CodeError, Fault, Form, FormError, MAX_INPUT_BYTES, MAX_REPLAYED_MOVES, ReadError, Reading,
    RouteError, code_letters, code_with_route, decode_text, from_share_code, is_share_code,
    read_levels, read_puzzles, write_level, write_puzzle,
};
pub use generator::{
    BookEntry, Difficulty, DifficultyError, GenerateError, Grading, IdError, LevelId, Pilot,
    PuzzleId, Riddle, RiddleSearch, book, generate, generate_puzzle, grade,
};
pub use puzzle::{
    Bay, Cost, Direction, Event, Family, Grid, GridError, Health, HealthError, Idea, IdeaError,
    Level, Map, MapError, Position, Puzzle, Route, Rules, RulesError, Size, SizeError, State, Step,
    Text, Tile, Unsafe,
};
pub use solver::{
    Barriers, CannotTell, Frontier, IdeaUse, LimitError, OutOfReach, Solution, Solver, Survey,
    Textbook, barriers, fastest_route, find_safe_walk, front, heap_search, least_burn,
    queue_search, safest_route,
};
