//! The solver against brute force, on seeded missions.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{
    CannotTell, Cost, Direction, Grid, Health, Map, Position, Route, Size, Solver, State, Tile,
};

use super::missions_brute::{self as brute, key, start};

type Rng = Xoshiro256PlusPlus;

fn mission(rows: &str) -> Map {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    let tile = |at: Position| Tile::from_symbol(rows[at.row][at.col].into()).unwrap();
    Map::mission(Size::new(rows.len(), rows[0].len()), tile).unwrap()
}

fn health(points: u32) -> Health {
    Health::new(points).unwrap()
}

fn pick(rng: &mut Rng, symbols: &str) -> Tile {
    Tile::from_symbol(symbols.as_bytes()[rng.random_range(0..symbols.len())].into()).unwrap()
}

/// Floors and kits are lopsided, so that oil, tinder and valves are often dense enough to meet.
fn random_mission(rng: &mut Rng, size: Size, fittings: usize) -> Map {
    let floors = ["..#", ".#", "...##R", "...##~~R", "..#~~~", "....~~~~#R", "..~~R"];
    let kits = ["BPVT", "BBP", "BPPT", "BVVT", "BTTV", "BBBPV"];
    let (floor, kit) =
        (floors[rng.random_range(0..floors.len())], kits[rng.random_range(0..kits.len())]);
    loop {
        let mut tiles: Vec<_> = (0..size.bays()).map(|_| pick(rng, floor)).collect();
        for symbols in vec![kit; fittings].into_iter().chain(["S#", "E#"]) {
            tiles[rng.random_range(0..size.bays())] = pick(rng, symbols);
        }
        if let Ok(map) = Map::mission(size, |at| tiles[size.index_of(at)]) {
            return map;
        }
    }
}

fn small_missions(count: u64) -> impl Iterator<Item = (Map, Rng)> {
    (0..count).map(|seed| {
        let mut rng = Rng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(1..=5), rng.random_range(1..=6));
        let fittings = rng.random_range(0..=6);
        (random_mission(&mut rng, size, fittings), rng)
    })
}

/// The whole cost once `route` has won from `from`, and no sooner than at its last move.
fn cost_of_win(route: &Route, from: &State) -> Cost {
    let mut state = from.clone();
    for &direction in route.moves() {
        assert!(!state.is_won(), "{route:?} goes on after it wins");
        state = state.step(direction).unwrap().state;
    }
    assert!(state.is_won(), "{route:?} does not win from {from:?}");
    state.cost()
}

fn assert_routes(map: &Map, health: Option<Health>) {
    let (solver, want) = (Solver::new(), brute::figures(map, health));
    let solution = solver.solve(map, health).unwrap();
    assert_eq!(
        solution.as_ref().map(|found| (found.needed, found.cost)),
        want,
        "{map:?}{health:?}"
    );
    assert_eq!(solver.needed(map), Ok(want.map(|(needed, _)| needed)), "{map:?}");
    if let Some(solution) = solution {
        assert_eq!(Some(solution.health), health.max(Some(solution.needed)));
        assert_eq!(cost_of_win(&solution.route, &start(map, solution.health)), solution.cost);
    }
    if let Some(health) = health {
        let (route, from) = (solver.fastest(map, health).unwrap(), start(map, health));
        assert_eq!(
            route.map(|route| cost_of_win(&route, &from)),
            brute::fastest(&from),
            "{from:?}"
        );
    }
}

fn assert_twists(map: &Map, health: Option<Health>) -> Option<u32> {
    let flown_at = brute::figures(map, None).and_then(|(needed, _)| health.max(Some(needed)));
    let want = flown_at.and_then(|health| brute::twists(&start(map, health)));
    assert_eq!(Solver::new().twists(map, health), Ok(want), "{map:?}{health:?}");
    want
}

fn assert_obvious_legs(from: &State) {
    let legs = if from.is_won() { Vec::new() } else { brute::legs(from) };
    let best = legs.iter().filter(|(effort, end)| *effort == legs[0].0 && !end.is_won());
    let mut want: HashSet<_> = best.map(|(effort, end)| (*effort, Some(key(end)))).collect();
    want.extend(legs.iter().find(|(_, end)| end.is_won()).map(|&(effort, _)| (effort, None)));
    for route in Solver::new().obvious_legs(from).unwrap() {
        let (mut state, mut effort) = (from.clone(), [0; 3]);
        for (number, step) in (1..).zip(route.steps(from)) {
            assert_eq!(step.is_gain(), number == route.moves().len(), "{route:?} {from:?}");
            effort = brute::effort_after(effort, &state, &step);
            state = step.state;
        }
        let end = (!state.is_won()).then(|| key(&state));
        assert!(want.remove(&(effort, end)), "{route:?} is not obvious from {from:?}");
    }
    assert!(want.is_empty(), "{want:?} are missed from {from:?}");
}

