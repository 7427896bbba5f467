//! A level being edited, with its undo history.

use std::collections::BTreeSet;
use std::mem;

use safewalk::{Bay, Grid, Idea, Position, Puzzle, Size, Text, Tile};
use serde::{Deserialize, Serialize};

use super::pins;
use crate::game::as_text;
use crate::game::levels::LevelFile;
use crate::game::wording::counted;

/// Tells one editor's unsaved work from another's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DraftId(#[serde(with = "as_text")] pub u64);

/// What is kept of unsaved work when the game ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedDraft {
    pub id: DraftId,
    #[serde(with = "as_text::playable")]
    pub level: Puzzle,
    pub file: Option<LevelFile>,
}

/// The name of an edit, and the level that undoing or redoing it gives.
#[derive(Debug, Clone)]
struct Edit {
    level: Puzzle,
    name: String,
}

#[derive(Debug, Clone)]
pub struct Draft {
    pub id: DraftId,
    /// `None` until it is first saved.
    pub file: Option<LevelFile>,
    level: Puzzle,
    /// The level as it was opened or last saved; `None` if it exists nowhere else.
    original: Option<Puzzle>,
    history: Vec<Edit>,
    undone: Vec<Edit>,
    /// How many edits came before the one that put a whole other level in this one's place.
    replaced_after: Option<usize>,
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
            history: Vec::new(),
            undone: Vec::new(),
            replaced_after: None,
        }
    }

    pub fn recover(SavedDraft { id, level, file }: SavedDraft) -> Self {
        Self { original: None, ..Self::new(id, level, file) }
    }

    pub fn to_save(&self) -> SavedDraft {
        // JSON cannot hold a path that is not Unicode, and the work matters more than its name.
        let file = self.target().filter(|file| file.path.to_str().is_some());
        SavedDraft { id: self.id, level: self.level.clone(), file }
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
        self.replaced_after = None;
    }

    /// Makes a change as one undo, unless it changes nothing.
    pub fn edit(&mut self, name: impl ToString, change: impl FnOnce(&mut Puzzle)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level != before {
            self.replaced_after.take_if(|edits| *edits >= self.history.len());
            self.history.push(Edit { level: before, name: name.to_string() });
            self.undone.clear();
        }
    }

    /// Where to save. After starting over, the file holds a different level, so it counts as
    /// unseen and the author is asked before it is replaced.
    pub fn target(&self) -> Option<LevelFile> {
        let file = self.file.clone()?;
        Some(LevelFile { seen: file.seen.filter(|_| !self.has_started_over()), ..file })
    }

    pub fn has_started_over(&self) -> bool {
        self.replaced_after.is_some_and(|edits| edits < self.history.len())
    }

    /// An edit that leaves nothing of the level that was here.
    pub fn start_over(&mut self, name: impl ToString, change: impl FnOnce(&mut Puzzle)) {
        let (edits, had_started_over) = (self.history.len(), self.has_started_over());
        let was_blank = self.level.map.bays_of(Tile::Clean).count() == self.level.map.size().bays();
        self.edit(name, change);
        if !had_started_over && !was_blank && self.history.len() > edits {
            self.replaced_after = Some(edits);
        }
    }

    /// Takes the map, health, pins and locks of `other`, and any title, author and note it has, as one undo.
    pub fn adopt(&mut self, name: impl ToString, other: Puzzle) {
        self.start_over(name, |level| {
            level.map = other.map;
            level.health = other.health;
            level.winnable = other.winnable;
            (level.pins, level.locked) = (other.pins, other.locked);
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

    pub fn toggle_pin(&mut self, idea: Idea) {
        let verb = if self.level.pins.contains(&idea) { "unpinning" } else { "pinning" };
        self.edit(format!("{verb} {}", pins::name(idea)), |level| {
            level.pins = &level.pins ^ &[idea].into();
        });
    }

    /// Locks `bays`, or unlocks them if all are locked. True if they are locked now.
    pub fn toggle_lock(&mut self, bays: BTreeSet<Position>) -> bool {
        let locks = !bays.is_subset(&self.level.locked);
        let name = format!(
            "{} {}",
            if locks { "locking" } else { "unlocking" },
            counted(bays.len(), "bay")
        );
        self.edit(name, |level| {
            level.locked = if locks { &level.locked | &bays } else { &level.locked - &bays };
        });
        locks
    }

    /// Gives the name of the edit, if there was one.
    pub fn undo(&mut self) -> Option<String> {
        step(&mut self.level, &mut self.history, &mut self.undone)
    }

    pub fn redo(&mut self) -> Option<String> {
        step(&mut self.level, &mut self.undone, &mut self.history)
    }
}

fn step(level: &mut Puzzle, from: &mut Vec<Edit>, to: &mut Vec<Edit>) -> Option<String> {
    let Edit { level: other, name } = from.pop()?;
    to.push(Edit { level: mem::replace(level, other), name: name.clone() });
    Some(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::level;

    #[test]
    fn undoing_back_to_the_saved_level_leaves_nothing_unsaved() {
        let mut draft = Draft::new(DraftId(1), level("..."), None);
        draft.edit("nothing", |edited| *edited = level("..."));
        assert!(draft.undo().is_none(), "a change of nothing is no edit");
        draft.edit("a fire", |edited| *edited = level("#.."));
        assert!(draft.has_unsaved_edits());
        assert!(draft.undo().unwrap() == "a fire" && !draft.has_unsaved_edits());
        assert!(draft.redo().unwrap() == "a fire" && *draft.level() == level("#.."));
    }
}
