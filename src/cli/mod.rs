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
pub mod verify;

use std::io;
use std::path::Path;

pub use output::Output;
use safewalk::Text;

use crate::game::files::{Input, InputError, Numbered};
use crate::store::Disk;

/// A command's exit status. Where several apply, the highest is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    /// The status that a shell gives for Ctrl-C.
    Interrupted = 130,
    /// The pipe was closed with verdicts still to come. A shell gives this status for SIGPIPE.
    PipeClosed = 141,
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
        report::ignored(&input.name, warning);
    }
}
