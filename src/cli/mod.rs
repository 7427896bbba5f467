//! The commands that work without the game. Results go to stdout and messages to stderr.

pub mod args;
pub mod check;
pub mod convert;
mod drawing;
pub mod generate;
pub mod manual;
pub mod report;
pub mod solve;
mod verdict;
pub mod verify;

use std::io;

use crate::store::input::InputError;

/// How a command ends. Of several, the last in this order stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
}

impl Status {
    fn of(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

/// What stops a command.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Usage(String),
}

pub type Outcome = Result<Status, Failure>;
