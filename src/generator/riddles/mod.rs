//! Riddles: small missions that are proved to need an idea.

mod edit;
mod flaws;
mod flight;
mod look;
mod requirements;
mod search;

pub use search::{Riddle, RiddleSearch};
