//! A document that is saved as changes to what is on disk, so that two games at once lose nothing.

use std::path::PathBuf;
use std::time::Duration;

use super::document::{Document, DocumentError};
use crate::game::files::Storage;

pub struct Journal<T, Change> {
    path: PathBuf,
    apply: fn(&mut T, &Change),
    /// The file as last seen, with the changes since: enough to write it again if it is lost.
    pub known: T,
    had_file: bool,
    /// The file is lost or damaged, and is to be written from `known`.
    needs_repair: bool,
    /// Changes that are not on disk yet.
    pub unsaved: Vec<Change>,
}

impl<T: Document + Default + Clone + PartialEq, Change> Journal<T, Change> {
    pub fn new(path: PathBuf, apply: fn(&mut T, &Change)) -> Self {
        let (known, unsaved) = Default::default();
        Self { path, apply, known, had_file: false, needs_repair: false, unsaved }
    }

    /// What is in the file now, with the unsaved changes. If it cannot be read, that is a notice.
    pub fn load(&mut self, storage: &dyn Storage, notices: &mut Vec<String>) -> T {
        if let Err(error) = self.read(storage, notices) {
            notices.push(error.to_string());
        }
        self.known.clone()
    }

    pub fn add(&mut self, change: Change) {
        (self.apply)(&mut self.known, &change);
        self.unsaved.push(change);
    }

    /// Writes the unsaved changes, and repairs a damaged file.
    pub fn flush(
        &mut self,
        storage: &dyn Storage,
        timeout: Duration,
        notices: &mut Vec<String>,
    ) -> Result<(), DocumentError> {
        if self.unsaved.is_empty() && !self.needs_repair {
            return Ok(());
        }
        let failed = |error| DocumentError::Io(self.path.clone(), error);
        // The lock is on a file of its own, since the document is replaced whole. A game that was
        // stopped may hold it for ever, and a write is atomic without it, so a timeout is no error.
        let _lock = storage.lock(&self.path.with_file_name("lock"), timeout).map_err(failed)?;
        if self.read(storage, notices)? != self.known || self.needs_repair {
            self.known.write(storage, &self.path)?;
            self.had_file = true;
        }
        self.needs_repair = false;
        self.unsaved.clear();
        Ok(())
    }

    /// Brings `known` up to date, and gives what is on disk.
    fn read(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<String>,
    ) -> Result<T, DocumentError> {
        let (has_file, told) = (storage.exists(&self.path), notices.len());
        let on_disk = T::read(storage, &self.path, notices)?.unwrap_or_default();
        self.needs_repair = notices.len() > told || self.had_file && !has_file;
        // What was read before a file was lost or damaged is more than can be read of it now.
        if !(self.had_file && self.needs_repair) {
            self.known = on_disk.clone();
            for change in &self.unsaved {
                (self.apply)(&mut self.known, change);
            }
        }
        self.had_file |= has_file;
        Ok(on_disk)
    }
}
