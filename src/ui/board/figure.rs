//! The figures that are not tiles. Those of the tiles are in the table of fittings.

use safewalk::Tile;

use crate::game::fittings::Shape::{Block, Flat};
use crate::game::fittings::Weight::Reversed;
use crate::game::fittings::{Figure, Ink, row};

pub const FLAME: &Figure = row(Tile::Scorched).figure.as_ref().unwrap();
pub const DRONE: &Figure =
    &Figure::new("drone", "<>", ["o╮╭o", "o╯╰o"], Ink::Drone, Reversed, Flat);
pub const WRECK: &Figure =
    &Figure::new("wreck", "><", [" \\/ ", " /\\ "], Ink::Ember, Reversed, Flat);
/// It points right, and is turned as it is drawn.
pub const ARROW: &Figure = &Figure::new("arrow", "→→", [" →→ ", ""], Ink::Route, Reversed, Flat);
pub const OPEN_EXIT: &Figure =
    &Figure::new("open_exit", "E»", ["EXIT", "»»»»"], Ink::Exit, Reversed, Block);
pub const SHUT_EXIT: &Figure =
    &Figure::new("shut_exit", "E■", ["EXIT", "shut"], Ink::Steel, Reversed, Block);

/// Every figure, those of the tiles too.
#[cfg(test)]
pub fn all() -> impl Iterator<Item = &'static Figure> {
    let of_tiles = Tile::ALL.iter().flat_map(|&tile| [&row(tile).figure, &row(tile).spent]);
    of_tiles.flatten().chain([DRONE, WRECK, ARROW, OPEN_EXIT, SHUT_EXIT])
}
