//! The flights that were left unfinished. Their shape is a stored format.

use serde::{Deserialize, Serialize};

use super::ModeId;
use crate::game::flight::Log;
use crate::game::levels::LevelKey;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedFlight {
    pub mode: ModeId,
    pub log: Log,
}

/// At most one for each level.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Flights {
    /// The one that Continue goes on with.
    pub current: Option<SavedFlight>,
    /// The latest last. Each goes on when its level is opened again.
    pub others: Vec<SavedFlight>,
}

impl Flights {
    /// The flight that was flown last stands.
    pub fn save(&mut self, flight: SavedFlight) {
        self.remove(|old| old.log.is_of(&flight.log.level));
        // A level that was only looked at does not take over Continue.
        if flight.log.is_untouched() {
            self.others.push(flight);
        } else {
            self.others.extend(self.current.replace(flight));
        }
    }

    /// After a win in a pack, Continue does not go back to a level of one that was left unsolved.
    pub fn pass_over(&mut self, won: LevelKey) {
        let is_passed =
            |it: &mut SavedFlight| it.mode.pack().is_some() && LevelKey::of(&it.log.level) != won;
        self.others.extend(self.current.take_if(is_passed));
    }

    pub fn remove(&mut self, is_stale: impl Fn(&SavedFlight) -> bool) {
        self.current.take_if(|flight| is_stale(flight));
        self.others.retain(|flight| !is_stale(flight));
    }
}
