//! The three searches that textbooks give for this problem. They are one search, and differ only
//! in which waiting bay goes next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::puzzle::{Grid, Health, Position};

/// Where a search keeps the bays that it has reached and not yet gone on from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Frontier {
    /// First in, first out. A bay joins again whenever it is reached with more health.
    Queue,
    /// Dijkstra's search: the least burn goes next, so no bay is visited twice.
    Heap,
    /// 0-1 BFS: clean bays join the front and scorched ones the back, which keeps the same order
    /// of burns with no sorting.
    Deque,
}

/// A search in progress. Each item is a bay that it goes on from, and the health it holds there.
///
/// ```
/// use safewalk::{Frontier, Grid, Health, Position, Textbook};
///
/// let grid = Grid::from_rows(&[vec![0, 1], vec![0, 0]])?;
/// let mut search = Textbook::new(Frontier::Deque, &grid, Health::needed_for(1));
/// assert_eq!(search.next(), Some((Position::START, 2)));
/// assert_eq!(search.waiting(), [(Position::new(1, 0), 2), (Position::new(0, 1), 1)]);
/// assert_eq!(search.finish(|_, _| ()), Some(2));
/// # Ok::<(), safewalk::GridError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Textbook {
    frontier: Frontier,
    grid: Grid,
    /// The most health with which each bay has been reached.
    most: Vec<u32>,
    /// Only one of these two is in use.
    line: VecDeque<(Position, u32)>,
    heap: BinaryHeap<(u32, Reverse<Position>)>,
    has_arrived: bool,
}

impl Textbook {
    /// With only the start waiting, if the drone survives it.
    pub fn new(frontier: Frontier, grid: &Grid, health: Health) -> Self {
        let mut search = Self {
            frontier,
            grid: grid.clone(),
            most: vec![0; grid.size().bays()],
            line: VecDeque::new(),
            heap: BinaryHeap::new(),
            has_arrived: false,
        };
        search.reach(Position::START, health.get());
        search
    }

    /// The bays that wait and their health, the next to go first.
    pub fn waiting(&self) -> Vec<(Position, u32)> {
        let sorted = self.heap.clone().into_sorted_vec().into_iter().rev();
        self.line.iter().copied().chain(sorted.map(|(health, Reverse(at))| (at, health))).collect()
    }

    /// Calls `visit` with each visit that is left, and gives the most health that the drone can
    /// have on the exit, or `None` if it cannot arrive.
    pub fn finish(mut self, mut visit: impl FnMut(Position, u32)) -> Option<u32> {
        for (at, health) in self.by_ref() {
            visit(at, health);
        }
        self.most.last().copied().filter(|&health| health > 0)
    }

    /// Enters `at` from a bay where the drone had `health`.
    fn reach(&mut self, at: Position, health: u32) {
        let (health, most) =
            (health - self.grid.burn_at(at), &mut self.most[self.grid.size().index_of(at)]);
        if health <= *most {
            return;
        }
        *most = health;
        match self.frontier {
            Frontier::Heap => self.heap.push((health, Reverse(at))),
            Frontier::Deque if !self.grid.is_scorched(at) => self.line.push_front((at, health)),
            Frontier::Deque | Frontier::Queue => self.line.push_back((at, health)),
        }
    }
}

impl Iterator for Textbook {
    type Item = (Position, u32);

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_arrived {
            return None;
        }
        let (at, health) = match self.frontier {
            Frontier::Heap => self.heap.pop().map(|(health, Reverse(at))| (at, health))?,
            Frontier::Queue | Frontier::Deque => self.line.pop_front()?,
        };
        // The queue may yet find a better way in, so it has to run dry.
        self.has_arrived = at == self.grid.exit() && self.frontier != Frontier::Queue;
        for (_, next) in self.grid.size().neighbours(at) {
            self.reach(next, health);
        }
        Some((at, health))
    }
}

/// The whole of a [`Frontier::Queue`] search: see [`Textbook::finish`].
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
pub fn queue_search(grid: &Grid, health: Health, visit: impl FnMut(Position, u32)) -> Option<u32> {
    Textbook::new(Frontier::Queue, grid, health).finish(visit)
}

/// The whole of a [`Frontier::Heap`] search: see [`Textbook::finish`].
///
/// ```
/// use safewalk::{Grid, Health, heap_search};
///
/// let grid = Grid::from_rows(&[vec![0, 1], vec![1, 1]])?;
/// assert_eq!(heap_search(&grid, Health::needed_for(1), |_, _| ()), None);
/// # Ok::<(), safewalk::GridError>(())
/// ```
pub fn heap_search(grid: &Grid, health: Health, visit: impl FnMut(Position, u32)) -> Option<u32> {
    Textbook::new(Frontier::Heap, grid, health).finish(visit)
}
