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
    /// `C`: solid until it catches, which it does as oil does. Water passes it.
    Carton,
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
        Self::Carton,
    ];

    /// The tile that `symbol` stands for, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol.to_ascii_uppercase())
    }

    /// What stands for it in a level file.
    pub const fn symbol(self) -> char {
        self.row().symbol
    }

    /// Whether it acts once, and so counts towards [`Map::MAX_FITTINGS`](super::Map::MAX_FITTINGS):
    /// a beacon, a pad, a valve or tinder.
    pub const fn acts_once(self) -> bool {
        self.row().acts_once
    }

    /// Whether a move into it is no move. One that [`catches`](Self::catches) is solid only until
    /// it does.
    pub const fn is_solid(self) -> bool {
        self.row().is_solid
    }

    /// Whether a valve's water ends at it.
    pub const fn stops_water(self) -> bool {
        self.row().stops_water
    }

    /// Whether it catches from a fire beside it, and is then scorched.
    pub const fn catches(self) -> bool {
        self.row().catches
    }

    const fn row(self) -> Row {
        match self {
            Self::Clean => Row::plain('.', "clean"),
            Self::Scorched => Row::plain('#', "scorched"),
            Self::Start => Row::plain('S', "start"),
            Self::Exit => Row::plain('E', "exit"),
            Self::Rack => Row { is_solid: true, stops_water: true, ..Row::plain('R', "rack") },
            Self::Beacon => Row { acts_once: true, ..Row::plain('B', "beacon") },
            Self::Pad => Row { acts_once: true, ..Row::plain('P', "pad") },
            Self::Valve => Row { acts_once: true, ..Row::plain('V', "valve") },
            Self::Tinder => Row { acts_once: true, ..Row::plain('T', "tinder") },
            Self::Oil => Row { catches: true, ..Row::plain('~', "oil") },
            Self::Carton => Row { is_solid: true, catches: true, ..Row::plain('C', "carton") },
        }
    }
}

/// What the rules know of a tile.
struct Row {
    symbol: char,
    name: &'static str,
    acts_once: bool,
    is_solid: bool,
    stops_water: bool,
    catches: bool,
}

impl Row {
    const fn plain(symbol: char, name: &'static str) -> Self {
        Self { symbol, name, acts_once: false, is_solid: false, stops_water: false, catches: false }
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
        f.pad(self.row().name)
    }
}
