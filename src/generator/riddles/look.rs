//! How much there is to take in, at a glance.

use crate::generator::layout::Layout;
use crate::puzzle::Tile;

const PER_BAY: u32 = 1;
/// For a flame, a rack or oil with none of its kind beside it, which looks like noise.
const PER_SPECK: u32 = 5;
/// For fuel that passes fire on in several directions, which is harder to follow than a fuse.
const PER_POOL: u32 = 10;
/// One beacon gives a flight its goal. More tend to be errands.
const PER_FURTHER_BEACON: u32 = 25;

pub fn clutter(layout: &Layout) -> u32 {
    let beside = |at| layout.size.neighbours(at).map(|(_, next)| layout[next]);
    let weigh = |at| {
        let tile = layout[at];
        let is_speck = || beside(at).all(|next| next != tile);
        let weight = match tile {
            Tile::Clean | Tile::Start | Tile::Exit => return 0,
            Tile::Beacon | Tile::Pad | Tile::Tinder => return 15,
            Tile::Valve | Tile::Carton => return 8,
            Tile::Rack => 1,
            Tile::Scorched => 5,
            Tile::Oil => 5,
        };
        let is_pool = || beside(at).filter(|tile| tile.catches()).count() > 2;
        weight
            + if is_speck() { PER_SPECK } else { 0 }
            + if tile.catches() && is_pool() { PER_POOL } else { 0 }
    };
    let more_beacons = layout.count(|tile| tile == Tile::Beacon).saturating_sub(1) as u32;
    layout.size.positions().map(|at| PER_BAY + weigh(at)).sum::<u32>()
        + PER_FURTHER_BEACON * more_beacons
}
