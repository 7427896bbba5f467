//! The solver against brute force, on seeded missions.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use safewalk::{Cost, Direction, Grid, Health, Map, Route, Size, Solver, State};

use super::missions_brute::{self as brute, key, start};
use super::missions_maps::{Rng, health, mission, pick, random_mission, small_missions};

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
        let safest = brute::safest(&state);
        assert_eq!(way.map(|way| cost_of_win(&way, &state)), safest, "{state:?}");
        let any = Solver::new().any_way_on(&state).unwrap();
        assert_eq!(
            any.map(|way| cost_of_win(&way, &state)).is_some(),
            safest.is_some(),
            "{state:?}"
        );
        assert_obvious_legs(&state);
        for _ in 0..rng.random_range(1..=4) {
            let step = state.step(Direction::ALL[rng.random_range(0..4)]);
            state = step.filter(|_| !state.is_won()).map_or(state, |step| step.state);
        }
    }
}

#[test]
fn routes_and_the_health_needed_agree_with_brute_force() {
    for (map, mut rng) in small_missions(3000) {
        assert_routes(&map, Health::new(rng.random_range(0..=6)));
    }
}

/// A search takes its shortcuts once it has used a hundredth of its budget, so here nearly at once.
#[test]
fn the_shortcuts_for_crowded_missions_agree_with_brute_force() {
    let (solver, mut answered) = (Solver::new().with_budget(1500), 0);
    for (map, mut rng) in small_missions(3000) {
        let state = start(&map, health(rng.random_range(1..=5)));
        let (Ok(solution), Ok(any)) = (solver.solve(&map, None), solver.any_way_on(&state)) else {
            continue;
        };
        answered += 1;
        let want = brute::figures(&map, None);
        assert_eq!(solution.map(|found| (found.needed, found.cost)), want, "{map:?}");
        let wins = want.is_some_and(|(needed, _)| needed <= state.full_health());
        assert_eq!(any.map(|way| cost_of_win(&way, &state)).is_some(), wins, "{state:?}");
    }
    assert!(answered > 2700, "only {answered} were within the budget");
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
        "BB#BBSBB#BB BBR#BVBRBBE",
    ] {
        assert_routes(&mission(rows), Some(health(3)));
        assert_twists(&mission(rows), None);
    }
}

/// Cases too rare among the seeded missions to be left to them.
#[test]
fn an_early_valve_saves_the_oil_and_a_healthier_way_may_have_burnt_more() {
    for rows in ["E~.S R~#V", ".~#VS E~B.B", "..~~ #P~~ B~~E ~#PS", "P#.B S### ~B~~ ~#.E"] {
        assert_routes(&mission(rows), Some(health(4)));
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
