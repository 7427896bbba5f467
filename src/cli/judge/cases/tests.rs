//! The cases keep to the bounds, and catch each usual mistake.

use std::collections::{HashMap, VecDeque};

use super::*;

type Moves = &'static [(isize, isize)];

const FOUR: Moves = &[(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A search for the least burn, with a field for each way of getting it wrong.
#[derive(Clone, Copy)]
struct Search {
    moves: Moves,
    /// How often a bay may be improved.
    visits: u32,
    longest_route: u32,
    is_depth_first: bool,
    /// An index of -1 is the last, as in Python.
    wraps: bool,
}

const RIGHT: Search = Search {
    moves: FOUR,
    visits: u32::MAX,
    longest_route: u32::MAX,
    is_depth_first: false,
    wraps: false,
};

impl Search {
    fn burn(self, grid: &Grid) -> u32 {
        let size = grid.size();
        let mut best = vec![(u32::MAX, 0); size.bays()];
        best[0] = (grid.burn_at(Position::START), 1);
        let mut pending = VecDeque::from([(Position::START, 0)]);
        let take = if self.is_depth_first { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some((at, moves)) = take(&mut pending) {
            for &(down, across) in self.moves.iter().filter(|_| moves < self.longest_route) {
                let step = |from: usize, by, side: usize| {
                    from.checked_add_signed(by).unwrap_or(side - usize::from(self.wraps))
                };
                let to =
                    Position::new(step(at.row, down, size.rows), step(at.col, across, size.cols));
                if size.contains(to) {
                    let burn = best[size.index_of(at)].0 + grid.burn_at(to);
                    let (least, visits) = &mut best[size.index_of(to)];
                    if burn < *least && *visits < self.visits {
                        (*least, *visits) = (burn, *visits + 1);
                        pending.push_back((to, moves + 1));
                    }
                }
            }
        }
        best[size.bays() - 1].0
    }
}

/// Improves every bay from its neighbours, forwards and then back, a fixed number of times.
fn swept(grid: &Grid, sweeps: usize) -> u32 {
    let (size, bays) = (grid.size(), Vec::from_iter(grid.size().positions()));
    let mut burns = vec![9999; size.bays()];
    burns[0] = grid.burn_at(Position::START);
    for _ in 0..sweeps {
        let before = burns.clone();
        for &at in bays.iter().chain(bays.iter().rev()) {
            for (_, from) in size.neighbours(at) {
                let burn = burns[size.index_of(from)] + grid.burn_at(at);
                burns[size.index_of(at)] = burns[size.index_of(at)].min(burn);
            }
        }
        if burns == before {
            break;
        }
    }
    burns[size.bays() - 1]
}

/// Each gives the burn that it takes to be the least.
type Solution = (&'static str, fn(&Grid) -> u32);

const WRONG: [Solution; 21] = [
    ("the start is free", |grid| least_burn(grid) - grid.burn_at(Position::START)),
    ("the exit is free", |grid| least_burn(grid) - grid.burn_at(grid.exit())),
    ("0 health is alive", |grid| least_burn(grid).saturating_sub(1)),
    ("1 health is dead", |grid| least_burn(grid) + 1),
    ("fire is a wall", |grid| least_burn(grid) * 1000),
    ("health stops at 64", |grid| least_burn(grid) + 1000 * u32::from(least_burn(grid) >= 64)),
    ("only right and down", |grid| Search { moves: &FOUR[..2], ..RIGHT }.burn(grid)),
    ("never up", |grid| Search { moves: &FOUR[..3], ..RIGHT }.burn(grid)),
    ("never left", |grid| Search { moves: &[(0, 1), (1, 0), (-1, 0)], ..RIGHT }.burn(grid)),
    ("diagonals", |grid| {
        Search { moves: &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)], ..RIGHT }.burn(grid)
    }),
    ("edges wrap round", |grid| Search { wraps: true, ..RIGHT }.burn(grid)),
    ("a queue with one visit", |grid| Search { visits: 1, ..RIGHT }.burn(grid)),
    ("a queue with two visits", |grid| Search { visits: 2, ..RIGHT }.burn(grid)),
    ("a queue with four visits", |grid| Search { visits: 4, ..RIGHT }.burn(grid)),
    ("a stack with one visit", |grid| {
        Search { visits: 1, is_depth_first: true, ..RIGHT }.burn(grid)
    }),
    ("routes of 200 moves", |grid| Search { longest_route: 200, ..RIGHT }.burn(grid)),
    ("routes of 1,500 moves", |grid| Search { longest_route: 1500, ..RIGHT }.burn(grid)),
    ("one sweep", |grid| swept(grid, 1)),
    ("20 sweeps", |grid| swept(grid, 20)),
    ("rows + columns sweeps", |grid| swept(grid, grid.size().rows + grid.size().cols)),
    ("500 sweeps", |grid| swept(grid, 500)),
];

#[test]
fn each_usual_mistake_is_caught() {
    let cases = all(1);
    let passes = |burn: fn(&Grid) -> u32| {
        let mut burns = HashMap::new();
        cases.iter().all(|case| {
            let burn = *burns.entry(&case.grid).or_insert_with(|| burn(&case.grid));
            case.health.survives(burn) == case.expected()
        })
    };
    assert!(passes(|grid| RIGHT.burn(grid)) && passes(|grid| swept(grid, usize::MAX)));
    let missed = Vec::from_iter(WRONG.iter().filter(|(_, burn)| passes(*burn)).map(|it| it.0));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn the_cases_keep_to_the_bounds_and_reach_them() {
    let cases = all(1);
    for Case { grid, health } in &cases {
        let Size { rows, cols } = grid.size();
        assert!(rows.max(cols) <= 50 && rows * cols >= 2 && health.get() as usize <= rows + cols);
    }
    let has = |is_wanted: fn(&Case) -> bool| cases.iter().any(is_wanted);
    assert!(has(|case| case.grid.size() == Size::new(50, 50) && case.health.get() == 100));
    assert!(has(
        |case| case.grid.size() == Size::new(50, 1) && case.grid.is_scorched(Position::START)
    ));
    let wins = cases.iter().filter(|case| case.expected()).count();
    assert!((cases.len() / 3..cases.len() * 2 / 3).contains(&wins));
}
