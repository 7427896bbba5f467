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
    /// Changes that are not on disk yet.
    pub unsaved: Vec<Change>,
}

impl<T: Document + Default + Clone + PartialEq, Change> Journal<T, Change> {
    pub fn new(path: PathBuf, apply: fn(&mut T, &Change)) -> Self {
        Self { path, apply, known: T::default(), had_file: false, unsaved: Vec::new() }
    }

    /// What is in the file, or the default with a notice if it cannot be read.
    pub fn load(&mut self, storage: &dyn Storage, notices: &mut Vec<String>) -> T {
        match T::read(storage, &self.path, notices) {
            Ok(found) => {
                self.known = found.unwrap_or_default();
                self.had_file = storage.exists(&self.path);
            }
            Err(error) => notices.push(error.to_string()),
        }
        self.known.clone()
    }

    pub fn add(&mut self, change: Change) {
        (self.apply)(&mut self.known, &change);
        self.unsaved.push(change);
    }

    /// Writes the unsaved changes. A file found damaged is replaced, with a notice.
    pub fn flush(
        &mut self,
        storage: &dyn Storage,
        timeout: Duration,
        notices: &mut Vec<String>,
    ) -> Result<(), DocumentError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let failed = |error| DocumentError::Io(self.path.clone(), error);
        // The lock is on a file of its own, since the document is replaced whole. A game that was
        // stopped may hold it for ever, and a write is atomic without it, so a timeout is no error.
        let _lock = storage.lock(&self.path.with_file_name("lock"), timeout).map_err(failed)?;
        let found = T::read(storage, &self.path, notices)?;
        // With the file lost, a read finds at most what an earlier release left beside it.
        let is_lost = self.had_file && !storage.exists(&self.path);
        let on_disk = found.filter(|_| !is_lost);
        if let Some(on_disk) = &on_disk {
            self.known = on_disk.clone();
            for change in &self.unsaved {
                (self.apply)(&mut self.known, change);
            }
        }
        if self.known != on_disk.unwrap_or_default() {
            self.known.write(storage, &self.path)?;
            self.had_file = true;
        }
        self.unsaved.clear();
        Ok(())
    }
}
