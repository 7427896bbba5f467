//! Unsaved edits in the data folder. A running game holds a lock on each draft that it knows of,
//! so that a second game neither offers nor removes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use super::document::{Document, DocumentError};
use super::migration;
use crate::game::editor::{DraftId, SavedDraft};
use crate::game::files::{Lock, Storage};

pub struct DraftFiles {
    folder: PathBuf,
    locks: BTreeMap<DraftId, Lock>,
    unsaved: BTreeMap<DraftId, SavedDraft>,
}

impl DraftFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, locks: BTreeMap::new(), unsaved: BTreeMap::new() }
    }

    /// The drafts that no other running game has, oldest first.
    pub fn load(&mut self, storage: &dyn Storage, notices: &mut Vec<String>) -> Vec<SavedDraft> {
        let draft_file = |path: PathBuf| match path.extension() {
            Some(ending) if ending == "json" => Some(path),
            _ => migration::renamed_draft(storage, &path),
        };
        let files = storage.list(&self.folder).unwrap_or_default();
        let mut paths =
            Vec::from_iter(BTreeSet::from_iter(files.into_iter().filter_map(draft_file)));
        paths.sort_by_cached_key(|path| storage.modified(path));
        let mut drafts = Vec::new();
        for path in paths {
            match SavedDraft::read(storage, &path, notices) {
                Ok(draft) => drafts.extend(draft.filter(|draft| self.lock(storage, draft.id))),
                Err(error) => notices.push(error.to_string()),
            }
        }
        drafts
    }

    pub fn keep(&mut self, draft: SavedDraft) {
        self.unsaved.insert(draft.id, draft);
    }

    /// A draft that cannot be removed is only offered once more, so failure is not reported.
    pub fn remove(&mut self, storage: &dyn Storage, id: DraftId) {
        self.unsaved.remove(&id);
        self.locks.remove(&id);
        for ending in ["json", "lock"] {
            _ = storage.remove(&self.path(id, ending));
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn flush(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<String>,
    ) -> Result<(), DocumentError> {
        while let Some((&id, draft)) = self.unsaved.first_key_value() {
            let path = self.path(id, "json");
            if SavedDraft::read(storage, &path, notices).ok().flatten().as_ref() != Some(draft) {
                draft.write(storage, &path)?;
            }
            self.lock(storage, id);
            self.unsaved.remove(&id);
        }
        Ok(())
    }

    /// False if another game has it. Where there can be no lock, nobody has.
    fn lock(&mut self, storage: &dyn Storage, id: DraftId) -> bool {
        if self.locks.contains_key(&id) {
            return true;
        }
        let Ok(lock) = storage.lock(&self.path(id, "lock"), Duration::ZERO) else { return true };
        lock.map(|lock| self.locks.insert(id, lock)).is_some()
    }

    fn path(&self, DraftId(id): DraftId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }
}
