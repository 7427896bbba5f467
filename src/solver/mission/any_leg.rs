//! Every leg from a state, obvious or not. No moves are counted, so the search can flood.

use super::bays::Bays;
use super::search::{Search, Wave};
use super::seen::{Beats, Seen};
use crate::puzzle::Health;
use crate::solver::CannotTell;

/// A state that one call has been through is passed over in the next.
pub struct AnyLeg<const N: usize> {
    health: Health,
    flown: Seen<N>,
    flying: Vec<Wave<N>>,
}

impl<const N: usize> AnyLeg<N> {
    pub fn new(health: Health) -> Self {
        Self { health, flown: Seen::new(Beats::IfHurt), flying: Vec::new() }
    }

    /// Adds to `ends` where the legs from `start` end, but for those that win. True if one does.
    pub fn fly(
        &mut self,
        search: &mut Search<N>,
        start: Wave<N>,
        ends: &mut Vec<Wave<N>>,
    ) -> Result<bool, CannotTell> {
        let is_open = search.board.has_every_beacon(search.world(start.world));
        let (exit, mut wins) =
            (if is_open { Bays::only(search.board.exit) } else { Bays::NONE }, false);
        self.flying.push(start);
        while let Some(mut wave) = self.flying.pop() {
            search.meter.check()?;
            wins |= wave.bays.meets(exit);
            wave.bays -= exit;
            if !self.flown.drop_seen(&mut wave, &mut search.meter) {
                continue;
            }
            search.flood(&mut wave, search.board.fittings, exit);
            self.flown.insert(wave);
            let ahead = search.ahead(wave);
            if self.health.survives(ahead.burnt.damage) {
                self.flying.push(ahead.burnt);
            }
            for bay in ahead.fittings.bays.iter() {
                let is_gain = search.is_gain(&ahead.fittings, bay);
                let list = if is_gain { &mut *ends } else { &mut self.flying };
                list.push(search.enter(&ahead.fittings, bay));
            }
            if ahead.clean.world != wave.world || ahead.clean.bays.meets(exit) {
                self.flying.push(ahead.clean);
            }
        }
        Ok(wins)
    }
}
