//! Packs that came from someone else: keeping one, knowing it again, and replacing it with another
//! copy while keeping what its owner has made of it.

mod comparison;
mod contents;
mod merge;
mod pairing;
mod record;
mod replacing;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

pub use comparison::{Comparison, Kinship};
use contents::Contents;
pub use record::{is_received, mark_received, write_record};
pub use replacing::{can_undo, replace, undo};

use super::files::{Files, Storage, is_hidden};
use super::levels::{Bundle, names};
use record::Record;

/// The pack in `parent` that is most like `bundle`, if any is like it at all.
pub fn find(files: &dyn Files, parent: &Path, bundle: &Bundle) -> Option<Comparison> {
    let compare = |folder: &Path| Comparison::new(files, folder, bundle).ok();
    let found = packs_in(files, parent).into_iter().filter_map(|folder| compare(&folder));
    found.filter(|it| it.kinship != Kinship::Unrelated).max_by_key(Comparison::likeness)
}

/// Unpacks `bundle` into a new folder in `parent`, and gives that folder. A pack that is there
/// already is not kept twice, and one whose title is taken gets a number.
pub fn keep(storage: &dyn Storage, parent: &Path, bundle: &Bundle) -> io::Result<PathBuf> {
    if let Some(same) = find(storage, parent, bundle).filter(|it| it.kinship == Kinship::Same) {
        return Ok(same.folder);
    }
    let wanted = parent.join(names::slug(&bundle.title));
    let folder = names::first_free(&wanted, |it| storage.is_taken(it));
    create(storage, &folder, bundle, &free_title(storage, parent, &bundle.title))?;
    Ok(folder)
}

/// Unpacks `bundle` as the new `folder`, whole or not at all, and calls it `title` there.
fn create(storage: &dyn Storage, folder: &Path, bundle: &Bundle, title: &Text) -> io::Result<()> {
    let record = Record::new(Contents::of(bundle).edition);
    let mut files = Contents::of(&bundle.clone().titled(title)).into_files();
    files.push(record.to_file()?);
    storage.create_folder(folder, &files)
}

fn packs_in(files: &dyn Files, parent: &Path) -> Vec<PathBuf> {
    let mut folders = files.list(parent).unwrap_or_default();
    folders.retain(|path| !is_hidden(path) && files.is_folder(path));
    folders.sort_by_cached_key(|path| names::natural_key(path));
    folders
}

/// `title`, or else the first like `Night work (2)` that no pack in `parent` has.
fn free_title(files: &dyn Files, parent: &Path, title: &Text) -> Text {
    let packs = packs_in(files, parent);
    let taken = Vec::from_iter(packs.iter().filter_map(|pack| contents::title_of(files, pack)));
    let numbered = (2..).map(|number: u64| Text::new(&format!("{title} ({number})")));
    [title.clone()].into_iter().chain(numbered).find(|it| !taken.contains(it)).unwrap_or_default()
}
