//! The really different ways to win a level, at the health of its optimal route.

mod crossings;
mod legs;
mod orders;
#[cfg(test)]
mod tests;

use std::fmt;

use safewalk::{Grid, Map, Position, Route, Solution, Solver};

use crate::game::wording::counted;

/// Counting stops here.
const MOST: usize = 100;

pub enum Ways {
    /// Each set of scorched bays that a route of least burn crosses.
    Crossings(Grid, Vec<Vec<Position>>),
    /// A route for each order in which a winning route makes its gains, cheapest first.
    Orders(Vec<Route>),
}

impl Ways {
    /// `None` if the search is stopped, or would take too long.
    pub fn of(map: &Map, optimal: &Solution, solver: &Solver) -> Option<Self> {
        match map.classic() {
            Some(grid) => Some(Self::Crossings(grid.clone(), crossings::find(grid))),
            None => orders::find(map, optimal.health, solver).map(Self::Orders),
        }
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

/// `1 way`, or `100+ ways` where the counting stopped.
impl fmt::Display for Ways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count() {
            MOST => write!(f, "{MOST}+ ways"),
            count => f.write_str(&counted(count, "way")),
        }
    }
}
