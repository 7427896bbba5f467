//! Riddles: small missions that are proved to need an idea.

mod book;
mod edit;
mod flaws;
mod flight;
mod look;
mod requirements;
mod search;

pub(super) use book::look_up;
pub use book::{BookEntry, book};
pub use search::{Riddle, RiddleSearch};
