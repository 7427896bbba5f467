//! Unsaved edits in the data folder. A running game holds a lock on each draft that it knows of,
//! so that a second game neither offers nor removes it.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use safewalk::Rules;

use super::document::{self, Document, Trouble};
use crate::game::editor::{DraftId, KeptDraft};

impl Document for KeptDraft {
    const VERSION: u64 = 1;
}

pub struct DraftFiles {
    folder: PathBuf,
    claims: BTreeMap<DraftId, File>,
    unsaved: BTreeMap<DraftId, KeptDraft>,
}

/// A release that knows no missions reads only the first.
fn extension(rules: Rules) -> &'static str {
    if rules == Rules::Classic { "json" } else { "mission" }
}

impl DraftFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, claims: BTreeMap::new(), unsaved: BTreeMap::new() }
    }

    /// The drafts that no other running game has, oldest first.
    pub fn load(&mut self) -> Vec<Result<KeptDraft, Trouble>> {
        let is_draft = |path: &PathBuf| {
            let ending = path.extension().unwrap_or_default();
            Rules::ALL.iter().any(|&rules| ending == extension(rules))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_draft).collect();
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        let read = paths.iter().filter_map(|path| document::read::<KeptDraft>(path).transpose());
        read.filter(|draft| draft.as_ref().map_or(true, |draft| self.claim(draft.id))).collect()
    }

    pub fn keep(&mut self, draft: KeptDraft) {
        self.unsaved.insert(draft.id, draft);
    }

    /// A draft that cannot be removed is only offered once more, so failure is not reported.
    pub fn remove(&mut self, id: DraftId) {
        self.unsaved.remove(&id);
        self.claims.remove(&id);
        for ending in Rules::ALL.iter().map(|&rules| extension(rules)).chain(["lock"]) {
            _ = fs::remove_file(self.path(id, ending));
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn flush(&mut self) -> Result<(), Trouble> {
        while let Some((id, draft)) = self.unsaved.pop_first() {
            if let Err(trouble) = self.write(&draft) {
                self.unsaved.insert(id, draft);
                return Err(trouble);
            }
        }
        Ok(())
    }

    fn write(&mut self, draft: &KeptDraft) -> Result<(), Trouble> {
        let rules = draft.level.map.rules();
        let path = self.path(draft.id, extension(rules));
        if !holds(&path, draft) {
            document::write(&path, draft)?;
        }
        self.claim(draft.id);
        for &other in Rules::ALL.iter().filter(|&&other| other != rules) {
            _ = fs::remove_file(self.path(draft.id, extension(other)));
        }
        Ok(())
    }

    /// False if another game has it. Where there can be no lock, nobody has.
    fn claim(&mut self, id: DraftId) -> bool {
        if self.claims.contains_key(&id) {
            return true;
        }
        let Ok(file) = File::create(self.path(id, "lock")) else { return true };
        let is_free = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        self.claims.extend(is_free.then_some((id, file)));
        is_free
    }

    fn path(&self, DraftId(id): DraftId, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }
}

fn holds(path: &Path, draft: &KeptDraft) -> bool {
    matches!(document::read::<KeptDraft>(path), Ok(Some(found)) if found == *draft)
}
