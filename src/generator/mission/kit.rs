//! The kinds of fitting in a mission, and its health. They are drawn before the search, which
//! would otherwise drift to whichever make twists most cheaply.

use super::floor::Floor;
use super::tier::Tier;
use crate::generator::dice::Dice;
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
    pub fn draw(theme: Tile, tier: &Tier, dice: &mut Dice) -> Self {
        use Tile::{Beacon, Oil, Pad, Tinder, Valve};
        let spares = match (theme, dice.below(4)) {
            (Pad | Tinder | Oil, 0) => [Pad, Pad, Beacon],
            (Tinder | Oil, 1) => [Valve, Valve, Beacon],
            _ => [Valve, Pad, Beacon],
        };
        Self {
            theme,
            spares,
            most_fittings: tier.most_fittings,
            most_health: MOST_HEALTH - dice.below(2) as u32,
        }
    }

    /// The fittings that a search begins with. One tile of oil stands for a slick.
    pub fn first_fittings(&self, tier: &Tier) -> Vec<Tile> {
        let mut tiles = vec![Tile::Beacon; tier.beacons];
        tiles.push(self.theme);
        let more = tier.first_fittings - tiles.len();
        tiles.extend(self.spares.iter().cycle().take(more));
        tiles
    }

    /// Whether `floor` has the theme, and not too few or too many of anything.
    pub fn is_on(&self, floor: &Floor, tier: &Tier) -> bool {
        let count = |kind: Tile| floor.count(|tile| tile == kind);
        count(self.theme) > 0
            && count(Tile::Beacon) >= tier.beacons
            && [Tile::Pad, Tile::Valve, Tile::Tinder]
                .map(count)
                .iter()
                .all(|&n| n <= MOST_OF_A_KIND)
            && floor.count(Tile::acts_once) <= self.most_fittings
    }
}
