//! Unsaved edits in the data folder. A running game holds a lock on each draft that it knows of,
//! so that a second game neither offers nor removes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::document::{Document, SaveError};
use super::migration;
use crate::game::editor::{DraftId, KeptDraft};

pub struct DraftFiles {
    folder: PathBuf,
    locks: BTreeMap<DraftId, File>,
    unsaved: BTreeMap<DraftId, KeptDraft>,
}

impl DraftFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, locks: BTreeMap::new(), unsaved: BTreeMap::new() }
    }

    /// The drafts that no other running game has, oldest first.
    pub fn load(&mut self, notices: &mut Vec<String>) -> Vec<KeptDraft> {
        let draft_file = |path: PathBuf| match path.extension() {
            Some(ending) if ending == "json" => Some(path),
            _ => migration::renamed_draft(&path),
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let paths = BTreeSet::from_iter(entries.filter_map(|entry| draft_file(entry.path())));
        let mut paths = Vec::from_iter(paths);
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        let mut drafts = Vec::new();
        for path in paths {
            match KeptDraft::read(&path, notices) {
                Ok(draft) => drafts.extend(draft.filter(|draft| self.lock(draft.id))),
                Err(error) => notices.push(error.to_string()),
            }
        }
        drafts
    }

    pub fn keep(&mut self, draft: KeptDraft) {
        self.unsaved.insert(draft.id, draft);
    }

    /// A draft that cannot be removed is only offered once more, so failure is not reported.
    pub fn remove(&mut self, id: DraftId) {
        self.unsaved.remove(&id);
        self.locks.remove(&id);
        for ending in ["json", "lock"] {
            _ = fs::remove_file(self.path(id, ending));
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn flush(&mut self, notices: &mut Vec<String>) -> Result<(), SaveError> {
        while let Some((&id, draft)) = self.unsaved.first_key_value() {
            let path = self.path(id, "json");
            if KeptDraft::read(&path, notices).ok().flatten().as_ref() != Some(draft) {
                draft.write(&path)?;
            }
            self.lock(id);
            self.unsaved.remove(&id);
        }
        Ok(())
    }

    /// False if another game has it. Where there can be no lock, nobody has.
    fn lock(&mut self, id: DraftId) -> bool {
        if self.locks.contains_key(&id) {
            return true;
        }
        let Ok(file) = File::create(self.path(id, "lock")) else { return true };
        let is_free = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        self.locks.extend(is_free.then_some((id, file)));
        is_free
    }

    fn path(&self, DraftId(id): DraftId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }
}
