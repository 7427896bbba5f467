//! One set of scorched bays, and whether it cuts the start off from the exit.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra;
use safewalk::{Grid, Position, Route};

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
    if bays.contains(&Position::START) {
        return None;
    }
    let size = grid.size();
    let price = |to| 1 + size.bays() as u64 * u64::from(grid.burn_at(to));
    let onward = |&at: &Position| {
        let open = size.neighbours(at).filter(|(_, to)| !bays.contains(to));
        open.map(|(_, to)| (to, price(to)))
    };
    let (way, _) = dijkstra(&Position::START, onward, |&at| at == grid.exit())?;
    Some(route_through(&way, size))
}

/// The bays that touch `at` at a side or a corner, in reading order. Some may be off the grid.
pub fn around(at: Position) -> impl Iterator<Item = Position> {
    let near = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    let block =
        near(at.row).flat_map(move |row| near(at.col).map(move |col| Position::new(row, col)));
    block.filter(move |&next| next != at)
}
