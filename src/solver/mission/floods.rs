//! The health needed and the least burn. Moves count for neither, so in a still world a wave
//! floods a whole stretch of clean floor at once.

use std::mem;
use std::ops::RangeInclusive;

use super::bays::Bays;
use super::bound::Bound;
use super::crowded::{better_unspent, drop_wasteful, ready_valves};
use super::search::{Search, Wave};
use super::seen::{Beats, Seen};
use super::trail::{Stage, StageKind, Trail};
use crate::puzzle::Health;
use crate::solver::CannotTell;

/// The least of `healths` with which `start` can be won, if there is one. A `bound` prunes the
/// search, which repays making one only on a crowded mission.
///
/// One search serves for all healths. A state holds damage, not health, so it is the same state
/// whatever the drone began with, and waits in the bucket of the least health that could win it.
pub fn needed<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    healths: RangeInclusive<u32>,
    bound: Option<&Bound>,
    trail: &mut Trail<N>,
) -> Result<Option<Health>, CannotTell> {
    let bucket_for = |search: &Search<N>, wave: &Wave<N>, is_stretch| {
        Some(least_health(search, wave, bound.filter(|_| is_stretch)))
    };
    Ok(first_win(search, start, healths, Beats::Always, trail, bucket_for)?.and_then(Health::new))
}

/// The least burn of any route from `start` that survives `health`.
pub fn least_burn<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    health: Health,
    bound: Option<&Bound>,
) -> Result<Option<u32>, CannotTell> {
    let bucket_for = |search: &Search<N>, wave: &Wave<N>, is_stretch| {
        let ahead = bound.filter(|_| is_stretch).map_or(0, |bound| burn_ahead(search, wave, bound));
        let may_win =
            health.survives(wave.damage) && health_for(search, wave, ahead) <= health.get();
        may_win.then_some(wave.burn + ahead)
    };
    first_win(search, start, 0..=u32::MAX, Beats::IfNoMoreBurnt, &mut Trail::default(), bucket_for)
}

/// No less health wins from `wave`. With a `bound`, it must be one stretch of clean floor.
pub fn least_health<const N: usize>(
    search: &Search<N>,
    wave: &Wave<N>,
    bound: Option<&Bound>,
) -> u32 {
    let to_finish =
        bound.map_or(0, |bound| health_for(search, wave, burn_ahead(search, wave, bound)));
    to_finish.max(wave.damage.saturating_add(1))
}

/// The bound is the same all over a stretch of clean floor, which costs no burn to cross.
fn burn_ahead<const N: usize>(search: &Search<N>, stretch: &Wave<N>, bound: &Bound) -> u32 {
    let stops = bound.stops_in(search.world(stretch.world).unspent);
    stretch.bays.iter().next().map_or(0, |bay| bound.ahead(stops, bay).burn())
}

/// The burn to come must fit in what is left of this health, and in one more for each pad.
fn health_for<const N: usize>(search: &Search<N>, wave: &Wave<N>, burn: u32) -> u32 {
    let pads = (search.world(wave.world).unspent & search.board.pads).len();
    wave.damage.saturating_add(burn).div_ceil(1 + pads).saturating_add(1)
}

