//! What a mission can make a player think of.

use std::fmt;
use std::str::FromStr;

/// Something that a player has to think of. A mission *needs* an idea if it cannot be won with
/// that idea taken away: see [`Solver::ideas`](crate::Solver::ideas).
///
/// Below, *from safety* is from a bay that is not scorched, and *in reach* is without crossing
/// fire or another pad, valve or tinder, were the fire to stand still. *Fuel* is oil or a carton.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// Leave a pad although hurt. Without it, no burn from safety while hurt with a pad in reach.
    HoldThePad,
    /// Cross fire where there is a way round. Without it, no move from safety into a scorched bay
    /// whose open neighbours can all be reached without crossing fire.
    TakeTheBurn,
    /// Cross oil ahead of its fire. Without it, no move onto unlit oil that, after the spread,
    /// fuel joins to a fire.
    Outrun,
    /// Start a fire to open a way. Without it, burning tinder lights nothing.
    StrikeAMatch,
    /// Leave a valve that would help. Without it, no burn and no move onto tinder from safety
    /// while a valve in reach would put something out.
    HoldTheValve,
    /// Let fuel catch, then put it out. Without it, water spares what began as fuel.
    LetItBurn,
    /// Light tinder, then put it out. Without it, water spares what began as tinder.
    LightAndDouse,
    /// Stop a fire on its way. Without it, no valve may leave some fuel, which was beside fire
    /// after the spread, beside none.
    Firebreak,
}

/// A group of like ideas.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// When to spend health, and when to refill it.
    Health,
    /// Fire that spreads.
    Fuse,
    /// When to use a valve.
    Water,
}

impl Idea {
    /// Every idea, family by family.
    pub const ALL: &[Self] = &[
        Self::HoldThePad,
        Self::TakeTheBurn,
        Self::Outrun,
        Self::StrikeAMatch,
        Self::HoldTheValve,
        Self::LetItBurn,
        Self::LightAndDouse,
        Self::Firebreak,
    ];

    /// The group that it belongs to.
    pub const fn family(self) -> Family {
        self.row().1
    }

    const fn row(self) -> (&'static str, Family) {
        match self {
            Self::HoldThePad => ("hold-the-pad", Family::Health),
            Self::TakeTheBurn => ("take-the-burn", Family::Health),
            Self::Outrun => ("outrun", Family::Fuse),
            Self::StrikeAMatch => ("strike-a-match", Family::Fuse),
            Self::HoldTheValve => ("hold-the-valve", Family::Water),
            Self::LetItBurn => ("let-it-burn", Family::Water),
            Self::LightAndDouse => ("light-and-douse", Family::Water),
            Self::Firebreak => ("firebreak", Family::Water),
        }
    }
}

/// Its name in files and commands, such as `hold-the-pad`.
impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().0)
    }
}

/// Text that names no idea.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the ideas are {}", Vec::from_iter(Idea::ALL.iter().map(|idea| idea.row().0)).join(", "))]
#[non_exhaustive]
pub struct IdeaError;

impl FromStr for Idea {
    type Err = IdeaError;

    /// Reads a name in either letter case, with hyphens or spaces between its words.
    fn from_str(text: &str) -> Result<Self, IdeaError> {
        let name = Vec::from_iter(text.split_whitespace()).join("-");
        let named = |idea: &Self| idea.row().0.eq_ignore_ascii_case(&name);
        Self::ALL.iter().copied().find(named).ok_or(IdeaError)
    }
}
