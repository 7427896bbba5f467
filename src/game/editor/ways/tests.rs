use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use safewalk::{Direction, Health, Puzzle, Solution, State, Step};

use super::*;
use crate::game::testing::{level, random_levels, random_missions};

/// What tells one way from another.
type Marks = Vec<Position>;

fn with_step(marks: &Marks, step: &Step) -> Marks {
    let is_classic = step.state.map().classic().is_some();
    let counts = if is_classic { step.burned() } else { step.is_gain() };
    let mut marks = [&marks[..], &Vec::from_iter(counts.then_some(step.state.at()))].concat();
    if is_classic {
        marks.sort();
    }
    marks
}

/// Flies every route. In a classic level the health needed allows only those of least burn.
fn brute_force(map: &Map, health: Health) -> BTreeSet<Marks> {
    let start = State::start(map, health);
    let mut pending = vec![(with_step(&Vec::new(), &start), start.state)];
    let (mut seen, mut won) = (HashSet::new(), BTreeSet::new());
    while let Some((marks, state)) = pending.pop() {
        if state.is_won() {
            won.insert(marks);
        } else if seen.insert((marks.clone(), state.map().clone(), state.at(), state.health())) {
            for step in Direction::ALL.into_iter().filter_map(|direction| state.step(direction)) {
                pending.push((with_step(&marks, &step), step.state));
            }
        }
    }
    won
}

fn ways_of(level: &Puzzle) -> Option<(Ways, Solution)> {
    let optimal = Solver::new().solve(&level.map, level.health).unwrap()?;
    Some((Ways::of(&level.map, optimal.health, &Solver::new()).unwrap(), optimal))
}

/// Gives the count.
fn compare_with_brute_force(level: &Puzzle) -> usize {
    let Some((ways, optimal)) = ways_of(level) else { return 0 };
    let health = if level.map.classic().is_some() { optimal.needed } else { optimal.health };
    let (all, start) = (brute_force(&level.map, health), State::start(&level.map, health));
    let marks_of = |index| {
        let route = ways.route(index).unwrap();
        assert!(route.fly(&level.map, health).is_ok(), "{level}");
        let first = with_step(&Vec::new(), &start);
        route.steps(&start.state).fold(first, |marks, step| with_step(&marks, &step))
    };
    let shown: BTreeSet<_> = (0..ways.count()).map(marks_of).collect();
    assert_eq!([ways.count(), shown.len()], [all.len().min(MOST); 2], "{level}");
    assert!(shown.is_subset(&all), "{level}");
    ways.count()
}

#[test]
fn a_classic_level_has_a_way_for_each_set_of_scorched_bays() {
    let small = random_levels(400).filter(|(level, _)| level.map.size().bays() <= 25);
    let counts = small.map(|(level, _)| compare_with_brute_force(&level));
    assert!(counts.filter(|&count| count > 3).count() > 20);
}

#[test]
fn a_mission_has_a_way_for_each_order_of_gains() {
    let has_few_fittings = |level: &Puzzle| {
        let tiles = level.map.size().positions().filter_map(|at| level.map.tile(at));
        tiles.filter(|tile| tile.acts_once()).count() <= 4
    };
    let counts =
        random_missions(300).filter(has_few_fittings).map(|level| compare_with_brute_force(&level));
    assert!(counts.filter(|&count| count > 3).count() > 20);
}

#[test]
fn counting_stops_at_a_hundred() {
    for text in ["#######\n".repeat(7), "rules: mission\n.BBB\n....\nBBB.".to_owned()] {
        assert_eq!(ways_of(&level(&text)).unwrap().0.to_string(), "100+ ways");
    }
}

#[test]
fn a_stopped_search_gives_no_count() {
    let mission = level("rules: mission\n.B.");
    let (_, optimal) = ways_of(&mission).unwrap();
    let stopped = Solver::new().stopped_by(Arc::new(true.into()));
    assert!(Ways::of(&mission.map, optimal.health, &stopped).is_none());
}
