//! Text to levels, routes and share codes, and back. `docs/formats.md` gives the rules.

mod code;
mod decode;
mod error;
mod group;
mod keys;
mod lines;
mod lists;
mod puzzles;
mod route;
mod row;
mod rows;
mod tokens;
mod words;
mod write;

pub use code::{CodeError, from_share_code, is_share_code};
pub use error::{Fault, ReadError};
pub use route::RouteError;
pub(crate) use write::write_labelled;
pub use write::{Form, FormError, write_level, write_puzzle};

use error::Flaw;

use crate::puzzle::{Level, Puzzle};

/// The largest input that [`read_levels`] takes: 128 MiB.
pub const MAX_INPUT_BYTES: usize = 128 << 20;

/// What an input holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// One entry a puzzle, in order; there is at least one.
    pub puzzles: Vec<Result<Puzzle, ReadError>>,
    /// What was ignored, though the user may have meant something by it.
    pub warnings: Vec<Fault>,
}

/// Reads every puzzle in `input`, in any form.
pub fn read_puzzles(input: &[u8]) -> Reading {
    let puzzles = match read_levels(input) {
        Ok(levels) => levels.into_iter().map(|level| Ok(level.into())).collect(),
        Err(error) => vec![Err(error)],
    };
    Reading { puzzles, warnings: Vec::new() }
}

impl std::str::FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        rows::read(text).map(Self::from).map_err(|flaws| ReadError::new(text, flaws))
    }
}

/// Reads every level in `input`, in order; there is at least one.
///
/// The form is told from the content: a `.bay` file, rows from a spreadsheet, a nested list in any
/// common language, JSON, JSON Lines or share codes. Anything that could be read two ways is refused.
///
/// ```
/// use safewalk::read_levels;
///
/// let file = read_levels(b"health: 2\n\n.#\n#.\n")?;
/// let pasted = read_levels(b"Input: grid = [[0,1],[1,0]], health = 2")?;
/// assert_eq!(file, pasted);
///
/// let error = read_levels(b"helth: 2\n..").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 1: unknown key `helth`; did you mean `health`?");
/// # Ok::<(), safewalk::ReadError>(())
/// ```
pub fn read_levels(input: &[u8]) -> Result<Vec<Level>, ReadError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(ReadError::new(
            "",
            vec![Flaw::nowhere("the input is past the limit of 128 MiB")],
        ));
    }
    let text = decode::decode(input);
    read_text(&text).map_err(|flaws| ReadError::new(&text, flaws))
}

fn read_text(text: &str) -> Result<Vec<Level>, Vec<Flaw<'_>>> {
    if let Some(nul) = text.find('\0') {
        return Err(vec![Flaw::new(&text[nul..=nul], "this is not text: it holds a NUL byte")]);
    }
    if is_share_code(text) && code::is_all_code(text) {
        code::read(text).map_err(|flaw| vec![flaw])
    } else if tokens::holds_nested_list(text) {
        lists::read(text).map_err(|flaw| vec![flaw])
    } else {
        rows::read(text).map(|level| vec![level])
    }
}
