//! What the coach says of a mission, held against a search that shares no code with the solver.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::mem;

use safewalk::{
    Direction, Health, Idea, IdeaUse, Map, Position, Puzzle, Route, Solver, State, Step, Tile,
};

use super::cause::Deed;
use super::*;
use crate::game::fittings::{Landing, caught};
use crate::game::flight::Trail;
use crate::game::levels::campaign;
use crate::game::testing::{briefing, flight, fly, level, missions_from};
use brute::{Drone, Without};

#[path = "../../../tests/library/ideas_brute.rs"]
mod brute;

/// Missions that need the ideas which the others seldom do.
const RARE: [&str; 5] = [
    "SV#~R\n.RR~R\nRRR~E",
    "RRBRRRR\nRR#RRRR\nS#.###E\nRRPRRRR",
    "ST.\nRCR\n.E.",
    "RRRRR#R\nRRRRR~R\nRRRRR~R\n.SV..~E",
    "..R#\nVSTB\nE~~#",
];

const TWO_TINDERS: &str = "....B.#\n....TR.\nRR#RTE#\nS....#.\n....B..";
const SHORT_FUSE: &str = "..#..T.\n..#....\n..ST...\n.EC~.T.\n.RBTC..";
const VALVE_AT_ONCE: &str = ".B#.B..\n..#S...\n.#RV.~#\n~....~R\n#...REV";

fn missions(count: usize) -> impl Iterator<Item = Puzzle> {
    missions_from(b"..........#####RRBBPPVVTT~~~CCSE", count)
}

fn can_win(level: &Map, state: &State, idea: Option<Idea>) -> bool {
    let rules = Without { level, health: state.full_health(), idea };
    !state.is_lost() && rules.safest(&Drone::of(state)).is_some()
}

fn changed(map: &Map, change: impl Fn(Position, Tile) -> Tile) -> Map {
    Map::mission(map.size(), |at| change(at, map.tile(at).unwrap())).unwrap()
}

/// Whether `cause` happened on this move, and the mission could be won if it had not.
fn is_to_blame(cause: Cause, level: &Map, before: &State, step: &Step) -> bool {
    let (after, at, left) = (&step.state, step.state.at(), before.at());
    let wins_with = |health, change: &dyn Fn(Position, Tile) -> Tile| {
        let state = after.with_map(changed(after.map(), change)).unwrap().with_health(health);
        can_win(level, &state, None)
    };
    let wins_if =
        |bay, new, health| wins_with(health, &|at, old| if at == bay { new } else { old });
    let (had, has, landing) = (before.health(), after.health(), Landing::of(step));
    let wet = if let Landing::Doused(wet) = landing { wet } else { &[] };
    let relit = |bay, old| if wet.contains(&bay) { Tile::Scorched } else { old };
    let needs_valve = || {
        before.map().tile(at) == Some(Tile::Valve)
            && wins_with(has, &|bay, old| if bay == at { Tile::Valve } else { relit(bay, old) })
    };
    match cause {
        Cause::PadTooSoon(gained) => {
            landing == Landing::Refilled(gained) && wins_if(at, Tile::Pad, had)
        }
        Cause::Did(Deed::EnteredFitting) => {
            // Where the fitting alone is to blame, that must be said.
            let is_the_reason = match before.map().tile(at).unwrap() {
                Tile::Pad => wins_if(at, Tile::Pad, had),
                Tile::Valve => needs_valve() || wins_with(has, &relit),
                tile => tile != Tile::Tinder || wins_if(at, Tile::Clean, has),
            };
            !is_the_reason
        }
        Cause::Did(Deed::Burned) => step.burned() && !wins_with(had, &|_, old| old),
        Cause::Did(Deed::LeftFire) => after.map().is_scorched(left) && !step.burned(),
        Cause::Did(Deed::LetFireSpread) => caught(step).any(|bay| bay != left),
        Cause::ValveTooSoon => needs_valve(),
        Cause::ValveBefore(kind) => {
            let is_in_reach = |bay| after.map().reach(at).any(|wet| wet == bay);
            let unlit = Vec::from_iter(after.map().bays_of(kind).filter(|&bay| is_in_reach(bay)));
            // Some of them, caught and put out, would have done.
            let wins_without = |set: usize| {
                let is_gone =
                    |bay| (0..unlit.len()).any(|bit| set >> bit & 1 == 1 && unlit[bit] == bay);
                wins_with(has, &|bay, old| if is_gone(bay) { Tile::Clean } else { old })
            };
            needs_valve() && (1..1 << unlit.len()).any(wins_without)
        }
        Cause::FireWasNeeded => wins_with(has, &relit),
        Cause::BurnTooMany => step.burned() && wins_with(had, &|_, old| old),
        Cause::BetweenFires => {
            step.burned() && after.map().is_scorched(left) && wins_if(left, Tile::Clean, had)
        }
        Cause::Lit => after.map().tile(at) == Some(Tile::Tinder) && wins_if(at, Tile::Clean, has),
        Cause::WrongSide => after.map().is_scorched(left) && wins_if(left, Tile::Clean, has),
        Cause::Outrun(kind) => {
            let unlit = |bay, old| before.map().tile(bay).filter(|it| it.catches()).unwrap_or(old);
            caught(step).any(|bay| before.map().tile(bay) == Some(kind)) && wins_with(has, &unlit)
        }
    }
}

