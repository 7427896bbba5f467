//! How long a level takes to generate: `cargo bench --bench generator [-- SEEDS]`.

mod common;

use std::time::{Duration, Instant};

use common::{arguments, percentile, table};
use safewalk::{Difficulty, LevelId, Size, generate};

fn row(difficulty: Difficulty, size: Size, seeds: u64) {
    let mut refused = 0;
    let time = |seed| {
        let mut id = LevelId::new(difficulty, seed);
        id.size = size;
        let start = Instant::now();
        refused += u32::from(generate(id).is_err());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..seeds).map(time).collect();
    let mean = times.iter().sum::<Duration>() / seeds as u32;
    let [high, worst] = [0.99, 1.0].map(|share| percentile(&mut times, share));
    println!(
        "| {difficulty} {size} | {seeds} | {refused} | {mean:.1?} | {high:.1?} | {worst:.1?} |"
    );
}

fn main() {
    let seeds = arguments().first().map_or(500, |count| count.parse().unwrap());
    table("Generator", &["level", "seeds", "refused", "mean", "99th percentile", "worst"]);
    Difficulty::ALL.iter().for_each(|&difficulty| row(difficulty, difficulty.size(), seeds));
    for (rows, cols) in [(50, 50), (256, 256), (6, 6), (2, 256)] {
        row(Difficulty::Expert, Size::new(rows, cols), 10);
    }
}
