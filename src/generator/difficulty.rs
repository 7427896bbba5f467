//! The four grades, and what each asks of a level.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::Size;

/// How hard a level is, by the simple strategies it defeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Detour 1 or more.
    Easy,
    /// Detour 2 and sight 2, or more.
    #[default]
    Medium,
    /// Detour 3 and sight 4, or more.
    Hard,
    /// Detour 5 and sight 6, or more.
    Expert,
}

/// One row of the table of difficulties.
pub(super) struct Tier {
    name: &'static str,
    size: Size,
    pub detour: u32,
    pub sight: u32,
    pub crossings: u32,
    /// Health given beyond what is needed.
    pub spare: u32,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The size its levels are generated at, unless another is asked for.
    pub const fn size(self) -> Size {
        self.tier().size
    }

    pub(super) const fn tier(self) -> Tier {
        let (name, rows, cols, detour, sight, crossings, spare) = match self {
            Self::Easy => ("easy", 8, 12, 1, 1, 1, 1),
            Self::Medium => ("medium", 12, 20, 2, 2, 2, 1),
            Self::Hard => ("hard", 16, 28, 3, 4, 4, 0),
            Self::Expert => ("expert", 18, 36, 5, 6, 6, 0),
        };
        Tier { name, size: Size::new(rows, cols), detour, sight, crossings, spare }
    }

    pub(super) fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tier().name)
    }
}

/// Text that is not a difficulty.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the difficulties are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct DifficultyError;

impl FromStr for Difficulty {
    type Err = DifficultyError;

    fn from_str(text: &str) -> Result<Self, DifficultyError> {
        let named = |difficulty: &Self| difficulty.tier().name.eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or(DifficultyError)
    }
}
