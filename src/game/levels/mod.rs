//! Collections of levels, and how a level is recognised.

mod bundle;
mod campaign;
mod chapters;
mod level_file;
pub mod names;
mod pack;
pub mod pack_code;
mod riddles;
mod upcoming;

use safewalk::{Health, Puzzle, Rules, least_burn};
use serde::{Deserialize, Serialize};

pub use bundle::{Bundle, Part};
pub use campaign::campaign;
pub use chapters::{Chapter, Chapters};
pub use level_file::{FileId, Fingerprint, LevelFile};
pub use names::natural_key;
pub use pack::{Entry, Pack};
pub use riddles::{FIRST_EDITION, Listing, riddles};
pub use upcoming::{Upcoming, generated};

/// Where a mode's levels come from.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LevelKind {
    Classic,
    /// A generated one.
    Mission,
    Riddle,
}

impl LevelKind {
    pub fn rules(self) -> Rules {
        if self == Self::Classic { Rules::Classic } else { Rules::Mission }
    }
}

impl From<Rules> for LevelKind {
    fn from(rules: Rules) -> Self {
        if rules == Rules::Classic { Self::Classic } else { Self::Mission }
    }
}

/// Stands for a level's map and health, so that results survive a new title or file name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelKey {
    pub rules: Rules,
    pub fingerprint: Fingerprint,
}

impl LevelKey {
    /// The text that is hashed is a stored format.
    pub fn of(level: &Puzzle) -> Self {
        let needed = || level.map.classic().map(|grid| Health::needed_for(least_burn(grid)));
        let health = level.health.or_else(needed).map_or(0, Health::get);
        let fingerprint = Fingerprint::of(format!("{health}\n{}", level.map).as_bytes());
        Self { rules: level.map.rules(), fingerprint }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::level;

    #[test]
    fn a_key_follows_the_map_and_health_alone() {
        let key = |text| LevelKey::of(&level(text));
        assert_eq!(key("title: One\nhealth: 2\n.#."), key("title: Two\n.#."));
        assert_ne!(key("health: 2\n.#."), key("health: 3\n.#."));
        assert_ne!(key("..\n.."), key("...."));
    }
}
