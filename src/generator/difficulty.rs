//! The four grades, and what each asks of a level.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::Size;

/// How hard a level is, by the simple strategies it defeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Detour 1 or more; for a mission, one twist.
    Easy,
    /// Detour 2 and sight 2, or more; for a mission, two twists.
    #[default]
    Medium,
    /// Detour 3 and sight 4, or more; for a mission, three twists.
    Hard,
    /// Detour 5 and sight 6, or more; for a mission, four twists or more.
    Expert,
}

/// One row of the table of classic difficulties.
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

    /// The size its classic levels are generated at, unless another is asked for.
    pub const fn size(self) -> Size {
        self.tier().size
    }

    /// The grade of a mission with so many twists; `None` for one that has none, and is trivial.
    pub fn of_twists(twists: u32) -> Option<Self> {
        Self::ALL.iter().copied().take(twists as usize).next_back()
    }

    pub(super) const fn mission_size(self) -> Size {
        match self {
            Self::Easy => Size::new(5, 7),
            Self::Medium => Size::new(6, 8),
            Self::Hard => Size::new(7, 9),
            Self::Expert => Size::new(7, 11),
        }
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
