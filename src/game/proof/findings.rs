//! How the barriers stand with each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use safewalk::{Bay, Grid, Position, Route, least_burn, safest_route};

use super::Barrier;

/// The barriers that count have taken fire that the rest would need.
#[derive(Debug, Clone)]
pub struct Squeeze {
    /// How many more would fit.
    pub room: usize,
    /// It meets only that much other fire, and each new barrier would need a bay of it.
    pub route: Route,
}

#[derive(Debug, Clone)]
pub struct Findings {
    /// Each bay that is in several barriers, with two of them.
    pub shared: BTreeMap<Position, [usize; 2]>,
    pub squeeze: Option<Squeeze>,
    counting: Vec<bool>,
}

impl Findings {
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
        let mut findings = Self { shared, squeeze: None, counting };
        let room = least_burn(&left) as usize;
        if room < findings.missing() {
            findings.squeeze = Some(Squeeze { room, route: safest_route(&left) });
        }
        findings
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
