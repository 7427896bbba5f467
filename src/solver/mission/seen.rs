//! The states that a search of waves has been through, and those that they beat.
//!
//! States of different worlds are never compared. Less fire is not always better, since fire
//! must be there to be put out, and oil that burns before a valve is spent is clean for good.

use super::bays::Bays;
use super::search::Wave;
use crate::solver::limits::Meter;

/// When a state beats one with more damage, in the same world and bay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beats {
    /// Always. The same moves make the same worlds, and leave it no worse off at any point.
    Always,
    /// If it has also burnt no more.
    IfNoMoreBurnt,
    /// Unless it is at full health, where a pad is no gain. Two hurt drones make the same gains
    /// by the same moves. A leg that only the stronger survives burns more than any that both do,
    /// so what is obvious to the weaker is obvious to the stronger.
    IfHurt,
}

const END: u32 = u32::MAX;

/// The bays seen at one damage and burn, in a list for each world.
struct Entry<const N: usize> {
    wave: Wave<N>,
    next: u32,
}

pub struct Seen<const N: usize> {
    beats: Beats,
    /// The first entry of each world.
    firsts: Vec<u32>,
    entries: Vec<Entry<N>>,
}

impl<const N: usize> Seen<N> {
    pub fn new(beats: Beats) -> Self {
        Self { beats, firsts: Vec::with_capacity(256), entries: Vec::with_capacity(128) }
    }

    /// Drops from `wave` the states that are seen or beaten. False if none is left.
    #[inline]
    pub fn drop_seen(&self, wave: &mut Wave<N>, meter: &mut Meter) -> bool {
        let least = u32::from(self.beats == Beats::IfHurt && wave.damage > 0);
        let mut link = self.firsts.get(wave.world.index()).copied().unwrap_or(END);
        let mut walked = 0;
        while let Some(Entry { wave: seen, next }) = self.entries.get(link as usize) {
            if least <= seen.damage && seen.damage <= wave.damage && seen.burn <= wave.burn {
                wave.bays -= seen.bays;
            }
            link = *next;
            walked += Bays::<N>::WEIGHT;
        }
        meter.add(walked / 16);
        !wave.bays.is_empty()
    }

    #[inline]
    pub fn insert(&mut self, mut wave: Wave<N>) {
        if self.beats != Beats::IfNoMoreBurnt {
            wave.burn = 0;
        }
        let world = wave.world.index();
        if world >= self.firsts.len() {
            self.firsts.resize(world + 64, END);
        }
        let mut link = self.firsts[world];
        while let Some(Entry { wave: seen, next }) = self.entries.get_mut(link as usize) {
            if seen.damage == wave.damage && seen.burn == wave.burn {
                seen.bays |= wave.bays;
                return;
            }
            link = *next;
        }
        self.entries.push(Entry { wave, next: self.firsts[world] });
        self.firsts[world] = self.entries.len() as u32 - 1;
    }

    pub fn clear(&mut self) {
        for entry in self.entries.drain(..) {
            self.firsts[entry.wave.world.index()] = END;
        }
    }
}
