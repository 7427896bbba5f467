//! The solver at its edges: sealed missions, the greatest health, the budget and the stop flag.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use safewalk::{CannotTell, Idea, Map, Position, Solver, Tile};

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

#[test]
fn cartons_seal_off_what_no_fire_will_open() {
    assert_eq!(mission("#.SCTE").sealed_off(), Some(Position::new(0, 5)));
    assert_eq!(mission("STCTCE").sealed_off(), None);
    assert_eq!(mission("S.CC~#E").sealed_off(), None);
    // The only first move is onto the valve, which puts the fire out on its way.
    let doused = mission("SVCC~#E");
    assert_eq!((doused.sealed_off(), Solver::new().needed(&doused)), (None, Ok(None)));
}

/// Rows of `pattern`, each part repeated as often as is given beside it.
fn repeated(rows: &[&[(&str, usize)]]) -> Map {
    let row = |parts: &&[(&str, usize)]| {
        String::from_iter(parts.iter().map(|(text, times)| text.repeat(*times)))
    };
    mission(&Vec::from_iter(rows.iter().map(row)).join(" "))
}

#[test]
fn a_mission_with_many_states_and_a_plain_verdict_gets_it() {
    let pockets = |count, door: &str| {
        let door = format!("{door}R");
        repeated(&[
            &[("BR", count)],
            &[(&door, count)],
            &[("S", 1), (".", 2 * count - 2), ("E", 1)],
        ])
    };
    let behind_a_wall = |kit: &str, times| {
        let (open, row) =
            ([(".", 13), ("###.", 1)], [(".", 1), (kit, 12 / kit.len()), ("###.", 1)]);
        let mut rows: Vec<&[_]> = vec![&open];
        rows.extend([&row[..], &open].repeat(times));
        repeated(&rows)
    };
    let two_sides = repeated(&[
        &[("BR", 11)],
        &[("#R", 11)],
        &[("S", 1), (".", 20), ("E", 1)],
        &[("#R", 11)],
        &[("BR", 11)],
    ]);
    let refills =
        repeated(&[&[("BR", 12)], &[("#R", 12)], &[("S", 1), (".", 22), ("E", 1)], &[("P.", 12)]]);
    let block = [(".", 1), ("P", 6), (".###.", 1)];
    for (map, needed) in [
        (pockets(12, "T"), 13),
        (pockets(16, "#"), 33),
        (two_sides, 45),
        (refills, 3),
        (behind_a_wall("B.", 4), 4),
        (behind_a_wall("P.", 4), 4),
        (behind_a_wall("T.", 4), 4),
        (behind_a_wall("PT", 2), 4),
        (behind_a_wall("V.", 4), 1),
        (behind_a_wall("PBTB", 2), 4),
        (repeated(&[&block, &block, &block, &block]), 4),
        (mission("SVVVVVVVVVVVVR... PPPPPPPPPPPP.R... .............R... .............###E"), 3),
    ] {
        let solver = Solver::new().with_budget(2_000_000);
        assert_eq!(solver.needed(&map), Ok(Some(health(needed))), "{map:?}");
        let route = solver.any_way_on(&start(&map, health(needed))).unwrap().unwrap();
        assert!(route.fly(&map, health(needed)).is_ok(), "{map:?}");
        if needed > 1 {
            assert_eq!(solver.any_way_on(&start(&map, health(needed - 1))), Ok(None), "{map:?}");
        }
    }
}

fn crowded() -> Map {
    let tile = |at: Position| match (at.row % 8, at.col % 5) {
        (4, 3) => [Tile::Beacon, Tile::Pad, Tile::Beacon, Tile::Tinder][(at.row / 8 + at.col) % 4],
        _ => Tile::Scorched,
    };
    Map::mission(Map::MAX_MISSION, tile).unwrap()
}

/// How each question fails, if it does.
fn failures(solver: &Solver, map: &Map) -> [Option<CannotTell>; 13] {
    let state = start(map, health(30));
    [
        solver.needed(map).err(),
        solver.solve(map, None).err(),
        solver.fastest(map, state.full_health()).err(),
        solver.way_on(&state).err(),
        solver.any_way_on(&state).err(),
        solver.twists(map, None).err(),
        solver.ideas(map, None).err(),
        solver.ideas_ahead(map, &state).err(),
        solver.way_without(Idea::HoldThePad, map, state.full_health()).err(),
        solver.luck(map, None).err(),
        solver.out_of_reach(map, None).err(),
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
