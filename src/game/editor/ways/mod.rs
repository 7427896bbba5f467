//! The really different ways to win a level, at the health of its optimal route.

mod crossings;
#[cfg(test)]
mod tests;

use std::fmt;

use safewalk::{CannotTell, Grid, Health, Map, Position, Route, Solver};

use crate::game::wording::counted;

/// Counting stops here.
const MOST: usize = 100;

/// Far fewer states than a verdict may take, since `check` counts the ways of every level.
const BUDGET: usize = 1_500_000;

pub enum Ways {
    /// Each set of scorched bays that a route of least burn crosses.
    Crossings(Grid, Vec<Vec<Position>>),
    /// A route for each order in which a winning route makes its gains, cheapest first.
    Orders(Vec<Route>),
}

impl Ways {
    /// `None` if the search is stopped, or would take too long.
    pub fn of(map: &Map, health: Health, solver: &Solver) -> Option<Self> {
        match map.classic() {
            Some(grid) => Some(Self::Crossings(grid.clone(), crossings::find(grid))),
            None => in_each_order(map, health, solver).map(Self::Orders),
        }
    }

    /// Much quicker than [`of`](Self::of) for a mission, as it makes no routes.
    pub fn count_of(map: &Map, health: Health, solver: &Solver) -> Result<usize, CannotTell> {
        Ok(match map.classic() {
            Some(grid) => crossings::find(grid).len(),
            None => solver.clone().with_budget(BUDGET).orders(map, health, MOST)?.len(),
        })
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Crossings(_, sets) => sets.len(),
            Self::Orders(routes) => routes.len(),
        }
    }

    /// A route that goes the way at `index`.
    pub fn route(&self, index: usize) -> Option<Route> {
        match self {
            Self::Crossings(grid, sets) => Some(crossings::route(grid, sets.get(index)?)),
            Self::Orders(routes) => routes.get(index).cloned(),
        }
    }
}

fn in_each_order(map: &Map, health: Health, solver: &Solver) -> Option<Vec<Route>> {
    let solver = solver.clone().with_budget(BUDGET);
    let route = |gains: &Vec<_>| solver.route_in_order(map, health, gains).ok()?;
    let mut routes: Vec<_> =
        solver.orders(map, health, MOST).ok()?.iter().map(route).collect::<Option<_>>()?;
    routes.sort_by_cached_key(|route| route.fly(map, health).map(|end| end.cost()).ok());
    Some(routes)
}

/// `1 way`, or `100+ ways` where the counting stopped.
impl fmt::Display for Ways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count() {
            MOST => write!(f, "{MOST}+ ways"),
            count => f.write_str(&counted(count, "way")),
        }
    }
}
