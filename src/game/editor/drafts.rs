//! The levels with unsaved edits.

use std::path::{Path, PathBuf};

use safewalk::Text;

use super::{Draft, DraftId, SavedDraft};

#[derive(Debug, Default)]
pub struct Drafts {
    /// Those that no editor has open, the latest last.
    left: Vec<Draft>,
    /// The names of those that an editor has open.
    open: Vec<(DraftId, Text)>,
}

impl Drafts {
    pub fn new(kept: Vec<SavedDraft>) -> Self {
        Self { left: kept.into_iter().map(Draft::recover).collect(), open: Vec::new() }
    }

    pub fn latest_left(&self) -> Option<&Draft> {
        self.left.last()
    }

    /// The latest that was left of the file at `path`, or with no file.
    pub fn left_of(&self, path: Option<&Path>) -> Option<&Draft> {
        self.left.iter().rfind(|draft| draft.file.as_ref().map(|file| &*file.path) == path)
    }

    pub fn left_in(&self, folder: &Path) -> impl Iterator<Item = &Draft> {
        let is_in = move |draft: &&Draft| {
            draft.file.as_ref().is_some_and(|file| file.path.starts_with(folder))
        };
        self.left.iter().filter(is_in)
    }

    pub fn open(&self) -> &[(DraftId, Text)] {
        &self.open
    }

    pub fn note_open(&mut self, id: DraftId, name: Text) {
        self.remove(id);
        self.open.push((id, name));
    }

    pub fn leave(&mut self, draft: Draft) {
        self.remove(draft.id);
        self.left.push(draft);
    }

    /// Updates the paths of left drafts whose files have `moved`.
    pub fn follow(&mut self, moved: impl Fn(&Path) -> Option<PathBuf>) {
        for file in self.left.iter_mut().filter_map(|draft| draft.file.as_mut()) {
            file.follow(&moved);
        }
    }

    /// Takes the drafts as they are on disk.
    pub fn refresh(&mut self, mut saved: Vec<SavedDraft>) {
        saved.retain(|draft| self.open.iter().all(|(open, _)| *open != draft.id));
        self.left = saved.into_iter().map(|draft| self.take(draft)).collect();
    }

    /// The draft that `saved` is, with its undo history if it was left here and has not changed.
    pub fn take(&mut self, saved: SavedDraft) -> Draft {
        let own = self.remove(saved.id).filter(|own| own.to_save() == saved);
        own.unwrap_or_else(|| Draft::recover(saved))
    }

    /// Forgets a draft, and gives it if no editor had it open.
    pub fn remove(&mut self, id: DraftId) -> Option<Draft> {
        self.open.retain(|(open, _)| *open != id);
        let index = self.left.iter().position(|draft| draft.id == id)?;
        Some(self.left.remove(index))
    }
}
