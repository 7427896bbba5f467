//! Putting one copy of a pack in another's place, and back. The new folder is made whole beside the
//! old, and then only names change, so wherever this stops a whole copy is in view and no file is lost.

use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::contents::{Contents, at, is_item, is_subfolder, items_in};
use super::free_title;
use super::merge::{fates, merged};
use super::record::{self, Record, Undo};
use crate::game::files::level_file::{BIN, bin_number};
use crate::game::files::{Files, Storage, bundles};
use crate::game::levels::{Bundle, names};

/// From one path to another.
type Move = (PathBuf, PathBuf);

/// Makes the pack at `folder` a copy of `bundle` that has its owner's work in it. Gives the place in
/// the bin of the earlier copy.
pub fn replace(storage: &dyn Storage, folder: &Path, bundle: &Bundle) -> io::Result<PathBuf> {
    // A link stays as it is, and leads to the new copy.
    let folder = &storage.canonical(folder);
    let (own, incoming) = (Contents::read(storage, folder)?, Contents::of(bundle));
    let old = Record::read(storage, folder);
    let fates = fates(old.as_ref().map(|it| &it.edition), &own.edition, &incoming.edition);
    let old = old.unwrap_or_else(|| Record::new(own.edition.clone()));
    let mut record = old.followed_by(incoming.edition.clone());
    let (merged, binned) = (merged(own, &fates, incoming), in_bin(storage, folder)?);
    record.undo = Some(Undo { name: name_of(&binned), left_as: merged.edition.fingerprint() });

    let (new, mut files) = (beside(storage, folder), merged.into_files());
    files.push(record.to_file()?);
    storage.create_folder(&new, &files).map_err(|error| at(&new, &error))?;
    let result = exchange(storage, folder, &new, &binned).and_then(|it| move_all(storage, &it));
    if result.is_err() && storage.exists(folder) {
        _ = storage.rename(&new, &binned);
    }
    result.map(|()| binned)
}

pub fn can_undo(files: &dyn Files, folder: &Path) -> bool {
    earlier_copy(files, &files.canonical(folder)).is_some()
}

/// Brings back the copy that the pack at `folder` replaced. If the pack has been changed since, it
/// stays beside that, and its title there is given.
pub fn undo(storage: &dyn Storage, folder: &Path) -> io::Result<Option<Text>> {
    let folder = &storage.canonical(folder);
    let (earlier, undo) = earlier_copy(storage, folder)
        .ok_or_else(|| io::Error::other("the earlier copy is no longer in .deleted"))?;
    let own = Contents::read(storage, folder)?.edition;
    let (is_changed, returning) = (own.fingerprint() != undo.left_as, beside(storage, folder));
    let leaving = match is_changed {
        true => names::first_free(folder, |it| storage.is_taken(it) || it == returning),
        false => in_bin(storage, folder)?,
    };
    move_all(storage, &[(earlier.clone(), returning.clone())])?;
    exchange(storage, folder, &returning, &leaving)
        .and_then(|moves| move_all(storage, &moves))
        .inspect_err(|_| _ = storage.rename(&returning, &earlier))?;
    if !is_changed {
        return Ok(None);
    }
    let (own_title, parent) = (Text::new(&own.title), folder.parent().unwrap_or(folder));
    let title = free_title(storage, parent, &own_title);
    Ok(Some(bundles::title_chapter(storage, &leaving, &title).map_or(own_title, |()| title)))
}

fn earlier_copy(files: &dyn Files, folder: &Path) -> Option<(PathBuf, Undo)> {
    let undo = Record::read(files, folder)?.undo?;
    // The record may have come from elsewhere, with its folder.
    let path = folder.with_file_name(BIN).join(Path::new(&undo.name).file_name()?);
    files.is_folder(&path).then_some((path, undo))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn beside(files: &dyn Files, folder: &Path) -> PathBuf {
    names::first_free(folder, |it| files.is_taken(it))
}

/// A free place for `folder` in the bin beside it, which is made if it is missing.
fn in_bin(storage: &dyn Storage, folder: &Path) -> io::Result<PathBuf> {
    let bin = folder.with_file_name(BIN);
    if !storage.is_folder(&bin) {
        storage.create_folder(&bin, &[]).map_err(|error| at(&bin, &error))?;
    }
    Ok(bin.join(format!("{}.{}", names::safe_name(&name_of(folder)), bin_number(storage, &bin))))
}

/// The moves that give `new` the name of `folder`, and that the name `old`.
fn exchange(files: &dyn Files, folder: &Path, new: &Path, old: &Path) -> io::Result<Vec<Move>> {
    let mut moves = other_files(files, folder, new)?;
    moves.retain(|(path, _)| *path != folder.join(record::FILE));
    moves.extend([(folder.into(), old.into()), (new.into(), folder.into())]);
    Ok(moves)
}

/// The moves that take whatever is no part of the pack, such as notes or `.git`, to the other copy.
fn other_files(files: &dyn Files, from: &Path, to: &Path) -> io::Result<Vec<Move>> {
    let mut moves = Vec::new();
    for path in files.list(from).map_err(|error| at(from, &error))? {
        let target = to.join(path.file_name().unwrap_or_default());
        if is_subfolder(files, &path)
            && (files.is_folder(&target) || !items_in(files, &path)?.is_empty())
        {
            moves.extend(other_files(files, &path, &target)?);
        } else if !is_item(files, &path) {
            moves.push((path, target));
        }
    }
    Ok(moves)
}

/// Makes every move or, if one fails, takes back those before it.
fn move_all(storage: &dyn Storage, moves: &[Move]) -> io::Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        let missing = to.parent().filter(|parent| !storage.exists(parent));
        let made = missing.map_or(Ok(()), |parent| storage.create_folder(parent, &[]));
        if let Err(error) = made.and_then(|()| storage.rename(from, to)) {
            _ = moves[..done].iter().rev().try_for_each(|(from, to)| storage.rename(to, from));
            return Err(at(from, &error));
        }
    }
    Ok(())
}
