//! A level's file, and how to tell that it has changed.

use std::mem;
use std::path::{Path, PathBuf};

use crc::{CRC_64_XZ, Crc};
use serde::{Deserialize, Serialize};

use crate::game::as_text;

/// Where a level is saved, and what was there when it was last read or written.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    pub path: PathBuf,
    /// `None` if the level has never been in this file.
    pub seen: Option<Fingerprint>,
}

impl LevelFile {
    /// Takes the path to which the file has `moved`. False if it has not.
    pub fn follow(&mut self, moved: impl Fn(&Path) -> Option<PathBuf>) -> bool {
        moved(&self.path).is_some_and(|path| mem::replace(&mut self.path, path) != self.path)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
