//! The mission solver: `cargo bench --bench missions [-- peer|edits|ideas|hints|large...]`.
//!
//! The run stops if the peer gives another answer.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../tests/library/ideas_brute.rs"]
mod ideas_brute;
#[path = "../../tests/library/luck_brute.rs"]
mod luck_brute;
mod maps;
#[path = "../../tests/library/missions_brute.rs"]
#[expect(dead_code, reason = "only the part that `ideas_brute` uses is wanted here")]
mod missions_brute;
mod peer;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use common::{arguments, percentile, table};
use ideas_brute::{Drone, Without};
use maps::Kit;
use peer::Peer;
use safewalk::{Direction, Health, Idea, Map, Size, Solver, State};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const HARD: (Size, Kit) = (Size::new(7, 9), [3, 2, 1, 2, 3]);
const EXPERT: (Size, Kit) = (Size::new(7, 11), [4, 2, 2, 2, 4]);

/// The least time of several runs, since other work on the machine only ever adds to it.
fn best_of<T>(runs: usize, work: impl Fn() -> T) -> (Duration, T) {
    let run = |_| {
        let start = Instant::now();
        let answer = black_box(work());
        (start.elapsed(), answer)
    };
    (0..runs).map(run).min_by_key(|&(time, _)| time).unwrap()
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}

fn beside_the_peer() {
    let columns = ["scorched", "mean", "slowest", "dijkstra's mean", "ratio", "least ratio"];
    table("Health needed and safest route, 20 random 10x11 missions a row", &columns);
    for scorched in [0.25, 0.4, 0.55] {
        let (mut ours, mut theirs, mut least) = (Vec::new(), Vec::new(), f64::MAX);
        for seed in 0..20 {
            let map = maps::random(Size::new(10, 11), [6, 3, 2, 2, 5], scorched, seed);
            let peer = Peer::new(&map);
            let (time, found) =
                best_of(5, || Solver::new().solve(&map, Health::new(4)).unwrap().unwrap());
            let (peer_time, want) = best_of(2, || peer.solve(4));
            assert_eq!((found.needed.get(), found.cost), want, "the peer disagrees on {map:?}");
            least = least.min(peer_time.div_duration_f64(time));
            ours.push(time);
            theirs.push(peer_time);
        }
        let (slowest, ours, theirs) = (percentile(&mut ours, 1.0), mean(&ours), mean(&theirs));
        let (share, ratio) = (scorched * 100.0, theirs.div_duration_f64(ours));
        println!(
            "| {share:.0}% | {ours:.1?} | {slowest:.1?} | {theirs:.0?} | {ratio:.0}x | {least:.0}x |"
        );
    }
}

fn edits() {
    let columns = ["missions", "needed", "solve", "twists", "idle"];
    table("The mean of 4,000 missions met while editing towards more twists", &columns);
    for (size, kit) in [(Size::new(5, 7), [2, 1, 0, 1, 0]), HARD, EXPERT] {
        let maps: Vec<_> = (0..8).flat_map(|seed| maps::edits(size, kit, seed)).collect();
        let time = |ask: fn(&Solver, &Map) -> bool| {
            let times: Vec<_> =
                maps.iter().map(|map| best_of(3, || assert!(ask(&Solver::new(), map))).0).collect();
            format!("{:.1?}", mean(&times))
        };
        let times = [
            time(|solver, map| solver.needed(map).is_ok()),
            time(|solver, map| solver.solve(map, None).is_ok()),
            time(|solver, map| solver.twists(map, None).is_ok()),
            time(|solver, map| solver.idle(map, None).is_ok()),
        ];
        println!("| {size}, {} fittings | {} |", kit[..4].iter().sum::<usize>(), times.join(" | "));
    }
}

