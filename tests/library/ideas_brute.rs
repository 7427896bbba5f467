//! The ideas as the manual defines them, bay by bay. The game's tests of its coach use it too.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::{bfs_reach, dijkstra};
use safewalk::{Direction, Health, Idea, Map, Position, State, Tile};

/// A drone over tiles of its own, since three ideas need a move that `State::step` does not make.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Drone {
    tiles: BTreeMap<Position, Tile>,
    at: Position,
    health: u32,
}

impl Drone {
    pub fn of(state: &State) -> Self {
        let tiles = state.map().size().positions().map(|at| (at, state.map().tile(at).unwrap()));
        Self { tiles: tiles.collect(), at: state.at(), health: state.health() }
    }

    fn burns(&self, at: Position) -> bool {
        self.tiles[&at] == Tile::Scorched
    }

    fn all(&self, wanted: impl Fn(Tile) -> bool) -> Vec<Position> {
        self.tiles.iter().filter(|(_, tile)| wanted(**tile)).map(|(at, _)| *at).collect()
    }
}

/// A level's rules, with an idea taken away or none.
pub struct Without<'a> {
    pub level: &'a Map,
    pub health: Health,
    pub idea: Option<Idea>,
}

impl Without<'_> {
    /// The least burn and moves of a win from `from`.
    pub fn safest(&self, from: &Drone) -> Option<(u32, u32)> {
        let moves = |drone: &Drone| {
            let next = Direction::ALL.into_iter().filter_map(|way| self.step(drone, way));
            Vec::from_iter(next.map(|(drone, burn)| (drone, 1000 * u32::from(burn) + 1)))
        };
        let (_, cost) =
            dijkstra(from, moves, |drone| self.is_won(drone)).filter(|_| from.health > 0)?;
        Some((cost / 1000, cost % 1000))
    }

    pub fn is_won(&self, drone: &Drone) -> bool {
        drone.at == self.level.exit() && drone.all(|tile| tile == Tile::Beacon).is_empty()
    }

    /// The drone after a move that is allowed and survived, and whether it burned.
    pub fn step(&self, before: &Drone, way: Direction) -> Option<(Drone, bool)> {
        let to =
            self.level.size().step(before.at, way).filter(|to| !before.tiles[to].is_solid())?;
        let began_as = |at: Position| self.level.tile(at).unwrap();
        let lights = |at: Position| {
            before.burns(at)
                && !(self.idea == Some(Idea::StrikeAMatch) && began_as(at) == Tile::Tinder)
        };
        let mut spread = Drone { at: to, ..before.clone() };
        for (&at, tile) in &mut spread.tiles {
            if tile.catches() && self.beside(at).any(lights)
                || *tile == Tile::Tinder && at == before.at
            {
                *tile = Tile::Scorched;
            }
        }
        let (mut after, burn) = (spread.clone(), spread.burns(to));
        after.health -= u32::from(burn);
        let entered = spread.tiles[&to];
        if matches!(entered, Tile::Beacon | Tile::Pad | Tile::Valve) {
            after.tiles.insert(to, Tile::Clean);
        }
        if entered == Tile::Pad {
            after.health = self.health.get();
        }
        for at in self.level.reach(to).filter(|&at| entered == Tile::Valve && spread.burns(at)) {
            let is_spared = self.idea == Some(Idea::LetItBurn) && began_as(at).catches()
                || self.idea == Some(Idea::LightAndDouse) && began_as(at) == Tile::Tinder;
            if !is_spared {
                after.tiles.insert(at, Tile::Clean);
            }
        }
        (after.health > 0 && !self.forbids(before, &spread, &after)).then_some((after, burn))
    }

    fn forbids(&self, before: &Drone, spread: &Drone, after: &Drone) -> bool {
        let (is_safe, to) = (!before.burns(before.at), after.at);
        match self.idea {
            Some(Idea::HoldThePad) => {
                let is_hurt = before.health < self.health.get();
                is_safe
                    && spread.burns(to)
                    && is_hurt
                    && !self.in_reach(before, Tile::Pad).is_empty()
            }
            Some(Idea::HoldTheValve) => {
                let helps = |valve| self.level.reach(valve).any(|at| before.burns(at));
                is_safe
                    && (spread.burns(to) || before.tiles[&to] == Tile::Tinder)
                    && self.in_reach(before, Tile::Valve).into_iter().any(helps)
            }
            Some(Idea::TakeTheBurn) if is_safe && before.burns(to) => {
                let round =
                    self.flood(before.at, |at| !before.tiles[&at].is_solid() && !before.burns(at));
                self.beside(to).all(|at| before.tiles[&at].is_solid() || round.contains(&at))
            }
            Some(Idea::Outrun) if spread.tiles[&to] == Tile::Oil => {
                let fuel = self.flood(to, |at| spread.tiles[&at].catches());
                fuel.into_iter().any(|at| self.is_beside_fire(spread, at))
            }
            Some(Idea::Firebreak) => (after.all(Tile::catches).into_iter())
                .any(|at| self.is_beside_fire(spread, at) && !self.is_beside_fire(after, at)),
            _ => false,
        }
    }

    fn in_reach(&self, drone: &Drone, wanted: Tile) -> Vec<Position> {
        let stops = [Tile::Scorched, Tile::Pad, Tile::Valve, Tile::Tinder];
        let island = self.flood(drone.at, |at| {
            !drone.tiles[&at].is_solid() && !stops.contains(&drone.tiles[&at])
        });
        let edge = island.into_iter().flat_map(|at| self.beside(at));
        edge.filter(|at| drone.tiles[at] == wanted).collect()
    }

    fn is_beside_fire(&self, drone: &Drone, at: Position) -> bool {
        self.beside(at).any(|next| drone.burns(next))
    }

    fn flood(&self, from: Position, passes: impl Fn(Position) -> bool) -> BTreeSet<Position> {
        bfs_reach(from, |&at| self.beside(at).filter(|&next| passes(next))).collect()
    }

    fn beside(&self, at: Position) -> impl Iterator<Item = Position> + use<> {
        self.level.size().neighbours(at).map(|(_, next)| next)
    }
}
