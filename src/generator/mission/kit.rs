//! The kinds of fitting in a mission, and its health. They are drawn before the search, which
//! would otherwise drift to whichever make twists most cheaply.

use super::requirements::Requirements;
use crate::generator::dice::Dice;
use crate::generator::layout::Layout;
use crate::puzzle::Tile;

pub const MOST_HEALTH: u32 = 4;
/// The most pads, valves or tinder of one kind.
const MOST_OF_A_KIND: usize = 3;

#[derive(Clone, Copy)]
pub struct Kit {
    /// The kind that the mission is built around, and must have.
    pub theme: Tile,
    /// What the search may add, each as often as it is listed.
    pub spares: [Tile; 3],
    pub most_health: u32,
    /// Beacons, pads, valves and tinder together.
    pub most_fittings: usize,
}

impl Kit {
    pub fn draw(theme: Tile, wanted: &Requirements, dice: &mut Dice) -> Self {
        use Tile::{Beacon, Oil, Pad, Tinder, Valve};
        let spares = match (theme, dice.below(4)) {
            (Pad | Tinder | Oil, 0) => [Pad, Pad, Beacon],
            (Tinder | Oil, 1) => [Valve, Valve, Beacon],
            _ => [Valve, Pad, Beacon],
        };
        Self {
            theme,
            spares,
            most_fittings: wanted.most_fittings,
            most_health: MOST_HEALTH - dice.below(2) as u32,
        }
    }

    /// The fittings that a search begins with. One tile of oil stands for a slick.
    pub fn first_fittings(&self, wanted: &Requirements) -> Vec<Tile> {
        let mut tiles = vec![Tile::Beacon; wanted.beacons];
        tiles.push(self.theme);
        let more = wanted.first_fittings - tiles.len();
        tiles.extend(self.spares.iter().cycle().take(more));
        tiles
    }

    /// Whether `layout` has the theme, and not too few or too many of anything.
    pub fn is_on(&self, layout: &Layout, wanted: &Requirements) -> bool {
        let count = |kind: Tile| layout.count(|tile| tile == kind);
        count(self.theme) > 0
            && count(Tile::Beacon) >= wanted.beacons
            && [Tile::Pad, Tile::Valve, Tile::Tinder]
                .map(count)
                .iter()
                .all(|&n| n <= MOST_OF_A_KIND)
            && layout.count(Tile::acts_once) <= self.most_fittings
    }
}
