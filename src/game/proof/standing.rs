//! How the barriers stand with each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use safewalk::{Bay, Grid, Position, Route, least_burn, safest_route};

use super::Barrier;

/// Too little fire is left for the barriers that are still to be drawn.
#[derive(Debug, Clone)]
pub struct Shortage {
    /// How many more would fit.
    pub room: usize,
    /// It crosses only `room` bays of the fire that is left, and each new barrier needs one of them.
    pub route: Route,
}

#[derive(Debug, Clone)]
pub struct Standing {
    /// Each bay that is in several barriers, with two of them.
    pub shared: BTreeMap<Position, [usize; 2]>,
    pub shortage: Option<Shortage>,
    counting: Vec<bool>,
}

impl Standing {
    pub(super) fn of(grid: &Grid, barriers: &[Arc<Barrier>]) -> Self {
        let (mut owners, mut shared) = (BTreeMap::new(), BTreeMap::new());
        let mut counting: Vec<_> = barriers.iter().map(|barrier| barrier.holds()).collect();
        for (index, barrier) in barriers.iter().enumerate() {
            for &at in barrier.bays() {
                if let Some(other) = owners.insert(at, index) {
                    shared.insert(at, [other, index]);
                    counting[other] = false;
                    counting[index] = false;
                }
            }
        }
        // As many separate barriers fit in the fire that is left as the least burn through it.
        let mut left = grid.clone();
        for (&at, _) in owners.iter().filter(|&(_, &owner)| counting[owner]) {
            left.set(at, Bay::Clean);
        }
        let mut standing = Self { shared, shortage: None, counting };
        let room = least_burn(&left) as usize;
        if room < standing.missing() {
            standing.shortage = Some(Shortage { room, route: safest_route(&left) });
        }
        standing
    }

    /// Whether a barrier holds, and shares no bay.
    pub fn counts(&self, index: usize) -> bool {
        self.counting[index]
    }

    /// How many barriers do not count yet.
    pub fn missing(&self) -> usize {
        self.counting.iter().filter(|&&counts| !counts).count()
    }
}
