//! The files that make a pack: its levels and its `chapter.txt` files.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use safewalk::{Text, read_puzzles};
use serde::{Deserialize, Serialize};

use crate::game::files::{Files, is_bay_file, is_hidden, reason, shown};
use crate::game::levels::{Bundle, Chapters, Fingerprint, natural_key};

/// What a file is known by in another copy of its pack.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// Inside the pack.
    pub path: PathBuf,
    /// Of a level as the game writes it, so that other line endings are no edit.
    pub contents: Fingerprint,
    /// Of a level's map.
    pub bays: Option<Fingerprint>,
    /// A level's own, which may be empty.
    pub title: String,
}

impl Item {
    pub fn is_level(&self) -> bool {
        is_bay_file(&self.path)
    }

    /// The names of the folders that it lies in, without the numbers that give their order.
    pub fn chapter(&self) -> Text {
        Chapters::default().chapter_of(&self.path)
    }

    pub fn label(&self) -> Text {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        Text::new(if self.title.is_empty() { &stem } else { &self.title })
    }
}

/// One copy of a pack, without the text of its files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    /// Empty if it gives itself none.
    pub title: String,
    pub authors: BTreeSet<String>,
    /// In the pack's order.
    pub items: Vec<Item>,
}

impl Edition {
    /// The text that is hashed is a stored format.
    pub fn fingerprint(&self) -> Fingerprint {
        let line = |item: &Item| {
            let names = Vec::from_iter(item.path.iter().map(|name| name.to_string_lossy()));
            format!("{} {}\n", item.contents.hex(), names.join("/"))
        };
        Fingerprint::of(String::from_iter(self.items.iter().map(line)).as_bytes())
    }

    pub fn levels(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.is_level())
    }
}

/// One copy of a pack.
#[derive(Debug, Default)]
pub struct Contents {
    pub(super) edition: Edition,
    /// Of each item.
    pub(super) bytes: Vec<Vec<u8>>,
}

impl Contents {
    pub fn of(bundle: &Bundle) -> Self {
        let levels = bundle.levels().map(|(within, level, _)| (within, level.to_string()));
        let files = levels.chain(bundle.chapters().files());
        Self::new(files.map(|(within, text)| (within, text.into_bytes())).collect())
    }

    /// A file that cannot be read is an error, since it may be its owner's work.
    pub(super) fn read(files: &dyn Files, folder: &Path) -> io::Result<Self> {
        let read = |path: PathBuf| {
            let bytes = files.read(&path).map_err(|error| at(&path, &error))?;
            Ok((path.strip_prefix(folder).unwrap_or(&path).to_owned(), bytes))
        };
        Ok(Self::new(items_in(files, folder)?.into_iter().map(read).collect::<io::Result<_>>()?))
    }

    pub(super) fn new(mut files: Vec<(PathBuf, Vec<u8>)>) -> Self {
        files.sort_by_cached_key(|(path, _)| natural_key(path));
        let mut contents = Self::default();
        for (path, bytes) in files {
            contents.add(path, bytes);
        }
        contents
    }

    fn add(&mut self, path: PathBuf, bytes: Vec<u8>) {
        let mut item =
            Item { path, contents: Fingerprint::of(&bytes), bays: None, title: String::new() };
        if item.is_level() {
            let reading = read_puzzles(&bytes);
            if let [Ok(level)] = &reading.puzzles[..] {
                if reading.warnings.is_empty() && !reading.is_from_lists {
                    item.contents = Fingerprint::of(level.to_string().as_bytes());
                }
                item.bays = Some(Fingerprint::of(level.map.to_string().as_bytes()));
                item.title = level.title.to_string();
                let author = Some(level.author.to_string()).filter(|it| !it.is_empty());
                self.edition.authors.extend(author);
            }
        } else if item.path.iter().count() == 1 {
            self.edition.title = title_in(&bytes).unwrap_or_default().to_string();
        }
        self.edition.items.push(item);
        self.bytes.push(bytes);
    }

    /// Each with its path inside the pack.
    pub(super) fn into_files(self) -> Vec<(PathBuf, Vec<u8>)> {
        self.edition.items.into_iter().map(|item| item.path).zip(self.bytes).collect()
    }
}

pub fn title_of(files: &dyn Files, pack: &Path) -> Option<Text> {
    title_in(&files.read(&pack.join(Chapters::FILE)).ok()?)
}

/// The title that the text of a `chapter.txt` gives.
fn title_in(bytes: &[u8]) -> Option<Text> {
    let mut chapters = Chapters::default();
    chapters.read(Chapters::FILE.as_ref(), bytes).ok()?;
    chapters.of_pack()
}

pub fn is_item(files: &dyn Files, path: &Path) -> bool {
    !is_hidden(path)
        && (is_bay_file(path) || Chapters::is_file(path))
        && files.stamp(path).is_some()
}

/// A link to a folder is none: what it leads to lies elsewhere, and is left alone.
pub fn is_subfolder(files: &dyn Files, path: &Path) -> bool {
    !is_hidden(path) && files.is_folder(path) && files.link_target(path).is_none()
}

pub fn items_in(files: &dyn Files, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut items = Vec::new();
    for path in files.list(folder).map_err(|error| at(folder, &error))? {
        if is_subfolder(files, &path) {
            items.extend(items_in(files, &path)?);
        } else if is_item(files, &path) {
            items.push(path);
        }
    }
    Ok(items)
}

/// `error`, with the place where it happened.
pub fn at(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {}", shown(path), reason(error)))
}
