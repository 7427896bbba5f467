//! Naming and writing level files, without replacing anything unasked.

use std::path::{self, Path};
use std::{fs, io};

use safewalk::{MAX_INPUT_BYTES, Text, read_puzzles};

use super::input::{Input, InputError};
use super::opened::Opened;
use super::{atomic, reason};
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

pub fn is_bay_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bay"))
}

/// The file that a level named `name` is saved in. It is absolute, since a draft may be recovered
/// from another folder. The ending is added, not swapped in, so that `take 1.2` keeps its name.
pub fn new_file(name: &Path) -> LevelFile {
    let mut path = path::absolute(name).unwrap_or_else(|_| name.to_owned());
    if !is_bay_file(&path) {
        path.as_mut_os_string().push(".bay");
    }
    LevelFile { path, seen: None }
}

/// Writes `text` to `file`, if that holds what was last seen there, or nothing, or `replace` is set.
pub fn save(file: &LevelFile, text: &str, replace: bool) -> Result<LevelFile, SaveError> {
    let (path, bytes) = (&file.path, text.as_bytes());
    let old = on_disk(path)?;
    match old.as_deref().map(Fingerprint::of) {
        None => atomic::create(path, bytes)?,
        Some(found) if found == Fingerprint::of(bytes) => {}
        Some(found) if found == Fingerprint::of(&[]) => atomic::replace(path, bytes)?,
        _ if replace => atomic::replace(path, bytes)?,
        found if found == file.seen && old.as_deref().is_some_and(is_other_form) => {
            return Err(SaveError::OtherForm);
        }
        found if found == file.seen => atomic::replace(path, bytes)?,
        _ if file.seen.is_some() => return Err(SaveError::Changed),
        _ => return Err(SaveError::Exists),
    }
    Ok(LevelFile { path: path.clone(), seen: Some(Fingerprint::of(bytes)) })
}

/// What another program has put in a level file.
pub struct Change {
    pub file: LevelFile,
    pub opened: Result<Opened, InputError>,
}

/// `None` if `file` is as it was last seen. So it is if it is gone or empty, as it may be for a
/// moment while another program saves it.
pub fn change_in(file: &LevelFile) -> Option<Change> {
    let is_readable = |found: fs::Metadata| {
        found.is_file() && (1..=MAX_INPUT_BYTES as u64).contains(&found.len())
    };
    if !fs::metadata(&file.path).is_ok_and(is_readable) {
        return None;
    }
    let bytes = fs::read(&file.path).ok()?;
    let seen = Some(Fingerprint::of(&bytes));
    (seen != file.seen).then(|| Change {
        file: LevelFile { path: file.path.clone(), seen },
        opened: Input::from_bytes(&bytes, Text::new("the file")).single().and_then(Input::playable),
    })
}

/// Whether writing the level of `contents` again would drop what stands around it.
pub(super) fn is_other_form(contents: &[u8]) -> bool {
    read_puzzles(contents).is_from_lists
}

fn on_disk(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_asks_before_replacing_another_file_or_a_changed_one() {
        let folder = tempfile::tempdir().unwrap();
        let new = new_file(&folder.path().join("pack/one"));
        let saved = save(&new, "..\n", false).unwrap();
        assert_eq!(save(&new, ".#\n", false), Err(SaveError::Exists));
        let saved = save(&saved, "#.\n", false).unwrap();

        fs::write(&saved.path, "##\n").unwrap();
        assert_eq!(save(&saved, "..\n", false), Err(SaveError::Changed));
        assert_eq!(fs::read_to_string(&saved.path).unwrap(), "##\n");
        save(&saved, "..\n", true).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("pack/one.bay")).unwrap(), "..\n");
        assert_eq!(
            fs::read_dir(folder.path().join("pack")).unwrap().count(),
            1,
            "a temporary file is left"
        );
    }

    #[test]
    fn a_file_in_another_form_is_saved_beside_itself() {
        let folder = tempfile::tempdir().unwrap();
        let json = folder.path().join("grid.json");
        fs::write(&json, "[[0,1]]").unwrap();
        let saved = save(&Input::from_file(&json).unwrap().file.unwrap(), ".#\n", false).unwrap();
        assert_eq!(saved.path, folder.path().join("grid.bay"));
        assert_eq!(fs::read_to_string(json).unwrap(), "[[0,1]]");
    }

    #[test]
    fn it_asks_before_replacing_code_that_holds_the_level() {
        let folder = tempfile::tempdir().unwrap();
        for (contents, outcome) in [
            ("grid = [[0,1]] # mind this", Err(SaveError::OtherForm)),
            ("grid = ((0,1),(0,0)) # and this", Err(SaveError::OtherForm)),
            ("; see [notes]\n0 1", Ok(())),
            ("; was [[0,0]]\n.#", Ok(())),
        ] {
            let path = folder.path().join("one.bay");
            fs::write(&path, contents).unwrap();
            let file = Input::from_file(&path).unwrap().file.unwrap();
            assert_eq!(save(&file, "##\n", false).map(drop), outcome);
        }
    }

    #[cfg(unix)]
    #[test]
    fn saving_keeps_a_link_and_the_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real.bay"), folder.path().join("link.bay"));
        fs::write(&real, "..").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        save(&Input::from_file(&link).unwrap().file.unwrap(), ".#\n", false).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), ".#\n");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