/// Works through `buckets` in turn, and gives the first in which a wave wins. `bucket_for` gives
/// the first that could win a wave, and is told whether the wave is one stretch of clean floor.
fn first_win<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    buckets: RangeInclusive<u32>,
    beats: Beats,
    trail: &mut Trail<N>,
    bucket_for: impl Fn(&Search<N>, &Wave<N>, bool) -> Option<u32>,
) -> Result<Option<u32>, CannotTell> {
    let (bucket, last) = buckets.into_inner();
    let mut buckets = Buckets { bucket, last, now: Vec::with_capacity(64), later: Vec::new() };
    let (mut seen, mut swept) = (Seen::new(beats), Vec::new());
    let better_unspent = search.is_crowded.then(|| better_unspent(&search.board));
    buckets.put(start, bucket_for(search, &start, true));
    while let Some(mut wave) = buckets.take() {
        search.meter.check()?;
        if !seen.drop_seen(&mut wave, &mut search.meter) {
            continue;
        }
        let mut free = search.board.beacons;
        if search.is_crowded && search.is_still(wave.world) {
            free |= ready_valves(&search.board, search.world(wave.world));
        }
        let kind = StageKind::Flood(wave.bays);
        search.flood(&mut wave, search.board.fittings - free, Bays::NONE);
        seen.insert(wave);
        wave.from = trail.add(Stage { from: wave.from, bays: wave.bays, kind });
        if search.wins(&wave) {
            return Ok(Some(buckets.bucket));
        }
        sweep_up(search, free, &mut wave, &mut swept, trail);
        if let Some(better_unspent) = better_unspent {
            drop_wasteful(search, &seen, better_unspent, &mut wave);
        }

        // The last wave in is the first out, so the likeliest ways to a win go last.
        let mut ahead = search.ahead(wave);
        buckets.put(ahead.burnt, bucket_for(search, &ahead.burnt, false));
        if ahead.clean.world == wave.world {
            // Any of these that is ahead is in a stretch that has just been swept.
            ahead.fittings.bays -= free;
        } else {
            buckets.put(ahead.clean, bucket_for(search, &ahead.clean, false));
        }
        for bay in ahead.fittings.bays.iter() {
            let entered = search.enter(&ahead.fittings, bay);
            buckets.put(entered, bucket_for(search, &entered, true));
        }
        for stretch in swept.drain(..) {
            buckets.put(stretch, bucket_for(search, &stretch, true));
        }
    }
    Ok(None)
}

/// Moves each stretch of `wave` that holds `free` fittings to the world in which they have acted.
/// These are the ones that do no good by being left, such as beacons.
///
/// A wave lies on them only after a flood, so the world is still. The drone can fetch them all and
/// come back for nothing. So no order of fetching them is tried, nor leaving any behind.
fn sweep_up<const N: usize>(
    search: &mut Search<N>,
    free: Bays<N>,
    wave: &mut Wave<N>,
    swept: &mut Vec<Wave<N>>,
    trail: &mut Trail<N>,
) {
    let before = *search.world(wave.world);
    let free = free & before.unspent;
    while let Some(first) = (wave.bays & free).iter().next() {
        let (bays, work) = search.board.fill(Bays::only(first), wave.bays - before.fire);
        search.meter.add(work + Bays::<N>::WEIGHT);
        let after = (bays & free).iter().fold(before, |world, bay| search.board.enter(world, bay));
        let from = trail.add(Stage { from: wave.from, bays, kind: StageKind::Sweep(bays & free) });
        wave.bays -= bays;
        swept.push(Wave { world: search.number(after), from, bays, ..*wave });
    }
}

/// Waves that wait their turn, in numbered buckets. `now` is the one being emptied.
struct Buckets<const N: usize> {
    bucket: u32,
    last: u32,
    now: Vec<Wave<N>>,
    later: Vec<Vec<Wave<N>>>,
}

impl<const N: usize> Buckets<N> {
    #[inline]
    fn put(&mut self, wave: Wave<N>, bucket: Option<u32>) {
        let Some(bucket) = bucket.filter(|&bucket| bucket <= self.last && !wave.bays.is_empty())
        else {
            return;
        };
        if bucket <= self.bucket {
            return self.now.push(wave);
        }
        if self.later.len() <= bucket as usize {
            self.later.resize_with(bucket as usize + 1, Vec::new);
        }
        self.later[bucket as usize].push(wave);
    }

    fn take(&mut self) -> Option<Wave<N>> {
        while self.now.is_empty() && self.bucket < self.last {
            self.bucket += 1;
            self.now.extend(mem::take(self.later.get_mut(self.bucket as usize)?));
        }
        self.now.pop()
    }
}
