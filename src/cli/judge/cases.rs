//! What a solution is tried on. Every case is within the bounds of LeetCode 3286.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{
    Bay, Difficulty, Grid, Health, Level, LevelId, Position, Size, generate, least_burn,
};

const LONGEST_SIDE: usize = 50;

/// Every grid of up to this many bays is tried. Ten is the least in which going left or up can pay.
const SMALL: usize = 10;
/// Grids of up to this many bays are tried with every health.
const TINY: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub grid: Grid,
    pub health: Health,
}

impl Case {
    /// `None` outside the problem's bounds.
    pub fn new(grid: &Grid, health: u32) -> Option<Self> {
        let size = grid.size();
        let is_in_bounds = size.bays() >= 2 && health as usize <= size.rows + size.cols;
        Health::new(health)
            .filter(|_| is_in_bounds)
            .map(|health| Self { grid: grid.clone(), health })
    }

    /// With just enough health and with one short, which is where wrong solutions show.
    pub fn borderline(grid: &Grid) -> impl Iterator<Item = Self> + use<> {
        let burn = least_burn(grid);
        [Self::new(grid, burn), Self::new(grid, burn + 1)].into_iter().flatten()
    }

    pub fn expected(&self) -> bool {
        self.health.survives(least_burn(&self.grid))
    }

    pub fn level(&self) -> Level {
        Level::new(self.grid.clone(), Some(self.health))
    }

    /// Smaller is simpler: by bays, then scorched bays, then health.
    pub fn rank(&self) -> (usize, usize, Health) {
        let size = self.grid.size();
        (size.bays(), size.positions().filter(|&at| self.grid.is_scorched(at)).count(), self.health)
    }
}

pub fn grid(size: Size, mut is_scorched: impl FnMut(Position) -> bool) -> Option<Grid> {
    Grid::from_fn(size, |at| if is_scorched(at) { Bay::Scorched } else { Bay::Clean }).ok()
}

/// `cases` without repeats, the simplest first.
pub fn in_order(cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
    let mut seen = HashSet::new();
    let mut cases: Vec<_> = cases.into_iter().filter(|case| seen.insert(case.clone())).collect();
    cases.sort_by_cached_key(Case::rank);
    cases
}

pub fn all(seed: u64) -> Vec<Case> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let grids =
        [all_small(), patterns(), winding(&mut rng), random(&mut rng), mazes(&mut rng)].concat();
    let mut cases = Vec::new();
    for grid in &grids {
        let size = grid.size();
        let most = (size.rows + size.cols) as u32;
        cases.extend(Case::borderline(grid));
        if size.bays() <= TINY {
            cases.extend((1..=most).filter_map(|health| Case::new(grid, health)));
        } else if size.bays() > SMALL && rng.random_bool(0.25) {
            let health = if rng.random_bool(0.5) { most } else { rng.random_range(1..=most) };
            cases.extend(Case::new(grid, health));
        }
    }
    in_order(cases)
}

fn all_small() -> Vec<Grid> {
    let sizes = Size::new(SMALL, SMALL).positions().map(|at| Size::new(at.row + 1, at.col + 1));
    let every = |size: Size| {
        (0..1u32 << size.bays())
            .filter_map(move |bits| grid(size, |at| bits >> size.index_of(at) & 1 == 1))
    };
    // A single row or column has no choices, and a longer one shows nothing new.
    let is_tried =
        |size: &Size| size.bays() <= if size.rows.min(size.cols) == 1 { TINY } else { SMALL };
    sizes.filter(is_tried).flat_map(every).collect()
}

