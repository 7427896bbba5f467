//! Exact answers about a map. `docs/solver.md` explains the methods.

mod classic;
mod limits;
mod mission;
mod questions;
mod solution;

pub use classic::{
    Barriers, Frontier, LimitError, Survey, Textbook, barriers, fastest_route, find_safe_walk,
    front, heap_search, least_burn, queue_search, safest_route,
};
pub(crate) use classic::{Lattice, costs_to};
pub use limits::CannotTell;
pub use questions::Solver;
pub use solution::{IdeaUse, OutOfReach, Solution};
