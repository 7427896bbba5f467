//! The things the game is made of, and its rules.

mod geometry;
mod grid;
mod health;
mod idea;
mod level;
mod map;
mod route;
mod rules;
mod state;
mod text;
mod tile;

pub use geometry::{Direction, Position, Size, SizeError};
pub(crate) use grid::TILE;
pub use grid::{Bay, Grid, GridError};
pub use health::{Health, HealthError};
pub use idea::{Family, Idea, IdeaError};
pub use level::{Level, Puzzle};
pub use map::{Map, MapError};
pub use route::{Route, Unsafe};
pub use rules::{Rules, RulesError};
pub use state::{Cost, Event, State, Step};
pub use text::Text;
pub use tile::Tile;
