//! Routes, and the rule that says whether one is a safe crossing.

use std::iter;

use super::{Direction, Grid, Health, Position};

/// What a route takes. Costs sort as the safest route is chosen: by burn, then by moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost {
    /// Health burnt.
    pub burn: u32,
    /// Moves made.
    pub moves: u32,
}

/// A list of moves.
///
/// ```
/// use safewalk::{Cost, Grid, Health, Route};
///
/// let grid = Grid::from_rows(&[vec![0, 1, 0], vec![1, 1, 0]])?;
/// let route: Route = "2r d".parse()?;
/// assert_eq!(route.spell(&grid), "Rrd");
/// assert_eq!(route.verify(&grid, Health::needed_for(1)), Ok(Cost { burn: 1, moves: 3 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Route(Vec<Direction>);

/// Why a route is not a safe crossing. Moves are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsafe {
    /// A move leaves the grid.
    #[error("move {number} goes {direction} from {from}, off the grid")]
    #[non_exhaustive]
    OffGrid {
        /// Which move.
        number: u32,
        /// The way it goes.
        direction: Direction,
        /// Where the drone was.
        from: Position,
    },
    /// The start bay takes the only point of health.
    #[error("the start bay burns the last health, before the first move")]
    LostAtStart,
    /// A move takes the last point of health.
    #[error("move {number} burns the last health, at {at}")]
    #[non_exhaustive]
    Lost {
        /// Which move.
        number: u32,
        /// The bay it enters.
        at: Position,
    },
    /// The last move does not end on the exit.
    #[error("the route ends at {at} after move {number}, not on the exit")]
    #[non_exhaustive]
    NotOnExit {
        /// How many moves were made.
        number: u32,
        /// Where the drone is left.
        at: Position,
    },
}

impl Route {
    /// Its moves, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.0
    }

    /// Each bay it occupies on `grid`, beginning with `from`, until it ends or leaves the grid.
    pub fn positions(&self, grid: &Grid, from: Position) -> impl Iterator<Item = Position> {
        let size = grid.size();
        let onward = self.0.iter().scan(from, move |at, &direction| {
            *at = size.step(*at, direction)?;
            Some(*at)
        });
        iter::once(from).chain(onward)
    }

    /// The burn and moves of flying it from the start, whose own burn is included. For a route
    /// that may leave the grid, use [`verify`](Self::verify).
    pub fn cost(&self, grid: &Grid) -> Cost {
        let burn = self.positions(grid, Position::START).map(|at| grid.burn_at(at)).sum();
        Cost { burn, moves: self.0.len() as u32 }
    }

    /// Flies it from the start, and gives its cost if it is a safe crossing.
    pub fn verify(&self, grid: &Grid, health: Health) -> Result<Cost, Unsafe> {
        let mut at = Position::START;
        let mut cost = Cost { burn: grid.burn_at(at), moves: 0 };
        if !health.survives(cost.burn) {
            return Err(Unsafe::LostAtStart);
        }
        for (number, &direction) in (1..).zip(&self.0) {
            let off_grid = Unsafe::OffGrid { number, direction, from: at };
            at = grid.size().step(at, direction).ok_or(off_grid)?;
            cost = Cost { burn: cost.burn + grid.burn_at(at), moves: number };
            if !health.survives(cost.burn) {
                return Err(Unsafe::Lost { number, at });
            }
        }
        if at == grid.exit() { Ok(cost) } else { Err(Unsafe::NotOnExit { number: cost.moves, at }) }
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}
