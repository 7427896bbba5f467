//! Levels in order, in chapters.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use safewalk::{Puzzle, Text};

use super::{LevelFile, LevelKey};

#[derive(Debug, Clone)]
pub struct Entry {
    pub chapter: Text,
    /// Its title or, without one, its file's name.
    pub name: Text,
    pub level: Puzzle,
    pub key: LevelKey,
    pub file: Option<LevelFile>,
}

impl Entry {
    pub fn new(chapter: Text, path: &Path, level: Puzzle, file: Option<LevelFile>) -> Self {
        let stem = Text::new(&path.file_stem().unwrap_or_default().to_string_lossy());
        Self {
            chapter,
            name: if level.title.is_empty() { stem } else { level.title.clone() },
            key: LevelKey::of(&level),
            level,
            file,
        }
    }
}

/// Never empty.
#[derive(Debug, Clone)]
pub struct Pack {
    pub name: Text,
    /// `None` for the campaign.
    pub folder: Option<PathBuf>,
    entries: Vec<Entry>,
}

impl Pack {
    pub fn new(name: Text, folder: Option<PathBuf>, mut entries: Vec<Entry>) -> Option<Self> {
        // Generated levels share a few titles, and their files' names tell them apart.
        let mut uses = HashMap::<Text, usize>::new();
        for entry in &entries {
            *uses.entry(entry.level.title.clone()).or_default() += 1;
        }
        for Entry { name, level, file, .. } in &mut entries {
            if let Some(stem) = file.as_ref().and_then(|file| file.path.file_stem())
                && !level.title.is_empty()
                && uses[&level.title] > 1
            {
                *name = Text::new(&format!("{} {name}", stem.display()));
            }
        }
        (!entries.is_empty()).then_some(Self { name, folder, entries })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The levels in the same chapter as the one at `index`.
    pub fn chapter_of(&self, index: usize) -> impl Iterator<Item = (usize, &Entry)> {
        let chapter = &self.entries[index].chapter;
        self.entries.iter().enumerate().filter(move |(_, entry)| entry.chapter == *chapter)
    }

    /// Whether some level in the chapter of the one at `index` cannot be won.
    pub fn chapter_has_impossible(&self, index: usize) -> bool {
        self.chapter_of(index).any(|(_, entry)| !entry.level.is_meant_to_be_winnable())
    }

    /// Takes the new contents of a file of the pack, which the editor has just saved.
    pub fn refresh(&mut self, file: &LevelFile, level: &Puzzle) {
        for entry in &mut self.entries {
            if entry.file.as_ref().is_some_and(|own| own.path == file.path) {
                let chapter = entry.chapter.clone();
                *entry = Entry::new(chapter, &file.path, level.clone(), Some(file.clone()));
            }
        }
    }
}
