//! The one thing that no health overcomes.

use crate::puzzle::{Direction, Map, Position, Tile};

impl Map {
    /// The first beacon, or else the exit, that racks cut off from the start. A map with none can
    /// be won with enough health.
    pub fn sealed_off(&self) -> Option<Position> {
        self.bays_of(Tile::Rack).next()?;
        let size = self.size();
        let mut reached = vec![false; size.bays()];
        let mut waiting = vec![self.start()];
        while let Some(at) = waiting.pop() {
            if !reached[size.index_of(at)] {
                reached[size.index_of(at)] = true;
                waiting.extend(Direction::ALL.into_iter().filter_map(|way| self.ahead(at, way)));
            }
        }
        self.bays_of(Tile::Beacon).chain([self.exit()]).find(|&at| !reached[size.index_of(at)])
    }
}