/// Whether `bay` is what the hint for `used` calls it, and `way` does there what the hint says.
fn is_rightly_marked(bay: Position, used: &IdeaUse, rules: &Without, way: &Trail) -> bool {
    let (level, is_marked) = (rules.level, |at| used.bays.contains(&at));
    let (tile, began_as) =
        (way.steps()[0].state.map().tile(bay).unwrap(), |at| level.tile(at).unwrap());
    let is_beside = |one: Position, other| one.distance(other) == 1;
    way.steps().windows(2).any(|pair| {
        let (before, step, at) = (&pair[0].state, &pair[1], pair[1].state.at());
        let is_unspent = before.map().tile(bay) == Some(tile);
        let wet = if let Landing::Doused(wet) = Landing::of(step) { wet } else { &[] };
        // The move is one that only a player with the idea would make.
        let direction = level.size().neighbours(before.at()).find(|&(_, to)| to == at).unwrap().0;
        let without =
            Without { idea: Some(used.idea), ..*rules }.step(&Drone::of(before), direction);
        let takes_the_idea = without.is_none_or(|(drone, _)| drone != Drone::of(&step.state));
        let douses = |kind: fn(Tile) -> bool| match tile {
            Tile::Valve => at == bay && wet.iter().any(|&it| is_marked(it) && kind(began_as(it))),
            _ => kind(began_as(bay)) && is_marked(at) && wet.contains(&bay),
        };
        let lights = |from, to| {
            let is_burning_tinder =
                began_as(from) == Tile::Tinder && before.map().is_scorched(from);
            is_burning_tinder && is_beside(from, to) && caught(step).any(|it| it == to)
        };
        let saves = |it| {
            let is_unlit = step.state.map().tile(it).is_some_and(Tile::catches);
            is_unlit
                && wet.iter().any(|&fire| is_beside(fire, it))
                && step.state.catching().all(|next| next != it)
        };
        let is_hurt = before.health() < before.full_health().get();
        let would_help = || level.reach(bay).any(|it| before.map().is_scorched(it));
        takes_the_idea
            && match used.idea {
                Idea::HoldThePad => tile == Tile::Pad && is_unspent && is_hurt && step.burned(),
                Idea::HoldTheValve => {
                    tile == Tile::Valve && is_unspent && at != bay && would_help()
                }
                Idea::TakeTheBurn => at == bay && step.burned(),
                Idea::Outrun => tile == Tile::Oil && at == bay && !step.burned(),
                Idea::StrikeAMatch => {
                    used.bays.iter().any(|&it| lights(bay, it) || lights(it, bay))
                }
                Idea::LetItBurn => douses(Tile::catches),
                Idea::LightAndDouse => douses(|tile| tile == Tile::Tinder),
                Idea::Firebreak if tile == Tile::Valve => {
                    at == bay && used.bays.iter().any(|&it| saves(it))
                }
                Idea::Firebreak => is_marked(at) && saves(bay),
                other => panic!("{other} has no test"),
            }
    })
}

