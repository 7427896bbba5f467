//! The solver beside its peers: `cargo bench --bench solver [-- LEVEL_FILE...]`.
//!
//! Every peer runs on the same grids, and the run stops if any two answers differ.

#[path = "../common/mod.rs"]
mod common;
mod grids;
mod peers;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use common::{arguments, percentile, table};
use grids::Rows;
use peers::Flat;
use safewalk::{Grid, Health, fastest_route, front, least_burn, safest_route};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const MOST_PASSES: usize = 101;

/// One grid in the form each solver takes, with 10 health to spare.
struct Case {
    rows: Rows,
    flat: Flat,
    grid: Grid,
    health: Health,
}

fn cases(count: u64, make: impl Fn(u64) -> Rows) -> Vec<Case> {
    let case = |rows: Rows| {
        let grid = Grid::from_rows(&rows).unwrap();
        let health = Health::needed_for(least_burn(&grid) + 10);
        Case { flat: Flat::new(&rows), rows, grid, health }
    };
    (0..count).map(make).map(case).collect()
}

fn random(count: u64, side: usize) -> Vec<Case> {
    cases(count, |seed| grids::random(side, side, 0.41, seed))
}

struct Timing<T> {
    /// The mean a grid, in the median pass.
    time: Duration,
    megabytes: f64,
    answers: Vec<T>,
}

fn time<T>(cases: &[Case], solve: impl Fn(&Case) -> T) -> Timing<T> {
    let mut answers = Vec::with_capacity(cases.len());
    let mut passes = Vec::with_capacity(MOST_PASSES);
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let first = Instant::now();
    // Quick work gets more passes, so that one hiccup of the machine cannot decide its time.
    while passes.len() < 3 || passes.len() < MOST_PASSES && first.elapsed() < Duration::from_secs(1)
    {
        answers.clear();
        let start = Instant::now();
        answers.extend(cases.iter().map(|case| solve(black_box(case))));
        passes.push(start.elapsed() / cases.len() as u32);
    }
    let megabytes = (HEAP.peak_usage() - before) as f64 / 1e6;
    Timing { time: percentile(&mut passes, 0.5), megabytes, answers }
}

impl<T: PartialEq + Debug> Timing<T> {
    /// How many times longer `peer` takes to give the same answers.
    fn against(&self, cases: &[Case], peer: impl Fn(&Case) -> T) -> String {
        let peer = time(cases, peer);
        assert_eq!(self.answers, peer.answers, "a peer disagrees");
        format!("{:.1}x", peer.time.div_duration_f64(self.time))
    }
}

fn least_burn_table(kinds: impl IntoIterator<Item = (String, Vec<Case>)>) {
    let peers = ["with packing", "0-1 BFS", "pathfinding", "heap search", "queue search"];
    table("Least burn", &[&["grids", "time", "memory"][..], &peers].concat());
    for (name, cases) in kinds {
        let ours = time(&cases, |case| least_burn(&case.grid));
        let burnt = |case: &Case, left: Option<u32>| case.health.get() - left.unwrap();
        let peers = [
            ours.against(&cases, |case| least_burn(&Grid::from_rows(&case.rows).unwrap())),
            ours.against(&cases, |case| case.flat.zero_one_bfs()),
            ours.against(&cases, |case| case.flat.dijkstra_least_burn()),
            ours.against(&cases, |c| burnt(c, safewalk::heap_search(&c.grid, c.health, |_, _| ()))),
            ours.against(&cases, |c| {
                burnt(c, safewalk::queue_search(&c.grid, c.health, |_, _| ()))
            }),
        ];
        let (count, peers) = (cases.len(), peers.join(" | "));
        println!("| {count} {name} | {:.1?} | {:.2} MB | {peers} |", ours.time, ours.megabytes);
    }
}

fn fewest_moves(case: &Case) -> u32 {
    fastest_route(&case.grid, case.health).unwrap().unwrap().cost(&case.grid).moves
}

fn routes_table() {
    table("Routes", &["work", "time", "memory", "pathfinding"]);
    fn row<T>(name: &str, ours: &Timing<T>, peers: &str) {
        println!("| {name} | {:.1?} | {:.1} MB | {peers} |", ours.time, ours.megabytes);
    }

    let large = random(12, 512);
    let safest = time(&large, |case| {
        let cost = safest_route(&case.grid).cost(&case.grid);
        (cost.burn, cost.moves)
    });
    let dijkstra = safest.against(&large, |case| case.flat.dijkstra_safest());
    row("safest route, 12 random 512x512", &safest, &format!("dijkstra {dijkstra}"));
    let proof = time(&large, |case| safewalk::barriers(&case.grid).iter().len());
    row("barriers, 12 random 512x512", &proof, "");

    let medium = random(12, 256);
    let fastest = time(&medium, fewest_moves);
    let bfs = fastest.against(&medium, |case| case.flat.bfs_fewest_moves(case.health.get()));
    let astar = fastest.against(&medium, |case| case.flat.astar_fewest_moves(case.health.get()));
    let name = "fastest route, 12 random 256x256, 10 spare health";
    row(name, &fastest, &format!("bfs {bfs}, astar {astar}"));

    let whole_front = |case: &Case| front(&case.grid).unwrap().len();
    row("front, 500 random 50x50", &time(&random(500, 50), whole_front), "");
    let walls = |side| cases(3, move |seed| grids::diagonal_walls(side, seed));
    row("front, 3 diagonal walls 50x50", &time(&walls(50), whole_front), "");

    let mut worst = walls(512);
    for case in &mut worst {
        let front = front(&case.grid).unwrap();
        case.health = Health::needed_for(front[front.len() / 2].burn);
    }
    let name = "fastest route, 3 diagonal walls 512x512, health halfway along the front";
    row(name, &time(&worst, fewest_moves), "");
}

fn main() {
    let files = arguments();
    if !files.is_empty() {
        return least_burn_table(files.into_iter().map(|file| {
            let levels = safewalk::read_levels(&std::fs::read(&file).unwrap()).unwrap();
            (file, cases(levels.len() as u64, |index| levels[index as usize].grid.to_rows()))
        }));
    }
    type Kind = (&'static str, fn() -> Vec<Case>);
    let kinds: [Kind; 10] = [
        ("random 50x50", || random(2000, 50)),
        ("random 512x512", || random(24, 512)),
        ("random 2048x2048", || random(4, 2048)),
        ("mazes 511x511", || cases(8, |seed| grids::maze(511, seed))),
        ("rooms 512x512", || cases(8, |seed| grids::rooms(512, seed))),
        ("serpentines, about 512x512", || cases(8, |n| grids::serpentine(497 + 4 * n as usize, n))),
        ("all clean, about 512x512", || cases(8, |n| grids::random(508 + n as usize, 512, 0.0, n))),
        ("all scorched, about 512x512", || {
            cases(8, |n| grids::random(508 + n as usize, 512, 1.0, n))
        }),
        ("random 1x100,000", || cases(8, |seed| grids::random(1, 100_000, 0.41, seed))),
        ("random 2x50,000", || cases(8, |seed| grids::random(2, 50_000, 0.41, seed))),
    ];
    least_burn_table(kinds.into_iter().map(|(name, make)| (name.to_owned(), make())));
    routes_table();
}
