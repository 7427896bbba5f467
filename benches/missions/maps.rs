//! Seeded missions to measure on.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use safewalk::{Health, Map, Size, Solver, Tile};

/// How many beacons, pads, valves, tinder and oil.
pub type Kit = [usize; 5];

const KINDS: [Tile; 5] = [Tile::Beacon, Tile::Pad, Tile::Valve, Tile::Tinder, Tile::Oil];

/// A mission that some health wins. `scorched` is the share of the floor that burns, and 8% is racks.
pub fn random(size: Size, kit: Kit, scorched: f64, seed: u64) -> Map {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let kinds = KINDS.into_iter().zip(kit);
        let mut tiles: Vec<_> = kinds.flat_map(|(tile, count)| vec![tile; count]).collect();
        tiles.resize_with(size.bays(), || match rng.random::<f64>() {
            roll if roll < scorched => Tile::Scorched,
            roll if roll < scorched + 0.08 => Tile::Rack,
            _ => Tile::Clean,
        });
        tiles.shuffle(&mut rng);
        let map = Map::mission(size, |at| tiles[size.index_of(at)]).ok();
        if let Some(map) = map.filter(|map| map.sealed_off().is_none()) {
            return map;
        }
    }
}

/// A mission that needs an idea and at most 4 health, and that health.
pub fn with_an_idea(size: Size, kit: Kit, seed: u64) -> (Map, Health) {
    let found = (seed << 32..).find_map(|seed| {
        let map = random(size, kit, 0.3, seed);
        let health = Solver::new().needed(&map).unwrap().filter(|needed| needed.get() <= 4)?;
        (!Solver::new().ideas(&map, None).unwrap()?.is_empty()).then_some((map, health))
    });
    found.unwrap()
}

/// The missions that need 2 to 4 health, of those tried while editing one towards more twists, a
/// swap of two bays at a time.
pub fn edits(size: Size, kit: Kit, seed: u64) -> Vec<Map> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut map, mut twists, mut tried) = (random(size, kit, 0.35, seed), None, Vec::new());
    while tried.len() < 500 {
        let mut tiles: Vec<_> = size.positions().filter_map(|at| map.tile(at)).collect();
        tiles.swap(rng.random_range(0..size.bays()), rng.random_range(0..size.bays()));
        let Ok(edited) = Map::mission(size, |at| tiles[size.index_of(at)]) else { continue };
        let needed = Solver::new().needed(&edited).unwrap();
        if !needed.is_some_and(|needed| (2..=4).contains(&needed.get())) {
            map = if twists.is_none() { edited } else { map };
            continue;
        }
        tried.push(edited.clone());
        let found = Solver::new().twists(&edited, None).unwrap();
        if found >= twists {
            map = edited;
            twists = found;
        }
    }
    tried
}
