//! Levels in order, in chapters, on a main road and the side roads that leave it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use safewalk::{Puzzle, Text};

use super::{Chapters, LevelFile, LevelKey};

#[derive(Debug, Clone)]
pub struct Entry {
    pub chapter: Text,
    /// Its road leaves the main one after the last level there that comes before it.
    pub is_side: bool,
    /// Its title or, without one, its file's name.
    pub name: Text,
    pub level: Puzzle,
    pub key: LevelKey,
    pub file: Option<LevelFile>,
}

impl Entry {
    /// `path` is inside the pack.
    pub fn new(chapters: &Chapters, path: &Path, level: Puzzle, file: Option<LevelFile>) -> Self {
        let stem = Text::new(&path.file_stem().unwrap_or_default().to_string_lossy());
        Self {
            chapter: chapters.chapter_of(path),
            is_side: path.ancestors().any(|folder| chapters.is_side_road(folder)),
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

    pub fn position(&self, key: LevelKey) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key == key)
    }

    /// The level after the one at `index` on its road. A side road leads back to the main one.
    pub fn next(&self, index: usize) -> Option<usize> {
        let (own, after) = (&self.entries[index], self.entries.get(index + 1)?);
        if own.is_side && after.chapter == own.chapter {
            return Some(index + 1);
        }
        (index + 1..self.entries.len()).find(|&next| !self.entries[next].is_side)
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
                let new =
                    Entry::new(&Chapters::default(), &file.path, level.clone(), Some(file.clone()));
                *entry = Entry { chapter: entry.chapter.clone(), is_side: entry.is_side, ..new };
            }
        }
    }
}