/// Checks the way on and the obvious legs at every few moves of an aimless flight.
fn assert_flight(map: &Map, rng: &mut Rng, looks: usize) {
    let mut state = start(map, health(rng.random_range(1..=5)));
    for _ in 0..looks {
        let way = Solver::new().way_on(&state).unwrap();
        assert_eq!(way.map(|way| cost_of_win(&way, &state)), brute::safest(&state), "{state:?}");
        assert_obvious_legs(&state);
        for _ in 0..rng.random_range(1..=4) {
            let step = state.step(Direction::ALL[rng.random_range(0..4)]);
            state = step.filter(|_| !state.is_won()).map_or(state, |step| step.state);
        }
    }
}

#[test]
fn routes_and_the_health_needed_agree_with_brute_force() {
    for (map, mut rng) in small_missions(1200) {
        assert_routes(&map, Health::new(rng.random_range(0..=6)));
    }
}

#[test]
fn the_way_on_and_the_obvious_legs_agree_in_mid_flight() {
    for (map, mut rng) in small_missions(400) {
        assert_flight(&map, &mut rng, 5);
    }
}

#[test]
fn idle_fittings_agree_with_brute_force() {
    for (map, mut rng) in small_missions(300) {
        let health = Health::new(rng.random_range(0..=4));
        assert_eq!(Solver::new().idle(&map, health), Ok(brute::idle(&map, health)), "{map:?}");
    }
}

#[test]
fn twists_agree_with_brute_force() {
    for (map, mut rng) in small_missions(600) {
        assert_twists(&map, Health::new(rng.random_range(0..=4)));
    }
}

/// Random missions seldom have a twist, so these are edited towards having more.
#[test]
fn missions_with_several_twists_agree_with_brute_force() {
    let mut most = 0;
    for seed in 0..30 {
        let (mut rng, size) = (Rng::seed_from_u64(seed), Size::new(4, 6));
        let (mut map, mut twists) = (random_mission(&mut rng, size, 4), None);
        for _ in 0..1500 {
            let (bay, tile) = (rng.random_range(0..size.bays()), pick(&mut rng, "..###R~BPVT"));
            let edit = |at| if size.index_of(at) == bay { tile } else { map.tile(at).unwrap() };
            let Ok(edited) = Map::mission(size, edit) else { continue };
            if size.positions().filter(|&at| edited.tile(at).unwrap().acts_once()).count() <= 6 {
                let found = Solver::new().twists(&edited, None).unwrap();
                if found >= twists {
                    map = edited;
                    twists = found;
                }
            }
        }
        assert_routes(&map, None);
        most = most.max(assert_twists(&map, None).unwrap());
    }
    assert!(most >= 3, "the edits reached only {most} twists");
}

#[test]
fn sizes_on_both_sides_of_each_width_of_set_agree() {
    let sizes = [(8, 8), (2, 32), (32, 2), (5, 13), (4, 32), (32, 4), (10, 13), (16, 16), (13, 20)];
    for (seed, &(rows, cols)) in (0..36).zip(sizes.iter().cycle()) {
        let mut rng = Rng::seed_from_u64(seed);
        let map = random_mission(&mut rng, Size::new(rows, cols), 2);
        assert_routes(&map, Health::new(rng.random_range(0..=4)));
        assert_twists(&map, None);
        assert_flight(&map, &mut rng, 2);
    }
}

#[test]
fn more_beacons_and_valves_than_the_bound_keeps_agree() {
    for rows in [
        "BBBB#BBBBSBBB#BBBBPBBE",
        "S#V#V#V#V#V#VB RVR#R#R#RBR#RE",
        "SBBBBBBBB# #RRRPRRRRB BBBBB#BBBE",
    ] {
        assert_routes(&mission(rows), Some(health(3)));
        assert_twists(&mission(rows), None);
    }
}

