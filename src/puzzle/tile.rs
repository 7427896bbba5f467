//! What a bay of a map can hold.

use std::fmt;

use super::Bay;

/// One bay of a [`Map`](super::Map). A classic map has only the first two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`: free to occupy.
    Clean,
    /// `#`: burns 1 health each time it is occupied.
    Scorched,
    /// `S`: the clean bay where the drone begins.
    Start,
    /// `E`: the clean bay where it must end.
    Exit,
    /// `R`: solid.
    Rack,
    /// `B`: collected by entering. The exit opens when none is left.
    Beacon,
    /// `P`: refills the drone, once.
    Pad,
    /// `V`: puts out its row and column as far as a rack, once.
    Valve,
    /// `T`: clean until the drone leaves it, then scorched.
    Tinder,
    /// `~`: clean until fire reaches it, one bay a move.
    Oil,
}

impl Tile {
    /// Every tile.
    pub const ALL: &[Self] = &[
        Self::Clean,
        Self::Scorched,
        Self::Start,
        Self::Exit,
        Self::Rack,
        Self::Beacon,
        Self::Pad,
        Self::Valve,
        Self::Tinder,
        Self::Oil,
    ];

    /// The tile that `symbol` stands for, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol.to_ascii_uppercase())
    }

    /// What stands for it in a level file.
    pub const fn symbol(self) -> char {
        self.spelling().0
    }

    /// Whether it acts once, and so counts towards [`Map::MAX_FITTINGS`](super::Map::MAX_FITTINGS):
    /// a beacon, a pad, a valve or tinder.
    pub const fn acts_once(self) -> bool {
        matches!(self, Self::Beacon | Self::Pad | Self::Valve | Self::Tinder)
    }

    const fn spelling(self) -> (char, &'static str) {
        match self {
            Self::Clean => ('.', "clean"),
            Self::Scorched => ('#', "scorched"),
            Self::Start => ('S', "start"),
            Self::Exit => ('E', "exit"),
            Self::Rack => ('R', "rack"),
            Self::Beacon => ('B', "beacon"),
            Self::Pad => ('P', "pad"),
            Self::Valve => ('V', "valve"),
            Self::Tinder => ('T', "tinder"),
            Self::Oil => ('~', "oil"),
        }
    }
}

impl From<Bay> for Tile {
    fn from(bay: Bay) -> Self {
        match bay {
            Bay::Clean => Self::Clean,
            Bay::Scorched => Self::Scorched,
        }
    }
}

/// Its name, such as `beacon`.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelling().1)
    }
}
