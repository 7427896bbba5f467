//! A textbook search that can be shown at any of its visits.

use safewalk::{Frontier, Grid, Health, Position, Size, Textbook};

/// The queue search can make tens of millions of visits. Those past this are counted, not shown.
const MOST_SHOWN: usize = 500_000;

pub struct SearchReplay {
    pub frontier: Frontier,
    pub total: usize,
    /// On the exit; `None` if the search never gets there.
    pub health_left: Option<u32>,
    size: Size,
    /// Going back means starting again from here.
    start: Textbook,
    now: Textbook,
    /// How many visits have been shown, the last of them, and the health each left on its bay.
    shown: usize,
    latest: Option<Position>,
    seen: Vec<Option<u32>>,
}

impl SearchReplay {
    pub fn all(grid: &Grid, health: Health) -> [Self; 3] {
        [Frontier::Queue, Frontier::Heap, Frontier::Deque].map(|frontier| {
            let (start, size, mut total) = (Textbook::new(frontier, grid, health), grid.size(), 0);
            let health_left = start.clone().finish(|_, _| total += 1);
            let (now, seen) = (start.clone(), vec![None; size.bays()]);
            Self { frontier, total, health_left, size, start, now, shown: 0, latest: None, seen }
        })
    }

    /// What the search is called, and what its bays wait in.
    pub fn names(&self) -> (&'static str, &'static str) {
        match self.frontier {
            Frontier::Queue => ("The queue search", "Queue"),
            Frontier::Heap => ("The min-heap search", "Heap"),
            _ => ("0-1 BFS", "Deque"),
        }
    }

    /// How many of its visits can be shown.
    pub fn length(&self) -> usize {
        self.total.min(MOST_SHOWN)
    }

    /// Shows the search as it was after `count` visits.
    pub fn seek(&mut self, count: usize) {
        if count < self.shown {
            self.now = self.start.clone();
            self.seen.fill(None);
            self.shown = 0;
            self.latest = None;
        }
        for (at, health) in self.now.by_ref().take(count - self.shown) {
            self.seen[self.size.index_of(at)] = Some(health);
            self.latest = Some(at);
            self.shown += 1;
        }
    }

    /// The health at the last visit to `at`.
    pub fn seen(&self, at: Position) -> Option<u32> {
        self.seen[self.size.index_of(at)]
    }

    pub fn latest(&self) -> Option<Position> {
        self.latest
    }

    pub fn waiting(&self) -> Vec<(Position, u32)> {
        self.now.waiting()
    }

    /// How many of the visits shown were to a bay that had had one.
    pub fn revisits(&self) -> usize {
        self.shown - self.seen.iter().flatten().count()
    }
}

#[cfg(test)]
mod tests {
    use safewalk::least_burn;

    use super::*;
    use crate::game::testing::random_levels;

    #[test]
    fn all_three_agree_and_only_the_queue_goes_back_to_a_bay() {
        let mut queue_revisits = 0;
        for (level, _) in random_levels(300) {
            let (grid, health) = (level.map.classic().unwrap(), level.health.unwrap());
            for mut search in SearchReplay::all(grid, health) {
                assert_eq!(search.health_left, Some(health.get() - least_burn(grid)));
                search.seek(search.total - 1);
                let next = search.waiting()[0];
                search.seek(search.total);
                assert_eq!((search.latest(), search.seen(next.0)), (Some(next.0), Some(next.1)));
                match search.frontier {
                    Frontier::Queue => queue_revisits += search.revisits(),
                    _ => assert_eq!(search.revisits(), 0),
                }
                search.seek(1);
                assert_eq!(
                    (search.latest(), search.seen(grid.exit())),
                    (Some(Position::START), None)
                );
            }
        }
        assert!(queue_revisits > 0);
    }
}
