//! What is saved of the mode that a flight counts for. Its shape is a stored format.

use std::ops::Not;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use safewalk::PuzzleId;
use serde::{Deserialize, Serialize};

use super::StoredRoute;
use crate::game::as_text;
use crate::game::levels::LevelFile;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ModeId {
    Pack(InPack),
    Quick(Quick),
    Daily(Daily),
    GoNoGo(Round),
    Single(Single),
}

/// The pack that a level was picked from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PackSource<'a> {
    Campaign,
    Folder(&'a Path),
}

impl ModeId {
    pub fn pack(&self) -> Option<PackSource<'_>> {
        let Self::Pack(InPack { folder, .. }) = self else { return None };
        Some(folder.as_deref().map_or(PackSource::Campaign, PackSource::Folder))
    }

    /// JSON cannot hold a path that is not Unicode, and the flight matters more than the path.
    pub fn for_saving(&self) -> Self {
        let unnamed = |_| Self::Single(Single::default());
        serde_json::to_value(self).map_or_else(unnamed, |_| self.clone())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InPack {
    /// `None` for the campaign. A relative path starts in the data folder.
    pub folder: Option<PathBuf>,
    /// Such as `First flights 2/5`.
    pub place: String,
    /// Some levels of its chapter cannot be won.
    pub is_go_no_go: bool,
    pub file: Option<LevelFile>,
    /// Its author is trying the pack. Such a flight is never saved.
    #[serde(skip)]
    pub is_playtest: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quick {
    #[serde(with = "as_text")]
    pub id: PuzzleId,
    /// It is a generated mission, dealt because no riddle was left.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub replaces_riddle: bool,
    /// The player named it, and what can be named may be impossible.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_in_doubt: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    /// Opened on its own date, so it counts towards the streak.
    pub on_the_day: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_riddle: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// It has been counted towards the streak, which happens once.
    pub is_counted: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Single {
    pub name: String,
    pub file: Option<LevelFile>,
    /// The route that came with the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<StoredRoute>,
}

impl Single {
    pub fn in_file(file: &LevelFile) -> Self {
        Self {
            name: file.path.to_string_lossy().into_owned(),
            file: Some(file.clone()),
            rival: None,
        }
    }
}
