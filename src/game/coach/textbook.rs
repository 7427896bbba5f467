//! A textbook search, recorded so that it can be shown at any of its visits.

use safewalk::{Grid, Health, Position, Size, heap_search, queue_search};

/// The queue search can make tens of millions of visits. Those past this are counted, not kept.
const MAX_RECORDED: usize = 500_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Method {
    #[strum(to_string = "queue")]
    Queue,
    #[strum(to_string = "min-heap")]
    Heap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    at: Position,
    pub health: u32,
}

pub struct Search {
    pub method: Method,
    pub total: usize,
    /// On the exit; `None` if the search never gets there.
    pub health_left: Option<u32>,
    size: Size,
    visits: Vec<Visit>,
    /// How many visits have been shown, and what they have left on each bay.
    shown: usize,
    seen: Vec<Option<Visit>>,
}

impl Search {
    pub fn all(grid: &Grid, health: Health) -> [Self; 2] {
        [Method::Queue, Method::Heap].map(|method| Self::run(method, grid, health))
    }

    fn run(method: Method, grid: &Grid, health: Health) -> Self {
        let (mut visits, mut total) = (Vec::new(), 0);
        let record = |at, health| {
            total += 1;
            visits.extend((total <= MAX_RECORDED).then_some(Visit { at, health }));
        };
        let health_left = match method {
            Method::Queue => queue_search(grid, health, record),
            Method::Heap => heap_search(grid, health, record),
        };
        let size = grid.size();
        Self { method, total, health_left, size, visits, shown: 0, seen: vec![None; size.bays()] }
    }

    pub fn recorded(&self) -> usize {
        self.visits.len()
    }

    /// Shows the search as it was after `count` visits.
    pub fn seek(&mut self, count: usize) {
        if count < self.shown {
            self.seen.fill(None);
            self.shown = 0;
        }
        for &visit in self.visits.iter().take(count).skip(self.shown) {
            self.seen[self.size.index_of(visit.at)] = Some(visit);
            self.shown += 1;
        }
    }

    pub fn seen(&self, at: Position) -> Option<Visit> {
        self.seen[self.size.index_of(at)]
    }

    pub fn latest(&self) -> Option<Position> {
        self.shown.checked_sub(1).map(|index| self.visits[index].at)
    }

    /// How many of the visits shown were to a bay that had had one.
    pub fn revisits(&self) -> usize {
        self.shown - self.seen.iter().flatten().count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::grid;

    #[test]
    fn only_the_queue_search_goes_back_to_a_bay() {
        let (grid, health) = (grid(".#...\n.#.#.\n...#."), Health::needed_for(2));
        let [mut queue, mut heap] = Search::all(&grid, health);
        queue.seek(queue.total);
        heap.seek(heap.total);
        assert!(queue.revisits() > 0 && heap.revisits() == 0);
        assert_eq!([queue.health_left, heap.health_left], [Some(3); 2]);
        queue.seek(1);
        assert_eq!((queue.latest(), queue.seen(grid.exit())), (Some(Position::START), None));
    }
}
