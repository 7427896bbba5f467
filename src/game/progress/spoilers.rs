//! What the game has given away of each level today. It is kept apart from any flight, so that no
//! other way into the level starts clean. Its shape is a stored format.

use std::collections::BTreeMap;

use jiff::civil::Date;
use safewalk::{Puzzle, Rules};
use serde::{Deserialize, Serialize};

use crate::game::levels::{Fingerprint, LevelKey};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoilers {
    /// How often the solver has helped.
    pub help: u32,
    /// An ending has told whether it can be won.
    pub verdict: bool,
    /// The solver has shown where the barriers are.
    pub barriers: bool,
}

impl Spoilers {
    pub const NONE: Self = Self { help: 0, verdict: false, barriers: false };
    pub const ROUTE: Self = Self { help: 1, ..Self::NONE };
    pub const VERDICT: Self = Self { verdict: true, ..Self::NONE };
    pub const BARRIERS: Self = Self { barriers: true, ..Self::NONE };
    /// What a look in the editor shows.
    pub const ALL: Self = Self { help: 1, verdict: true, barriers: true };

    pub fn with(self, other: Self) -> Self {
        Self {
            help: self.help.max(other.help),
            verdict: self.verdict || other.verdict,
            barriers: self.barriers || other.barriers,
        }
    }

    /// What they are kept under. A classic floor has the same route and barriers at any health.
    pub fn key(level: &Puzzle) -> SpoilersKey {
        SpoilersKey(match level.map.rules() {
            Rules::Classic => Fingerprint::of(level.map.to_string().as_bytes()),
            _ => LevelKey::of(level).fingerprint,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SpoilersKey(pub(super) Fingerprint);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SpoilersByDay(BTreeMap<Date, BTreeMap<Fingerprint, Spoilers>>);

impl SpoilersByDay {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, date: Date, level: Fingerprint) -> Spoilers {
        self.0.get(&date).and_then(|levels| levels.get(&level)).copied().unwrap_or_default()
    }

    /// Earlier days are forgotten.
    pub fn add(&mut self, date: Date, level: Fingerprint, more: Spoilers) {
        self.0.retain(|&day, _| day >= date);
        let kept = self.0.entry(date).or_default().entry(level).or_default();
        *kept = kept.with(more);
    }
}
