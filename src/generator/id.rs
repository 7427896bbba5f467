//! The name of a generated classic level.

use std::fmt;
use std::str::FromStr;

use super::{Difficulty, PuzzleId};
use crate::puzzle::{Size, SizeError};

/// Names one classic level: `hard-7`, `hard-7-20x40`, `hard-7-short`, `hard-7-20x40-short`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LevelId {
    /// Its grade.
    pub difficulty: Difficulty,
    /// Which of that grade's levels it is.
    pub seed: u64,
    /// Its rows and columns.
    pub size: Size,
    /// Whether it has one health less than it needs.
    pub unwinnable: bool,
}

impl LevelId {
    /// A winnable level at the difficulty's own size.
    pub const fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self { difficulty, seed, size: difficulty.size(), unwinnable: false }
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PuzzleId::from(*self).fmt(f)
    }
}

/// Text that is not an ID.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// It does not have the shape of one.
    #[error("an ID looks like hard-7, hard-7-20x40 or hard-7-short")]
    Malformed,
    /// Its size is not playable.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl FromStr for LevelId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        text.parse::<PuzzleId>()?.classic().ok_or(IdError::Malformed)
    }
}
