//! The one thing that no health overcomes.

use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;

use crate::puzzle::{Map, Position, Tile};

impl Map {
    /// The first beacon, or else the exit, that racks cut off from the start. A map with none can
    /// be won with enough health.
    pub fn sealed_off(&self) -> Option<Position> {
        let is_wall = |tile: Tile| tile.is_solid() && !tile.catches();
        self.bays_where(is_wall).next()?;
        let beside = |&at: &Position| {
            let bays = self.size().neighbours(at).map(|(_, next)| next);
            bays.filter(|&next| !self.tile(next).is_some_and(is_wall))
        };
        let reached: HashSet<_> = bfs_reach(self.start(), beside).collect();
        self.bays_of(Tile::Beacon).chain([self.exit()]).find(|at| !reached.contains(at))
    }
}
