//! Levels in order, in chapters, on a main road and the side roads that leave it.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use safewalk::{Puzzle, Text};

use super::{Chapters, LevelFile, LevelKey};

#[derive(Debug, Clone)]
pub struct Entry {
    pub chapter: Text,
    /// What its chapter says of itself, or else the pack.
    pub about: Text,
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
        let folders = [path.parent().unwrap_or(path), Path::new("")];
        let mut abouts = folders.iter().filter_map(|folder| Some(&chapters.get(folder)?.about));
        Self {
            about: abouts.find(|about| !about.is_empty()).cloned().unwrap_or_default(),
            chapter: chapters.chapter_of(path),
            is_side: path
                .ancestors()
                .filter_map(|folder| chapters.get(folder))
                .any(|it| it.is_side),
            name: if level.title.is_empty() { stem } else { level.title.clone() },
            key: LevelKey::of(&level),
            level,
            file,
        }
    }

    pub fn shares_a_chapter_with(&self, other: &Self) -> bool {
        self.is_side == other.is_side && self.chapter == other.chapter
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

    /// The folder that holds its levels. The campaign has none, and nor has a pack from a code.
    pub fn own_folder(&self) -> Option<&Path> {
        self.folder.as_deref().filter(|_| self.entries[0].file.is_some())
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn position(&self, key: LevelKey) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key == key)
    }

    /// The levels of each chapter. One with another nested in it comes in two parts.
    pub fn chapters(&self) -> impl Iterator<Item = Range<usize>> {
        self.entries.chunk_by(Entry::shares_a_chapter_with).scan(0, |end, levels| {
            *end += levels.len();
            Some(*end - levels.len()..*end)
        })
    }

    pub fn main_road(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| !self.entries[index].is_side)
    }

    /// The levels of all side roads, beginning with the roads that leave the main one last.
    pub fn side_roads(&self) -> impl Iterator<Item = usize> {
        let runs = self.entries.chunk_by(|a, b| a.is_side == b.is_side).rev();
        let runs = runs.scan(self.entries.len(), |start, levels| {
            *start -= levels.len();
            Some(*start..*start + levels.len())
        });
        runs.flatten().filter(|&index| self.entries[index].is_side)
    }

    pub fn has_side_roads(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_side)
    }

    /// The level after the one at `index` on its road. A side road leads back to the main one.
    pub fn next(&self, index: usize) -> Option<usize> {
        let (own, after) = (&self.entries[index], self.entries.get(index + 1)?);
        if own.is_side && own.shares_a_chapter_with(after) {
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
                let Entry { name, level, key, file, .. } =
                    Entry::new(&Chapters::default(), &file.path, level.clone(), Some(file.clone()));
                *entry = Entry { name, level, key, file, ..entry.clone() };
            }
        }
    }
}