/// Floors that catch deep recursion, searches that try every route, and fixed sizes.
fn patterns() -> Vec<Grid> {
    let patterns: [fn(Position, Position) -> bool; 9] = [
        |_, _| false,
        |_, _| true,
        |at, _| (at.row + at.col) % 2 == 1,
        |at, exit| at == Position::START || at == exit,
        // A walled-in exit: a search that only prunes on health tries every route before it fails.
        |at, exit| exit.row - at.row + exit.col - at.col == 1,
        // Clean corridors that snake across, and up and down.
        |at, exit| at.row % 2 == 1 && at.col != if at.row % 4 == 1 { exit.col } else { 0 },
        |at, exit| at.col % 2 == 1 && at.row != if at.col % 4 == 1 { exit.row } else { 0 },
        // A staircase that snakes along the diagonals. It turns at every move, so a solution that
        // sweeps the grid needs hundreds of sweeps.
        |at, exit| match (at.row + at.col) % 6 {
            2 => at.row != 0 && at.col != exit.col,
            5 => at.col != 0 && at.row != exit.row,
            _ => false,
        },
        // Rings around the middle.
        |at, exit| at.row.min(at.col).min(exit.row - at.row).min(exit.col - at.col) % 2 == 1,
    ];
    let sizes = [
        (3, 5),
        (5, 3),
        (5, 5),
        (7, 7),
        (9, 9),
        (13, 13),
        (25, 25),
        (1, 50),
        (50, 1),
        (2, 50),
        (50, 2),
        (49, 49),
        (50, 50),
    ];
    let of_size = |(rows, cols)| {
        let exit = Position::new(rows - 1, cols - 1);
        patterns
            .into_iter()
            .filter_map(move |pattern| grid(Size::new(rows, cols), |at| pattern(at, exit)))
    };
    sizes.into_iter().flat_map(of_size).collect()
}

/// Generated levels, whose least burn takes moves left or up, and the same turned on their side.
fn winding(rng: &mut Xoshiro256PlusPlus) -> Vec<Grid> {
    let grades = [(Difficulty::Easy, 20), (Difficulty::Medium, 6), (Difficulty::Hard, 2)];
    let ids = grades.into_iter().flat_map(|(grade, count)| std::iter::repeat_n(grade, count));
    let levels = ids.filter_map(|grade| generate(LevelId::new(grade, rng.random())).ok());
    let both_ways = |Level { grid: upright, .. }| {
        let Size { rows, cols } = upright.size();
        let turned =
            grid(Size::new(cols, rows), |at| upright.is_scorched(Position::new(at.col, at.row)));
        turned.into_iter().chain([upright])
    };
    levels.flat_map(both_ways).collect()
}

/// Mazes of fire, some with fire in their passages too.
fn mazes(rng: &mut Xoshiro256PlusPlus) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (rows, cols) in [(9, 9), (15, 15), (25, 25), (11, 49), (49, 11), (49, 49)] {
        for share in [0.0, 0.0, 0.0, 0.005, 0.02] {
            let size = Size::new(rows, cols);
            let (mut is_open, mut way) = (HashSet::from([Position::START]), vec![Position::START]);
            // Digs on at random, two bays at a time, and backs up at a dead end.
            while let Some(&at) = way.last() {
                let ahead = size
                    .neighbours(at)
                    .filter_map(|(side, wall)| Some([wall, size.step(wall, side)?]));
                let undug = Vec::from_iter(ahead.filter(|[_, to]| !is_open.contains(to)));
                if undug.is_empty() {
                    way.pop();
                } else {
                    let passage = undug[rng.random_range(0..undug.len())];
                    is_open.extend(passage);
                    way.push(passage[1]);
                }
            }
            grids.extend(grid(size, |at| !is_open.contains(&at) || rng.random_bool(share)));
        }
    }
    grids
}

fn random(rng: &mut Xoshiro256PlusPlus) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (sides, count) in
        [(2..=6, 700), (5..=14, 300), (1..=LONGEST_SIDE, 50), (LONGEST_SIDE..=LONGEST_SIDE, 24)]
    {
        for _ in 0..count {
            let size = Size::new(rng.random_range(sides.clone()), rng.random_range(sides.clone()));
            let share = rng.random_range(0.2..0.75);
            grids.extend(grid(size, |_| rng.random_bool(share)));
        }
    }
    grids
}

#[cfg(test)]
mod tests;
