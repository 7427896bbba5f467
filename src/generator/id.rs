//! The name of a generated level.

use std::fmt;
use std::str::FromStr;

use super::Difficulty;
use crate::format::{Form, FormError};
use crate::puzzle::{Puzzle, Rules, Size, SizeError};

const RIDDLE: &str = "riddle";
const NO_SIZE: Size = Size::new(0, 0);

/// Names one generated puzzle: a classic one as a [`LevelId`] does; a mission, as in
/// `mission-hard-7` and `mission-hard-7-short`; or a riddle, as in `riddle-hard-7`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PuzzleId {
    /// The rules it is flown by.
    pub rules: Rules,
    /// Its grade.
    pub difficulty: Difficulty,
    /// Which of that grade's puzzles it is. For a riddle, its number.
    pub seed: u64,
    /// Its rows and columns. A mission comes only in the size that [`PuzzleId::new`] gives.
    /// A riddle's ID does not say, and has 0x0.
    pub size: Size,
    /// Whether it has one health less than it needs.
    pub unwinnable: bool,
    /// Whether it is a mission from the [`book`](crate::book).
    pub is_riddle: bool,
}

impl PuzzleId {
    /// A winnable puzzle at the size that its rules and difficulty give.
    pub const fn new(rules: Rules, difficulty: Difficulty, seed: u64) -> Self {
        let size = match rules {
            Rules::Classic => difficulty.size(),
            Rules::Mission => difficulty.mission_size(),
        };
        Self { rules, difficulty, seed, size, unwinnable: false, is_riddle: false }
    }

    /// The riddle of this number, counted from 1.
    pub const fn riddle(difficulty: Difficulty, number: u64) -> Self {
        Self { size: NO_SIZE, is_riddle: true, ..Self::new(Rules::Mission, difficulty, number) }
    }

    /// As [`write_puzzle`](crate::write_puzzle), with this ID in the forms that have room for it.
    pub fn write(self, puzzle: &Puzzle, form: Form) -> Result<String, FormError> {
        puzzle.write_labelled(form, Some(&self.to_string()))
    }

    pub(super) fn has_own_size(self) -> bool {
        let generated = Self::new(self.rules, self.difficulty, self.seed);
        self.size == if self.is_riddle { NO_SIZE } else { generated.size }
    }
}

impl From<LevelId> for PuzzleId {
    fn from(LevelId { difficulty, seed, size, unwinnable }: LevelId) -> Self {
        Self { rules: Rules::Classic, difficulty, seed, size, unwinnable, is_riddle: false }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_riddle {
            write!(f, "{RIDDLE}-")?;
        } else if self.rules != Rules::Classic {
            write!(f, "{}-", self.rules)?;
        }
        write!(f, "{}-{}", self.difficulty, self.seed)?;
        if !self.has_own_size() {
            write!(f, "-{}", self.size)?;
        }
        if self.unwinnable { f.write_str("-short") } else { Ok(()) }
    }
}

impl FromStr for PuzzleId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let mut parts = text.split('-').peekable();
        let is_riddle = parts.next_if(|part| part.eq_ignore_ascii_case(RIDDLE)).is_some();
        let prefix = parts.next_if(|part| !is_riddle && part.parse() == Ok(Rules::Mission));
        let rules = if prefix.is_some() { Rules::Mission } else { Rules::Classic };
        let difficulty =
            parts.next().and_then(|part| part.parse().ok()).ok_or(IdError::Malformed)?;
        let seed = parts.next().and_then(|part| part.parse().ok()).ok_or(IdError::Malformed)?;
        let mut id = if is_riddle {
            Self::riddle(difficulty, seed)
        } else {
            Self::new(rules, difficulty, seed)
        };
        let mut sized = false;
        for part in parts {
            if !id.unwinnable && part.eq_ignore_ascii_case("short") {
                id.unwinnable = true;
            } else if !sized && part.starts_with(|c: char| c.is_ascii_digit()) {
                id.size = part.parse()?;
                sized = true;
            } else {
                return Err(IdError::Malformed);
            }
        }
        Ok(id)
    }
}

/// Names one classic level: `hard-7`, `hard-7-20x40`, `hard-7-short`, `hard-7-20x40-short`.
/// It is a [`PuzzleId`] whose rules are classic.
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
        let PuzzleId { rules, difficulty, seed, size, unwinnable, .. } = text.parse()?;
        let id = Self { difficulty, seed, size, unwinnable };
        (rules == Rules::Classic).then_some(id).ok_or(IdError::Malformed)
    }
}
