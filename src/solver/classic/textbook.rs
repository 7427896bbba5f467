//! The two searches that textbooks give for this problem, written to be read.
//!
//! Both return the most health the drone can have left on the exit, or `None` if it cannot
//! arrive. Both call `visit` with each bay they go on from and the health they hold there.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::puzzle::{Grid, Health, Position};

/// A first-in, first-out search that goes back to a bay only with more health than before.
///
/// ```
/// use safewalk::{Grid, Health, queue_search};
///
/// let grid = Grid::from_rows(&[vec![0, 1], vec![1, 0]])?;
/// let mut visits = 0;
/// assert_eq!(queue_search(&grid, Health::needed_for(1), |_, _| visits += 1), Some(1));
/// assert_eq!(visits, 4);
/// # Ok::<(), safewalk::GridError>(())
/// ```
pub fn queue_search(
    grid: &Grid,
    health: Health,
    mut visit: impl FnMut(Position, u32),
) -> Option<u32> {
    let size = grid.size();
    let mut most = vec![0; size.bays()];
    let mut queue = VecDeque::new();
    most[0] = health.get() - grid.burn_at(Position::START);
    if most[0] > 0 {
        queue.push_back((Position::START, most[0]));
    }
    while let Some((at, left)) = queue.pop_front() {
        visit(at, left);
        for (_, next) in size.neighbours(at) {
            let left = left - grid.burn_at(next);
            if left > most[size.index_of(next)] {
                most[size.index_of(next)] = left;
                queue.push_back((next, left));
            }
        }
    }
    Some(most[size.index_of(grid.exit())]).filter(|&left| left > 0)
}

/// Dijkstra's search: a min-heap on burn, so it always goes on from the bay with the most health.
/// It visits no bay twice, and can stop as soon as it takes the exit.
///
/// ```
/// use safewalk::{Grid, Health, heap_search};
///
/// let grid = Grid::from_rows(&[vec![0, 1], vec![1, 1]])?;
/// assert_eq!(heap_search(&grid, Health::needed_for(1), |_, _| ()), None);
/// # Ok::<(), safewalk::GridError>(())
/// ```
pub fn heap_search(
    grid: &Grid,
    health: Health,
    mut visit: impl FnMut(Position, u32),
) -> Option<u32> {
    let size = grid.size();
    let mut seen = vec![false; size.bays()];
    let mut heap = BinaryHeap::from([Reverse((grid.burn_at(Position::START), Position::START))]);
    seen[0] = true;
    while let Some(Reverse((burn, at))) = heap.pop() {
        if !health.survives(burn) {
            break;
        }
        visit(at, health.get() - burn);
        if at == grid.exit() {
            return Some(health.get() - burn);
        }
        for (_, next) in size.neighbours(at) {
            // A bay costs the same from every side, so the first way to it is the best.
            if !seen[size.index_of(next)] {
                seen[size.index_of(next)] = true;
                heap.push(Reverse((burn + grid.burn_at(next), next)));
            }
        }
    }
    None
}
