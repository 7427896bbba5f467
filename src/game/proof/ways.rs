//! The cheapest chains of bays from one bay to all that it is joined to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use safewalk::{Position, Size};

pub struct Ways {
    size: Size,
    source: Position,
    /// For each bay that is reached, the one before it. The source has itself.
    before: Vec<Option<Position>>,
    /// Cheapest first.
    order: Vec<Position>,
}

impl Ways {
    /// `price` is asked about each step to a bay that touches, and gives `None` to forbid it.
    pub fn spread(
        source: Position,
        size: Size,
        price: impl Fn(Position, Position) -> Option<u64>,
    ) -> Self {
        let (mut before, mut order) = (vec![None; size.bays()], Vec::new());
        let mut heap = BinaryHeap::from([Reverse((0, source, source))]);
        while let Some(Reverse((paid, at, from))) = heap.pop() {
            if before[size.index_of(at)].is_some() {
                continue;
            }
            before[size.index_of(at)] = Some(from);
            order.push(at);
            for next in around(at) {
                if size.contains(next) && before[size.index_of(next)].is_none() {
                    heap.extend(price(at, next).map(|price| Reverse((paid + price, next, at))));
                }
            }
        }
        Self { size, source, before, order }
    }

    pub fn nearest(&self, is_wanted: impl Fn(Position) -> bool) -> Option<Position> {
        self.order.iter().copied().find(|&at| is_wanted(at))
    }

    pub fn farthest(&self) -> Position {
        self.order.last().copied().unwrap_or(self.source)
    }

    pub fn back_from(&self, end: Position) -> impl Iterator<Item = Position> {
        let back = |&at: &Position| self.before[self.size.index_of(at)].filter(|&from| from != at);
        iter::successors(Some(end), back)
    }
}

/// The bays that touch `at` at a side or a corner, on the grid or past its far edges.
pub fn around(at: Position) -> impl Iterator<Item = Position> {
    let near = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    let block =
        near(at.row).flat_map(move |row| near(at.col).map(move |col| Position::new(row, col)));
    block.filter(move |&next| next != at)
}

pub fn is_diagonal(from: Position, to: Position) -> bool {
    from.row != to.row && from.col != to.col
}
