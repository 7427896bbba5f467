//! What is in a pack's folder.

use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::input::{Input, InputError, is_bay_file};
use super::storage::{Files, Metadata, Stamp, reason, shown};
use crate::game::levels::{Chapters, natural_key};

/// What is under a folder, in natural order. Hidden files and folders are no part of it.
#[derive(Default)]
pub struct Listing {
    root: PathBuf,
    /// The `.bay` files, and whatever could not be listed, with the reason.
    levels: Vec<(PathBuf, Result<Stamp, Text>)>,
    pub chapters: Chapters,
    pub folders: Vec<PathBuf>,
    /// Every other file.
    pub skipped: Vec<PathBuf>,
}

impl Listing {
    /// A folder with no levels is listed in their place, with that error.
    pub fn of(files: &dyn Files, folder: &Path) -> Self {
        let mut listing = Self::walk(files, folder);
        if listing.levels.is_empty() {
            listing.add_error(folder, &io::Error::other("there are no .bay files in this folder"));
        }
        listing
    }

    pub fn walk(files: &dyn Files, folder: &Path) -> Self {
        let mut listing = Self { root: folder.to_owned(), ..Self::default() };
        if let Err(error) = listing.add_contents(files, folder, &[files.canonical(folder)]) {
            listing.add_error(folder, &error);
        }
        listing
    }

    pub fn stamps(&self) -> impl Iterator<Item = (&Path, Option<Stamp>)> {
        self.levels.iter().map(|(path, stamp)| (&**path, stamp.as_ref().ok().copied()))
    }

    /// Reads each level file in turn.
    pub fn inputs<'a>(
        &'a self,
        files: &'a dyn Files,
    ) -> impl Iterator<Item = (&'a Path, Result<Input, InputError>)> {
        (0..self.levels.len()).map(|index| (&*self.levels[index].0, self.input(files, index)))
    }

    pub fn input(&self, files: &dyn Files, index: usize) -> Result<Input, InputError> {
        match &self.levels[index] {
            (path, Ok(_)) => Input::from_file(files, path),
            (path, Err(cause)) => Err(InputError::new(&shown(path), cause)),
        }
    }

    /// The path inside the pack of something that is listed.
    pub fn within<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// `above` has the canonical path of each folder from the root down to `folder`.
    fn add_contents(
        &mut self,
        files: &dyn Files,
        folder: &Path,
        above: &[PathBuf],
    ) -> io::Result<()> {
        let mut paths = files.list(folder)?;
        paths.retain(|path| !is_hidden(path));
        paths.sort_by_cached_key(|path| natural_key(name_of(path)));
        for path in &paths {
            if let Err(error) = self.add(files, path, above) {
                self.add_error(path, &error);
            }
        }
        Ok(())
    }

    fn add(&mut self, files: &dyn Files, path: &Path, above: &[PathBuf]) -> io::Result<()> {
        let is_other_file =
            path.extension().is_some() && !is_bay_file(path) && !Chapters::is_file(path);
        // A broken link is a fault only if it could have led to a level, a title or a chapter.
        let is_spare_link = || is_other_file && files.link_target(path).is_some();
        let metadata = files.metadata(path);
        match metadata.or_else(|error| is_spare_link().then_some(Metadata::Other).ok_or(error))? {
            Metadata::Folder => {
                let canonical = files.canonical(path);
                if above.contains(&canonical) {
                    return Err(io::Error::other("this link leads in a circle"));
                }
                self.folders.push(path.to_owned());
                self.add_contents(files, path, &[above, &[canonical]].concat())?;
            }
            Metadata::File(stamp) if is_bay_file(path) => {
                self.levels.push((path.to_owned(), Ok(stamp)));
            }
            Metadata::File(_) if Chapters::is_file(path) => {
                let (within, contents) = (self.within(path), files.read(path)?);
                if !self.chapters.read(within, &contents).map_err(io::Error::other)? {
                    self.skipped.push(path.to_owned());
                }
            }
            _ => self.skipped.push(path.to_owned()),
        }
        Ok(())
    }

    fn add_error(&mut self, path: &Path, error: &io::Error) {
        self.levels.push((path.to_owned(), Err(reason(error))));
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn name_of(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}

/// The name of a pack that has no title.
pub fn folder_name(files: &dyn Files, folder: &Path) -> Text {
    let whole = files.canonical(folder);
    shown(folder.file_name().or(whole.file_name()).map_or(folder, Path::new))
}
