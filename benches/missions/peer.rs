//! The peer: `pathfinding`'s dijkstra over plain states, for missions of up to 128 bays.

use pathfinding::prelude::dijkstra;
use safewalk::{Cost, Direction, Map, Tile};

/// A burn outweighs any number of moves.
const BURN: u32 = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Plain {
    bay: u8,
    health: u32,
    fire: u128,
    unspent: u128,
}

/// A mission with its neighbours and reaches worked out beforehand, which is not timed.
pub struct Peer {
    tiles: Vec<Tile>,
    beside: Vec<Vec<u8>>,
    /// Each bay of oil, and the bays that light it.
    oil: Vec<(u128, u128)>,
    reaches: Vec<u128>,
    beacons: u128,
    start: Plain,
    exit: u8,
}

impl Peer {
    pub fn new(map: &Map) -> Self {
        let size = map.size();
        let bit = |at| 1u128 << size.index_of(at);
        let all = |tile| map.bays_of(tile).map(bit).sum::<u128>();
        let beside = |at| Direction::ALL.into_iter().filter_map(move |way| map.ahead(at, way));
        let unspent = [Tile::Beacon, Tile::Pad, Tile::Valve, Tile::Tinder, Tile::Oil].map(all);
        let number = |at| size.index_of(at) as u8;
        Self {
            tiles: size.positions().filter_map(|at| map.tile(at)).collect(),
            beside: size.positions().map(|at| beside(at).map(number).collect()).collect(),
            oil: map.bays_of(Tile::Oil).map(|at| (bit(at), beside(at).map(bit).sum())).collect(),
            reaches: size.positions().map(|at| map.reach(at).map(bit).sum()).collect(),
            beacons: all(Tile::Beacon),
            start: Plain {
                bay: number(map.start()),
                health: 0,
                fire: all(Tile::Scorched),
                unspent: unspent.iter().sum(),
            },
            exit: number(map.exit()),
        }
    }

    /// The health needed, found by trying each in turn, and the safest route's cost at that or
    /// `health`, whichever is more. The mission must not be sealed.
    pub fn solve(&self, health: u32) -> (u32, Cost) {
        let (needed, cost) = (1..).find_map(|full| Some((full, self.safest(full)?))).unwrap();
        (needed, if health > needed { self.safest(health).unwrap() } else { cost })
    }

    fn safest(&self, full: u32) -> Option<Cost> {
        let burn = (self.start.fire >> self.start.bay & 1) as u32;
        let start = Plain { health: full - burn, ..self.start };
        let successors = |&state: &Plain| {
            let beside = self.beside[usize::from(state.bay)].iter();
            beside.filter_map(move |&bay| self.step(state, bay, full))
        };
        let is_won = |state: &Plain| state.bay == self.exit && state.unspent & self.beacons == 0;
        let (_, price) = (burn < full).then(|| dijkstra(&start, successors, is_won)).flatten()?;
        Some(Cost { burn: burn + price / BURN, moves: price % BURN })
    }

    fn step(&self, from: Plain, bay: u8, full: u32) -> Option<(Plain, u32)> {
        let lit = self.oil.iter().filter(|&&(_, beside)| from.fire & beside != 0);
        let left_tinder = u128::from(self.tiles[usize::from(from.bay)] == Tile::Tinder) << from.bay;
        let caught = lit.fold(left_tinder, |caught, (oil, _)| caught | oil) & from.unspent;
        let mut next =
            Plain { bay, fire: from.fire | caught, unspent: from.unspent ^ caught, ..from };
        let burn = (next.fire >> bay & 1) as u32;
        next.health -= burn;
        let tile = self.tiles[usize::from(bay)];
        if next.unspent >> bay & 1 == 1 && matches!(tile, Tile::Beacon | Tile::Pad | Tile::Valve) {
            next.unspent ^= 1 << bay;
            match tile {
                Tile::Pad => next.health = full,
                Tile::Valve => next.fire &= !self.reaches[usize::from(bay)],
                _ => {}
            }
        }
        (next.health > 0).then_some((next, burn * BURN + 1))
    }
}
