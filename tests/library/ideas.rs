//! The ideas, the luck and what is out of reach, against brute force.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use safewalk::{Direction, Health, Idea, Map, Position, Size, Solver, State, Tile};

use super::ideas_brute::{Drone, Without};
use super::luck_brute::luck;
use super::missions_brute::{self as brute, start};
use super::missions_maps::{Rng, health, mission, pick, random_mission, small_missions};

fn needed_by_brute_force(level: &Map, state: &State) -> Vec<Idea> {
    let is_needed = |&idea: &Idea| {
        let rules = Without { level, health: state.full_health(), idea: Some(idea) };
        rules.safest(&Drone::of(state)).is_none()
    };
    Idea::ALL.iter().copied().filter(is_needed).collect()
}

/// Random missions seldom need an idea, so each of these is edited until it needs one, and is
/// followed by the mission of one edit earlier, which just does not.
fn missions_with_ideas(each: u64) -> impl Iterator<Item = (Map, Health)> {
    let wanted = Idea::ALL.iter().flat_map(move |&idea| (0..each).map(move |seed| (idea, seed)));
    wanted.flat_map(|(idea, seed)| {
        let (mut rng, size) = (Rng::seed_from_u64(seed << 8 | idea as u64), Size::new(3, 5));
        let (mut map, mut last) = (random_mission(&mut rng, size, 3), None);
        loop {
            let (bay, tile) = (rng.random_range(0..size.bays()), pick(&mut rng, "...##R~~CBPVTSE"));
            let edit = |at| if size.index_of(at) == bay { tile } else { map.tile(at).unwrap() };
            let Ok(edited) = Map::mission(size, edit) else { continue };
            map = edited;
            let Some(needed) = Solver::new().needed(&map).unwrap() else { continue };
            let found = (map.clone(), needed);
            if Solver::new().ideas_among(&map, None, &[idea]).unwrap() == Some(vec![idea]) {
                return [Some(found), last].into_iter().flatten();
            }
            last = Some(found);
        }
    })
}

fn winnable_missions(random: u64, each: u64) -> impl Iterator<Item = (Map, Health)> {
    let winnable = small_missions(random).filter_map(|(map, mut rng)| {
        let needed = Solver::new().needed(&map).unwrap()?;
        Some((map, health(needed.get() + rng.random_range(0..5) / 4)))
    });
    winnable.chain(missions_with_ideas(each))
}

#[test]
fn with_nothing_taken_away_the_brute_force_moves_as_step_does() {
    for (level, mut rng) in small_missions(300) {
        let rules = Without { level: &level, health: health(4), idea: None };
        let mut state = start(&level, rules.health);
        for _ in 0..30 {
            let way = Direction::ALL[rng.random_range(0..4)];
            let step = state.step(way).filter(|step| !step.state.is_lost());
            let want = step.as_ref().map(|step| (Drone::of(&step.state), step.burned()));
            assert_eq!(rules.step(&Drone::of(&state), way), want, "{state:?} {way}");
            state = step.map_or(state, |step| step.state);
        }
    }
}

#[test]
fn the_ideas_and_the_ways_without_them_agree_with_brute_force() {
    for (level, health) in winnable_missions(200, 12) {
        let (from, mut needed) = (Drone::of(&start(&level, health)), Vec::new());
        for &idea in Idea::ALL {
            let rules = Without { level: &level, health, idea: Some(idea) };
            let flown = Solver::new().way_without(idea, &level, health).unwrap().map(|route| {
                let (end, burn) =
                    route.moves().iter().fold((from.clone(), 0), |(drone, burn), &way| {
                        let (next, burned) = rules.step(&drone, way).unwrap();
                        (next, burn + u32::from(burned))
                    });
                assert!(rules.is_won(&end), "{idea} {level:?}");
                (burn, route.moves().len() as u32)
            });
            assert_eq!(flown, rules.safest(&from), "{idea} {level:?}");
            needed.extend(flown.is_none().then_some(idea));
        }
        // A small budget brings on the shortcuts for crowded missions, which must not mislead.
        for solver in [Solver::new(), Solver::new().with_budget(3000)] {
            if let Ok(ideas) = solver.ideas(&level, Some(health)) {
                assert_eq!(ideas.as_ref(), Some(&needed), "{level:?}");
            }
        }
    }
}