/// A flight to each state that can still be won, the nearest first, in missions that have just the
/// health needed. Pads and valves seldom matter at random, so the campaign's small ones come too.
fn flights(most_each: usize) -> impl Iterator<Item = Trail> {
    let levels = campaign().entries().iter().map(|entry| entry.level.clone());
    let small =
        levels.filter(|level| level.map.classic().is_none() && level.map.size().bays() <= 42);
    let rare = RARE.iter().map(|rows| level(&format!("rules: mission\n{rows}")));
    missions(700).chain(small).chain(rare).flat_map(move |level| {
        let (solver, mut seen, mut trails) = (Solver::new(), HashSet::new(), Vec::new());
        let health = solver.needed(&level.map).unwrap();
        let mut waiting = VecDeque::from_iter(health.map(|it| Trail::starting(&level.map, it)));
        while let Some(trail) = waiting.pop_front().filter(|_| trails.len() < most_each) {
            let now = trail.now();
            let is_new = !now.is_won() && seen.insert((now.at(), now.health(), now.map().clone()));
            if is_new && solver.any_way_on(now).unwrap().is_some() {
                waiting.extend(one_move_on(&trail));
                trails.push(trail);
            }
        }
        trails
    })
}

fn one_move_on(trail: &Trail) -> impl Iterator<Item = Trail> {
    let longer = Direction::ALL.map(|way| trail.clone().extended(&Route::from_iter([way])));
    longer.into_iter().filter(|longer| longer.moves() > trail.moves())
}

#[test]
fn hints_name_an_idea_that_is_needed_and_its_bays_or_rightly_say_that_none_is() {
    let (mut named, mut plain) = (BTreeSet::new(), 0);
    for trail in flights(4) {
        let (level, review) = (
            trail.steps()[0].state.map(),
            Review::for_hints(trail.steps(), &Solver::new()).unwrap(),
        );
        let is_needed = |idea| !can_win(level, trail.now(), Some(idea));
        let hint_after = |last| Hint::after(last, &review, trail.last()).0;
        match hint_after(None) {
            // Most are plain, and each takes eight slow searches.
            Hint::Plain if plain == 60 => {}
            Hint::Plain => {
                assert!(!Idea::ALL.iter().copied().any(is_needed), "{:?}", trail.now());
                plain += 1;
            }
            ref first @ Hint::Idea(idea) => {
                assert!(can_win(level, trail.now(), None) && is_needed(idea), "{:?}", trail.now());
                let Hint::IdeaBays(used) = Hint::after(Some(first), &review, trail.last()).0 else {
                    panic!()
                };
                let Prospect::Plan(plan) = &review.prospect else { panic!() };
                let (way, now) = (Trail::onward(trail.last(), plan), trail.now());
                let rules = Without { level, health: now.full_health(), idea: None };
                let flown = (way.now().cost().burn - now.cost().burn, way.moves() as u32);
                assert!(way.now().is_won() && rules.safest(&Drone::of(now)) == Some(flown));
                assert!(used.idea == idea && !used.bays.is_empty());
                for &bay in &used.bays {
                    assert!(is_rightly_marked(bay, &used, &rules, &way), "{used:?} {bay} {now:?}");
                }
                named.insert(idea);
            }
            other => panic!("{other:?}"),
        }
    }
    assert!(plain == 60 && named.len() == Idea::ALL.len(), "{named:?}");
}

#[test]
fn a_loss_is_blamed_only_on_what_it_could_be_won_without() {
    let mut blamed = HashMap::<_, usize>::new();
    for before in flights(60) {
        for trail in one_move_on(&before) {
            let review = Review::in_flight(trail.steps(), &Solver::new()).unwrap();
            let Some(mistake) = review.losing_move() else { continue };
            let times = blamed.entry(review.cause.as_ref().map(mem::discriminant)).or_default();
            *times += 1;
            // The common causes would take all the time.
            if *times <= 25 {
                let (level, before, step) =
                    (trail.steps()[0].state.map(), before.now(), trail.last());
                assert_eq!(mistake.number, trail.moves());
                assert!(can_win(level, before, None) && !can_win(level, &step.state, None));
                let is_true = |cause| is_to_blame(cause, level, before, step);
                assert!(review.cause.is_some_and(is_true), "{:?} {before:?}", review.cause);
            }
        }
    }
    assert!(blamed.len() >= 8 && !blamed.contains_key(&None), "{blamed:?}");
}

