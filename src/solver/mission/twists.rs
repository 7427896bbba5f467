//! The fewest legs that are not obvious, counted in rounds.
//!
//! A round begins with the states that its number of twists can reach, and follows obvious legs
//! from them as far as they go. If no leg from any of these wins, every other leg from them ends
//! in a state that begins the next round. A state is dropped if one of this round or an earlier
//! one beats it, as [`Beats::IfHurt`] has it.

use std::mem;

use super::legs::Legs;
use super::search::{Search, Wave};
use super::seen::{Beats, Seen};
use crate::puzzle::Health;
use crate::solver::CannotTell;

/// The twists from `start`, or `None` if it cannot be won with `health`.
pub fn twists<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    health: Health,
) -> Result<Option<u32>, CannotTell> {
    let mut obvious = Legs::new(health);
    let mut any =
        AnyLeg { health, flown: Seen::new(Beats::IfHurt), flying: Vec::new(), ends: Vec::new() };
    let mut started = Seen::new(Beats::IfHurt);
    let (mut starts, mut put_off) = (vec![start], Vec::new());
    let mut twists = 0;
    while health.survives(start.damage) && !starts.is_empty() {
        while let Some(mut start) = starts.pop() {
            if !started.sift(&mut start, &mut search.meter) {
                continue;
            }
            started.insert(start);
            // Only a leg with no beacon left can win. The rest need not be flown in the last
            // round, which is the largest.
            if !search.board.is_open(search.world(start.world)) {
                put_off.push(start);
            } else if any.wins_from(search, start)? {
                return Ok(Some(twists));
            }
            obvious.ends(search, start, &mut starts)?;
        }
        for start in put_off.drain(..) {
            any.wins_from(search, start)?;
        }
        mem::swap(&mut starts, &mut any.ends);
        twists += 1;
    }
    Ok(None)
}

/// A search of every leg, obvious or not. It counts no moves, so it can flood.
struct AnyLeg<const N: usize> {
    health: Health,
    flown: Seen<N>,
    flying: Vec<Wave<N>>,
    ends: Vec<Wave<N>>,
}

impl<const N: usize> AnyLeg<N> {
    /// Whether a leg from `start` wins. If none does, adds where they end to `ends`.
    fn wins_from(&mut self, search: &mut Search<N>, start: Wave<N>) -> Result<bool, CannotTell> {
        self.flying.push(start);
        while let Some(mut wave) = self.flying.pop() {
            search.meter.check()?;
            if !self.flown.sift(&mut wave, &mut search.meter) {
                continue;
            }
            search.flood(&mut wave, search.board.fittings);
            self.flown.insert(wave);
            if search.wins(&wave) {
                return Ok(true);
            }
            let ahead = search.ahead(wave);
            for bay in ahead.fittings.bays.iter() {
                let is_gain = search.is_gain(&ahead.fittings, bay);
                let list = if is_gain { &mut self.ends } else { &mut self.flying };
                list.push(search.enter(&ahead.fittings, bay));
            }
            if self.health.survives(ahead.burnt.damage) {
                self.flying.push(ahead.burnt);
            }
            if ahead.clean.world != wave.world {
                self.flying.push(ahead.clean);
            }
        }
        Ok(false)
    }
}
