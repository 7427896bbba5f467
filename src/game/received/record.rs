//! The hidden file that says what a pack held when it came. It is how its owner's edits are told
//! from its author's.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::contents::{Contents, Edition, title_of};
use crate::game::files::{Files, Storage};
use crate::game::levels::{Bundle, Fingerprint, names};

pub const FILE: &str = ".received";
const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    pub edition: Edition,
    /// Of each edition that has been replaced here, the oldest first.
    pub earlier: Vec<Fingerprint>,
    pub undo: Option<Undo>,
}

/// How to take back the replacing that brought this edition.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Undo {
    /// What the earlier copy is called in the bin beside the pack.
    pub name: String,
    /// Of the pack as the replacing left it.
    pub left_as: Fingerprint,
}

impl Record {
    pub fn new(edition: Edition) -> Self {
        Self { version: VERSION, edition, earlier: Vec::new(), undo: None }
    }

    /// One that does not read counts as none. That is safe, as any file may then be its owner's.
    pub fn read(files: &dyn Files, folder: &Path) -> Option<Self> {
        let record: Self = serde_json::from_slice(&files.read(&folder.join(FILE)).ok()?).ok()?;
        (record.version == VERSION).then_some(record)
    }

    /// The record of `edition` in place of the one that this is of.
    pub fn followed_by(mut self, edition: Edition) -> Self {
        self.earlier.push(self.edition.fingerprint());
        // Going back to an edition makes the later ones new again.
        let own = edition.fingerprint();
        let earlier = self.earlier.into_iter().take_while(|&it| it != own).collect();
        Self { earlier, ..Self::new(edition) }
    }

    pub fn to_file(&self) -> io::Result<(PathBuf, Vec<u8>)> {
        Ok((FILE.into(), serde_json::to_vec(self)?))
    }
}

/// Notes that the levels of `bundle` are in `folder` now. A record that does not read is left.
pub fn write_record(storage: &dyn Storage, folder: &Path, bundle: &Bundle) -> io::Result<()> {
    let edition = Contents::of(bundle).edition;
    let record = match Record::read(storage, folder) {
        Some(old) if old.edition == edition => return Ok(()),
        Some(old) => old.followed_by(edition),
        None if storage.is_taken(&folder.join(FILE)) => return Ok(()),
        None => Record::new(edition),
    };
    storage.replace(&folder.join(FILE), &record.to_file()?.1)
}

/// Whether the pack at `folder` in My levels came from someone else. One with no record did if it
/// is named after its title alone, since the workshop puts a number before that.
pub fn is_received(files: &dyn Files, folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_copy_number =
        |rest: &str| rest.strip_prefix('-').is_some_and(|it| it.parse::<u32>().is_ok());
    let rest = title_of(files, folder).and_then(|title| name.strip_prefix(&names::slug(&title)));
    rest.is_some_and(|rest| rest.is_empty() || is_copy_number(rest))
        || files.exists(&folder.join(FILE))
}

/// Gives a pack with no record an empty one, so that it still counts as received under another name.
pub fn mark_received(storage: &dyn Storage, folder: &Path) {
    if !storage.is_taken(&folder.join(FILE)) {
        _ = storage.create(&folder.join(FILE), b"");
    }
}
