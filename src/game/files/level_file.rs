//! Saving a level without replacing anything unasked, and noticing when another program has.

use std::io;

use safewalk::{MAX_INPUT_BYTES, Text, read_puzzles};

use super::input::{Input, InputError};
use super::opened::Opened;
use super::storage::{Files, Storage, reason};
use crate::game::levels::{Fingerprint, LevelFile};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error("another file has this name")]
    Exists,
    #[error("it has changed on disk since it was opened")]
    Changed,
    #[error("it is written as code or a list, of which only the level would be kept")]
    OtherForm,
    #[error("{0}")]
    Failed(Text),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Failed(reason(&error))
    }
}

/// Writes `text` to `file`, if that holds what was last seen there, or nothing, or `replace` is set.
pub fn save(
    storage: &dyn Storage,
    file: &LevelFile,
    text: &str,
    replace: bool,
) -> Result<LevelFile, SaveError> {
    let (path, bytes) = (&file.path, text.as_bytes());
    match storage.read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => storage.create(path, bytes)?,
        Err(error) => return Err(error.into()),
        Ok(old) if old == bytes => {}
        Ok(old) if old.is_empty() || replace => storage.replace(path, bytes)?,
        Ok(_) if file.seen.is_none() => return Err(SaveError::Exists),
        Ok(old) if file.seen != Some(Fingerprint::of(&old)) => return Err(SaveError::Changed),
        Ok(old) if is_other_form(&old) => return Err(SaveError::OtherForm),
        Ok(_) => storage.replace(path, bytes)?,
    }
    Ok(LevelFile { path: path.clone(), seen: Some(Fingerprint::of(bytes)) })
}

/// Whether writing the level of `contents` again would drop what stands around it.
pub fn is_other_form(contents: &[u8]) -> bool {
    read_puzzles(contents).is_from_lists
}

/// A level file as another program has left it.
pub struct OutsideEdit {
    pub file: LevelFile,
    pub opened: Result<Opened, InputError>,
}

/// `None` if `file` is as it was last seen. A file that is gone or empty counts as unchanged, since
/// it may be so for a moment while another program saves it.
pub fn outside_edit(files: &dyn Files, file: &LevelFile) -> Option<OutsideEdit> {
    files.file_size(&file.path).filter(|size| (1..=MAX_INPUT_BYTES as u64).contains(size))?;
    let bytes = files.read(&file.path).ok()?;
    let seen = Some(Fingerprint::of(&bytes));
    (seen != file.seen).then(|| OutsideEdit {
        file: LevelFile { path: file.path.clone(), seen },
        opened: Input::from_bytes(&bytes, Text::new("the file")).single().and_then(Input::playable),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::files::{Memory, new_file};

    /// Opens a file that holds `contents`, and saves a level from it.
    fn edit(name: &str, contents: &str) -> (Memory, Result<LevelFile, SaveError>) {
        let storage = Memory::with(&[(name, contents)]);
        let file = Input::from_file(&storage, &Memory::path(name)).unwrap().file.unwrap();
        let saved = save(&storage, &file, "##\n", false);
        (storage, saved)
    }

    #[test]
    fn it_asks_before_replacing_another_file_or_a_changed_one() {
        let (storage, new) = (&Memory::default(), new_file(&Memory::path("pack/one")));
        let saved = save(storage, &new, "..\n", false).unwrap();
        assert_eq!(save(storage, &new, ".#\n", false), Err(SaveError::Exists));
        let saved = save(storage, &saved, "#.\n", false).unwrap();

        storage.replace(&saved.path, b"##\n").unwrap();
        assert_eq!(save(storage, &saved, "..\n", false), Err(SaveError::Changed));
        assert_eq!(storage.read(&saved.path).unwrap(), b"##\n");
        save(storage, &saved, "..\n", true).unwrap();
        assert_eq!(storage.read(&Memory::path("pack/one.bay")).unwrap(), b"..\n");
    }

    #[test]
    fn a_file_in_another_form_is_saved_beside_itself() {
        let (storage, saved) = edit("grid.json", "[[0,1]]");
        assert_eq!(saved.unwrap().path, Memory::path("grid.bay"));
        assert_eq!(storage.read(&Memory::path("grid.json")).unwrap(), b"[[0,1]]");
    }

    #[test]
    fn it_asks_before_replacing_code_that_holds_the_level() {
        for (contents, error) in [
            ("grid = [[0,1]] # mind this", Some(SaveError::OtherForm)),
            ("grid = ((0,1),(0,0)) # and this", Some(SaveError::OtherForm)),
            ("; see [notes]\n0 1", None),
            ("; was [[0,0]]\n.#", None),
        ] {
            assert_eq!(edit("one.bay", contents).1.err(), error);
        }
    }
}
