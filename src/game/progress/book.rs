//! What is remembered of a player under one set of rules. Its shape is a stored format.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use safewalk::Rules;
use serde::{Deserialize, Serialize};

use super::{Change, ModeId};
use crate::game::coach::{Score, Stars};
use crate::game::flight::Log;
use crate::game::levels::{Fingerprint, LevelKey};

/// Enough that trying other levels loses nothing, and few enough to keep the save small.
const MOST_PARKED: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedFlight {
    pub origin: ModeId,
    pub log: Log,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Book {
    pub(super) results: BTreeMap<Fingerprint, Score>,
    /// The daily levels solved on their day.
    pub(super) dailies: BTreeMap<Date, Stars>,
    pub(super) go_no_go: Streak,
    /// The flight that Continue goes on with.
    #[serde(rename = "crossing")]
    pub(super) latest: Option<SavedFlight>,
    /// Other unfinished ones, the latest last. Each goes on when its level is opened again.
    pub(super) parked: Vec<SavedFlight>,
    /// The symbols of the fittings that need no more explaining.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) met: BTreeSet<char>,
}

impl Book {
    /// Applies `change` to the book of `rules`.
    pub fn apply(&mut self, rules: Rules, change: &Change) {
        match change {
            Change::Flight(saved) if change.rules() != rules => {
                if !saved.log.is_untouched() {
                    let overtaken = self.latest.take();
                    self.park(overtaken);
                }
            }
            _ if change.rules() != rules => {}
            Change::Result(key, score) => {
                let best = self.results.entry(key.fingerprint).or_default();
                *best = best.best_with(*score);
            }
            Change::Daily(_, date, stars) => {
                let best = self.dailies.entry(*date).or_default();
                *best = (*best).max(*stars);
            }
            Change::GoNoGo { is_right, .. } => {
                let now = if *is_right { self.go_no_go.now.saturating_add(1) } else { 0 };
                self.go_no_go = Streak { now, best: self.go_no_go.best.max(now) };
            }
            Change::Flight(saved) => {
                self.forget(|old| old.log.level == saved.log.level);
                // A level that was only looked at does not take over Continue.
                let saved = SavedFlight::clone(saved);
                let parked =
                    if saved.log.is_untouched() { Some(saved) } else { self.latest.replace(saved) };
                self.park(parked);
            }
            Change::Met(tile) => _ = self.met.insert(tile.symbol()),
            Change::Finished(key) => self.forget(|old| LevelKey::of(&old.log.level) == *key),
        }
    }

    fn park(&mut self, flight: Option<SavedFlight>) {
        self.parked.extend(flight);
        self.parked.drain(..self.parked.len().saturating_sub(MOST_PARKED));
    }

    fn forget(&mut self, is_stale: impl Fn(&SavedFlight) -> bool) {
        self.latest.take_if(|saved| is_stale(saved));
        self.parked.retain(|saved| !is_stale(saved));
    }
}
