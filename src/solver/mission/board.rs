//! A mission as sets of bays, and the rules in that form.

use super::bays::{Bay, Bays};
use crate::puzzle::{Direction, Map, Position, Route, Size, Tile};

/// All that a flight can change, apart from the drone.
///
/// Tinder under the drone is in both sets. It will be scorched by the time it can be entered
/// again, but lights no fuel yet. So what catches next depends on the world alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct World<const N: usize> {
    pub fire: Bays<N>,
    /// The fittings that are still to act, and the fuel that is still to catch.
    pub unspent: Bays<N>,
}

/// What is taken away from the rules, to learn whether a mission needs it.
#[derive(Clone, Copy)]
pub struct Restriction<const N: usize> {
    /// Fire in these bays does not spread.
    pub lights_nothing: Bays<N>,
    /// Fire in these bays cannot be put out.
    pub water_spares: Bays<N>,
    /// The bays that some drone of a move may enter, if any moves are forbidden.
    pub allowed: Option<fn(&Move<N>) -> Bays<N>>,
}

impl<const N: usize> Restriction<N> {
    pub const NONE: Self =
        Self { lights_nothing: Bays::NONE, water_spares: Bays::NONE, allowed: None };
}

/// Some drones that are about to move.
pub struct Move<'a, const N: usize> {
    pub board: &'a Board<N>,
    pub drones: Bays<N>,
    pub is_hurt: bool,
    pub before: World<N>,
    /// Once the fire has spread.
    pub after: World<N>,
}

impl<const N: usize> Move<'_, N> {
    /// The floor beside the drones.
    pub fn bays(&self) -> Bays<N> {
        self.board.around(self.drones)
    }

    /// What is scorched before the move, which tinder under a drone is not.
    pub fn fire(&self) -> Bays<N> {
        self.before.fire - self.before.unspent
    }

    /// Those of `fittings` that are still to be entered.
    pub fn unspent(&self, fittings: Bays<N>) -> Bays<N> {
        self.after.unspent & fittings
    }
}

/// All that a flight cannot change.
pub struct Board<const N: usize> {
    pub size: Size,
    /// Where the search begins.
    pub start: Bay,
    pub exit: Bay,
    /// The bays that racks do not cut off from the start. Some may be solid for now: see
    /// [`Board::open`].
    pub floor: Bays<N>,
    pub beacons: Bays<N>,
    pub pads: Bays<N>,
    pub valves: Bays<N>,
    pub tinder: Bays<N>,
    /// What catches from a fire beside it.
    pub fuel: Bays<N>,
    /// The fuel that is solid until it catches.
    pub solid_fuel: Bays<N>,
    /// Those that act when entered.
    pub fittings: Bays<N>,
    /// Whether pads work again and again, which makes an easier mission with far fewer worlds.
    pub pads_last: bool,
    /// Set through [`Search::restrict`](super::search::Search::restrict).
    pub restriction: Restriction<N>,
    first_col: Bays<N>,
    reaches: Vec<(Bay, Bays<N>)>,
}

