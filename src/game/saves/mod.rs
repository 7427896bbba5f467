//! The data folder: progress, settings, unsaved drafts and key bindings.

mod document;
mod drafts;
mod journal;
mod migration;
mod salvage;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::game::editor::SavedDraft;
use crate::game::files::{Files, Folders, Lock, Storage, reason, shown};
use crate::game::progress::{Change, Progress, Setting, Settings, Update};
use document::DocumentError::{self, Io};
pub use drafts::DraftError;
use drafts::DraftFiles;
use journal::Journal;

/// How long to wait for another game's write, which is far longer than any takes.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// Everything that was saved, as the game starts.
#[derive(Debug, Default)]
pub struct SavedData {
    pub progress: Progress,
    pub settings: Settings,
    /// The latest comes last.
    pub drafts: Vec<SavedDraft>,
    /// The text of the file of key bindings.
    pub keys: String,
    /// What the player should be told of the files.
    pub notices: Vec<String>,
}

/// What other games may have changed since this one started, as it is now.
pub struct Snapshot {
    pub progress: Progress,
    pub drafts: Vec<SavedDraft>,
    pub notices: Vec<String>,
}

/// How things stand after an attempt to save.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SaveReport {
    /// What the player should be told once, such as that a damaged file was set aside.
    pub notices: Vec<String>,
    /// Why some work is not on disk; empty if all of it is.
    pub failures: Vec<String>,
    pub is_draft_at_risk: bool,
    /// How many of [`DataFolder::failed_writes`] there are so far.
    pub failed_writes: usize,
}

pub struct DataFolder {
    pub drafts: DraftFiles,
    progress: Journal<Progress, Change>,
    settings: Journal<Settings, Setting>,
    pub lock_timeout: Duration,
    /// Why each write of a level or a pack has failed, in case the game ends before it can say so.
    pub failed_writes: Vec<String>,
    levels_lock: PathBuf,
}

impl DataFolder {
    pub fn open(storage: &dyn Storage, folders: &Folders) -> (Self, SavedData) {
        let file = |name| folders.data.join(name);
        let mut data = Self {
            drafts: DraftFiles::new(file("drafts")),
            progress: Journal::new(file("progress.json"), Progress::apply),
            settings: Journal::new(file("settings.json"), |settings, &one| settings.apply(one)),
            lock_timeout: LOCK_TIMEOUT,
            failed_writes: Vec::new(),
            levels_lock: file("levels.lock"),
        };
        let mut saved = SavedData::default();
        saved.progress = data.progress.load(storage, &mut saved.notices);
        // A folder that cannot be used gets one notice, not one for each file.
        if storage.is_folder(&folders.data) {
            saved.settings = data.settings.load(storage, &mut saved.notices);
            saved.drafts = data.drafts.load(storage, &mut saved.notices);
            match read_keys(storage, folders) {
                Ok(keys) => saved.keys = keys,
                Err(notice) => saved.notices.push(notice),
            }
        }
        (data, saved)
    }

    pub fn snapshot(&mut self, storage: &dyn Storage) -> Snapshot {
        let mut notices = Vec::new();
        let progress = self.progress.load(storage, &mut notices);
        Snapshot { progress, drafts: self.drafts.load(storage, &mut notices), notices }
    }

    /// Keeps other windows from changing levels or packs meanwhile, where that can be done.
    pub fn lock_levels(&self, storage: &dyn Storage) -> Option<Lock> {
        storage.lock(&self.levels_lock, 5 * self.lock_timeout).ok().flatten()
    }

    pub fn add(&mut self, update: Update) {
        match update {
            Update::Setting(setting) => self.settings.add(setting),
            Update::Progress(change) => {
                self.progress.unsaved.retain(|earlier| !change.outdates(earlier));
                self.progress.add(change);
            }
        }
    }

    /// Writes all that is unsaved. What fails is tried again the next time.
    pub fn flush(&mut self, storage: &dyn Storage) -> SaveReport {
        let mut notices = Vec::new();
        let results = [
            self.progress.flush(storage, self.lock_timeout, &mut notices),
            self.settings.flush(storage, self.lock_timeout, &mut notices),
            self.drafts.flush(storage),
        ];
        let mut errors = Vec::from_iter(results.into_iter().filter_map(Result::err));
        // A full disk stops every file, and is worth one line.
        errors.dedup_by(|a, b| matches!((a, b), (Io(_, a), Io(_, b)) if a.kind() == b.kind()));
        let failures = errors.iter().map(DocumentError::to_string).collect();
        SaveReport {
            notices,
            failures,
            is_draft_at_risk: !self.drafts.is_saved(),
            failed_writes: self.failed_writes.len(),
        }
    }
}

fn read_keys(files: &dyn Files, folders: &Folders) -> Result<String, String> {
    let path = folders.keys_file();
    let decoded =
        |bytes: Vec<u8>| Ok(safewalk::decode_text(&bytes).map_err(io::Error::other)?.into_owned());
    match files.read(&path).and_then(decoded) {
        Ok(text) => Ok(text),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(format!("Cannot read {}: {}.", shown(&path), reason(&error))),
    }
}