fn ideas() {
    let columns = ["missions", "ideas", "plain search", "luck", "plain search"];
    table(
        "The mean of 40 missions that need an idea, beside the definitions as plain code",
        &columns,
    );
    for (size, kit) in [(Size::new(4, 6), [2, 1, 1, 1, 3]), (Size::new(5, 7), [2, 1, 2, 1, 4])] {
        let mut times = [Duration::ZERO; 4];
        for (map, health) in (0..40).map(|seed| maps::with_an_idea(size, kit, seed)) {
            let (solver, start) = (Solver::new(), State::start(&map, health).state);
            let is_needed = |&idea: &Idea| {
                let rules = Without { level: &map, health, idea: Some(idea) };
                rules.safest(&Drone::of(&start)).is_none()
            };
            let ideas = best_of(5, || solver.ideas(&map, None).unwrap().unwrap());
            let plain_ideas =
                best_of(1, || Vec::from_iter(Idea::ALL.iter().copied().filter(is_needed)));
            let luck = best_of(5, || solver.luck(&map, None).unwrap().unwrap());
            let plain_luck = best_of(1, || luck_brute::luck(&start, &mut HashMap::new()));
            assert!(ideas.1 == plain_ideas.1 && (luck.1 - plain_luck.1).abs() < 1e-9, "{map:?}");
            for (sum, time) in times.iter_mut().zip([ideas.0, plain_ideas.0, luck.0, plain_luck.0])
            {
                *sum += time / 40;
            }
        }
        let [ideas, luck] = [0, 2].map(|ours| {
            format!("{:.1?} | {:.0}x", times[ours], times[ours + 1].div_duration_f64(times[ours]))
        });
        println!("| {size}, {} fittings | {ideas} | {luck} |", kit[..4].iter().sum::<usize>());
    }
}

fn hints() {
    let columns = ["missions", "median", "99 in 100", "slowest"];
    table("The way on from each state of the optimal route and each move off it", &columns);
    let (size, expert) = EXPERT;
    for kit in [expert, [8, 3, 2, 3, 6], [12, 4, 4, 4, 8]] {
        let mut times = Vec::new();
        for seed in 0..30 {
            let map = maps::random(size, kit, 0.4, seed);
            let solution = Solver::new().solve(&map, None).unwrap().unwrap();
            let start = State::start(&map, solution.health);
            for step in solution.route.steps(&start.state).chain([start.clone()]) {
                for next in Direction::ALL.into_iter().filter_map(|way| step.state.step(way)) {
                    times.push(best_of(2, || Solver::new().way_on(&next.state).unwrap()).0);
                }
            }
        }
        let [median, most, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
        let fittings: usize = kit[..4].iter().sum();
        println!(
            "| 30 random {size}, {fittings} fittings | {median:.1?} | {most:.1?} | {slowest:.1?} |"
        );
    }
}

fn large() {
    let columns =
        ["beacons, pads, valves, tinder, oil", "solved", "all three", "slowest", "memory"];
    table("Solve, twists and idle in turn, on 5 random 32x32 missions a row", &columns);
    for kit in [[6, 3, 2, 2, 5], [24, 0, 0, 0, 0], [6, 6, 6, 6, 40], [3, 3, 6, 6, 500]] {
        let (mut solved, mut checked, mut slowest) = (0, 0, Duration::ZERO);
        HEAP.reset_peak_usage();
        for seed in 0..5 {
            let (solver, start) = (Solver::new(), Instant::now());
            let map =
                maps::random(Map::MAX_MISSION, kit, if kit[4] > 100 { 0.02 } else { 0.4 }, seed);
            if solver.solve(&map, None).is_ok() {
                solved += 1;
                checked +=
                    u32::from(solver.twists(&map, None).is_ok() && solver.idle(&map, None).is_ok());
            }
            slowest = slowest.max(start.elapsed());
        }
        let (kit, megabytes) =
            (kit.map(|count| count.to_string()).join(", "), HEAP.peak_usage() / 1_000_000);
        println!("| {kit} | {solved} | {checked} | {slowest:.1?} | {megabytes} MB |");
    }
}

fn main() {
    let wanted = arguments();
    let parts: [(&str, fn()); 5] = [
        ("peer", beside_the_peer),
        ("edits", edits),
        ("ideas", ideas),
        ("hints", hints),
        ("large", large),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}
