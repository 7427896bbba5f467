//! What is said of each tile, and how it looks. Its name, its symbol and what it does are the
//! library's.
//!
//! To add a fitting, give it a row here and a sprite in each sheet of `ui/board/art`.

use anstyle::AnsiColor::{Blue, Green, Magenta, Red, Yellow};
use anstyle::Style;
use safewalk::Tile;

use super::figure::Shape::{Block, Flame, Flat, Pool, Upright};
use super::figure::Weight::{Quiet, Repeated, Reversed, Strong};
use super::figure::{Figure, Ink};

pub struct Row {
    /// The editor's default key for it.
    pub key: &'static str,
    /// What follows its name in a legend.
    pub rule: &'static str,
    /// For a narrow legend: two rows of 16 columns, with its name first.
    pub brief: &'static str,
    /// One line for the first time it is met. Only a fitting has one.
    pub introduction: &'static str,
    /// What follows "Enter flies there in 3 moves".
    pub on_entering: &'static str,
    /// "3 bays of oil", and never "3 oils".
    pub is_uncountable: bool,
    /// All its bays are one fitting, which is named, and found idle, as a whole.
    pub counts_as_one: bool,
    /// It is scorched once the drone has left it.
    pub catches_when_left: bool,
    pub figure: Option<Figure>,
    /// What is left on its bay once that is clean.
    pub spent: Option<Figure>,
    /// The style of its symbol in the output of a command.
    pub printed: Style,
}

const BLANK: Row = Row {
    key: "",
    rule: "",
    brief: "",
    introduction: "",
    on_entering: "",
    is_uncountable: false,
    counts_as_one: false,
    catches_when_left: false,
    figure: None,
    spent: None,
    printed: Style::new().bold(),
};

const ASH: Option<Figure> = faint("ash", ", ", " ,. ");

const fn faint(sprite: &'static str, small: &'static str, large: &'static str) -> Option<Figure> {
    Some(Figure::new(sprite, small, ["    ", large], Ink::Spent, Quiet, Flat))
}

#[rustfmt::skip]
pub const fn row(tile: Tile) -> &'static Row {
    match tile {
        Tile::Clean => &const { Row {
            key: ".",
            rule: "bays are free to cross: this erases.",
            printed: Style::new().dimmed(),
            ..BLANK
        } },
        Tile::Scorched => &const { Row {
            key: "#",
            rule: "bay burns 1 health each visit.",
            brief: "Fire burns 1 health a visit",
            figure: Some(Figure::new("flame", "▲ ", [" ▲  ", "▲▲▲ "], Ink::Fire, Strong, Flame)),
            spent: ASH,
            printed: Red.on_default(),
            ..BLANK
        } },
        Tile::Start => &const { Row { key: "@", figure: faint("start", "s ", " ss "), ..BLANK } },
        // The board draws the exit itself, since a corner may serve as one.
        Tile::Exit => &Row { key: "E", ..BLANK },
        Tile::Rack => &const { Row {
            key: "R",
            rule: "is solid: nothing passes through it.",
            brief: "Rack is solid",
            introduction: "New: a rack is solid. Unlike fire, it cannot be crossed.",
            figure: Some(Figure::new("rack", "▓▓", ["▓▓▓▓"; 2], Ink::Steel, Repeated, Block)),
            printed: Style::new().dimmed().invert(),
            ..BLANK
        } },
        Tile::Beacon => &const { Row {
            key: "B",
            rule: "opens the exit: collect every one.",
            brief: "Beacon opens the exit: get all",
            introduction: "New: the exit stays shut until you have flown over every beacon.",
            figure: Some(Figure::new("beacon", "B*", ["-**-", " BB "], Ink::Beacon, Strong, Upright)),
            spent: faint("spent_beacon", "b ", " bb "),
            printed: Magenta.on_default().bold(),
            ..BLANK
        } },
        Tile::Pad => &const { Row {
            key: "P",
            rule: "refills health once; wasted if full.",
            brief: "Pad refills your health, once",
            introduction: "New: a pad refills your health. It works once, even if you are full.",
            on_entering: ", and spends the pad",
            figure: Some(Figure::new("pad", "P+", ["[++]", " PP "], Ink::Pad, Strong, Upright)),
            spent: faint("spent_pad", "p ", " pp "),
            printed: Green.on_default().bold(),
            ..BLANK
        } },
        Tile::Valve => &const { Row {
            key: "V",
            rule: "puts out its row and column, once.",
            brief: "Valve douses its row and column",
            introduction: "New: a valve puts out its row and column, as far as a rack. It works once.",
            on_entering: ", and spends the valve",
            figure: Some(Figure::new("valve", "V≈", ["(≈≈)", " VV "], Ink::Water, Strong, Upright)),
            spent: faint("spent_valve", "v ", " vv "),
            printed: Blue.on_default().bold(),
            ..BLANK
        } },
        Tile::Tinder => &const { Row {
            key: "T",
            rule: "catches fire when you leave it.",
            brief: "Tinder burns once you leave",
            introduction: "New: tinder is safe to enter, but catches fire when you leave it.",
            on_entering: ", and the tinder catches as you leave it",
            is_uncountable: true,
            catches_when_left: true,
            figure: Some(Figure::new("tinder", "T/", ["\\//\\", " TT "], Ink::Straw, Strong, Upright)),
            spent: ASH,
            printed: Yellow.on_default(),
            ..BLANK
        } },
        Tile::Oil => &const { Row {
            key: "~",
            rule: "is safe until fire reaches it, a bay a move.",
            brief: "Oil is safe till fire reaches it",
            introduction: "New: oil is safe until fire reaches it, a bay a move. Numbers count the moves.",
            is_uncountable: true,
            counts_as_one: true,
            figure: Some(Figure::new("oil", "~~", ["~~~~"; 2], Ink::Sheen, Repeated, Pool(Ink::Oil))),
            spent: ASH,
            printed: Yellow.on_default(),
            ..BLANK
        } },
        Tile::Carton => &const { Row {
            key: "C",
            rule: "is solid until it catches fire.",
            brief: "Carton is solid until it catches",
            introduction: "New: a carton is solid until fire reaches it, as it does oil. Water passes it.",
            figure: Some(Figure::new("carton", "C=", ["=||=", " CC "], Ink::Carton, Reversed, Block)),
            spent: ASH,
            printed: Yellow.on_default().invert(),
            ..BLANK
        } },
        // `Tile` is non-exhaustive. A test fails if any tile gets here.
        _ => &BLANK,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::fittings::is_fitting;

    #[test]
    fn every_tile_has_a_row_and_every_fitting_a_whole_one() {
        let (mut keys, mut glyphs) = (HashSet::new(), HashSet::new());
        for &tile in Tile::ALL {
            let Row { key, rule, introduction, figure, spent, .. } = row(tile);
            assert!(!key.is_empty() && keys.insert(key), "{tile} needs a key of its own");
            if is_fitting(tile) {
                assert!(!rule.is_empty() && introduction.contains(&tile.to_string()), "{tile}");
                assert!(
                    figure.as_ref().is_some_and(|figure| glyphs.insert(figure.small)),
                    "{tile}"
                );
                assert_eq!(spent.is_some(), tile.acts_once() || tile.catches(), "{tile}");
            }
        }
    }
}
