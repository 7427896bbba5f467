//! Two ways to fly a mission: by obvious legs alone, and by the optimal route.

use std::collections::VecDeque;

use crate::puzzle::{Direction, Position, Route, State, Step};
use crate::solver::{CannotTell, Solver};

/// The furthest that obvious legs get.
pub struct ObviousReach {
    pub gains: u32,
    pub beacons_left: usize,
}

pub fn obvious_reach(start: &State) -> Result<ObviousReach, CannotTell> {
    let mut reach = ObviousReach { gains: 0, beacons_left: start.beacons_left() };
    let mut reached = obvious_ends(start)?;
    while !reached.is_empty() {
        reach.gains += 1;
        let mut next = Vec::new();
        for state in &reached {
            reach.beacons_left = reach.beacons_left.min(state.beacons_left());
            for end in obvious_ends(state)? {
                if !next.contains(&end) {
                    next.push(end);
                }
            }
        }
        reached = next;
    }
    Ok(reach)
}

/// What the optimal route is like to fly.
#[derive(Default)]
pub struct RouteShape {
    /// The different fittings that are the obvious gain at some point of it, and lose if taken then.
    pub lures: usize,
    /// Moves back into a bay of the same leg, which only pass the time.
    pub waits: u32,
    /// Moves into a bay that it has been in before.
    pub retraced: u32,
    /// Moves into a bay for the third time or more.
    pub third_visits: u32,
    pub longest_leg: u32,
}

pub fn optimal_route_shape(start: &State) -> Result<RouteShape, CannotTell> {
    let mut shape = RouteShape::default();
    let mut lured_to = Vec::new();
    let (mut flown, mut leg) = (vec![start.at()], vec![start.at()]);
    let mut leg_start = start.clone();
    for step in first_optimal_route(start)? {
        let at = step.state.at();
        shape.waits += u32::from(leg.contains(&at));
        shape.retraced += u32::from(flown.contains(&at));
        shape.third_visits += u32::from(flown.iter().filter(|&&bay| bay == at).count() >= 2);
        shape.longest_leg = shape.longest_leg.max(leg.len() as u32);
        flown.push(at);
        leg.push(at);
        if step.is_gain() {
            let lures = lures(&leg_start)?;
            shape.lures += usize::from(lures.iter().any(|lure| !lured_to.contains(lure)));
            lured_to.extend(lures);
            leg = vec![at];
            leg_start = step.state;
        }
    }
    Ok(shape)
}

/// Where the obvious legs from `state` end if they all lose, and otherwise nothing.
fn lures(state: &State) -> Result<Vec<Position>, CannotTell> {
    let ends = obvious_ends(state)?;
    for end in &ends {
        if Solver::new().way_on(end)?.is_some() {
            return Ok(Vec::new());
        }
    }
    Ok(ends.iter().map(State::at).collect())
}

/// One optimal route, which holds its course where it can and turns back only if it must. The
/// solver's route may be any that ties, so it serves only as proof that a move is optimal.
fn first_optimal_route(start: &State) -> Result<Vec<Step>, CannotTell> {
    let Some(route) = Solver::new().way_on(start)? else { return Ok(Vec::new()) };
    let best = flown(start, &route).cost();
    let mut proof = VecDeque::from_iter(route.moves().iter().copied());
    let (mut state, mut steps) = (start.clone(), Vec::new());
    let mut ways = Direction::ALL.to_vec();
    while !state.is_won()
        && let Some(way) = ways.pop()
    {
        let Some(step) = state.step(way) else { continue };
        if proof.front() == Some(&way) {
            proof.pop_front();
        } else {
            let way_on = Solver::new().way_on(&step.state)?;
            match way_on.filter(|route| flown(&step.state, route).cost() == best) {
                Some(route) => proof = route.moves().iter().copied().collect(),
                None => continue,
            }
        }
        ways = Direction::ALL.to_vec();
        ways.sort_by_key(|&next| (next == way, next != way.opposite()));
        state = step.state.clone();
        steps.push(step);
    }
    Ok(steps)
}

fn obvious_ends(state: &State) -> Result<Vec<State>, CannotTell> {
    Ok(Solver::new().obvious_legs(state)?.iter().map(|leg| flown(state, leg)).collect())
}

fn flown(from: &State, route: &Route) -> State {
    route.steps(from).last().map_or_else(|| from.clone(), |step| step.state)
}
