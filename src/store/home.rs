//! The data folder: progress, settings, unsaved drafts, key bindings and the player's own levels.

use std::path::PathBuf;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::document::{self, Trouble};
use super::{reason, shown};
use crate::game::draft::{DraftId, KeptDraft};
use crate::game::progress::{Change, Progress};
use crate::game::settings::{Setting, Settings};

/// Everything that was saved, as the game starts.
#[derive(Debug, Default)]
pub struct Saved {
    pub progress: Progress,
    pub settings: Settings,
    /// The latest comes last.
    pub drafts: Vec<KeptDraft>,
    /// The text of the file of key bindings.
    pub keys: String,
    /// What the player should be told of the files.
    pub notices: Vec<String>,
}

pub struct Home {
    folder: PathBuf,
    /// What this game knows, to start again from if a file is lost or damaged while it runs.
    progress: Progress,
    settings: Settings,
    /// Changes that a failed write has kept from the disk. They go with the next one.
    unsaved: Vec<Change>,
}

impl Home {
    /// `SAFEWALK_HOME`, else the platform's data folder, else one in the working directory.
    pub fn locate() -> PathBuf {
        let chosen =
            env::var_os("SAFEWALK_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || {
            choose_native_strategy()
                .map_or(".safewalk".into(), |base| base.data_dir().join("safewalk"))
        };
        chosen.unwrap_or_else(usual)
    }

    pub fn open(folder: PathBuf) -> (Self, Saved) {
        let mut home = Self {
            folder,
            progress: Progress::default(),
            settings: Settings::default(),
            unsaved: Vec::new(),
        };
        let mut notices = Vec::new();
        home.progress =
            or_notice(document::read(&home.progress_file()), &mut notices).unwrap_or_default();
        // A folder that cannot be used is one piece of news, not one for each file.
        let is_usable = home.folder.is_dir();
        if is_usable {
            home.settings =
                or_notice(document::read(&home.settings_file()), &mut notices).unwrap_or_default();
        }
        let drafts = home
            .draft_files()
            .iter()
            .filter_map(|path| or_notice(document::read(path), &mut notices))
            .collect();
        let keys = match fs::read(home.keys_file()) {
            Err(error) if is_usable && error.kind() != io::ErrorKind::NotFound => {
                notices.push(format!(
                    "Cannot read {}: {}.",
                    shown(&home.keys_file()),
                    reason(&error)
                ));
                String::new()
            }
            bytes => String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned(),
        };
        let saved = Saved {
            progress: home.progress.clone(),
            settings: home.settings,
            drafts,
            keys,
            notices,
        };
        (home, saved)
    }

    pub fn my_levels(&self) -> PathBuf {
        self.folder.join("levels")
    }

    pub fn keys_file(&self) -> PathBuf {
        self.folder.join("keys.toml")
    }

    pub fn record(&mut self, change: Change) -> Result<(), Trouble> {
        self.progress.apply(change.clone());
        self.unsaved.retain(|earlier| !change.outdates(earlier));
        self.unsaved.push(change);
        let saved = document::update(&self.progress_file(), &self.progress, |progress| {
            self.unsaved.iter().for_each(|change| progress.apply(change.clone()));
        });
        if matches!(saved, Ok(()) | Err(Trouble::SetAside(_))) {
            self.unsaved.clear();
        }
        saved
    }

    pub fn set(&mut self, setting: Setting) -> Result<(), Trouble> {
        self.settings.apply(setting);
        document::update(&self.settings_file(), &self.settings, |settings| settings.apply(setting))
    }

    pub fn keep_draft(&self, draft: &KeptDraft) -> Result<(), Trouble> {
        document::write(&self.draft_file(draft.id), draft)
    }

    /// A draft that cannot be removed is only offered once more, so failure is not reported.
    pub fn drop_draft(&self, id: DraftId) {
        _ = fs::remove_file(self.draft_file(id));
    }

    fn progress_file(&self) -> PathBuf {
        self.folder.join("progress.json")
    }

    fn settings_file(&self) -> PathBuf {
        self.folder.join("settings.json")
    }

    fn draft_file(&self, DraftId(id): DraftId) -> PathBuf {
        self.folder.join("drafts").join(format!("{id}.json"))
    }

    /// Oldest first.
    fn draft_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.join("drafts")).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|e| e == "json"))
            .collect();
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        paths
    }
}

fn or_notice<T>(read: Result<Option<T>, Trouble>, notices: &mut Vec<String>) -> Option<T> {
    read.unwrap_or_else(|trouble| {
        notices.push(trouble.to_string());
        None
    })
}

#[cfg(test)]
mod tests;
