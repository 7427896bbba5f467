//! The health needed, by one search for all healths.
//!
//! A state holds damage, not health, so it is the same state whatever the drone began with. The
//! search does all it can with 1 health, and shelves each wave that needs more. Then it takes up
//! those that need 2, and so on until one wins. Moves do not count here, so in a still world a
//! wave floods a whole stretch of clean floor at once.

use std::mem;
use std::ops::RangeInclusive;

use super::bays::Bays;
use super::board::World;
use super::bound::Bound;
use super::search::{Search, Wave};
use super::seen::{Beats, Seen};
use crate::puzzle::Health;
use crate::solver::CannotTell;

/// The least of `healths` with which `start` can be won, if there is one. A `bound` prunes
/// the search, which repays making one only on a crowded mission.
pub fn needed<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    healths: RangeInclusive<u32>,
    bound: Option<&Bound>,
) -> Result<Option<Health>, CannotTell> {
    let mut shelves =
        Shelves { health: *healths.start(), now: Vec::with_capacity(64), later: Vec::new() };
    let mut seen = Seen::new(Beats::Always);
    shelves.put(start, 0);
    while let Some(mut wave) = shelves.take(*healths.end()) {
        search.meter.check()?;
        if !seen.sift(&mut wave, &mut search.meter) {
            continue;
        }
        search.flood(&mut wave, search.board.fittings - search.board.beacons);
        seen.insert(wave);
        if search.wins(&wave) {
            return Ok(Health::new(shelves.health));
        }
        let sweeps = shelves.now.len();
        sweep_up_beacons(search, &mut wave, |search, swept| {
            shelves.put(swept, least_health(search, &swept, bound));
        });
        let sweeps = sweeps..shelves.now.len();

        let mut ahead = search.ahead(wave);
        if ahead.clean.world == wave.world {
            // Any beacon ahead is in a stretch that has just been swept.
            ahead.fittings.bays -= search.board.beacons;
        } else {
            shelves.put(ahead.clean, 0);
        }
        shelves.put(ahead.burnt, 0);
        for bay in ahead.fittings.bays.iter() {
            let entered = search.enter(&ahead.fittings, bay);
            shelves.put(entered, least_health(search, &entered, bound));
        }
        // The last wave in is the first out, and fewer beacons is the likeliest way to a win.
        shelves.now[sweeps.start..].rotate_left(sweeps.len());
    }
    Ok(None)
}

/// Moves each stretch of `wave` that holds beacons to the world in which they are collected.
///
/// A wave lies on beacons only after a flood, so the world is still. The drone can fetch them
/// all and come back for nothing, and a beacon does no good by being left. So no order of
/// collecting them is tried, nor leaving any behind.
fn sweep_up_beacons<const N: usize>(
    search: &mut Search<N>,
    wave: &mut Wave<N>,
    mut keep: impl FnMut(&Search<N>, Wave<N>),
) {
    let World { fire, unspent } = *search.world(wave.world);
    let beacons = unspent & search.board.beacons;
    while let Some(beacon) = (wave.bays & beacons).iter().next() {
        let (bays, work) = search.board.fill(Bays::only(beacon), wave.bays - fire);
        search.meter.add(work + Bays::<N>::WEIGHT);
        let world = search.number(World { fire, unspent: unspent - (bays & beacons) });
        wave.bays -= bays;
        keep(search, Wave { world, damage: wave.damage, bays });
    }
}

/// No less health wins from `wave`, whose bays are all one stretch of clean floor. The burn to
/// come must fit in what is left of this health and one more for each pad.
pub fn least_health<const N: usize>(
    search: &Search<N>,
    wave: &Wave<N>,
    bound: Option<&Bound>,
) -> u32 {
    let (Some(bound), Some(bay)) = (bound, wave.bays.iter().next()) else { return 0 };
    let unspent = search.world(wave.world).unspent;
    let burn = bound.ahead(bound.stops_in(unspent), bay).burn();
    1 + (wave.damage + burn).div_ceil(1 + (unspent & search.board.pads).len())
}

/// Waves that wait their turn, by the health they need.
struct Shelves<const N: usize> {
    health: u32,
    now: Vec<Wave<N>>,
    later: Vec<Vec<Wave<N>>>,
}

impl<const N: usize> Shelves<N> {
    #[inline]
    fn put(&mut self, wave: Wave<N>, least_health: u32) {
        let health = least_health.max(wave.damage + 1);
        if wave.bays.is_empty() {
            return;
        }
        if health <= self.health {
            return self.now.push(wave);
        }
        if self.later.len() <= health as usize {
            self.later.resize_with(health as usize + 1, Vec::new);
        }
        self.later[health as usize].push(wave);
    }

    fn take(&mut self, most: u32) -> Option<Wave<N>> {
        while self.now.is_empty() && self.health < most {
            self.health += 1;
            self.now.extend(mem::take(self.later.get_mut(self.health as usize)?));
        }
        self.now.pop()
    }
}
