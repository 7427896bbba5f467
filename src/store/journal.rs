//! A document that is saved as changes to what is on disk, so that two games at once lose nothing.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::document::{self, Document, Trouble};

pub struct Journal<T, Change> {
    path: PathBuf,
    apply: fn(&mut T, &Change),
    /// The file as last seen, with the changes since: enough to start again if it is lost or damaged.
    pub known: T,
    /// Changes that are not on disk yet.
    pub unsaved: Vec<Change>,
}

impl<T: Document + Default + Clone + PartialEq, Change> Journal<T, Change> {
    pub fn new(path: PathBuf, apply: fn(&mut T, &Change)) -> Self {
        Self { path, apply, known: T::default(), unsaved: Vec::new() }
    }

    pub fn load(&mut self) -> Result<(), Trouble> {
        self.known = document::read(&self.path)?.unwrap_or_default();
        Ok(())
    }

    pub fn add(&mut self, change: Change) {
        (self.apply)(&mut self.known, &change);
        self.unsaved.push(change);
    }

    /// Writes the unsaved changes. A file found damaged is replaced, and reported.
    pub fn flush(&mut self, patience: Duration) -> Result<(), Trouble> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let unusable = |error| Trouble::Unusable(self.path.clone(), error);
        let _lock = lock(&self.path, patience).map_err(unusable)?;
        let (on_disk, damage) = match document::read::<T>(&self.path) {
            Ok(found) => (found, None),
            Err(damage @ Trouble::SetAside(_)) => (None, Some(damage)),
            Err(trouble) => return Err(trouble),
        };
        let changed = on_disk.clone().map(|mut contents| {
            for change in &self.unsaved {
                (self.apply)(&mut contents, change);
            }
            contents
        });
        if let Some(changed) = changed {
            self.known = changed;
        }
        if self.known != on_disk.unwrap_or_default() {
            document::write(&self.path, &self.known)?;
        }
        self.unsaved.clear();
        damage.map_or(Ok(()), Err)
    }
}

/// Held until it is dropped. It is on a file of its own, since the document is replaced whole.
fn lock(path: &Path, patience: Duration) -> io::Result<File> {
    path.parent().filter(|folder| !folder.exists()).map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path.with_file_name("lock"))?;
    // A game that was stopped may hold it for ever, and some file systems have no locks. The
    // write is still atomic without one, so going on is better than hanging or failing.
    let since = Instant::now();
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && since.elapsed() < patience {
        thread::sleep(Duration::from_millis(1));
    }
    Ok(file)
}
