//! A saved JSON file with a version. One that cannot be understood is never overwritten.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{atomic, reason, shown};

/// A kind of saved file.
pub trait Document: Serialize + DeserializeOwned {
    /// Raise it when older releases would lose something by rewriting the file, and migrate.
    const VERSION: u64;
}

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
    #[error("Cannot save to {}: {}.", shown(.0), reason(.1))]
    Unusable(PathBuf, io::Error),
}

/// What is in the file, or `None` if there is none. A damaged file is moved out of the way.
pub fn read<T: Document>(path: &Path) -> Result<Option<T>, Trouble> {
    let unusable = |error| Trouble::Unusable(path.to_owned(), error);
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(unusable)?,
    };
    let version = serde_json::from_slice::<Versioned<()>>(&bytes).map(|head| head.version);
    if version.is_ok_and(|version| version > T::VERSION) {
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

pub fn write<T: Document>(path: &Path, contents: &T) -> Result<(), Trouble> {
    serde_json::to_vec(&Versioned { version: T::VERSION, contents })
        .map_err(io::Error::from)
        .and_then(|json| atomic::replace(path, &json))
        .map_err(|error| Trouble::Unusable(path.to_owned(), error))
}
