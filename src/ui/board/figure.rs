//! Each thing that can stand on a bay, and its glyphs. Its pixels are in `art/`, under its name.

use safewalk::{Direction, Tile};

use crate::ui::theme::Ink;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    Flame,
    /// Over oil that catches on the next move.
    Sparks,
    Drone,
    Wreck,
    /// It points right, and is turned as it is drawn.
    Arrow,
    Beacon,
    SpentBeacon,
    Pad,
    SpentPad,
    Valve,
    SpentValve,
    Rack,
    Tinder,
    Oil,
    /// Where a fire was put out.
    Ash,
    Start,
    /// An expedition's prize.
    Parcel,
    OpenExit,
    ShutExit,
}

/// How a figure is drawn without pixels.
pub struct Glyphs {
    /// For a bay of 2x1 cells.
    pub small: &'static str,
    /// For any larger bay.
    pub large: [&'static str; 2],
    pub ink: Ink,
    pub weight: Weight,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Quiet,
    Strong,
    /// Reversed, over the whole bay.
    Solid,
    /// Its first glyph, over the whole bay.
    Filling,
}

impl Figure {
    /// What stands on a bay that holds `now`, and held `first` as the level began.
    pub fn of(now: Tile, first: Tile) -> Option<Self> {
        Some(match (now, first) {
            (Tile::Scorched, _) => Self::Flame,
            (Tile::Rack, _) => Self::Rack,
            (Tile::Beacon, _) => Self::Beacon,
            (Tile::Pad, _) => Self::Pad,
            (Tile::Valve, _) => Self::Valve,
            (Tile::Tinder, _) => Self::Tinder,
            (Tile::Oil, _) => Self::Oil,
            (Tile::Start, _) => Self::Start,
            (_, Tile::Beacon) => Self::SpentBeacon,
            (_, Tile::Pad) => Self::SpentPad,
            (_, Tile::Valve) => Self::SpentValve,
            (_, Tile::Scorched | Tile::Tinder | Tile::Oil) => Self::Ash,
            _ => return None,
        })
    }

    /// Whether a line across the bay passes over it, and not under.
    pub fn is_underfoot(self) -> bool {
        !matches!(self, Self::Beacon | Self::Pad | Self::Valve | Self::Rack)
    }

    pub fn glyphs(self) -> Glyphs {
        use Weight::{Filling, Quiet, Solid, Strong};

        let (small, large, ink, weight) = match self {
            Self::Flame => ("▲ ", [" ▲  ", "▲▲▲ "], Ink::Fire, Strong),
            Self::Sparks => ("~!", ["~!!~", "~!!~"], Ink::Spark, Strong),
            Self::Drone => ("<>", ["o╮╭o", "o╯╰o"], Ink::Drone, Solid),
            Self::Wreck => ("><", [" \\/ ", " /\\ "], Ink::Ember, Solid),
            Self::Arrow => ("→→", [" →→ ", "    "], Ink::Route, Solid),
            Self::Beacon => ("B*", ["-**-", " BB "], Ink::Beacon, Strong),
            Self::SpentBeacon => ("b ", ["    ", " bb "], Ink::Spent, Quiet),
            Self::Pad => ("P+", ["[++]", " PP "], Ink::Pad, Strong),
            Self::SpentPad => ("p ", ["    ", " pp "], Ink::Spent, Quiet),
            Self::Valve => ("V≈", ["(≈≈)", " VV "], Ink::Water, Strong),
            Self::SpentValve => ("v ", ["    ", " vv "], Ink::Spent, Quiet),
            Self::Rack => ("▓▓", ["▓▓▓▓", "▓▓▓▓"], Ink::Steel, Filling),
            Self::Tinder => ("T/", ["\\//\\", " TT "], Ink::Straw, Strong),
            Self::Oil => ("~~", ["~~~~", "~~~~"], Ink::Sheen, Filling),
            Self::Ash => (", ", ["    ", " ,. "], Ink::Spent, Quiet),
            Self::Start => ("s ", ["    ", " ss "], Ink::Spent, Quiet),
            Self::Parcel => ("$$", ["[$$]", "[__]"], Ink::Drone, Strong),
            Self::OpenExit => ("»»", ["EXIT", "»»»»"], Ink::Exit, Solid),
            Self::ShutExit => ("][", ["SHUT", "]][["], Ink::Steel, Solid),
        };
        Glyphs { small, large, ink, weight }
    }
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "→→",
        Direction::Down => "↓↓",
        Direction::Left => "←←",
        Direction::Up => "↑↑",
    }
}
