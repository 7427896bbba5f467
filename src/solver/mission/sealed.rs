//! What no health overcomes.

use super::{Mission, ask};
use crate::puzzle::{Map, Position, Tile};
use crate::solver::limits::Meter;

impl Map {
    /// The first beacon, or else the exit, that is cut off from the start by racks, or by cartons
    /// that no fire can come to. A map with none, and no carton, can be won with enough health.
    pub fn sealed_off(&self) -> Option<Position> {
        self.bays_where(Tile::is_solid).next()?;
        ask!(self, Mission::at_start(self, &Meter::default()).sealed_off())
    }
}
