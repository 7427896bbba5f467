//! Whether a level can be won, and at what cost.

use safewalk::{CannotTell, Cost, Health, Puzzle, Solution, Solver};

/// What a mission with no health of its own is flown with, when no health needed can be found.
const FALLBACK_HEALTH: Health = Health::needed_for(2);

#[derive(Debug, Clone)]
pub struct Verdict {
    /// The level's health or, without one, exactly what it needs.
    pub health: Health,
    /// `None` if racks leave no way to win at any health.
    pub optimal: Option<Solution>,
}

impl Verdict {
    pub fn of(level: &Puzzle, solver: &Solver) -> Result<Self, CannotTell> {
        let optimal = solver.solve(&level.map, level.health)?;
        let needed = optimal.as_ref().map(|optimal| optimal.needed);
        Ok(Self { health: level.health.or(needed).unwrap_or(FALLBACK_HEALTH), optimal })
    }

    pub fn needed(&self) -> Option<Health> {
        self.optimal.as_ref().map(|optimal| optimal.needed)
    }

    /// The cost of the optimal route.
    pub fn par(&self) -> Option<Cost> {
        self.optimal.as_ref().map(|optimal| optimal.cost)
    }

    pub fn is_winnable(&self) -> bool {
        self.needed().is_some_and(|needed| needed <= self.health)
    }

    /// How the verdict differs from the one `level` declares, if it does.
    pub fn surprise(&self, level: &Puzzle) -> Option<String> {
        let health = self.health;
        match (self.is_winnable(), level.is_meant_to_be_winnable(), self.needed()) {
            (false, true, Some(needed)) => {
                Some(format!("it cannot be won: it needs {needed} health and has {health}"))
            }
            (false, true, None) => {
                Some(format!("it cannot be won: {}", crate::game::wording::sealed(&level.map)))
            }
            (true, false, _) => {
                Some(format!("it is marked `winnable: no`, though its {health} health is enough"))
            }
            _ => None,
        }
    }
}

pub fn health_in_play(level: &Puzzle, solver: &Solver) -> Health {
    let needed = || Verdict::of(level, solver).map_or(FALLBACK_HEALTH, |verdict| verdict.health);
    level.health.unwrap_or_else(needed)
}
