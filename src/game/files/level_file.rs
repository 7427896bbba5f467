//! Saving a level without replacing anything unasked, and noticing when another program has.

use std::io;
use std::path::{Path, PathBuf};

use safewalk::{MAX_INPUT_BYTES, Text, read_puzzles};

use super::input::{Input, InputError, is_bay_file};
use super::listing::{Listing, is_hidden};
use super::opened::Opened;
use super::storage::{Files, Storage, reason};
use crate::game::levels::names::safe_name;
use crate::game::levels::{Fingerprint, LevelFile};

/// The hidden folder where what is deleted or replaced goes.
pub const BIN: &str = ".deleted";

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error("another file has this name")]
    Exists,
    #[error("it has changed on disk since it was opened")]
    Changed,
    #[error("it has been renamed or deleted since it was opened")]
    Gone,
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

/// When a save may replace what a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Replace {
    /// If that is what was last seen there.
    IfSeen,
    /// The same, but a copy is kept.
    IfSeenWithCopy,
    /// The author has agreed, and a copy is kept.
    Anyway,
}

/// Gives the file as it is now, and where a copy of what it held was kept.
pub fn save(
    storage: &dyn Storage,
    file: &LevelFile,
    text: &str,
    replace: Replace,
) -> Result<(LevelFile, Option<PathBuf>), SaveError> {
    let moved = if replace == Replace::Anyway { None } else { moved_to(storage, file) };
    let (path, bytes, mut copy) = (moved.unwrap_or(file.path.clone()), text.as_bytes(), None);
    match storage.read(&path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
        Err(_) if replace != Replace::Anyway && (file.seen.is_some() || file.id.is_some()) => {
            return Err(SaveError::Gone);
        }
        Err(_) => storage.create(&path, bytes)?,
        Ok(old) if old == bytes => {}
        Ok(old) if old.is_empty() => storage.replace(&path, bytes)?,
        Ok(old) => {
            match file.seen {
                _ if replace == Replace::Anyway => {}
                None => return Err(SaveError::Exists),
                Some(seen) if seen != Fingerprint::of(&old) => return Err(SaveError::Changed),
                _ if is_other_form(&old) => return Err(SaveError::OtherForm),
                _ => {}
            }
            if replace != Replace::IfSeen {
                copy = Some(keep_copy(storage, file, &old)?);
            }
            storage.replace(&path, bytes)?;
        }
    }
    let (seen, id) = (Some(Fingerprint::of(bytes)), storage.file_id(&path));
    Ok((LevelFile { path, seen, id, pack: file.pack.clone() }, copy))
}

fn keep_copy(storage: &dyn Storage, file: &LevelFile, contents: &[u8]) -> io::Result<PathBuf> {
    let bin = file.pack.as_ref().map_or(file.path.with_file_name(BIN), |pack| pack.join(BIN));
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let copy = bin.join(format!("{}.{}", safe_name(&name), bin_number(storage, &bin)));
    storage.create(&copy, contents).map(|()| copy)
}

/// A number that no name in `bin` ends with.
pub fn bin_number(files: &dyn Files, bin: &Path) -> u64 {
    let number = |path: &PathBuf| path.extension()?.to_str()?.parse::<u32>().ok();
    u64::from(files.list(bin).unwrap_or_default().iter().filter_map(number).max().unwrap_or(0)) + 1
}

/// Where `file` is now, if it has been moved within its pack or, if it has none, its folder.
fn moved_to(files: &dyn Files, file: &LevelFile) -> Option<PathBuf> {
    let (seen, id) = file.seen.zip(file.id)?;
    let holds_level = |path: &Path| {
        files.file_size(path).is_some()
            && files.read(path).is_ok_and(|it| Fingerprint::of(&it) == seen)
    };
    if holds_level(&file.path) {
        return None;
    }
    let paths = match &file.pack {
        Some(pack) => Listing::walk(files, pack).stamps().map(|(path, _)| path.into()).collect(),
        None => files.list(file.path.parent()?).ok()?,
    };
    let mut levels = paths.into_iter().filter(|path| is_bay_file(path) && !is_hidden(path));
    levels.find(|path| files.file_id(path) == Some(id) && holds_level(path))
}

/// Reads the one level of `file` again. If that has moved it keeps its old path, which the screens
/// know it by, and the editor then follows it.
pub fn reopen(files: &dyn Files, file: &LevelFile) -> Result<Opened, InputError> {
    let mut opened = Opened::single(files, &moved_to(files, file).unwrap_or(file.path.clone()))?;
    let (path, pack) = (file.path.clone(), file.pack.clone());
    opened.origin.file = opened.origin.file.map(|fresh| LevelFile { path, pack, ..fresh });
    Ok(opened)
}

/// Whether writing the level of `contents` again would drop what stands around it.
pub fn is_other_form(contents: &[u8]) -> bool {
    read_puzzles(contents).is_from_lists
}

/// What another program has done to a level file.
pub enum OutsideEdit {
    Moved(PathBuf),
    /// The file as it is now, and its level.
    Changed(LevelFile, Result<Box<Opened>, InputError>),
}

/// `None` if what `file` holds has the fingerprint `known`. A file that is gone or empty counts as
/// unchanged, since it may be so for a moment while another program saves it.
pub fn outside_edit(
    files: &dyn Files,
    file: &LevelFile,
    known: Option<Fingerprint>,
) -> Option<OutsideEdit> {
    let size =
        files.file_size(&file.path).filter(|size| (1..=MAX_INPUT_BYTES as u64).contains(size));
    let bytes = size.and_then(|_| files.read(&file.path).ok());
    let seen = bytes.as_deref().map(Fingerprint::of);
    if seen == known {
        return None;
    }
    moved_to(files, file).map(OutsideEdit::Moved).or_else(|| {
        let opened =
            Input::from_bytes(&bytes?, Text::new("the file")).single().and_then(Input::playable);
        let file = LevelFile { seen, id: files.file_id(&file.path), ..file.clone() };
        Some(OutsideEdit::Changed(file, opened.map(Box::new)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::files::{Memory, new_file};

    fn save(
        storage: &Memory,
        file: &LevelFile,
        text: &str,
        is_agreed: bool,
    ) -> Result<LevelFile, SaveError> {
        let replace = if is_agreed { Replace::Anyway } else { Replace::IfSeen };
        super::save(storage, file, text, replace).map(|(file, _)| file)
    }

    /// Opens a file that holds `contents`, and saves a level from it.
    fn edit(name: &str, contents: &str) -> (Memory, Result<LevelFile, SaveError>) {
        let storage = Memory::with(&[(name, contents)]);
        let file = Input::from_file(&storage, &Memory::path(name)).unwrap().origin.file.unwrap();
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
        let bin = storage.list(&Memory::path("pack/.deleted")).unwrap();
        assert_eq!(Vec::from_iter(bin.iter().map(|it| storage.read(it).unwrap())), [b"##\n"]);
    }

    #[test]
    fn a_save_follows_its_file_but_never_goes_to_a_copy_of_it() {
        let (storage, saved) = edit("1.bay", "..");
        let (saved, [moved, copy]) = (saved.unwrap(), ["2.bay", "copy.bay"].map(Memory::path));
        storage.create(&copy, b"##\n").and_then(|()| storage.rename(&saved.path, &moved)).unwrap();
        storage.create(&saved.path, b"another").unwrap();
        assert_eq!(save(&storage, &saved, "#.\n", false).unwrap().path, moved);
        assert_eq!(save(&storage, &saved, ".#\n", false), Err(SaveError::Changed));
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
