//! What the solver says of a whole classic level.

use safewalk::{Cost, Health, Level, Route, safest_route};

pub struct Verdict {
    /// The level's health or, without one, exactly what it needs.
    pub health: Health,
    pub safest: Route,
    /// The cost of the safest route; its moves are the level's par.
    pub par: Cost,
}

impl Verdict {
    pub fn of(level: &Level) -> Self {
        let safest = safest_route(&level.grid);
        let par = safest.cost(&level.grid);
        Self { health: level.health.unwrap_or(Health::needed_for(par.burn)), par, safest }
    }

    pub fn needed(&self) -> Health {
        Health::needed_for(self.par.burn)
    }

    pub fn is_winnable(&self) -> bool {
        self.health.survives(self.par.burn)
    }

    /// How the verdict differs from the one `level` declares, if it does.
    pub fn surprise(&self, level: &Level) -> Option<String> {
        let (health, needed) = (self.health, self.needed());
        match (self.is_winnable(), level.is_meant_to_be_winnable()) {
            (false, true) => {
                Some(format!("it cannot be won: it needs {needed} health and has {health}"))
            }
            (true, false) => {
                Some(format!("it is marked `winnable: no`, but its {health} health is enough"))
            }
            _ => None,
        }
    }
}