#[test]
fn a_mission_with_no_fittings_agrees_with_the_classic_solver() {
    let largest: Vec<Vec<u8>> =
        (0..32).map(|row| (0..32).map(|col| (row ^ col) % 3 % 2).collect()).collect();
    for rows in super::random_grids(150, 32).chain([largest]) {
        let classic = Map::from(Grid::from_rows(&rows).unwrap());
        let mission = Map::mission(classic.size(), |at| classic.tile(at).unwrap()).unwrap();
        let answers = |map: &Map| {
            let solver = Solver::new();
            let solution = solver.solve(map, None).unwrap().unwrap();
            let spare = start(map, health(solution.needed.get() + 2));
            let fastest = solver.fastest(map, spare.full_health()).unwrap().unwrap();
            let short = Health::new(solution.needed.get() - 1).map(|health| start(map, health));
            assert!(short.is_none_or(|short| solver.way_on(&short) == Ok(None)));
            let way_on = solver.way_on(&spare).unwrap().unwrap();
            assert_eq!(cost_of_win(&way_on, &spare), solution.cost);
            (solver.needed(map), solution.needed, solution.cost, cost_of_win(&fastest, &spare))
        };
        assert_eq!(answers(&mission), answers(&classic), "{classic:?}");
        assert_eq!(Solver::new().twists(&classic, None), Ok(None));
    }
}

#[test]
fn the_greatest_health_is_as_good_as_plenty() {
    for (map, _) in small_missions(200) {
        let answers = |health| {
            let solver = Solver::new().with_budget(200_000);
            let cost = solver.solve(&map, Some(health)).unwrap().map(|solution| solution.cost);
            let fastest = solver.fastest(&map, health).unwrap().map(|route| route.moves().len());
            (cost, fastest, solver.twists(&map, Some(health)).unwrap())
        };
        assert_eq!(answers(health(u32::MAX)), answers(health(100)), "{map:?}");
    }
}

#[test]
fn each_move_of_the_way_on_leaves_a_shorter_one() {
    for (map, _) in small_missions(300) {
        let Some(solution) = Solver::new().solve(&map, None).unwrap() else { continue };
        let mut state = start(&map, solution.health);
        for _ in 0..solution.cost.moves {
            let way = Solver::new().way_on(&state).unwrap().unwrap();
            state = state.step(way.moves()[0]).unwrap().state;
        }
        assert!(state.is_won() && state.cost() == solution.cost, "{map:?}");
    }
}

#[test]
fn a_route_holds_its_course_and_passes_by_what_it_does_not_need() {
    let route = |rows| Solver::new().solve(&mission(rows), None).unwrap().unwrap().route;
    assert_eq!(route("S... .... ...E"), "rrrdd".parse().unwrap());
    assert_eq!(route("S.P. .... ...E"), "rddrr".parse().unwrap());
}

#[test]
fn racks_seal_off_a_beacon_or_the_exit() {
    assert_eq!(mission("S.RB ..ER").sealed_off(), Some(Position::new(0, 3)));
    assert_eq!(mission("SBR. ..RE").sealed_off(), Some(Position::new(1, 3)));
    assert_eq!(mission("SBRP ..ER").sealed_off(), None);
    assert_eq!(Solver::new().solve(&mission("S.RB ..ER"), None), Ok(None));
}

fn crowded() -> Map {
    let tile = |at: Position| match (at.row % 8, at.col % 5) {
        (4, 3) => [Tile::Beacon, Tile::Pad, Tile::Beacon, Tile::Tinder][(at.row / 8 + at.col) % 4],
        _ => Tile::Scorched,
    };
    Map::mission(Map::MAX_MISSION, tile).unwrap()
}

/// How each question fails, if it does.
fn failures(solver: &Solver, map: &Map) -> [Option<CannotTell>; 7] {
    let state = start(map, health(30));
    [
        solver.needed(map).err(),
        solver.solve(map, None).err(),
        solver.fastest(map, state.full_health()).err(),
        solver.way_on(&state).err(),
        solver.twists(map, None).err(),
        solver.idle(map, None).err(),
        solver.obvious_legs(&state).err(),
    ]
}

#[test]
fn past_its_budget_the_solver_cannot_tell() {
    let starved = Solver::new().with_budget(20).with_budget(usize::MAX);
    for failure in failures(&starved, &crowded()) {
        assert!(failure.unwrap().to_string().ends_with("the solver's budget of 20 states"));
    }
}

#[test]
fn a_set_flag_stops_every_question() {
    let flag = Arc::new(AtomicBool::new(false));
    let solver = Solver::new().stopped_by(flag.clone());
    assert!(failures(&solver, &mission("SB#E")).iter().all(Option::is_none));
    thread::scope(|scope| {
        let search = scope.spawn(|| solver.idle(&crowded(), None));
        thread::sleep(std::time::Duration::from_millis(5));
        flag.store(true, Ordering::Relaxed);
        assert_eq!(search.join().unwrap(), Err(CannotTell::Stopped));
    });
    for failure in failures(&solver, &mission("SB#E")) {
        assert_eq!(failure, Some(CannotTell::Stopped));
    }
}
