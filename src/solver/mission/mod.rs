//! The solver for a mission: a search of states.

mod sealed;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::Solution;
use super::limits::{CannotTell, Limits};
use crate::puzzle::{Direction, Health, Map, Position, Route, State, Step, Tile};

type Key = (Map, Position, u32);

fn key(state: &State) -> Key {
    (state.map().clone(), state.at(), state.health())
}

/// Dijkstra's search. `visit` sees each state with its cost, and says whether to go on.
fn search(
    from: &State,
    limits: &Limits,
    price: impl Fn(&State, &Step) -> [u32; 3],
    ends: impl Fn(&Step) -> bool,
    mut arrive: impl FnMut([u32; 3], &State, Route) -> bool,
) -> Result<(), CannotTell> {
    let mut nodes = vec![(from.clone(), 0, Direction::Right, from.is_won())];
    let mut heap = BinaryHeap::from([Reverse(([0; 3], 0))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((cost, index))) = heap.pop() {
        limits.allow(nodes.len())?;
        let (state, _, _, ended) = nodes[index].clone();
        if !seen.insert((key(&state), ended)) {
            continue;
        }
        if ended {
            let (mut moves, mut node) = (Vec::new(), index);
            while node > 0 {
                moves.push(nodes[node].2);
                node = nodes[node].1;
            }
            if arrive(cost, &state, moves.into_iter().rev().collect()) {
                continue;
            }
            break;
        }
        for direction in Direction::ALL {
            let Some(step) = state.step(direction).filter(|s| !s.state.is_lost()) else { continue };
            let added = price(&state, &step);
            heap.push(Reverse(([0, 1, 2].map(|part| cost[part] + added[part]), nodes.len())));
            nodes.push((step.state.clone(), index, direction, ends(&step)));
        }
    }
    Ok(())
}

fn best(from: &State, fast: bool, limits: &Limits) -> Result<Option<Route>, CannotTell> {
    let mut found = None;
    let price = |_: &State, step: &Step| [fast.into(), step.burned().into(), 1];
    let keep = |_, _: &State, route| found.replace(route).is_some();
    search(from, limits, price, |step| step.state.is_won(), keep)?;
    Ok(found)
}

pub(super) fn way_on(state: &State, limits: &Limits) -> Result<Option<Route>, CannotTell> {
    best(state, false, limits)
}

pub(super) fn fastest(
    map: &Map,
    health: Health,
    limits: &Limits,
) -> Result<Option<Route>, CannotTell> {
    best(&State::start(map, health).state, true, limits)
}

pub(super) fn solve(
    map: &Map,
    health: Option<Health>,
    limits: &Limits,
) -> Result<Option<Solution>, CannotTell> {
    if map.sealed_off().is_some() {
        return Ok(None);
    }
    let mut needed = Health::needed_for(0);
    while way_on(&State::start(map, needed).state, limits)?.is_none() {
        needed = Health::needed_for(needed.get());
    }
    let health = needed.max(health.unwrap_or(needed));
    let start = State::start(map, health).state;
    Ok(way_on(&start, limits)?.map(|route| {
        let cost = route.steps(&start).last().map_or(start.cost(), |step| step.state.cost());
        Solution { needed, health, route, cost }
    }))
}

fn legs(from: &State, limits: &Limits) -> Result<Vec<([u32; 3], State, Route)>, CannotTell> {
    let mut legs = Vec::new();
    let price = |state: &State, step: &Step| {
        let enters = state.map().tile(step.state.at()).is_some_and(Tile::acts_once);
        [step.burned().into(), (enters && !step.is_gain()).into(), 1]
    };
    search(from, limits, price, Step::is_gain, |cost, state, route| {
        legs.push((cost, state.clone(), route));
        true
    })?;
    Ok(legs)
}

pub(super) fn obvious_legs(state: &State, limits: &Limits) -> Result<Vec<Route>, CannotTell> {
    let legs = legs(state, limits)?;
    let best = legs.iter().filter(|leg| leg.0 == legs[0].0 && !leg.1.is_won());
    Ok(best.chain(legs.iter().find(|leg| leg.1.is_won())).map(|leg| leg.2.clone()).collect())
}

pub(super) fn twists(
    map: &Map,
    health: Option<Health>,
    limits: &Limits,
) -> Result<Option<u32>, CannotTell> {
    let Some(solution) = solve(map, health, limits)? else { return Ok(None) };
    let mut starts = vec![State::start(map, solution.health).state];
    let (mut started, mut twists) = (HashSet::new(), 0);
    while !starts.is_empty() {
        let mut later = Vec::new();
        while let Some(start) = starts.pop() {
            if started.insert(key(&start)) {
                let legs = legs(&start, limits)?;
                limits.allow(started.len() + later.len())?;
                for (cost, end, _) in &legs {
                    if end.is_won() {
                        return Ok(Some(twists));
                    }
                    if *cost == legs[0].0 { &mut starts } else { &mut later }.push(end.clone());
                }
            }
        }
        starts = later;
        twists += 1;
    }
    Ok(None)
}

pub(super) fn idle(
    map: &Map,
    health: Option<Health>,
    limits: &Limits,
) -> Result<Vec<Position>, CannotTell> {
    let figures =
        |map: &Map| Ok::<_, CannotTell>(solve(map, health, limits)?.map(|s| (s.needed, s.cost)));
    let whole = figures(map)?;
    let first_oil = map.bays_of(Tile::Oil).next();
    let mut idle = Vec::new();
    for bay in map.size().positions() {
        let is_oil = Some(bay) == first_oil;
        if !is_oil && !map.tile(bay).is_some_and(Tile::acts_once) {
            continue;
        }
        let cleaned = Map::mission(map.size(), |at| match map.tile(at) {
            Some(Tile::Oil) if is_oil => Tile::Clean,
            Some(tile) if at != bay => tile,
            _ => Tile::Clean,
        });
        if let Ok(cleaned) = cleaned
            && figures(&cleaned)? == whole
        {
            idle.push(bay);
        }
    }
    Ok(idle)
}
