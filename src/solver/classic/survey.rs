//! The safest way to the exit from every bay at once.

use std::{iter, mem};

use super::Lattice;
use crate::puzzle::{Cost, Direction, Grid, Position, Route};

/// The route with the least burn, then the fewest moves. Where several tie, each move prefers
/// right, down, left, up.
///
/// ```
/// let grid = safewalk::Grid::from_rows(&[vec![1, 0, 0], vec![0, 1, 0], vec![0, 0, 1]])?;
/// assert_eq!(safewalk::safest_route(&grid).spell(&grid), "rrdD");
/// # Ok::<(), safewalk::GridError>(())
/// ```
pub fn safest_route(grid: &Grid) -> Route {
    Survey::new(grid).route_from(Position::START)
}

/// What the safest route to the exit costs from each bay. Built once, in time linear in the grid,
/// it answers for any position in a game.
///
/// ```
/// use safewalk::{Cost, Grid, Position, Survey};
///
/// let survey = Survey::new(&Grid::from_rows(&[vec![0, 1, 0], vec![1, 1, 0]])?);
/// assert_eq!(survey.cost_from(Position::START), Some(Cost { burn: 1, moves: 3 }));
/// assert_eq!(survey.cost_from(Position::new(0, 1)), Some(Cost { burn: 0, moves: 2 }));
/// # Ok::<(), safewalk::GridError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Survey {
    pub(crate) lattice: Lattice,
    /// For each cell of the lattice; a bay's own burn is included.
    pub(crate) costs: Vec<Cost>,
}

impl Survey {
    /// Surveys `grid`.
    pub fn new(grid: &Grid) -> Self {
        let lattice = Lattice::new(grid);
        let exit = lattice.exit();
        Self::towards(lattice, exit)
    }

    /// A survey with `goal` in place of the exit.
    pub(crate) fn towards(lattice: Lattice, goal: usize) -> Self {
        Self { costs: costs_to(&lattice, goal), lattice }
    }

    /// The cost still ahead of a drone at `from`, which has already paid for that bay.
    /// `None` off the grid.
    pub fn cost_from(&self, from: Position) -> Option<Cost> {
        self.lattice.size.contains(from).then(|| self.ahead_of(self.lattice.index(from)))
    }

    /// The safest route on from `from`; empty on the exit, and off the grid.
    pub fn route_from(&self, from: Position) -> Route {
        if !self.lattice.size.contains(from) {
            return Route::default();
        }
        let mut at = self.lattice.index(from);
        iter::from_fn(|| {
            let ahead = self.ahead_of(at);
            let onward = Cost { burn: ahead.burn, moves: ahead.moves.checked_sub(1)? };
            let (direction, next) = iter::zip(Direction::ALL, self.lattice.beside(at))
                .find(|&(_, next)| self.costs.get(next) == Some(&onward))?;
            at = next;
            Some(direction)
        })
        .collect()
    }

    pub(crate) fn ahead_of(&self, index: usize) -> Cost {
        let Cost { burn, moves } = self.costs[index];
        Cost { burn: burn - u32::from(self.lattice.cells[index]), moves }
    }
}

/// The cost of an edge cell: more than any bay's.
const NEVER: Cost = Cost { burn: u32::MAX, moves: u32::MAX };

/// The safest cost between each bay and `goal`, both included.
///
/// This is Dijkstra's order with no heap. Bays are taken a burn at a time, and within one burn a
/// move at a time, so the first bay to touch another gives it its final cost. The scorched bays
/// touched at one burn come out sorted by moves, ready to join the next burn's search in turn.
pub(crate) fn costs_to(lattice: &Lattice, goal: usize) -> Vec<Cost> {
    let mut open = lattice.clone();
    let mut costs = vec![NEVER; open.cells.len()];
    let mut burn = u32::from(open.close(goal));
    // Every bay enters `queue` once and `shore` once at most. The spare slot lets a bay be
    // written before it is known to belong, which spares the processor a guess.
    let mut queue = vec![0u32; open.size.bays() + 1];
    let mut shore = vec![(0u32, 0u32); open.size.bays() + 1];
    shore[0] = (goal as u32, 0);
    let (mut joined, mut shore_len) = (0, 1);

    while joined < shore_len {
        let shore_of_this_burn = shore_len;
        let (mut head, mut tail, mut moves) = (0, 0, 0);
        while head < tail || joined < shore_of_this_burn {
            if head == tail {
                moves = shore[joined].1;
            }
            while joined < shore_of_this_burn && shore[joined].1 == moves {
                queue[tail] = shore[joined].0;
                (tail, joined) = (tail + 1, joined + 1);
            }
            let at_this_distance = mem::replace(&mut head, tail)..tail;
            for slot in at_this_distance {
                let at = queue[slot] as usize;
                costs[at] = Cost { burn, moves };
                for next in open.beside(at) {
                    let cell = open.close(next);
                    queue[tail] = next as u32;
                    tail += usize::from(cell == Lattice::CLEAN);
                    shore[shore_len] = (next as u32, moves + 1);
                    shore_len += usize::from(cell == Lattice::SCORCHED);
                }
            }
            moves += 1;
        }
        burn += 1;
    }
    costs
}
