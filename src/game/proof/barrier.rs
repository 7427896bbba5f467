//! One set of scorched bays, and whether it cuts the start off from the exit.

use std::collections::BTreeSet;

use safewalk::{Grid, Position, Route};

use super::chains::{Chains, is_diagonal};
use crate::game::flight::autopilot::route_through;

#[derive(Debug, Default)]
pub struct Barrier {
    bays: BTreeSet<Position>,
    leak: Option<Route>,
}

impl Barrier {
    pub(super) fn new(grid: &Grid, bays: BTreeSet<Position>) -> Self {
        let leak = if bays.is_empty() { None } else { way_past(grid, &bays) };
        Self { bays, leak }
    }

    pub fn bays(&self) -> &BTreeSet<Position> {
        &self.bays
    }

    pub fn has(&self, at: Position) -> bool {
        self.bays.contains(&at)
    }

    pub fn is_empty(&self) -> bool {
        self.bays.is_empty()
    }

    /// A route that misses it, once it has been begun.
    pub fn leak(&self) -> Option<&Route> {
        self.leak.as_ref()
    }

    pub fn holds(&self) -> bool {
        !self.is_empty() && self.leak.is_none()
    }
}

/// The safest route that misses `bays`. The shortest would run round the rim through any fire,
/// where this one finds the gap that a pilot would.
fn way_past(grid: &Grid, bays: &BTreeSet<Position>) -> Option<Route> {
    if bays.contains(&grid.exit()) {
        return None;
    }
    let size = grid.size();
    let burn = size.bays() as u64;
    let chains = Chains::from(grid.exit(), size, |from, to| {
        let is_open = !is_diagonal(from, to) && !bays.contains(&to);
        is_open.then(|| 1 + burn * u64::from(grid.burn_at(to)))
    });
    let way = Vec::from_iter(chains.back_from(Position::START));
    (!way.is_empty()).then(|| route_through(&way, size))
}
