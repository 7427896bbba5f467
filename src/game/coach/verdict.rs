//! Whether a level can be won, and at what cost.

use safewalk::{CannotTell, Cost, Health, Map, Puzzle, Route, Solver, State};

use super::Searches;
use crate::game::flight::Trail;
use crate::game::wording;

/// What a mission with no health of its own is flown with, when no health needed can be found.
const FALLBACK_HEALTH: Health = Health::needed_for(2);

const OPTIMAL: &str = "optimal route (least burn, par)";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Needed {
    Health(Health),
    /// The exit or a beacon is sealed off.
    NoneWins,
    /// Past the budget.
    Unknown,
}

#[derive(Debug, Clone)]
pub struct WinningRoute {
    pub route: Route,
    /// What it is flown with.
    pub health: Health,
    pub cost: Cost,
    /// Whether it is known to be the best of its kind.
    pub is_proved: bool,
}

impl WinningRoute {
    /// `None` if `route` does not win.
    pub fn flown(route: Route, map: &Map, health: Health, is_proved: bool) -> Option<Self> {
        let cost = route.fly(map, health).ok()?.cost();
        Some(Self { route, health, cost, is_proved })
    }

    pub fn trail(&self, map: &Map) -> Trail {
        Trail::starting(map, self.health).extended(&self.route)
    }
}

#[derive(Debug, Clone)]
pub struct Verdict {
    /// The level's health or, without one, exactly what it needs.
    pub health: Health,
    pub is_winnable: bool,
    pub needed: Needed,
    /// The optimal route or, past the budget, any that wins. It is flown with the health needed
    /// where the level has less.
    pub best: Option<WinningRoute>,
}

impl Verdict {
    /// Fails only if the solver cannot even tell whether `level` can be won.
    pub fn of(level: &Puzzle, searches: &mut Searches) -> Result<Self, CannotTell> {
        let (map, solver) = (&level.map, searches.solver);
        if map.classic().is_some() {
            let optimal = solver.solve(map, level.health)?;
            let verdict = Self::from_needed(level, optimal.as_ref().map(|it| it.needed));
            let best = optimal.map(|it| WinningRoute {
                route: it.route,
                health: it.health,
                cost: it.cost,
                is_proved: true,
            });
            return Ok(Self { best, ..verdict });
        }
        let start = |health| State::start(map, health).state;
        let (mut verdict, some_route) = match level.health {
            None => (Self::from_needed(level, solver.needed(map)?), None),
            Some(health) => match searches.find("health needed", |solver| solver.needed(map)) {
                Some(needed) => (Self::from_needed(level, needed), None),
                // One health may plainly win or lose where the least that wins is hard to find.
                None => {
                    let route = solver.any_way_on(&start(health))?;
                    let (is_winnable, needed) = (route.is_some(), Needed::Unknown);
                    (Self { health, is_winnable, needed, best: None }, route)
                }
            },
        };
        let optimal = match verdict.route_health() {
            Some(health) => searches.find(OPTIMAL, |solver| solver.way_on(&start(health))),
            None if verdict.needed == Needed::Unknown => searches.skip(OPTIMAL),
            None => None,
        };
        let is_proved = optimal.is_some();
        // What wins with the health needed wins with more, and that search is the smallest.
        let any = || solver.any_way_on(&start(verdict.health_needed()?)).ok()?;
        let found = optimal.flatten().or(some_route).or_else(any).zip(verdict.route_health());
        verdict.best =
            found.and_then(|(route, health)| WinningRoute::flown(route, map, health, is_proved));
        Ok(verdict)
    }

    fn from_needed(level: &Puzzle, needed: Option<Health>) -> Self {
        let health = level.health.or(needed).unwrap_or(FALLBACK_HEALTH);
        let is_winnable = needed.is_some_and(|needed| needed <= health);
        Self {
            health,
            is_winnable,
            needed: needed.map_or(Needed::NoneWins, Needed::Health),
            best: None,
        }
    }

    pub fn health_needed(&self) -> Option<Health> {
        if let Needed::Health(needed) = self.needed { Some(needed) } else { None }
    }

    /// The health at which routes are compared: the level's own if that wins, else what it needs.
    pub fn route_health(&self) -> Option<Health> {
        if self.is_winnable { Some(self.health) } else { self.health_needed() }
    }

    /// The cost of the optimal route, if that is proved.
    pub fn par(&self) -> Option<Cost> {
        self.best.as_ref().filter(|best| best.is_proved).map(|best| best.cost)
    }

    /// Whether the optimal route, if there is one, is past the budget.
    pub fn lacks_par(&self) -> bool {
        self.par().is_none() && self.needed != Needed::NoneWins
    }

    /// How the verdict differs from the one `level` declares, if it does.
    pub fn mismatch(&self, level: &Puzzle) -> Option<String> {
        let health = self.health;
        (self.is_winnable != level.is_meant_to_be_winnable()).then(|| match self.needed {
            _ if self.is_winnable => {
                format!("it is marked `winnable: no`, though its {health} health is enough")
            }
            Needed::Health(needed) => {
                format!("it cannot be won: it needs {needed} health and has {health}")
            }
            Needed::NoneWins => format!("it cannot be won: {}", wording::sealed(&level.map)),
            Needed::Unknown => format!("it cannot be won with its {health} health"),
        })
    }
}

pub fn health_in_play(level: &Puzzle, solver: &Solver) -> Health {
    level.health.or_else(|| solver.needed(&level.map).ok()?).unwrap_or(FALLBACK_HEALTH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::coach::Effort;
    use crate::game::testing::random_missions;

    #[test]
    fn whatever_is_found_within_a_small_budget_is_true() {
        let (whole, mut unproved, mut unknown) = (Solver::new(), 0, 0);
        for level in random_missions(400) {
            let exact = whole.solve(&level.map, level.health).unwrap();
            let needed = exact.as_ref().map(|exact| exact.needed);
            for budget in (3..16).map(|power| 1 << power) {
                let solver = Solver::new().with_budget(budget);
                let mut searches = Searches::new(&solver, Effort::Full);
                let Ok(verdict) = Verdict::of(&level, &mut searches) else { continue };
                assert_eq!(verdict.is_winnable, needed.is_some_and(|it| Some(it) <= level.health));
                assert!(verdict.needed == Needed::Unknown || verdict.health_needed() == needed);
                assert!(verdict.lacks_par() || verdict.par() == exact.as_ref().map(|it| it.cost));
                let is_whole = verdict.needed != Needed::Unknown && !verdict.lacks_par();
                assert_eq!(searches.warning().is_none(), is_whole, "{level}");
                if let Some((best, exact)) = verdict.best.as_ref().zip(exact.as_ref()) {
                    assert!(best.trail(&level.map).now().is_won() && best.cost >= exact.cost);
                    assert_eq!(best.health, exact.health);
                    unproved += usize::from(!best.is_proved);
                }
                unknown += usize::from(verdict.needed == Needed::Unknown);
            }
        }
        assert!(unproved > 50 && unknown > 10, "{unproved} {unknown}");
    }
}