#[test]
fn the_ideas_of_a_win_and_the_reason_for_an_impossible_mission_are_true() {
    let (mut with_ideas, mut with_beacons) = (0, 0);
    for level in missions(400) {
        let (map, health, briefing) = (&level.map, level.health.unwrap(), briefing(&level));
        let wins = |map: &Map, health, idea| can_win(map, &State::start(map, health).state, idea);
        assert_eq!(briefing.out_of_reach.is_none(), wins(map, health, None), "{level}");
        let Some(reason) = briefing.out_of_reach else {
            let needed = Idea::ALL.iter().filter(|&&idea| !wins(map, health, Some(idea)));
            assert!(needed.eq(&briefing.ideas), "{level}");
            with_ideas += briefing.ideas.len().min(1);
            continue;
        };
        let is_other = |at, tile| tile == Tile::Beacon && !reason.beacons.contains(&at);
        let marked = changed(map, |at, tile| if is_other(at, tile) { Tile::Clean } else { tile });
        let least = (1..20).filter_map(Health::new).find(|&health| wins(&marked, health, None));
        assert!(least == reason.needed && !wins(&marked, health, None), "{level}");
        with_beacons += reason.beacons.len().min(1);
    }
    assert!(with_ideas > 5 && with_beacons > 5, "{with_ideas} {with_beacons}");
}

#[test]
fn a_loss_is_put_in_the_terms_of_the_board() {
    for (health, rows, route, expected) in [
        (1, "RRRRR#R\nRRRRR~R\nRRRRR~R\n.SV..~E", "r", "opened the valve before the oil caught"),
        (1, "..R#\nVSTB\nE~~#", "l", "opened the valve before the tinder caught"),
        (4, ".~.\nP#B\nCBC\nR##", "d", "spent the pad at full health"),
        (4, "RRBRRRR\nRR#RRRR\nS#.###E\nRRPRRRR", "rrd", "spent the pad too soon, for 1 health"),
        (1, ".VT\nT..\n~CC\nPT.", "dru", "spent the valve with nothing to put out"),
        (2, "SV#~~R\n.RRR~R\n....CE", "r", "put out a fire that you needed"),
        (
            3,
            ".#P...B\n.#P#.#.\n#BR.RE#\n...R#S.\n..#..#.",
            "uulllu",
            "spent the top pad at full health",
        ),
        (
            3,
            ".#B.#.P\n..RRP##\nB#.E...\n..#.R..\n..##S#.",
            "ruuul",
            "spent the left pad for 2 health",
        ),
        (2, TWO_TINDERS, "rrrru", "flew onto the low tinder, which had to stay unlit"),
        (2, SHORT_FUSE, "rr", "left the tinder on the wrong side, and it caught"),
        (2, SHORT_FUSE, "ru", "left the tinder on the wrong side, and it caught"),
        (2, SHORT_FUSE, "rl", "left the tinder on the wrong side, and it caught"),
        (3, VALVE_AT_ONCE, "u", "lost a move to the spreading fire"),
        (3, VALVE_AT_ONCE, "r", "lost a move to the spreading fire"),
        (1, "#S.", "l", "was one burn too many"),
        (2, "#.\n~.", "d", "met the fire on the oil: a burn too many"),
        (1, ".TB.", "rrl", "went back over burning tinder: a burn too many"),
        (2, "S#E", "rl", "stepped off the fire on the wrong side"),
        (1, "STE", "rl", "left the tinder on the wrong side, and it caught"),
        (2, "#T.", "rl", "flew the wrong way, with fire ahead and behind"),
        (1, "BS\nR.\n.T\nB.", "dd", "flew onto the tinder, which had to stay unlit"),
        (1, ".S~E\nRR~R\nRR~R\nRR#R", "l", "lost the race with the burning oil"),
    ] {
        let mut game = flight(&format!("rules: mission\nhealth: {health}\n{rows}"));
        fly(&mut game, route);
        let review = Review::after_ending(game.trail().steps(), &Solver::new()).unwrap();
        assert_eq!(review.fault(game.trail()).as_deref(), Some(expected), "{rows}");
        let [.., before, step] = game.trail().steps() else { panic!() };
        assert!(is_to_blame(review.cause.unwrap(), &game.level().map, &before.state, step));
    }
}
