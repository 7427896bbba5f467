//! A saved JSON file with a version. A newer one is never overwritten, and a damaged one only once
//! a copy of it has been kept.

use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::salvage;
use crate::game::files::{Storage, reason, shown};

/// Takes the JSON of one version to that of the next. What is damaged passes through.
pub type Upgrade = fn(Value) -> Value;

/// A kind of saved file.
pub trait Document: Serialize + DeserializeOwned {
    /// One for each earlier version, from version 1 on.
    const UPGRADES: &[Upgrade];
    const VERSION: usize = Self::UPGRADES.len() + 1;

    /// One with no entries. With `None`, a damaged file is no use at all.
    fn blank() -> Option<Self>;

    /// As much as can be read, and whether that is all of it.
    fn decode(version: usize, json: Value) -> (Option<Self>, bool) {
        let upgrades = Self::UPGRADES.iter().skip(version.saturating_sub(1));
        let json = upgrades.fold(json, |json, upgrade| upgrade(json));
        if let Ok(whole) = Self::deserialize(&json) {
            return (Some(whole), true);
        }
        let reads = |json| Self::deserialize(json).is_ok();
        let rest = salvage::readable(json, &json!(Self::blank()), &reads);
        (rest.and_then(|rest| Self::deserialize(rest).ok()), false)
    }

    /// As [`read`], for a file of this or any earlier version.
    fn read(
        storage: &dyn Storage,
        path: &Path,
        damage: &mut Vec<String>,
    ) -> Result<Option<Self>, DocumentError> {
        read(storage, path, Self::VERSION, damage, Self::decode)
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

/// What `decode` makes of the file's version and contents; `None` if there is no file, or nothing
/// in it reads. A damaged file is copied aside, and a notice of that goes to `damage`.
pub fn read<T>(
    storage: &dyn Storage,
    path: &Path,
    latest_version: usize,
    damage: &mut Vec<String>,
    decode: impl FnOnce(usize, Value) -> (Option<T>, bool),
) -> Result<Option<T>, DocumentError> {
    let failed = |error| DocumentError::Io(path.to_owned(), error);
    let bytes = match storage.read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(failed)?,
    };
    let json = serde_json::from_slice::<Value>(&bytes).ok();
    let is_json = json.is_some();
    let json = json.or_else(|| salvage::before_break(&bytes));
    let (found, is_whole) = match json.and_then(|json| Versioned::deserialize(json).ok()) {
        Some(Versioned { version, .. }) if version > latest_version => {
            return Err(DocumentError::Newer(path.to_owned()));
        }
        Some(Versioned { version, contents }) => decode(version, contents),
        None => (None, false),
    };
    if !(is_json && is_whole) {
        let copy = shown(&copy_aside(storage, path, &bytes).map_err(failed)?);
        let rest = if found.is_some() { " What could be read of it is kept." } else { "" };
        damage.push(format!("A damaged save was set aside as {copy}.{rest}"));
    }
    Ok(found)
}

/// One copy is enough, however many games meet the damage, and however often.
fn copy_aside(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let holds_it = |copy: &Path| storage.read(copy).is_ok_and(|old| old == bytes);
    let mut names = (1u64..).map(|number| path.with_extension(format!("damaged-{number}")));
    let copy = names.find(|name| !storage.is_taken(name) || holds_it(name)).unwrap_or_default();
    match storage.create(&copy, bytes) {
        Err(error) if !holds_it(&copy) => Err(error),
        _ => Ok(copy),
    }
}
