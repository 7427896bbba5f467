//! A level being edited, with its undo history.

use std::mem;

use safewalk::{Bay, Grid, Puzzle, Size, Text};
use serde::{Deserialize, Serialize};

use crate::game::as_text;
use crate::game::levels::LevelFile;

/// Tells one editor's unsaved work from another's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DraftId(#[serde(with = "as_text")] pub u64);

/// What is kept of unsaved work when the game ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptDraft {
    pub id: DraftId,
    #[serde(serialize_with = "as_text::serialize", deserialize_with = "as_text::playable")]
    pub level: Puzzle,
    pub file: Option<LevelFile>,
}

#[derive(Debug, Clone)]
pub struct Draft {
    pub id: DraftId,
    /// `None` until it is first saved.
    pub file: Option<LevelFile>,
    level: Puzzle,
    /// The level as it was opened or last saved; `None` if it exists nowhere else.
    original: Option<Puzzle>,
    undone: Vec<Puzzle>,
    redone: Vec<Puzzle>,
}

pub const BLANK_SIZE: Size = Size::new(8, 12);

pub fn blank_level(size: Size) -> Option<Puzzle> {
    Grid::from_fn(size, |_| Bay::Clean).ok().map(|grid| Puzzle::new(grid.into(), None))
}

impl Draft {
    pub fn new(id: DraftId, level: Puzzle, file: Option<LevelFile>) -> Self {
        Self {
            id,
            file,
            original: Some(level.clone()),
            level,
            undone: Vec::new(),
            redone: Vec::new(),
        }
    }

    pub fn recover(KeptDraft { id, level, file }: KeptDraft) -> Self {
        Self { original: None, ..Self::new(id, level, file) }
    }

    pub fn to_keep(&self) -> KeptDraft {
        // JSON cannot hold a path that is not Unicode, and the work matters more than its name.
        let file = self.file.clone().filter(|file| file.path.to_str().is_some());
        KeptDraft { id: self.id, level: self.level.clone(), file }
    }

    pub fn level(&self) -> &Puzzle {
        &self.level
    }

    /// Its file's name, or else its title.
    pub fn name(&self) -> Text {
        match self.file.as_ref().and_then(|file| file.path.file_name()) {
            Some(name) => Text::new(&name.to_string_lossy()),
            None if self.level.title.is_empty() => Text::new("Untitled"),
            None => self.level.title.clone(),
        }
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.original.as_ref() != Some(&self.level)
    }

    pub fn saved_as(&mut self, level: Puzzle, file: LevelFile) {
        self.original = Some(level);
        self.file = Some(file);
    }

    /// Makes a change as one undo, unless it changes nothing.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level != before {
            self.undone.push(before);
            self.redone.clear();
        }
    }

    /// Takes the map and health of `other`, and whatever words it has, as one undo.
    pub fn adopt(&mut self, other: Puzzle) {
        self.edit(|level| {
            level.map = other.map;
            level.health = other.health;
            level.winnable = other.winnable;
            for (own, theirs) in [
                (&mut level.title, other.title),
                (&mut level.author, other.author),
                (&mut level.note, other.note),
            ] {
                if !theirs.is_empty() {
                    *own = theirs;
                }
            }
        });
    }

    pub fn undo(&mut self) -> bool {
        step(&mut self.level, &mut self.undone, &mut self.redone)
    }

    pub fn redo(&mut self) -> bool {
        step(&mut self.level, &mut self.redone, &mut self.undone)
    }
}

fn step(level: &mut Puzzle, from: &mut Vec<Puzzle>, to: &mut Vec<Puzzle>) -> bool {
    from.pop().map(|other| to.push(mem::replace(level, other))).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::level;

    #[test]
    fn undoing_back_to_the_saved_level_leaves_nothing_unsaved() {
        let mut draft = Draft::new(DraftId(1), level("..."), None);
        draft.edit(|edited| *edited = level("..."));
        assert!(!draft.undo(), "a change of nothing is no edit");
        draft.edit(|edited| *edited = level("#.."));
        assert!(draft.has_unsaved_edits());
        assert!(draft.undo() && !draft.has_unsaved_edits());
        assert!(draft.redo() && *draft.level() == level("#.."));
    }
}
