//! Where the level being played came from, which decides what an ending counts for and what is next.

use std::path::PathBuf;

use jiff::civil::Date;
use safewalk::LevelId;
use serde::{Deserialize, Serialize};

use super::file::LevelFile;
use super::text_serde;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Origin {
    Pack {
        /// `None` for the campaign.
        folder: Option<PathBuf>,
        /// Such as `First flights 2/8`.
        place: String,
        /// Some levels of its chapter cannot be won.
        is_go_no_go: bool,
        file: Option<LevelFile>,
    },
    Quick {
        #[serde(with = "text_serde")]
        id: LevelId,
    },
    Daily {
        date: Date,
        /// Opened on its own date, so it counts towards the streak.
        on_the_day: bool,
    },
    GoNoGo {
        /// Its first ending has been counted.
        settled: bool,
    },
    /// A file, a share code or a paste.
    Single {
        name: String,
        file: Option<LevelFile>,
    },
    Playtest,
}

impl Origin {
    /// Whether the player must judge if the level can be won, so that par would be a clue.
    pub fn is_go_no_go(&self) -> bool {
        matches!(self, Self::GoNoGo { .. } | Self::Pack { is_go_no_go: true, .. })
    }

    pub fn file(&self) -> Option<&LevelFile> {
        match self {
            Self::Pack { file, .. } | Self::Single { file, .. } => file.as_ref(),
            _ => None,
        }
    }

    /// JSON cannot hold a path that is not Unicode, and the crossing matters more than the path.
    pub fn for_saving(&self) -> Self {
        let unnamed = |_| Self::Single { name: String::new(), file: None };
        serde_json::to_value(self).map_or_else(unnamed, |_| self.clone())
    }
}
