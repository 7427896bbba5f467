//! The solver at its edges: sealed missions, the greatest health, the budget and the stop flag.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use safewalk::{CannotTell, Map, Position, Solver, Tile};

use super::missions_brute::start;
use super::missions_maps::{health, mission, small_missions};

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
    flag.store(true, Ordering::Relaxed);
    for failure in failures(&solver, &mission("SB#E")) {
        assert_eq!(failure, Some(CannotTell::Stopped));
    }
}
