//! Simulated pilots, by which the expedition is tuned.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use safewalk::{Direction, Route, Solver, State};

use super::{floor_choices, parcel};
use crate::game::flight::autopilot::route_through;
use crate::game::progress::expedition::{FIRST_SPARES, FLOORS, Floor, FloorAct, Phase, Run};

/// More than any leg is long.
const SPARE_IN_MOVES: u32 = 10_000;

#[derive(Debug, Clone, Copy)]
struct Pilot {
    /// It finds a plan of up to this many twists. Failing that, it flies obvious legs.
    most_twists: u32,
    /// Whether it buys a hint instead, while it has a spare.
    buys_hints: bool,
}

impl Pilot {
    const OBVIOUS: Self = Self { most_twists: 0, buys_hints: false };
    const TWO_TWISTS: Self = Self { most_twists: 2, buys_hints: false };
    const PERFECT: Self = Self { most_twists: u32::MAX, buys_hints: false };

    /// `floors` holds the offers of `seed`, which are slow to make and so are shared.
    fn fly(self, seed: u64, floors: &[Vec<Floor>]) -> Run {
        let mut run = Run::new(seed);
        while run.phase() == Phase::Choosing {
            // It goes by what the offer shows: a prize on a floor it can read, else the safer.
            let offered = &floors[run.cleared()];
            let can_read = |floor: &&Floor| (floor.grade as u32) < self.most_twists;
            let prize = offered.iter().filter(can_read).find(|floor| floor.parcel().is_some());
            let floor = prize.unwrap_or(&offered[0]);
            run.enter(floor.clone());
            self.cross(floor, &mut run);
        }
        run
    }

    fn cross(self, floor: &Floor, run: &mut Run) {
        let (solver, map, health) = (Solver::new(), &floor.level.map, floor.health());
        let with_parcel =
            floor.parcel().and_then(|at| parcel::plan(map, health, at, &solver).unwrap());
        let twists = solver.twists(map, Some(health)).unwrap().unwrap_or(0);
        let mut plan =
            with_parcel.filter(|plan| plan.twists <= self.most_twists).map(|plan| plan.route);
        if plan.is_none()
            && (twists <= self.most_twists || self.buys_hints && run.record(FloorAct::Hint))
        {
            plan = solver.way_on(&State::start(map, health).state).unwrap();
        }
        while run.phase() == Phase::Flying {
            let now = run.logs().last().unwrap().flight().now().clone();
            let obvious = || solver.obvious_legs(&now).unwrap().into_iter().next();
            for &direction in
                plan.take().or_else(obvious).unwrap_or_else(|| by_spares(&now)).moves()
            {
                run.fly(direction);
            }
        }
    }
}

/// The leg that takes the fewest spares, where none survives without.
fn by_spares(from: &State) -> Route {
    // A state counts its moves, so the nodes leave it out: a bay, a health, a map, and "has gained".
    let node =
        |state: &State, has_gained| (state.at(), state.health(), state.map().clone(), has_gained);
    let mut states = HashMap::from([(node(from, false), from.clone())]);
    let onward = |here: &_| {
        let state = states[here].clone();
        let steps = Direction::ALL.into_iter().filter_map(|way| state.step_spared(way));
        Vec::from_iter(steps.map(|step| {
            let next = node(&step.state, step.is_gain());
            let cost = if step.burned() && state.health() == 1 { SPARE_IN_MOVES } else { 1 };
            states.entry(next.clone()).or_insert(step.state);
            (next, cost)
        }))
    };
    let (leg, _) = dijkstra(&node(from, false), onward, |node| node.3).unwrap();
    route_through(&Vec::from_iter(leg.iter().map(|node| node.0)), from.map().size())
}

fn all_offers(seed: u64) -> Vec<Vec<Floor>> {
    (0..FLOORS).map(|cleared| floor_choices(seed, cleared, &Solver::new()).unwrap()).collect()
}

#[test]
fn perfect_play_needs_no_spare_and_obvious_play_does_not_finish() {
    // The later floors are slow to make, and are left to the survey.
    let early: Vec<_> =
        (0..6).map(|cleared| floor_choices(1, cleared, &Solver::new()).unwrap()).collect();
    let floors = [&early[..], &early[..]].concat();
    assert_eq!(floors[1], floor_choices(1, 1, &Solver::new()).unwrap());
    assert_ne!(floors[1], floor_choices(2, 1, &Solver::new()).unwrap());

    assert_ne!(floors[1][1].level.title, floors[5][1].level.title);

    let perfect = Pilot::PERFECT.fly(1, &floors);
    let parcels = perfect.logs().iter().filter(|log| log.floor().parcel().is_some()).count();
    assert_eq!((perfect.cleared(), perfect.spares()), (FLOORS, FIRST_SPARES + parcels));
    assert_eq!(parcels, 4);
    for floor in early.iter().flatten() {
        let (map, health, solver) = (&floor.level.map, floor.health(), Solver::new());
        let Some(at) = floor.parcel() else { continue };
        let with_parcel = parcel::plan(map, health, at, &solver).unwrap().unwrap();
        assert_eq!((solver.twists(map, Some(health)), with_parcel.twists), (Ok(Some(2)), 3));
    }
    assert!(Pilot::OBVIOUS.fly(1, &floors).cleared() < FLOORS);

    let saved = serde_json::to_string(&perfect).unwrap();
    assert_eq!(serde_json::from_str::<Run>(&saved).unwrap(), perfect);
}

/// Prints the table in `docs/expedition.md`. Floors are slow to make and independent of each other,
/// so each run draws every floor's offers from one of a few seeds.
#[test]
#[ignore = "it is slow"]
fn survey_the_pilots() {
    let pilots = [
        ("obvious legs only", Pilot::OBVIOUS),
        ("up to two twists", Pilot::TWO_TWISTS),
        ("the same, buying hints", Pilot { buys_hints: true, ..Pilot::TWO_TWISTS }),
        ("up to three twists", Pilot { most_twists: 3, buys_hints: false }),
        ("perfect", Pilot::PERFECT),
    ];
    let pool: Vec<_> = (1..=4).map(all_offers).collect();
    let parcels = pool.iter().flatten().flatten().filter(|floor| floor.parcel().is_some());
    println!("{} parcels", parcels.count());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let fly_all = |seed| {
        let floors: Vec<_> =
            (0..FLOORS).map(|floor| pool.choose(&mut dice).unwrap()[floor].clone()).collect();
        pilots.map(|(_, pilot)| pilot.fly(seed, &floors).cleared())
    };
    let runs: Vec<_> = (0..100).map(fly_all).collect();
    for (index, (name, _)) in pilots.iter().enumerate() {
        let mut cleared: Vec<_> = runs.iter().map(|run| run[index]).collect();
        cleared.sort_unstable();
        let count = |is_counted: fn(usize) -> bool| {
            cleared.iter().filter(|&&floors| is_counted(floors)).count()
        };
        let (early, past, finished) =
            (count(|n| n < 5), count(|n| n > FLOORS / 2), count(|n| n == FLOORS));
        println!("| {name} | {} | {early} | {past} | {finished} |", cleared[cleared.len() / 2]);
        assert!(*name != "perfect" || finished == runs.len());
    }
}
