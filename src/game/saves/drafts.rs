//! Unsaved edits in the data folder. A game locks a draft while it has it open in an editor, so
//! that no other game offers, changes or removes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::document::{Document, DocumentError};
use super::migration;
use crate::game::editor::{DraftId, SavedDraft};
use crate::game::files::{Lock, Storage, is_hidden};
use crate::game::levels::LevelFile;

/// Another game holds a lock for a moment as it looks whether a draft is free.
const CLAIM_TIMEOUT: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error("Another window has this draft open.")]
    Open,
    #[error("This draft has been saved or discarded in another window.")]
    Gone,
    #[error("This draft has been edited in another window, so it is kept.")]
    Edited,
}

pub struct DraftFiles {
    folder: PathBuf,
    locks: BTreeMap<DraftId, Lock>,
    unsaved: BTreeMap<DraftId, SavedDraft>,
}

impl DraftFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, locks: BTreeMap::new(), unsaved: BTreeMap::new() }
    }

    /// The drafts that no other game has open, oldest first.
    pub fn load(&self, storage: &dyn Storage, notices: &mut Vec<String>) -> Vec<SavedDraft> {
        let mut drafts = self.read_all(storage, notices);
        drafts.retain(|it| self.unsaved.contains_key(&it.id) || self.is_free(storage, it.id));
        drafts
    }

    /// The files that have unsaved edits, in this game or another.
    pub fn edited_files(&self, storage: &dyn Storage) -> Vec<LevelFile> {
        self.read_all(storage, &mut Vec::new()).into_iter().filter_map(|it| it.file).collect()
    }

    fn read_all(&self, storage: &dyn Storage, notices: &mut Vec<String>) -> Vec<SavedDraft> {
        let draft_file = |path: PathBuf| match path.extension() {
            // Such as the `._1.json` that macOS leaves beside a file.
            _ if is_hidden(&path) => None,
            Some(ending) if ending == "json" => Some(path),
            _ => migration::renamed_draft(storage, &path),
        };
        let files = storage.list(&self.folder).unwrap_or_default();
        let mut paths =
            Vec::from_iter(BTreeSet::from_iter(files.into_iter().filter_map(draft_file)));
        paths.sort_by_cached_key(|path| storage.modified(path));
        let mut drafts = Vec::new();
        for path in paths {
            let told = notices.len();
            match SavedDraft::read(storage, &path, notices) {
                // It has been copied aside.
                Ok(None) if notices.len() > told => _ = storage.remove(&path),
                Ok(draft) => drafts.extend(draft),
                Err(error) => notices.push(error.to_string()),
            }
        }
        drafts.retain(|it| !self.unsaved.contains_key(&it.id));
        drafts.extend(self.unsaved.values().cloned());
        drafts
    }

    /// Locks a draft for an editor, and gives it as it is now.
    pub fn claim(&mut self, storage: &dyn Storage, id: DraftId) -> Result<SavedDraft, DraftError> {
        if !self.lock(storage, id, CLAIM_TIMEOUT) {
            return Err(DraftError::Open);
        }
        let draft = self.unsaved.get(&id).cloned().or_else(|| self.read(storage, id));
        draft.ok_or(DraftError::Gone).inspect_err(|_| self.release(id))
    }

    /// Saves a draft that an editor has open.
    pub fn keep(&mut self, storage: &dyn Storage, draft: SavedDraft) {
        self.lock(storage, draft.id, Duration::ZERO);
        self.unsaved.insert(draft.id, draft);
    }

    pub fn release(&mut self, id: DraftId) {
        self.locks.remove(&id);
    }

    /// Removes a draft that an editor has open. If that fails it is only offered once more.
    pub fn remove(&mut self, storage: &dyn Storage, id: DraftId) {
        self.unsaved.remove(&id);
        _ = storage.remove(&self.path(id, "json"));
        self.release(id);
        _ = storage.remove(&self.path(id, "lock"));
    }

    /// Removes a draft that was left, if it is still as the author saw it.
    pub fn discard(&mut self, storage: &dyn Storage, seen: &SavedDraft) -> Result<(), DraftError> {
        if self.claim(storage, seen.id)?.level != seen.level {
            self.release(seen.id);
            return Err(DraftError::Edited);
        }
        self.remove(storage, seen.id);
        Ok(())
    }

    /// Gives each draft that no other game has open the path to which its file has `moved`.
    pub fn follow(&mut self, storage: &dyn Storage, moved: impl Fn(&Path) -> Option<PathBuf>) {
        for mut draft in self.load(storage, &mut Vec::new()) {
            if draft.file.as_mut().is_some_and(|file| file.follow(&moved)) {
                self.unsaved.insert(draft.id, draft);
            }
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn flush(&mut self, storage: &dyn Storage) -> Result<(), DocumentError> {
        while let Some((&id, draft)) = self.unsaved.first_key_value() {
            if self.read(storage, id).as_ref() != Some(draft) {
                draft.write(storage, &self.path(id, "json"))?;
            }
            self.unsaved.remove(&id);
        }
        Ok(())
    }

    fn read(&self, storage: &dyn Storage, id: DraftId) -> Option<SavedDraft> {
        SavedDraft::read(storage, &self.path(id, "json"), &mut Vec::new()).ok()?
    }

    fn is_free(&self, storage: &dyn Storage, id: DraftId) -> bool {
        let path = self.path(id, "lock");
        self.locks.contains_key(&id)
            || !storage.exists(&path)
            || !matches!(storage.lock(&path, Duration::ZERO), Ok(None))
    }

    /// False if another game has it. Where there can be no lock, nobody has.
    fn lock(&mut self, storage: &dyn Storage, id: DraftId, timeout: Duration) -> bool {
        if self.locks.contains_key(&id) {
            return true;
        }
        let Ok(lock) = storage.lock(&self.path(id, "lock"), timeout) else { return true };
        lock.map(|lock| self.locks.insert(id, lock)).is_some()
    }

    fn path(&self, DraftId(id): DraftId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }
}
