//! The commands that work without the game. Results go to stdout and messages to stderr.

pub mod args;
pub mod check;
pub mod convert;
mod drawing;
pub mod generate;
pub mod judge;
pub mod manual;
mod output;
pub mod report;
pub mod solve;
mod unpack;
pub mod verify;

use std::io;
use std::path::Path;

pub use output::{Output, choose_colour};
use safewalk::{Form, Puzzle, PuzzleId, Text, write_puzzle};

use crate::game::files::{Input, InputError, Numbered};
use crate::store::Disk;

/// A command's exit status. Where several apply, the highest is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes,
    No,
    BadInput,
    /// The pipe was closed with verdicts still to come.
    PipeClosed,
    Signal(u8),
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            // What a shell gives for SIGPIPE, and for any other signal.
            Self::PipeClosed => 141,
            Self::Signal(signal) => 128 + signal,
        }
    }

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

/// Reads an input, and says what the reader ignored in it.
fn load(argument: &Path) -> Result<Input, InputError> {
    Input::load(&Disk, argument).inspect(warn_of_ignored)
}

/// The levels of an input. One that could not be read counts as a level that could not, and is
/// named by its error.
fn numbered(input: Result<Input, InputError>) -> impl Iterator<Item = Numbered> {
    let (levels, error) =
        input.map_or_else(|error| (None, Some(error)), |input| (Some(input), None));
    let unread =
        error.map(|error| Numbered { number: 1, name: Text::default(), level: Err(error) });
    levels.into_iter().flat_map(Input::into_numbered).chain(unread)
}

fn warn_of_ignored(input: &Input) {
    for warning in &input.warnings {
        report::ignored(&input.origin.name, warning);
    }
}

/// `level` in `form`, with its ID if it has one.
fn to_text(
    level: &Puzzle,
    name: &Text,
    id: Option<PuzzleId>,
    form: Form,
) -> Result<String, InputError> {
    let text = match id {
        Some(id) => id.write(level, form),
        None => write_puzzle(level, form),
    };
    text.map_err(|cause| InputError::new(name, cause))
}
