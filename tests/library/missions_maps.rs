//! Missions to test the solver on.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{Health, Map, Position, Size, Tile};

pub type Rng = Xoshiro256PlusPlus;

pub fn mission(rows: &str) -> Map {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    let tile = |at: Position| Tile::from_symbol(rows[at.row][at.col].into()).unwrap();
    Map::mission(Size::new(rows.len(), rows[0].len()), tile).unwrap()
}

pub fn health(points: u32) -> Health {
    Health::new(points).unwrap()
}

pub fn pick(rng: &mut Rng, symbols: &str) -> Tile {
    Tile::from_symbol(symbols.as_bytes()[rng.random_range(0..symbols.len())].into()).unwrap()
}

/// Floors and kits are lopsided, so that fuel, tinder and valves are often dense enough to meet.
pub fn random_mission(rng: &mut Rng, size: Size, fittings: usize) -> Map {
    let floors = [
        "..#",
        ".#",
        "...##R",
        "...##~~R",
        "..#~~~",
        "....~~~~#R",
        "..~~R",
        "....#CCR",
        "....#~~C",
        "...~C",
    ];
    let kits = ["BPVT", "BBP", "BPPT", "BVVT", "BTTV", "BBBPV"];
    let (floor, kit) =
        (floors[rng.random_range(0..floors.len())], kits[rng.random_range(0..kits.len())]);
    loop {
        let mut tiles: Vec<_> = (0..size.bays()).map(|_| pick(rng, floor)).collect();
        for symbols in vec![kit; fittings].into_iter().chain(["S#", "E#"]) {
            tiles[rng.random_range(0..size.bays())] = pick(rng, symbols);
        }
        if let Ok(map) = Map::mission(size, |at| tiles[size.index_of(at)]) {
            return map;
        }
    }
}

pub fn small_missions(count: u64) -> impl Iterator<Item = (Map, Rng)> {
    (0..count).map(|seed| {
        let mut rng = Rng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(1..=5), rng.random_range(1..=6));
        let fittings = rng.random_range(0..=6);
        (random_mission(&mut rng, size, fittings), rng)
    })
}
