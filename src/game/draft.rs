//! A level being edited, with its undo history.

use std::mem;

use safewalk::{Bay, Grid, Level, Size, Text};
use serde::{Deserialize, Serialize};

use super::file::LevelFile;
use super::text_serde;

/// Tells one editor's unsaved work from another's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftId(#[serde(with = "text_serde")] pub u64);

/// What is kept of unsaved work when the game ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptDraft {
    pub id: DraftId,
    #[serde(with = "text_serde::level")]
    pub level: Level,
    pub file: Option<LevelFile>,
}

#[derive(Debug, Clone)]
pub struct Draft {
    pub id: DraftId,
    /// `None` until it is first saved.
    pub file: Option<LevelFile>,
    level: Level,
    /// The level as it was opened or last saved; `None` if it exists nowhere else.
    original: Option<Level>,
    undone: Vec<Level>,
    redone: Vec<Level>,
}

pub const BLANK_SIZE: Size = Size::new(8, 12);

pub fn blank_level(size: Size) -> Option<Level> {
    Grid::from_fn(size, |_| Bay::Clean).ok().map(|grid| Level::new(grid, None))
}

impl Draft {
    pub fn new(id: DraftId, level: Level, file: Option<LevelFile>) -> Self {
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

    pub fn level(&self) -> &Level {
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

    pub fn saved_as(&mut self, level: Level, file: LevelFile) {
        (self.original, self.file) = (Some(level), Some(file));
    }

    /// Makes a change as one undo, unless it changes nothing.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level != before {
            self.undone.push(before);
            self.redone.clear();
        }
    }

    pub fn undo(&mut self) -> bool {
        step(&mut self.level, &mut self.undone, &mut self.redone)
    }

    pub fn redo(&mut self) -> bool {
        step(&mut self.level, &mut self.redone, &mut self.undone)
    }
}

fn step(level: &mut Level, from: &mut Vec<Level>, to: &mut Vec<Level>) -> bool {
    from.pop().map(|other| to.push(mem::replace(level, other))).is_some()
}

#[cfg(test)]
mod tests {
    use safewalk::Position;

    use super::super::testing::level;
    use super::*;

    #[test]
    fn undoing_back_to_the_saved_level_leaves_nothing_unsaved() {
        let mut draft = Draft::new(DraftId(1), level("..."), None);
        draft.edit(|level| level.grid.set(Position::START, Bay::Clean));
        assert!(!draft.undo(), "a change of nothing is no edit");
        draft.edit(|level| level.grid.set(Position::START, Bay::Scorched));
        assert!(draft.has_unsaved_edits());
        assert!(draft.undo() && !draft.has_unsaved_edits());
        assert!(draft.redo() && draft.level().grid.is_scorched(Position::START));
    }
}
