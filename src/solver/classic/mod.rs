//! The solvers for a classic grid, which never changes as it is flown.

mod barriers;
mod flood;
mod front;
mod lattice;
mod survey;
mod textbook;

pub use barriers::{Barriers, barriers};
pub use flood::least_burn;
pub use front::{LimitError, fastest_route, front};
pub(crate) use lattice::Lattice;
pub(crate) use survey::costs_to;
pub use survey::{Survey, safest_route};
pub use textbook::{Frontier, Textbook, heap_search, queue_search};

use crate::puzzle::{Grid, GridError, Health};

/// LeetCode 3286: whether a drone with `health` can cross `grid` and arrive with at least 1.
///
/// ```
/// let grid = [vec![1, 0, 0], vec![0, 1, 0], vec![0, 0, 1]];
/// assert_eq!(safewalk::find_safe_walk(&grid, 2), Ok(false));
/// assert_eq!(safewalk::find_safe_walk(&grid, 3), Ok(true));
/// ```
pub fn find_safe_walk(grid: &[Vec<u8>], health: u32) -> Result<bool, GridError> {
    let grid = Grid::from_rows(grid)?;
    let health = Health::new(health).ok_or(GridError::NoHealth)?;
    Ok(health.survives(least_burn(&grid)))
}
