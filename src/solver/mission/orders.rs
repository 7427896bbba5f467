//! The orders in which the winning routes of a mission make their gains.
//!
//! One order can leave the drone in many states, so the search goes from set to set: it flies
//! every leg from all the states of an order, and groups their ends by bay.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra;

use super::any_leg::AnyLeg;
use super::bays::{Bay, Bays};
use super::floods::needed;
use super::search::{Search, Wave, WorldId};
use super::trail::Trail;
use crate::puzzle::{Health, Route};
use crate::solver::CannotTell;

/// Up to `most` orders in which some drone of `states` can go on to win, each without the win.
pub fn orders<const N: usize>(
    search: &mut Search<N>,
    states: &[Wave<N>],
    health: Health,
    most: usize,
) -> Result<Vec<Vec<Bay>>, CannotTell> {
    let (mut legs, mut ends, mut wins) = (AnyLeg::new(health), Vec::new(), false);
    for &state in states {
        wins |= legs.fly(search, state, &mut ends)?;
    }
    let mut found = Vec::from_iter(wins.then(Vec::new));
    ends.sort_by_key(|end| (end.bays.iter().next(), end.damage));
    for ends in ends.chunk_by(|one, other| one.bays == other.bays) {
        if found.len() < most && can_win(search, ends, health)? {
            let onward = orders(search, ends, health, most - found.len())?;
            found.extend(onward.into_iter().map(|rest| ends[0].bays.iter().chain(rest).collect()));
        }
    }
    Ok(found)
}

fn can_win<const N: usize>(
    search: &mut Search<N>,
    states: &[Wave<N>],
    health: Health,
) -> Result<bool, CannotTell> {
    for &state in states {
        // A new search clears a table of the worlds so far.
        search.meter.add(state.world.index() / 256);
        if needed(search, state, health.get()..=health.get(), None, &mut Trail::default())?
            .is_some()
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A drone's world, bay and damage, how many gains it has made, and whether it has won.
type Node = (WorldId, Bay, u32, usize, bool);

/// Which drones in one bay a search tells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    /// Those of different worlds, so that it finds the safest route.
    Exact,
    /// None. What it finds is real, but it may miss a safer route, or every route.
    Rough,
}

/// A route from `start` that makes just these `gains`, in this order, and then wins.
pub fn route_in_order<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    health: Health,
    gains: &[Bay],
    precision: Precision,
) -> Result<Option<Route>, CannotTell> {
    let (exit, beacons) = (search.board.exit, search.board.beacons);
    let first = (start.world, search.board.start, start.damage, 0, search.wins(&start));
    let mut least_damage = HashMap::new();
    let onward = |&(world, bay, damage, made, has_won): &Node| {
        let (drone, mut next) =
            (Wave { world, damage, bays: Bays::only(bay), ..start }, Vec::new());
        // Nodes come cheapest first, so a hurt drone is of use only if it is the least hurt so far.
        let key = ((precision == Precision::Exact).then_some(world), bay, made, damage > 0);
        let least = least_damage.entry(key).or_insert(u32::MAX);
        let is_beaten = damage >= *least;
        *least = damage.min(*least);
        if has_won || is_beaten || search.meter.check().is_err() {
            return next;
        }
        for to in search.board.around(drone.bays).iter() {
            let ahead = search.onto(drone, Bays::only(to));
            let is_gain = ahead.fittings.bays.has(to) && search.is_gain(&ahead.fittings, to);
            let Some(Wave { world, damage, burn, .. }) = search.move_one(drone, to) else {
                continue;
            };
            if health.survives(damage) && (!is_gain || gains.get(made) == Some(&to)) {
                let has_won = to == exit && !search.world(world).unspent.meets(beacons);
                let node = (world, to, damage, made + usize::from(is_gain), has_won);
                next.push((node, u64::from(burn) << 32 | 1));
            }
        }
        search.meter.add(4);
        next
    };
    let found = dijkstra(&first, onward, |&(.., made, has_won)| has_won && made == gains.len());
    search.meter.check()?;
    Ok(found.map(|(nodes, _)| {
        search.board.route_through(&Vec::from_iter(nodes.iter().map(|node| node.1)))
    }))
}
