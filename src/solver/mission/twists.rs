//! The fewest legs that are not obvious, counted in rounds.
//!
//! A round takes the states that its number of twists can reach, and follows obvious legs from
//! them as far as they go. If no leg from any of these wins, their other legs end in the states of
//! the next round. A state is dropped if it cannot be won, or if one of this round or an earlier
//! one beats it, as [`Beats::IfHurt`] has it.

use std::cmp::Reverse;
use std::mem;

use super::any_leg::AnyLeg;
use super::bound::Bound;
use super::floods::least_health;
use super::legs::Legs;
use super::search::{Search, Wave};
use super::seen::{Beats, Seen};
use crate::puzzle::Health;
use crate::solver::CannotTell;

/// Most counts are over before a bound would repay making it, so it waits for this many legs.
const LEGS_BEFORE_BOUND: usize = 40;

/// The states at which the legs of one round begin.
#[derive(Default)]
struct Round<const N: usize> {
    starts: Vec<Wave<N>>,
    /// States of the round before, all of whose legs end in starts of this one. Each is flown only
    /// when the starts run out, so the last round, which is the largest, is seldom made in full.
    sources: Vec<Wave<N>>,
}

/// The twists from `first`, which must survive `health`. `None` if it cannot be won.
pub fn twists<const N: usize>(
    search: &mut Search<N>,
    first: Wave<N>,
    health: Health,
) -> Result<Option<u32>, CannotTell> {
    let mut obvious = Legs::new(health);
    let mut any = AnyLeg::new(health);
    let mut started = Seen::new(Beats::IfHurt);
    let (mut round, mut next_round) = (Round::default(), Round::default());
    let (mut twists, mut legs, mut bound) = (0, 0, None);
    round.starts.push(first);
    loop {
        if let Some(mut start) = round.starts.pop() {
            search.meter.check()?;
            if !started.drop_seen(&mut start, &mut search.meter)
                || least_health(search, &start, bound.as_ref()) > health.get()
            {
                continue;
            }
            started.insert(start);
            // Only a leg with no beacon left can win, so only those are flown at once. They share
            // no world with the legs that wait, so neither kind drops a state of the other.
            if !search.board.has_every_beacon(search.world(start.world)) {
                next_round.sources.push(start);
            } else if any.fly(search, start, &mut next_round.starts)? {
                return Ok(Some(twists));
            }
            obvious.ends(search, start, &mut round.starts)?;
            legs += 1;
            if legs == LEGS_BEFORE_BOUND {
                bound = Some(Bound::safest(search, *search.world(first.world))?);
            }
        } else if let Some(source) = round.sources.pop() {
            any.fly(search, source, &mut round.starts)?;
        } else if next_round.starts.is_empty() && next_round.sources.is_empty() {
            return Ok(None);
        } else {
            mem::swap(&mut round, &mut next_round);
            twists += 1;
            // The nearest to a win go last, to be taken first.
            round.sources.sort_by_cached_key(|source| {
                let beacons = search.world(source.world).unspent & search.board.beacons;
                Reverse((beacons.len(), source.damage))
            });
        }
    }
}
