//! A level's file, and how to tell that it has changed.

use std::mem;
use std::path::{Path, PathBuf};

use crc::{CRC_64_XZ, Crc};
use serde::{Deserialize, Serialize};

use crate::game::as_text;

/// Where a level is saved, and what was there when it was last read or written.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    pub path: PathBuf,
    /// `None` if the level has never been in this file.
    pub seen: Option<Fingerprint>,
    /// With `seen`, this finds the file again once another window has moved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<FileId>,
    /// The folder of the pack that it was opened from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<PathBuf>,
}

impl LevelFile {
    /// Takes the path to which the file has `moved`. False if it has not.
    pub fn follow(&mut self, moved: impl Fn(&Path) -> Option<PathBuf>) -> bool {
        moved(&self.path).is_some_and(|path| mem::replace(&mut self.path, path) != self.path)
    }
}

/// Stays with a file that is renamed, and differs for a copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FileId(#[serde(with = "as_text")] pub u64);

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Fingerprint(#[serde(with = "as_text")] u64);

impl Fingerprint {
    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }

    pub fn of(bytes: &[u8]) -> Self {
        static CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
        Self(CHECKSUM.checksum(bytes))
    }
}
