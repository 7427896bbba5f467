//! The cheapest chains of bays from one bay to all that it is joined to.

use std::collections::HashMap;
use std::iter;

use pathfinding::prelude::dijkstra_reach;
use safewalk::{Position, Size};

/// Ties fall in reading order, so that a tap always draws the same line.
pub struct Chains<Price> {
    /// Of the cheapest chain to each bay that is reached.
    costs: HashMap<Position, u64>,
    price: Price,
}

impl<Price: Fn(Position, Position) -> Option<u64>> Chains<Price> {
    /// `price` is asked about each step to a bay that touches, and gives `None` to forbid it.
    pub fn from(source: Position, size: Size, price: Price) -> Self {
        let price_of = &price;
        let onward = |&at: &Position| {
            let touching = around(at).filter(move |&next| size.contains(next));
            touching.filter_map(move |next| Some((next, price_of(at, next)?)))
        };
        let costs = dijkstra_reach(&source, onward).map(|bay| (bay.node, bay.total_cost)).collect();
        Self { costs, price }
    }

    fn ranked(&self) -> impl Iterator<Item = (u64, Position)> {
        self.costs.iter().map(|(&at, &cost)| (cost, at))
    }

    pub fn nearest(&self, is_wanted: impl Fn(Position) -> bool) -> Option<Position> {
        self.ranked().filter(|&(_, at)| is_wanted(at)).min().map(|(_, at)| at)
    }

    pub fn farthest(&self) -> Position {
        self.ranked().max().unwrap_or_default().1
    }

    /// The chain from `end` to the source. It is empty if `end` was not reached.
    pub fn back_from(&self, end: Position) -> impl Iterator<Item = Position> {
        let back = |&at: &Position| {
            let cost_via = |from| Some(self.costs.get(&from)? + (self.price)(from, at)?);
            around(at).find(|&from| cost_via(from) == Some(self.costs[&at]))
        };
        iter::successors(self.costs.contains_key(&end).then_some(end), back)
    }
}

/// The bays that touch `at` at a side or a corner, in reading order. Some may be off the grid.
pub fn around(at: Position) -> impl Iterator<Item = Position> {
    let near = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    let block =
        near(at.row).flat_map(move |row| near(at.col).map(move |col| Position::new(row, col)));
    block.filter(move |&next| next != at)
}

pub fn is_diagonal(from: Position, to: Position) -> bool {
    from.row != to.row && from.col != to.col
}
