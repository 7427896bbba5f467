//! A pack as its author sees it, and the changes that can be made to it.

mod changes;
pub mod facts;
mod folder;
mod inventory;
mod plan;
mod reports;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use safewalk::{Puzzle, Text};

pub use changes::Change;
pub use folder::PackFolder;
pub use inventory::Inventory;
pub use plan::ChangePlan;
pub use reports::{Report, Reports};

use super::files::{Stamp, shown};
use super::levels::names::Name;
use super::levels::{Chapters, Entry, Fingerprint, LevelFile, Pack, natural_key};
use facts::Duplicates;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum RowKind {
    /// A level file, whether or not it reads.
    #[default]
    Level,
    /// The pack itself is one too.
    Chapter,
    /// A pack in My levels that came from someone else. What it holds has no rows.
    Received { levels: usize },
    /// A folder or a title that cannot be read.
    Unreadable,
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Its path inside the pack, which is empty for the pack itself.
    pub path: PathBuf,
    pub kind: RowKind,
    pub file: Option<LevelFile>,
    /// Of the bytes of a level's file.
    contents: Fingerprint,
    /// A file with this stamp need not be read again.
    stamp: Option<Stamp>,
    /// Each with a fingerprint of its text, by which its report is found.
    pub levels: Arc<[(Fingerprint, Puzzle)]>,
    faults: Vec<String>,
    warnings: Vec<String>,
    /// Warnings of levels that are in an earlier file too.
    duplicates: Vec<String>,
}

impl Row {
    fn chapter(path: &Path) -> Self {
        Self { path: path.into(), kind: RowKind::Chapter, ..Self::default() }
    }

    /// Its level, if it holds that and nothing else, so that it can be written again with no loss.
    pub fn only_level(&self) -> Option<&Puzzle> {
        if let ([(_, level)], []) = (&*self.levels, &*self.faults) { Some(level) } else { None }
    }

    pub fn is_level(&self) -> bool {
        self.kind == RowKind::Level
    }

    pub fn is_chapter(&self) -> bool {
        self.kind == RowKind::Chapter
    }

    pub fn is_received(&self) -> bool {
        matches!(self.kind, RowKind::Received { .. })
    }

    fn is_folder(&self) -> bool {
        self.is_chapter() || self.is_received()
    }

    pub fn level_count(&self) -> usize {
        if let RowKind::Received { levels } = self.kind { levels } else { self.levels.len() }
    }

    pub fn depth(&self) -> usize {
        self.path.iter().count()
    }

    fn name(&self) -> Name {
        let stem = if self.is_folder() { self.path.file_name() } else { self.path.file_stem() };
        let stem = stem.unwrap_or_default().to_string_lossy().into_owned();
        Name { stem, is_chapter: self.is_folder() }
    }
}

/// What is in a pack's folder.
#[derive(Debug, Clone)]
pub struct Outline {
    pub folder: PackFolder,
    chapters: Chapters,
    /// The pack itself, and then each chapter before what it holds.
    rows: Vec<Row>,
    /// A number that nothing in the bin has.
    bin_number: u64,
}

impl Outline {
    fn new(folder: PackFolder, chapters: Chapters, mut rows: Vec<Row>, bin_number: u64) -> Self {
        rows.push(Row::chapter("".as_ref()));
        rows.sort_by_cached_key(|row| natural_key(&row.path));
        let mut duplicates = Duplicates::default();
        for row in &mut rows {
            let name = shown(&row.path);
            row.duplicates =
                row.levels.iter().filter_map(|(_, it)| duplicates.note(it, &name)).collect();
        }
        Self { folder, chapters, rows, bin_number }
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

    /// The row at `index` and all that it holds.
    pub fn under(&self, index: usize) -> Range<usize> {
        let inside = |row: &&Row| row.path.starts_with(&self.rows[index].path);
        index..index + self.rows[index..].iter().take_while(inside).count()
    }

    /// Refuses `rows` if one of them is among the `edited` files, however its path is spelt there.
    pub fn check_saved(&self, rows: Range<usize>, edited: &[LevelFile]) -> Result<(), String> {
        let is_edited = |own: &LevelFile| {
            let is_same =
                |it: &LevelFile| own.id.is_some() && (it.id, it.seen) == (own.id, own.seen);
            edited.iter().any(|it| it.path == own.path || is_same(it))
        };
        let has_edits = |row: &&Row| match row.is_received() {
            true => edited.iter().any(|it| it.path.starts_with(self.full_path(row))),
            false => row.file.as_ref().is_some_and(is_edited),
        };
        match self.rows[rows].iter().find(has_edits) {
            Some(row) if row.is_received() => {
                Err(format!("a level of {} has unsaved edits", self.label_of(row)))
            }
            Some(row) => Err(format!("{} has unsaved edits in another window", self.label_of(row))),
            None => Ok(()),
        }
    }

    /// Notes that this window has saved `file`, so that it is not taken for another's change.
    pub fn note_saved(&mut self, file: &LevelFile) {
        let index = file.path.strip_prefix(&self.folder.path).ok().and_then(|it| self.index_of(it));
        if let Some((index, contents)) = index.zip(file.seen) {
            self.rows[index].contents = contents;
        }
    }

    pub fn name(&self) -> Text {
        self.chapters.of_pack().unwrap_or_else(|| self.folder.name.clone())
    }

    /// The title that `row` gives itself, which may be empty.
    pub fn title_of(&self, row: &Row) -> Text {
        let first = row.levels.first().map(|(_, level)| level.title.clone());
        first.or(self.chapters.of(&row.path)).unwrap_or_default()
    }

    /// What a player would see it called.
    pub fn label_of(&self, row: &Row) -> Text {
        match self.title_of(row) {
            _ if row.depth() == 0 => self.name(),
            _ if row.is_folder() => self.chapters.heading_of(&row.path),
            title if title.is_empty() => Text::new(&row.name().stem),
            title => title,
        }
    }

    /// Its levels that read; `None` if none does.
    pub fn to_pack(&self) -> Option<Pack> {
        let mut entries = Vec::new();
        for Row { path, file, levels, .. } in &self.rows {
            for (_, level) in levels.iter() {
                entries.push(Entry::new(&self.chapters, path, level.clone(), file.clone()));
            }
        }
        Pack::new(self.name(), Some(self.folder.path.clone()), entries)
    }

    pub fn level_count(&self) -> usize {
        self.rows.iter().map(Row::level_count).sum()
    }

    /// The place in [`to_pack`](Self::to_pack) of the first level at or after the row at `index`.
    pub fn levels_before(&self, index: usize) -> usize {
        self.rows[..index].iter().map(|row| row.levels.len()).sum()
    }

    /// The row of the level at that place in [`to_pack`](Self::to_pack).
    pub fn row_of_level(&self, place: usize) -> Option<usize> {
        let mut seen = 0;
        self.rows.iter().position(|row| {
            seen += row.levels.len();
            seen > place
        })
    }

    /// The levels and chapters that lie directly in `chapter`.
    fn children(&self, chapter: &Path) -> Vec<&Row> {
        let rows = self.rows.iter().filter(|row| row.kind != RowKind::Unreadable);
        rows.filter(|row| row.path.parent() == Some(chapter)).collect()
    }
}
