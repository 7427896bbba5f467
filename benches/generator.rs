//! How much processor time a level takes to generate, and what missions come of it:
//! `cargo bench --bench generator [-- SEEDS [RULES]]`.

mod common;

use std::time::Duration;

use common::{arguments, percentile, table};
use cpu_time::ThreadTime;
use safewalk::{Difficulty, Puzzle, PuzzleId, Rules, Size, Tile, generate_puzzle};

const TIMES: [&str; 6] = ["level", "seeds", "refused", "mean", "99th percentile", "worst"];
const KINDS: [Tile; 5] = [Tile::Rack, Tile::Pad, Tile::Valve, Tile::Tinder, Tile::Oil];

/// Prints the times of the first `seeds` puzzles like `id`, and returns them.
fn row(mut id: PuzzleId, seeds: u64) -> Vec<Puzzle> {
    let (mut times, mut puzzles) = (Vec::new(), Vec::new());
    for seed in 0..seeds {
        id.seed = seed;
        let start = ThreadTime::now();
        puzzles.extend(generate_puzzle(id));
        times.push(start.elapsed());
    }
    let refused = times.len() - puzzles.len();
    let mean = times.iter().sum::<Duration>() / seeds as u32;
    let [high, worst] = [0.99, 1.0].map(|share| percentile(&mut times, share));
    let level = format!("{} {}", id.difficulty, id.size);
    println!("| {level} | {seeds} | {refused} | {mean:.1?} | {high:.1?} | {worst:.1?} |");
    puzzles
}

fn classic(seeds: u64) {
    table("Classic levels", &TIMES);
    for &difficulty in Difficulty::ALL {
        row(PuzzleId::new(Rules::Classic, difficulty, 0), seeds);
    }
    for (rows, cols) in [(50, 50), (256, 256), (6, 6), (2, 256)] {
        let mut id = PuzzleId::new(Rules::Classic, Difficulty::Expert, 0);
        id.size = Size::new(rows, cols);
        row(id, 10);
    }
}

/// Each grade takes a third as many seeds as the one before.
fn missions(mut seeds: u64) {
    table("Missions", &TIMES);
    let mut kits = Vec::new();
    for &difficulty in Difficulty::ALL {
        let missions = row(PuzzleId::new(Rules::Mission, difficulty, 0), seeds);
        let shares = KINDS.map(|kind| {
            let having = missions.iter().filter(|it| it.map.bays_of(kind).next().is_some());
            format!("{}%", 100 * having.count() / missions.len())
        });
        kits.push(format!("| {difficulty} | {} |", shares.join(" | ")));
        seeds = seeds.div_ceil(3);
    }
    table("Kits", &["mission", "racks", "pads", "valves", "tinder", "oil"]);
    println!("{}", kits.join("\n"));
}

fn main() {
    let arguments = arguments();
    let seeds = arguments.first().map_or(500, |count| count.parse().unwrap());
    let only: Option<Rules> = arguments.get(1).map(|rules| rules.parse().unwrap());
    if only != Some(Rules::Mission) {
        classic(seeds);
    }
    if only != Some(Rules::Classic) {
        missions(seeds);
    }
}
