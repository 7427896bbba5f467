//! A pack as its author sees it, and the changes that can be made to it.

mod changes;
pub mod facts;
mod folder;
mod plan;
mod reports;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use safewalk::{Puzzle, Text};

pub use changes::Change;
pub use folder::PackFolder;
pub use plan::{BIN, Plan};
pub use reports::{Report, Reports};

use super::levels::names::Name;
use super::levels::{Entry, Fingerprint, LevelFile, Pack, Titles, natural_order};
use facts::Duplicates;

/// What a level file holds, whether or not it reads.
#[derive(Debug, Default)]
pub struct FileContents {
    pub file: Option<LevelFile>,
    /// Each with a fingerprint of its text, by which its report is found.
    levels: Vec<(Fingerprint, Puzzle)>,
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

impl FileContents {
    fn add(&mut self, level: Puzzle) {
        self.levels.push((Fingerprint::of(level.to_string().as_bytes()), level));
    }

    pub fn levels(&self) -> impl ExactSizeIterator<Item = &Puzzle> {
        self.levels.iter().map(|(_, level)| level)
    }

    /// Its level, if it holds that and nothing else, so that it can be written again with no loss.
    pub fn only_level(&self) -> Option<&Puzzle> {
        self.levels().next().filter(|_| self.levels.len() == 1 && self.faults.is_empty())
    }
}

#[derive(Debug)]
pub enum RowKind {
    Level(FileContents),
    /// The pack itself is one too.
    Chapter {
        has_other_files: bool,
    },
    /// A folder or a title that cannot be read, and why.
    Unreadable(Vec<String>),
}

#[derive(Debug)]
pub struct Row {
    /// Its path inside the pack, which is empty for the pack itself.
    pub path: PathBuf,
    pub kind: RowKind,
}

impl Row {
    pub fn contents(&self) -> Option<&FileContents> {
        if let RowKind::Level(contents) = &self.kind { Some(contents) } else { None }
    }

    pub fn is_chapter(&self) -> bool {
        matches!(self.kind, RowKind::Chapter { .. })
    }

    pub fn depth(&self) -> usize {
        self.path.iter().count()
    }

    fn name(&self) -> Name {
        let stem = if self.is_chapter() { self.path.file_name() } else { self.path.file_stem() };
        let stem = stem.unwrap_or_default().to_string_lossy().into_owned();
        Name { stem, is_chapter: self.is_chapter() }
    }
}

/// What is in a pack's folder.
#[derive(Debug)]
pub struct Outline {
    pub folder: PackFolder,
    titles: Titles,
    /// The pack itself, and then each chapter before what it holds.
    rows: Vec<Row>,
    /// A number that nothing in the bin has.
    bin_number: u64,
}

impl Outline {
    fn new(folder: PackFolder, titles: Titles, mut rows: Vec<Row>, bin_number: u64) -> Self {
        rows.push(Row { path: PathBuf::new(), kind: RowKind::Chapter { has_other_files: false } });
        rows.sort_by(|a, b| match a.path.iter().zip(&b.path).find(|(a, b)| a != b) {
            Some((a, b)) => natural_order(a.as_ref(), b.as_ref()),
            None => a.depth().cmp(&b.depth()),
        });
        let mut duplicates = Duplicates::default();
        for Row { path, kind } in &mut rows {
            if let RowKind::Level(FileContents { levels, warnings, .. }) = kind {
                let name = Text::new(&path.to_string_lossy());
                warnings
                    .extend(levels.iter().filter_map(|(_, level)| duplicates.note(level, &name)));
            }
        }
        Self { folder, titles, rows, bin_number }
    }

    /// Never empty.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn full_path(&self, row: &Row) -> PathBuf {
        self.folder.path.join(&row.path)
    }

    pub fn index_of(&self, path: &Path) -> Option<usize> {
        self.rows.iter().position(|row| row.path == path)
    }

    pub fn name(&self) -> Text {
        self.titles.of_pack().unwrap_or_else(|| self.folder.name.clone())
    }

    /// The title that `row` gives itself, which may be empty.
    pub fn title_of(&self, row: &Row) -> Text {
        let first = row.contents().and_then(|contents| contents.levels().next());
        first.map(|level| level.title.clone()).or(self.titles.of(&row.path)).unwrap_or_default()
    }

    /// What a player would see it called.
    pub fn label_of(&self, row: &Row) -> Text {
        match self.title_of(row) {
            _ if row.depth() == 0 => self.name(),
            _ if row.is_chapter() => self.titles.heading_of(&row.path),
            title if title.is_empty() => Text::new(&row.name().stem),
            title => title,
        }
    }

    /// Its levels that read; `None` if none does.
    pub fn to_pack(&self) -> Option<Pack> {
        let mut entries = Vec::new();
        for row in &self.rows {
            let Some(contents) = row.contents() else { continue };
            let chapter = self.titles.chapter_of(&row.path);
            let entry = |level: &Puzzle| {
                Entry::new(chapter.clone(), &row.path, level.clone(), contents.file.clone())
            };
            entries.extend(contents.levels().map(entry));
        }
        Pack::new(self.name(), Some(self.folder.path.clone()), entries)
    }

    /// The place in [`to_pack`](Self::to_pack) of the first level at or after the row at `index`.
    pub fn levels_before(&self, index: usize) -> usize {
        self.rows[..index]
            .iter()
            .filter_map(Row::contents)
            .map(|contents| contents.levels.len())
            .sum()
    }

    /// The row of the level at that place in [`to_pack`](Self::to_pack).
    pub fn row_of_level(&self, place: usize) -> Option<usize> {
        let mut seen = 0;
        self.rows.iter().position(|row| {
            seen += row.contents().map_or(0, |contents| contents.levels.len());
            seen > place
        })
    }

    /// The levels and chapters that lie directly in `chapter`.
    fn children(&self, chapter: &Path) -> Vec<&Row> {
        let rows = self.rows.iter().filter(|row| !matches!(row.kind, RowKind::Unreadable(_)));
        rows.filter(|row| row.path.parent() == Some(chapter)).collect()
    }
}
