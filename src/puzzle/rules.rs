//! The two kinds of level.

use std::fmt;
use std::str::FromStr;

/// Which rules a level is flown by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Clean and scorched bays, from the top left to the bottom right. Nothing ever changes.
    #[default]
    Classic,
    /// With fittings, which change the board as the drone flies.
    Mission,
}

impl Rules {
    /// Every set of rules.
    pub const ALL: &[Self] = &[Self::Classic, Self::Mission];

    const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Mission => "mission",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no rules.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the rules are classic or mission")]
#[non_exhaustive]
pub struct RulesError;

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or(RulesError)
    }
}
