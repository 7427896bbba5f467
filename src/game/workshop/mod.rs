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
pub use folder::{carry_out, code_of, read_outline};
pub use plan::{BIN, History, Plan};
pub use reports::{Report, Reports};

use super::levels::names::Name;
use super::levels::{Entry, Fingerprint, LevelFile, Pack, Titles, natural_order};
use facts::Duplicates;

/// A level file, whether or not it reads.
#[derive(Debug, Default)]
pub struct Sheet {
    pub file: Option<LevelFile>,
    /// Each with a fingerprint of its text, by which its report is found.
    levels: Vec<(Fingerprint, Puzzle)>,
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

impl Sheet {
    pub fn add(&mut self, level: Puzzle) {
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
pub enum Kind {
    Level(Sheet),
    /// The pack itself is one too.
    Chapter {
        has_other_files: bool,
    },
    /// A folder or a title that cannot be read, and why.
    Obstacle(Vec<String>),
}

#[derive(Debug)]
pub struct Row {
    /// Its path inside the pack, which is empty for the pack itself.
    pub path: PathBuf,
    pub kind: Kind,
}

impl Row {
    pub fn sheet(&self) -> Option<&Sheet> {
        if let Kind::Level(sheet) = &self.kind { Some(sheet) } else { None }
    }

    pub fn is_chapter(&self) -> bool {
        matches!(self.kind, Kind::Chapter { .. })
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
    pub folder: PathBuf,
    /// What it is called if it has no title.
    pub name: Text,
    titles: Titles,
    /// The pack itself, and then each chapter before what it holds.
    rows: Vec<Row>,
    /// A number that nothing in the bin has.
    bin_number: u64,
}

impl Outline {
    pub fn new(
        folder: PathBuf,
        name: Text,
        titles: Titles,
        mut rows: Vec<Row>,
        bin_number: u64,
    ) -> Self {
        rows.push(Row { path: PathBuf::new(), kind: Kind::Chapter { has_other_files: false } });
        rows.sort_by(|a, b| match a.path.iter().zip(&b.path).find(|(a, b)| a != b) {
            Some((a, b)) => natural_order(a.as_ref(), b.as_ref()),
            None => a.depth().cmp(&b.depth()),
        });
        let mut duplicates = Duplicates::default();
        for Row { path, kind } in &mut rows {
            if let Kind::Level(Sheet { levels, warnings, .. }) = kind {
                let name = Text::new(&path.to_string_lossy());
                warnings
                    .extend(levels.iter().filter_map(|(_, level)| duplicates.note(level, &name)));
            }
        }
        Self { folder, name, titles, rows, bin_number }
    }

    /// Never empty.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn index_of(&self, path: &Path) -> Option<usize> {
        self.rows.iter().position(|row| row.path == path)
    }

    pub fn name(&self) -> Text {
        self.titles.of_pack().unwrap_or_else(|| self.name.clone())
    }

    /// The title that `row` gives itself, which may be empty.
    pub fn title_of(&self, row: &Row) -> Text {
        let first = row.sheet().and_then(|sheet| sheet.levels().next());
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
            let Some(sheet) = row.sheet() else { continue };
            let chapter = self.titles.chapter_of(&row.path);
            let entry = |level: &Puzzle| {
                Entry::new(chapter.clone(), &row.path, level.clone(), sheet.file.clone())
            };
            entries.extend(sheet.levels().map(entry));
        }
        Pack::new(self.name(), Some(self.folder.clone()), entries)
    }

    /// The place in [`to_pack`](Self::to_pack) of the first level at or after the row at `index`.
    pub fn levels_before(&self, index: usize) -> usize {
        self.rows[..index].iter().filter_map(Row::sheet).map(|sheet| sheet.levels.len()).sum()
    }

    /// The row of the level at that place in [`to_pack`](Self::to_pack).
    pub fn row_of_level(&self, place: usize) -> Option<usize> {
        let mut seen = 0;
        self.rows.iter().position(|row| {
            seen += row.sheet().map_or(0, |sheet| sheet.levels.len());
            seen > place
        })
    }

    /// The levels and chapters that lie directly in `chapter`.
    fn children(&self, chapter: &Path) -> Vec<&Row> {
        let rows = self.rows.iter().filter(|row| !matches!(row.kind, Kind::Obstacle(_)));
        rows.filter(|row| row.path.parent() == Some(chapter)).collect()
    }
}
