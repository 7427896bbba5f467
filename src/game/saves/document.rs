//! A saved JSON file with a version. One that cannot be understood is never overwritten.

use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::files::{Storage, reason, shown};

/// Takes the JSON of one version to that of the next.
pub type Upgrade = fn(Value) -> serde_json::Result<Value>;

/// A kind of saved file.
pub trait Document: Serialize + DeserializeOwned {
    /// One for each earlier version, from version 1 on.
    const UPGRADES: &[Upgrade];
    const VERSION: usize = Self::UPGRADES.len() + 1;

    fn upgraded(version: usize, json: Value) -> serde_json::Result<Self> {
        let mut upgrades = Self::UPGRADES.iter().skip(version.saturating_sub(1));
        serde_json::from_value(upgrades.try_fold(json, |json, upgrade| upgrade(json))?)
    }

    /// As [`read`], for a file of this or any earlier version.
    fn read(
        storage: &dyn Storage,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Result<Option<Self>, DocumentError> {
        read(storage, path, Self::VERSION, notices, Self::upgraded)
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), DocumentError> {
        serde_json::to_vec(&Versioned { version: Self::VERSION, contents: self })
            .map_err(io::Error::from)
            .and_then(|json| storage.replace(path, &json))
            .map_err(|error| DocumentError::Io(path.to_owned(), error))
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: usize,
    #[serde(flatten)]
    contents: T,
}

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("{} is from a newer Safewalk. It is left as it is, so nothing is saved to it.", shown(.0))]
    Newer(PathBuf),
    #[error("Cannot save to {}: {}.", shown(.0), reason(.1))]
    Io(PathBuf, io::Error),
}

/// What `parse` makes of the file's version and contents, or `None` if there is no file. A damaged
/// one is moved out of the way, with a notice, and then there is none.
pub fn read<T>(
    storage: &dyn Storage,
    path: &Path,
    latest_version: usize,
    notices: &mut Vec<String>,
    parse: impl FnOnce(usize, Value) -> serde_json::Result<T>,
) -> Result<Option<T>, DocumentError> {
    let failed = |error| DocumentError::Io(path.to_owned(), error);
    let bytes = match storage.read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(failed)?,
    };
    let file = serde_json::from_slice::<Versioned<Value>>(&bytes);
    if file.as_ref().is_ok_and(|file| file.version > latest_version) {
        return Err(DocumentError::Newer(path.to_owned()));
    }
    let parsed = file.and_then(|file| parse(file.version, file.contents)).ok();
    if parsed.is_none() {
        let moved = set_aside(storage, path).map_err(failed)?;
        notices.push(format!("A damaged save was set aside as {}.", shown(&moved)));
    }
    Ok(parsed)
}

fn set_aside(storage: &dyn Storage, path: &Path) -> io::Result<PathBuf> {
    let mut names = (1u64..).map(|number| path.with_extension(format!("damaged-{number}")));
    let free = names.find(|name| !storage.is_taken(name)).ok_or(io::ErrorKind::AlreadyExists)?;
    storage.rename(path, &free).map(|()| free)
}
