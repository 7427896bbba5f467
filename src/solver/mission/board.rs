//! A mission as sets of bays, and the rules in that form.

use super::bays::{Bay, Bays};
use crate::puzzle::{Direction, Map, Position, Size, Tile};

/// All that a flight can change, apart from the drone.
///
/// Tinder under the drone is in both sets. It will be scorched by the time it can be entered
/// again, but lights no oil yet. So what catches next depends on the world alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct World<const N: usize> {
    pub fire: Bays<N>,
    /// The beacons, pads, valves, tinder and oil that are still to act.
    pub unspent: Bays<N>,
}

/// All that a flight cannot change.
pub struct Board<const N: usize> {
    pub size: Size,
    /// Where the search begins.
    pub start: Bay,
    pub exit: Bay,
    /// The bays that racks do not cut off from the start.
    pub floor: Bays<N>,
    pub beacons: Bays<N>,
    pub pads: Bays<N>,
    pub valves: Bays<N>,
    pub tinder: Bays<N>,
    pub oil: Bays<N>,
    /// Those that act when entered: all but the oil.
    pub fittings: Bays<N>,
    first_col: Bays<N>,
    reaches: Vec<(Bay, Bays<N>)>,
}

impl<const N: usize> Board<N> {
    /// Splits `map`, with a drone at `start`, into what stays and what changes.
    pub fn new(map: &Map, start: Position) -> (Self, World<N>) {
        let size = map.size();
        let mut by_tile = [Bays::NONE; Tile::ALL.len()];
        let (mut all, mut first_col) = (Bays::NONE, Bays::NONE);
        for row in 0..size.rows {
            first_col.insert(row * size.cols);
            for col in 0..size.cols {
                let at = Position::new(row, col);
                by_tile[map.tile(at).unwrap_or(Tile::Rack) as usize].insert(size.index_of(at));
            }
        }
        for bays in by_tile {
            all |= bays;
        }
        let of = |tile: Tile| by_tile[tile as usize];
        let mut board = Self {
            size,
            start: size.index_of(start),
            exit: size.index_of(map.exit()),
            floor: all - of(Tile::Rack),
            beacons: of(Tile::Beacon),
            pads: of(Tile::Pad),
            valves: of(Tile::Valve),
            tinder: of(Tile::Tinder),
            oil: of(Tile::Oil),
            fittings: of(Tile::Beacon) | of(Tile::Pad) | of(Tile::Valve) | of(Tile::Tinder),
            first_col,
            reaches: Vec::new(),
        };
        let start = Bays::only(board.start);
        board.floor = board.fill(start, board.floor).0;
        for valve in board.valves.iter() {
            let reach = map.reach(board.position(valve)).map(|at| size.index_of(at));
            board.reaches.push((valve, reach.collect()));
        }
        let fire = of(Tile::Scorched) | (board.tinder & start);
        let world = World { fire, unspent: board.fittings | board.oil };
        (board, world)
    }

    pub fn position(&self, bay: Bay) -> Position {
        Position::new(bay / self.size.cols, bay % self.size.cols)
    }

    /// Where a move from `bay` leads, unless it is blocked.
    pub fn ahead(&self, bay: Bay, direction: Direction) -> Option<Bay> {
        let (to, wraps) = match direction {
            Direction::Right => (bay + 1, self.first_col.has(bay + 1)),
            Direction::Down => (bay + self.size.cols, false),
            Direction::Left => (bay.wrapping_sub(1), self.first_col.has(bay)),
            Direction::Up => (bay.wrapping_sub(self.size.cols), false),
        };
        (!wraps && to < N * 64 && self.floor.has(to)).then_some(to)
    }

    /// The floor that is one move from any of `bays`.
    #[inline(always)]
    pub fn around(&self, bays: Bays<N>) -> Bays<N> {
        let across = (bays.later(1) - self.first_col) | (bays - self.first_col).earlier(1);
        (across | bays.later(self.size.cols) | bays.earlier(self.size.cols)) & self.floor
    }

    /// `springs` and all of `open` that is joined to them, and the states of the budget it took.
    pub fn fill(&self, springs: Bays<N>, open: Bays<N>) -> (Bays<N>, usize) {
        let (mut wet, mut steps) = (springs, 0);
        loop {
            // A mispredicted loop exit costs more than a spare step does.
            let nearly = wet | (self.around(wet) & open);
            wet = nearly | (self.around(nearly) & open);
            steps += 2;
            if wet == nearly {
                return (wet, steps * N / 48);
            }
        }
    }

    /// What the valve at `bay` wets.
    pub fn reach(&self, bay: Bay) -> Bays<N> {
        self.reaches.iter().find(|&&(valve, _)| valve == bay).map_or(Bays::NONE, |&(_, wet)| wet)
    }

    /// The world once a move has let the fire spread.
    pub fn spread(&self, World { fire, unspent }: World<N>) -> World<N> {
        let fire = fire | (self.around(fire - unspent) & self.oil & unspent);
        World { fire, unspent: unspent - fire }
    }

    /// The world once the fitting at `bay` is entered.
    pub fn enter(&self, World { fire, unspent }: World<N>, bay: Bay) -> World<N> {
        if self.tinder.has(bay) {
            return World { fire: fire | Bays::only(bay), unspent };
        }
        let fire = if self.valves.has(bay) { fire - self.reach(bay) } else { fire };
        World { fire, unspent: unspent - Bays::only(bay) }
    }

    /// Whether entering the fitting at `bay` is a gain.
    pub fn is_gain(&self, world: &World<N>, bay: Bay, is_hurt: bool) -> bool {
        self.beacons.has(bay)
            || self.pads.has(bay) && is_hurt
            || self.valves.has(bay) && self.reach(bay).meets(world.fire)
    }

    /// Whether every beacon is collected.
    pub fn is_open(&self, world: &World<N>) -> bool {
        !world.unspent.meets(self.beacons)
    }

    /// Whether racks cut off a beacon or the exit.
    pub fn is_sealed(&self, world: &World<N>) -> bool {
        !self.floor.has(self.exit) || !((world.unspent & self.beacons) - self.floor).is_empty()
    }
}