impl<const N: usize> Board<N> {
    /// Splits `map`, with a drone at `start`, into what stays and what changes.
    pub fn new(map: &Map, start: Position) -> (Self, World<N>) {
        let size = map.size();
        let mut by_tile = [Bays::NONE; Tile::ALL.len()];
        let mut first_col = Bays::NONE;
        for row in 0..size.rows {
            first_col.insert(row * size.cols);
            for col in 0..size.cols {
                let at = Position::new(row, col);
                by_tile[map.tile(at).unwrap_or(Tile::Rack) as usize].insert(size.index_of(at));
            }
        }
        let of = |tile: Tile| by_tile[tile as usize];
        let all = |wanted: fn(Tile) -> bool| {
            let tiles = Tile::ALL.iter().filter(|&&tile| wanted(tile));
            tiles.fold(Bays::NONE, |bays, &tile| bays | of(tile))
        };
        let mut board = Self {
            size,
            start: size.index_of(start),
            exit: size.index_of(map.exit()),
            floor: all(|tile| !tile.is_solid() || tile.catches()),
            beacons: of(Tile::Beacon),
            pads: of(Tile::Pad),
            valves: of(Tile::Valve),
            tinder: of(Tile::Tinder),
            fuel: all(Tile::catches),
            solid_fuel: all(|tile| tile.is_solid() && tile.catches()),
            fittings: all(Tile::acts_once),
            pads_last: false,
            restriction: Restriction::NONE,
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
        let world = World { fire, unspent: board.fittings | board.fuel };
        (board, world)
    }

    pub fn position(&self, bay: Bay) -> Position {
        Position::new(bay / self.size.cols, bay % self.size.cols)
    }

    /// The floor that is not solid in `world`.
    pub fn open(&self, world: &World<N>) -> Bays<N> {
        self.floor - (world.unspent & self.solid_fuel)
    }

    /// The bay of the floor that lies next to `bay`.
    pub fn ahead(&self, bay: Bay, direction: Direction) -> Option<Bay> {
        let (to, wraps) = match direction {
            Direction::Right => (bay + 1, self.first_col.has(bay + 1)),
            Direction::Down => (bay + self.size.cols, false),
            Direction::Left => (bay.wrapping_sub(1), self.first_col.has(bay)),
            Direction::Up => (bay.wrapping_sub(self.size.cols), false),
        };
        (!wraps && to < N * 64 && self.floor.has(to)).then_some(to)
    }

    /// The moves along `bays`, each of which is beside the one before.
    pub fn route_through(&self, bays: &[Bay]) -> Route {
        let heading = |pair: &[Bay]| {
            Direction::ALL.into_iter().find(|&way| self.ahead(pair[0], way) == Some(pair[1]))
        };
        bays.windows(2).filter_map(heading).collect()
    }

    /// The floor that is one move from any of `bays`.
    #[inline(always)]
    pub fn around(&self, bays: Bays<N>) -> Bays<N> {
        let across = (bays.later(1) - self.first_col) | (bays - self.first_col).earlier(1);
        (across | bays.later(self.size.cols) | bays.earlier(self.size.cols)) & self.floor
    }

    /// `seeds` and all of `through` that is joined to them, and the states of the budget it took.
    pub fn fill(&self, seeds: Bays<N>, through: Bays<N>) -> (Bays<N>, usize) {
        let (mut filled, mut steps) = (seeds, 0);
        loop {
            // A mispredicted loop exit costs more than a spare step does.
            let nearly = filled | (self.around(filled) & through);
            filled = nearly | (self.around(nearly) & through);
            steps += 2;
            if filled == nearly {
                return (filled, steps * N / 48);
            }
        }
    }

    /// What the valve at `bay` wets.
    pub fn reach(&self, bay: Bay) -> Bays<N> {
        let found = self.reaches.iter().find(|&&(valve, _)| valve == bay);
        found.map_or(Bays::NONE, |&(_, wet)| wet - self.restriction.water_spares)
    }

    /// The world once a move has let the fire spread.
    pub fn spread(&self, World { fire, unspent }: World<N>) -> World<N> {
        let lights = fire - unspent - self.restriction.lights_nothing;
        let fire = fire | (self.around(lights) & self.fuel & unspent);
        World { fire, unspent: unspent - fire }
    }

    /// The world once the fitting at `bay` is entered.
    pub fn enter(&self, World { fire, unspent }: World<N>, bay: Bay) -> World<N> {
        if self.tinder.has(bay) {
            return World { fire: fire | Bays::only(bay), unspent };
        }
        if self.pads_last && self.pads.has(bay) {
            return World { fire, unspent };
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
    pub fn has_every_beacon(&self, world: &World<N>) -> bool {
        !world.unspent.meets(self.beacons)
    }

    /// The first beacon, or else the exit, that the drone can never get to from `world`.
    pub fn sealed_off(&self, world: &World<N>) -> Option<Bay> {
        let reached = self.ever_in_reach(world);
        let beacon = ((world.unspent & self.beacons) - reached).iter().next();
        beacon.or((!reached.has(self.exit)).then_some(self.exit))
    }

    /// The floor that the drone could get to, if all that fire can come to were to catch.
    fn ever_in_reach(&self, world: &World<N>) -> Bays<N> {
        if !world.unspent.meets(self.solid_fuel) {
            return self.floor;
        }
        let mut reached = Bays::only(self.start);
        loop {
            let lit = world.fire | (reached & self.tinder & world.unspent);
            let (fire, _) = self.fill(lit, self.fuel & world.unspent);
            let (further, _) = self.fill(reached, self.open(world) | fire);
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }
}
