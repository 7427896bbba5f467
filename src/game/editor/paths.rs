//! The safest paths from one bay of a classic grid, within bounds that the caller sets.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use safewalk::{Direction, Grid, Position, Route};

pub struct Paths {
    reached: HashMap<Position, Arrival>,
}

struct Arrival {
    burn: u32,
    /// The bay before and the move from it; `None` for the first.
    by: Option<(Position, Direction)>,
}

impl Paths {
    /// `may_enter` is given a bay, and the burn with which it would be entered.
    pub fn from(first: Position, grid: &Grid, may_enter: impl Fn(Position, u32) -> bool) -> Self {
        let mut reached = HashMap::from([(first, Arrival { burn: 0, by: None })]);
        let mut pending = BinaryHeap::from([Reverse((0, 0, first))]);
        while let Some(Reverse((burn, moves, at))) = pending.pop() {
            // A bay costs the same from every side, so the first way into it is the best.
            for (direction, next) in grid.size().neighbours(at) {
                let burn = burn + grid.burn_at(next);
                if !reached.contains_key(&next) && may_enter(next, burn) {
                    reached.insert(next, Arrival { burn, by: Some((at, direction)) });
                    pending.push(Reverse((burn, moves + 1, next)));
                }
            }
        }
        Self { reached }
    }

    /// Each bay that is reached and the burn of getting there, in no order.
    pub fn burns(&self) -> impl Iterator<Item = (Position, u32)> {
        self.reached.iter().map(|(&at, arrival)| (at, arrival.burn))
    }

    /// Empty if `at` is not reached.
    pub fn route_to(&self, mut at: Position) -> Route {
        let mut moves = Vec::new();
        while let Some((before, direction)) = self.reached.get(&at).and_then(|arrival| arrival.by) {
            moves.push(direction);
            at = before;
        }
        moves.into_iter().rev().collect()
    }
}