#[test]
fn the_ideas_ahead_agree_at_every_move_and_are_gone_at_the_win() {
    for (level, health) in missions_with_ideas(3) {
        let first = start(&level, health);
        let route = Solver::new().way_on(&first).unwrap().unwrap();
        for state in [first.clone()].into_iter().chain(route.steps(&first).map(|step| step.state)) {
            let uses = Solver::new().ideas_ahead(&level, &state).unwrap().unwrap();
            assert!(uses.is_sorted_by_key(|used| used.first_move));
            assert!(uses.iter().all(|used| !used.bays.is_empty()), "{uses:?} {state:?}");
            let mut ideas = Vec::from_iter(uses.iter().map(|used| used.idea));
            ideas.sort();
            assert_eq!(ideas, needed_by_brute_force(&level, &state), "{level:?} {state:?}");
            assert!(!state.is_won() || ideas.is_empty());
        }
    }
}

#[test]
fn an_idea_names_the_bays_that_it_concerns() {
    for (idea, rows, marked) in [
        (Idea::HoldThePad, "S#.#B RRPRR RR#RR RR#RR RRERR", "..... ..x.. ..... ..... ....."),
        (Idea::Outrun, "S~E R~R R~R R#R", ".x. ... ... ..."),
        (Idea::StrikeAMatch, "ST. RCR .E.", ".x. .x. ..."),
        (Idea::LetItBurn, "SV~E .R#R", ".xx. ...."),
        (Idea::LightAndDouse, "ESTVB", "..xx."),
        (Idea::Firebreak, "SV~~~E RRRR#R", ".x.x.. ......"),
    ] {
        let level = mission(rows);
        let first = start(&level, Solver::new().needed(&level).unwrap().unwrap());
        let uses = Solver::new().ideas_ahead(&level, &first).unwrap().unwrap();
        let used = uses.iter().find(|used| used.idea == idea);
        let marks = level.size().positions().zip(marked.replace(' ', "").into_bytes());
        let want = Vec::from_iter(marks.filter(|&(_, mark)| mark == b'x').map(|(at, _)| at));
        assert_eq!(used.map(|used| &used.bays), Some(&want), "{rows}: {uses:?}");
    }
}

#[test]
fn luck_agrees_with_brute_force() {
    for (map, health) in winnable_missions(300, 4) {
        let found = Solver::new().luck(&map, Some(health)).unwrap().unwrap();
        let want = luck(&start(&map, health), &mut HashMap::new());
        assert!((found - want).abs() < 1e-9 && found > 0.0, "{found} for {want}: {map:?}");
    }
}

#[test]
fn what_is_out_of_reach_has_no_beacon_to_spare() {
    for (map, mut rng) in small_missions(600) {
        let given = Health::new(rng.random_range(0..=2));
        let needs = |kept: &[Position]| {
            let tile = |at| map.tile(at).filter(|&tile| tile != Tile::Beacon || kept.contains(&at));
            let cleaned = Map::mission(map.size(), |at| tile(at).unwrap_or(Tile::Clean)).unwrap();
            brute::figures(&cleaned, None).map(|(needed, _)| needed)
        };
        let wins = |kept: &[_]| {
            needs(kept).is_some_and(|needed| given.is_none_or(|given| needed <= given))
        };
        let found = Solver::new().out_of_reach(&map, given).unwrap();
        assert_eq!(found.is_none(), wins(&Vec::from_iter(map.bays_of(Tile::Beacon))), "{map:?}");
        let Some(found) = found else { continue };
        assert!(!wins(&found.beacons) && found.needed == needs(&found.beacons), "{map:?}");
        for spared in &found.beacons {
            let others = found.beacons.iter().copied().filter(|at| at != spared);
            assert!(wins(&Vec::from_iter(others)), "{spared} is to spare in {map:?}");
        }
    }
}

#[test]
fn a_name_reads_back_and_a_wrong_one_lists_them_all() {
    for &idea in Idea::ALL {
        assert_eq!(idea.to_string().parse(), Ok(idea));
    }
    assert_eq!(" Hold the  pad".parse(), Ok(Idea::HoldThePad));
    assert!(
        "fire".parse::<Idea>().unwrap_err().to_string().ends_with("light-and-douse, firebreak")
    );
}
