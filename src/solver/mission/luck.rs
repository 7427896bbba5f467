//! The chance that a pilot wins who picks each next fitting at random.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::bays::{Bay, Bays};
use super::search::{Search, Wave, WorldId};
use super::seen::{Beats, Seen};
use crate::puzzle::Health;
use crate::solver::CannotTell;

/// A drone that has just entered a fitting. Stops sort by their bay, and then with the healthiest
/// of each world first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stop {
    bay: Bay,
    world: WorldId,
    damage: u32,
}

pub fn luck<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    health: Health,
) -> Result<f64, CannotTell> {
    let known = HashMap::with_capacity_and_hasher(112, FixedState::default());
    let (seen, flying, stops) = (Seen::new(Beats::Always), Vec::new(), Vec::new());
    Pilot { search, health, known, seen, flying, stops }.chance(start)
}

struct Pilot<'a, const N: usize> {
    search: &'a mut Search<N>,
    health: Health,
    known: HashMap<Stop, f64, FixedState>,
    seen: Seen<N>,
    flying: Vec<Wave<N>>,
    /// The choices of every call of `chance` that is under way, the innermost last.
    stops: Vec<Stop>,
}

impl<const N: usize> Pilot<'_, N> {
    /// Each call within another has one more fitting behind it, so they nest 25 deep at most.
    fn chance(&mut self, from: Wave<N>) -> Result<f64, CannotTell> {
        let first = self.stops.len();
        if self.find_stops(from)? {
            self.stops.truncate(first);
            return Ok(1.0);
        }
        self.stops[first..].sort_unstable();
        let (mut by_bay, mut by_world, mut last) = (Mean::default(), Mean::default(), None);
        for next in first..self.stops.len() {
            let stop = self.stops[next];
            if last.replace((stop.bay, stop.world)) != Some((stop.bay, stop.world)) {
                by_world.add(self.chance_at(stop, from)?);
            }
            if self.stops.get(next + 1).is_none_or(|after| after.bay != stop.bay) {
                by_bay.add(std::mem::take(&mut by_world).get());
            }
        }
        self.stops.truncate(first);
        Ok(by_bay.get())
    }

    fn chance_at(&mut self, stop: Stop, from: Wave<N>) -> Result<f64, CannotTell> {
        if let Some(&chance) = self.known.get(&stop) {
            return Ok(chance);
        }
        let Stop { bay, world, damage } = stop;
        let chance = self.chance(Wave { world, damage, bays: Bays::only(bay), ..from })?;
        self.search.meter.add(2);
        self.known.insert(stop, chance);
        Ok(chance)
    }

    /// Lists the fittings that can be entered next, or gives `true` if a win needs none.
    fn find_stops(&mut self, from: Wave<N>) -> Result<bool, CannotTell> {
        let search = &mut *self.search;
        self.seen.clear();
        self.flying.clear();
        self.flying.push(from);
        while let Some(mut wave) = self.flying.pop() {
            search.meter.check()?;
            if !self.seen.drop_seen(&mut wave, &mut search.meter) {
                continue;
            }
            search.flood(&mut wave, search.board.fittings, Bays::NONE);
            self.seen.insert(wave);
            if search.wins(&wave) {
                return Ok(true);
            }
            let ahead = search.ahead(wave);
            if self.health.survives(ahead.burnt.damage) {
                self.flying.push(ahead.burnt);
            }
            if ahead.clean.world != wave.world {
                self.flying.push(ahead.clean);
            }
            for bay in ahead.fittings.bays.iter() {
                let Wave { world, damage, .. } = search.enter(&ahead.fittings, bay);
                self.stops.push(Stop { bay, world, damage });
            }
        }
        Ok(false)
    }
}

/// The mean of some chances, or 0 of none.
#[derive(Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, chance: f64) {
        self.sum += chance;
        self.count += 1;
    }

    fn get(self) -> f64 {
        self.sum / f64::from(self.count.max(1))
    }
}
