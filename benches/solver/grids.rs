//! The kinds of grid that are timed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub type Rows = Vec<Vec<u8>>;

fn from_fn(rows: usize, cols: usize, mut scorched: impl FnMut(usize, usize) -> bool) -> Rows {
    (0..rows).map(|row| (0..cols).map(|col| scorched(row, col).into()).collect()).collect()
}

pub fn random(rows: usize, cols: usize, share: f64, seed: u64) -> Rows {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    from_fn(rows, cols, |_, _| rng.random_bool(share))
}

/// A depth-first maze with corridors one bay wide. `side` is odd.
pub fn maze(side: usize, seed: u64) -> Rows {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut rows = vec![vec![1; side]; side];
    let mut path = vec![(0usize, 0usize)];
    rows[0][0] = 0;
    while let Some(&(r, c)) = path.last() {
        let onward: Vec<_> =
            [(r + 2, c), (r, c + 2), (r.wrapping_sub(2), c), (r, c.wrapping_sub(2))]
                .into_iter()
                .filter(|&(r, c)| r < side && c < side && rows[r][c] == 1)
                .collect();
        if let Some(&(to_r, to_c)) = onward.choose(&mut rng) {
            rows[(r + to_r) / 2][(c + to_c) / 2] = 0;
            rows[to_r][to_c] = 0;
            path.push((to_r, to_c));
        } else {
            path.pop();
        }
    }
    rows
}

/// Rooms 15 bays square; about half their walls have a door.
pub fn rooms(side: usize, seed: u64) -> Rows {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    from_fn(side, side, |row, col| (row % 16 == 15 || col % 16 == 15) && rng.random_bool(0.95))
}

/// One corridor that winds over the whole floor, along the rows or along the columns.
pub fn serpentine(side: usize, seed: u64) -> Rows {
    from_fn(side, side, |row, col| {
        let (across, along) = if seed.is_multiple_of(2) { (row, col) } else { (col, row) };
        across % 2 == 1 && along != if across % 4 == 1 { side - 1 } else { 0 }
    })
}

/// Diagonal walls with one gap each, at alternate ends: the worst case for the fastest route.
pub fn diagonal_walls(side: usize, seed: u64) -> Rows {
    let pitch = 3 + seed as usize % 3;
    from_fn(side, side, |row, col| {
        let diagonal = row + col;
        let end = if (diagonal / pitch).is_multiple_of(2) { row } else { col };
        diagonal % pitch == pitch - 1 && end != diagonal.min(side - 1)
    })
}
