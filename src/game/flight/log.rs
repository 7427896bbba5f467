//! What is saved of a flight. Its shape is a stored format.

use safewalk::{Direction, Puzzle, Route};
use serde::{Deserialize, Serialize};

use crate::game::as_text;

/// One thing the player did, and so one undo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Fly(#[serde(with = "as_text")] Route),
    /// As `Fly`, but a spare takes each burn that would lose the drone.
    Spared(#[serde(with = "as_text")] Route),
    /// Back to when this many moves had been made. A restart is a rewind to 0.
    Rewind(usize),
    GiveUp,
    CallImpossible,
}

impl Act {
    pub fn fly(moves: impl IntoIterator<Item = Direction>) -> Self {
        Self::Fly(moves.into_iter().collect())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Log {
    #[serde(with = "as_text::playable")]
    pub level: Puzzle,
    pub(super) acts: Vec<Act>,
    /// How many of the acts are done; the rest were undone, and can be redone.
    pub(super) done: usize,
    /// How often the solver has helped. Undo does not lower it, and nor does a night in mid-air.
    pub help: u32,
    /// An ending has given the verdict away, so a later call of impossible earns only one star.
    pub verdict_told: bool,
    /// The shape of each try that was lost, called or restarted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) tries: Vec<String>,
}

impl Log {
    pub fn new(level: Puzzle) -> Self {
        Self { level, acts: Vec::new(), done: 0, help: 0, verdict_told: false, tries: Vec::new() }
    }

    /// A level that has only been given other words is the same level.
    pub fn is_of(&self, level: &Puzzle) -> bool {
        self.level.map == level.map && self.level.health == level.health
    }

    /// This flight, in its level as that is worded now.
    pub fn in_level(&self, level: &Puzzle) -> Self {
        Self { level: level.clone(), ..self.clone() }
    }

    pub fn has_same_acts(&self, other: &Self) -> bool {
        (&self.acts, self.done) == (&other.acts, other.done)
    }

    pub fn is_untouched(&self) -> bool {
        self.acts.is_empty() && self.help == 0
    }
}
