//! The things the game is made of, and its rules.

mod geometry;
mod grid;
mod health;
mod level;
mod route;
mod text;

pub use geometry::{Direction, Position, Size, SizeError};
pub(crate) use grid::TILE;
pub use grid::{Bay, Grid, GridError};
pub use health::{Health, HealthError};
pub use level::Level;
pub use route::{Cost, Route, Unsafe};
pub use text::Text;
