//! The library, through its public surface.

mod book;
mod brute;
mod forms;
mod generator;
mod ideas;
mod ideas_brute;
mod luck_brute;
mod mission_forms;
mod mission_generator;
mod missions_brute;
mod missions_limits;
mod missions_maps;
mod missions_solver;
mod refusals;
mod riddles;
mod round_trips;
mod shared_routes;
mod solver;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Seeded grids of every shape up to `most` bays a side, from nearly clean to nearly all scorched.
fn random_grids(count: u64, most: usize) -> impl Iterator<Item = brute::Rows> {
    (0..count).map(move |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (rows, cols) = (rng.random_range(1..=most), rng.random_range(1..=most));
        let share = rng.random_range(0.1..0.8);
        (0..rows).map(|_| (0..cols).map(|_| rng.random_bool(share).into()).collect()).collect()
    })
}
