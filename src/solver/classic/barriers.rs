//! The proof that no route burns less than the least burn.

use super::Lattice;
use super::survey::costs_to;
use crate::puzzle::{Grid, Position};

/// As many sets of scorched bays as the least burn. No bay is in two, each cuts the start off
/// from the exit, and none has a bay to spare, so every route pays once at each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Barriers {
    /// One list for all, exit first: a long thin grid can have millions of barriers.
    bays: Vec<Position>,
    /// Where each barrier begins in `bays`.
    starts: Vec<u32>,
}

impl Barriers {
    /// The barriers in order from the start, each with its bays in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Position]> {
        (0..self.starts.len()).rev().map(|number| {
            let end = self.starts.get(number + 1).map_or(self.bays.len(), |&end| end as usize);
            &self.bays[self.starts[number] as usize..end]
        })
    }
}

/// The barriers of `grid`, in time linear in its bays.
///
/// ```
/// use safewalk::{Grid, Position};
///
/// let barriers = safewalk::barriers(&Grid::from_rows(&[vec![0, 1, 0], vec![0, 1, 0]])?);
/// let wall = [Position::new(0, 1), Position::new(1, 1)];
/// assert_eq!(barriers.iter().collect::<Vec<_>>(), [wall]);
/// # Ok::<(), safewalk::GridError>(())
/// ```
pub fn barriers(grid: &Grid) -> Barriers {
    let mut open = Lattice::new(grid);
    let from_start = costs_to(&open, 0);
    let exit = open.exit();
    let mut found = Barriers { bays: Vec::new(), starts: Vec::new() };

    // The scorched bays first reached at one burn form a cut. A flood from the exit that stops at
    // them touches just those the cut needs. Each flood goes on from where the last one stopped.
    let mut reached = vec![(exit, open.close(exit))];
    let mut cut = Vec::new();
    for burn in (1..=from_start[exit].burn).rev() {
        while let Some((at, cell)) = reached.pop() {
            if cell == Lattice::SCORCHED && from_start[at].burn == burn {
                cut.push(at);
                continue;
            }
            for next in open.beside(at) {
                let cell = open.close(next);
                if cell != Lattice::CLOSED {
                    reached.push((next, cell));
                }
            }
        }
        cut.sort_unstable();
        found.starts.push(found.bays.len() as u32);
        found.bays.extend(cut.iter().map(|&at| open.position(at)));
        reached.extend(cut.drain(..).map(|at| (at, Lattice::SCORCHED)));
    }
    found
}
