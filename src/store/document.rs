//! A saved JSON file with a version. One that cannot be understood is never overwritten.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{atomic, reason, shown};

/// Raise this when older releases would lose something by rewriting the file, and migrate in `read`.
const VERSION: u64 = 1;

/// About two seconds, which is far longer than any write.
const LOCK_TRIES: u32 = 2_000;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{} is from a newer Safewalk. It is left as it is, so nothing is saved to it.", shown(.0))]
    Newer(PathBuf),
    #[error("A damaged save was set aside as {}.", shown(.0))]
    SetAside(PathBuf),
    #[error("Cannot save to {}: {}. You can play on.", shown(.0), reason(.1))]
    Unusable(PathBuf, io::Error),
}

/// What is in the file, or `None` if there is none. A damaged file is moved out of the way.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Trouble> {
    let unusable = |error| Trouble::Unusable(path.to_owned(), error);
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(unusable)?,
    };
    let version = serde_json::from_slice::<Versioned<()>>(&bytes).map(|head| head.version);
    if version.is_ok_and(|version| version > VERSION) {
        return Err(Trouble::Newer(path.to_owned()));
    }
    match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(document) => Ok(Some(document.contents)),
        Err(_) => Err(set_aside(path).map_or_else(unusable, Trouble::SetAside)),
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1u64..).map(|number| path.with_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}

pub fn write(path: &Path, contents: &impl Serialize) -> Result<(), Trouble> {
    serde_json::to_vec(&Versioned { version: VERSION, contents })
        .map_err(io::Error::from)
        .and_then(|json| atomic::replace(path, &json))
        .map_err(|error| Trouble::Unusable(path.to_owned(), error))
}

/// Changes what is on disk now, under a lock, so that another game's changes are kept too.
/// A file found damaged is reported, and replaced by `fallback`, which already has the change.
pub fn update<T>(path: &Path, fallback: &T, change: impl FnOnce(&mut T)) -> Result<(), Trouble>
where
    T: Serialize + DeserializeOwned,
{
    let _lock = lock(path).map_err(|error| Trouble::Unusable(path.to_owned(), error))?;
    match read(path) {
        Ok(Some(mut contents)) => {
            change(&mut contents);
            write(path, &contents)
        }
        Ok(None) => write(path, fallback),
        Err(trouble @ Trouble::SetAside(_)) => write(path, fallback).and(Err(trouble)),
        Err(trouble) => Err(trouble),
    }
}

/// Held until it is dropped. It is on a file of its own, since the document is replaced whole.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().filter(|folder| !folder.exists()).map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path.with_file_name("lock"))?;
    // A game that was stopped may hold it for ever, and some file systems have no locks. The
    // write is still atomic without one, so going on is better than hanging or failing.
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            _ => break,
        }
    }
    Ok(file)
}
