//! Work that waits for a disk or takes long, done away from the keys.

use std::path::Path;

use safewalk::{Form, Grading, Grid, Level, grade, write_level};

use crate::game::draft::{DraftId, KeptDraft};
use crate::game::file::LevelFile;
use crate::game::progress::Change;
use crate::game::settings::Setting;
use crate::store::Home;
use crate::store::input::InputError;
use crate::store::level_file::{self, SaveError};
use crate::store::packs::Playable;

/// A write. These are done in order, and all before the game ends.
#[derive(Debug)]
pub enum Job {
    Record(Change),
    Set(Setting),
    KeepDraft(KeptDraft),
    DropDraft(DraftId),
    SaveLevel(SaveRequest),
}

#[derive(Debug, Clone)]
pub struct SaveRequest {
    pub draft: DraftId,
    pub level: Level,
    pub file: LevelFile,
    /// The author has agreed to replace whatever is in the file.
    pub replace: bool,
}

/// Why something is opened, which decides what is said if it cannot be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    MyLevels,
    /// The pack of the saved crossing, so that it has a next level.
    Continue,
}

#[derive(Debug)]
pub enum Outcome {
    Notice(String),
    /// With the notice of why.
    DraftNotKept(String),
    Saved(SaveRequest, Result<LevelFile, SaveError>),
    Opened(Result<Playable, InputError>, Purpose),
    Graded(Grid, Option<Grading>),
}

impl Job {
    pub fn run(self, home: &mut Home) -> Option<Outcome> {
        let saved = match self {
            Self::Record(change) => home.record(change),
            Self::Set(setting) => home.set(setting),
            Self::KeepDraft(draft) => {
                return home
                    .keep_draft(&draft)
                    .err()
                    .map(|why| Outcome::DraftNotKept(why.to_string()));
            }
            Self::DropDraft(id) => {
                home.drop_draft(id);
                Ok(())
            }
            Self::SaveLevel(request) => {
                let result = level_file::save(
                    &request.file,
                    &write_level(&request.level, Form::Bay),
                    request.replace,
                );
                return Some(Outcome::Saved(request, result));
            }
        };
        saved.err().map(|trouble| Outcome::Notice(trouble.to_string()))
    }
}

pub fn opened(path: &Path, purpose: Purpose) -> Outcome {
    Outcome::Opened(Playable::load(path), purpose)
}

pub fn graded(grid: Grid) -> Outcome {
    let grading = grade(&grid);
    Outcome::Graded(grid, grading)
}
