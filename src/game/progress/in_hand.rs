//! What a player who comes back goes on with.

use serde::{Deserialize, Serialize};

use super::expedition::Run;
use super::{Change, Progress, SavedFlight};

#[derive(Debug, Clone, Copy)]
pub enum InHand<'a> {
    Flight(&'a SavedFlight),
    Expedition(&'a Run),
}

/// What a player has been doing. Its shape is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Activity {
    Pack,
    OtherLevel,
    Expedition,
}

impl Activity {
    pub fn of(change: &Change) -> Option<Self> {
        match change {
            Change::Place(..) => Some(Self::Pack),
            Change::Flight(new) if new.log.is_untouched() => None,
            Change::Flight(new) if new.mode.pack().is_some() => Some(Self::Pack),
            Change::Flight(_) => Some(Self::OtherLevel),
            Change::Run(..) => Some(Self::Expedition),
            _ => None,
        }
    }
}

impl Progress {
    /// Whichever was played last. An expedition that was left for a pack's road makes way for that.
    pub fn in_hand(&self) -> Option<InHand<'_>> {
        let flight = self.latest().map(InHand::Flight);
        let run = self.expeditions.unfinished(None).map(InHand::Expedition);
        match self.activity {
            Some(Activity::Pack) => flight,
            Some(Activity::Expedition) => run.or(flight),
            Some(Activity::OtherLevel) | None => flight.or(run),
        }
    }
}
