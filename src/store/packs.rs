//! Folders of levels, and whatever else can be opened to play.

use std::path::{self, Path, PathBuf};

use safewalk::Text;
use walkdir::WalkDir;

use super::input::{Input, InputError};
use super::level_file::is_bay_file;
use super::{Folders, reason, shown};
use crate::game::levels::{Entry, Pack, natural_order};

/// The `.bay` files under `folder`, in natural name order, and the places that could not be listed.
pub fn level_files(folder: &Path) -> Vec<Result<PathBuf, InputError>> {
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| natural_order(a.file_name().as_ref(), b.file_name().as_ref()));
    let found: Vec<_> = walk
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name()))
        .filter_map(|entry| match entry {
            Ok(entry) => (entry.file_type().is_file() && is_bay_file(entry.path()))
                .then(|| Ok(entry.into_path())),
            Err(error) => {
                let cause =
                    error.io_error().map_or(Text::new("this link leads in a circle"), reason);
                Some(Err(InputError::new(&shown(error.path().unwrap_or(folder)), cause)))
            }
        })
        .collect();
    if found.is_empty() {
        vec![Err(InputError::new(&shown(folder), "there are no .bay files in this folder"))]
    } else {
        found
    }
}

/// Something to play.
#[derive(Debug)]
pub enum Playable {
    Level(Input),
    /// With the files of it that could not be read.
    Pack(Pack, Vec<InputError>),
}

impl Playable {
    pub fn load(argument: &Path) -> Result<Self, InputError> {
        if argument.is_dir() {
            Self::from_folder(argument)
        } else {
            Self::from_input(Input::load(argument)?)
        }
    }

    /// A file dropped on the terminal arrives as a paste of its path.
    pub fn pasted(text: &str, folders: &Folders) -> Result<Self, InputError> {
        match Input::pasted(text) {
            Ok(input) => Self::from_input(input),
            Err(error) => folders.dropped(text).map_or(Err(error), |path| Self::load(&path)),
        }
    }

    /// An input with many levels plays as a pack.
    pub fn from_input(input: Input) -> Result<Self, InputError> {
        let input = input.playable()?;
        if input.levels.len() == 1 {
            return Ok(Self::Level(input));
        }
        let numbered = (1..)
            .zip(input.levels)
            .map(|(number, level)| Entry::new(format!("Level {number}").as_ref(), level, None));
        let pack =
            Pack::new(input.name.clone(), Some(PathBuf::from(&*input.name)), numbered.collect());
        pack.map(|pack| Self::Pack(pack, Vec::new()))
            .ok_or_else(|| InputError::new(&input.name, "there is no level"))
    }

    fn from_folder(folder: &Path) -> Result<Self, InputError> {
        let (mut entries, mut errors) = (Vec::new(), Vec::new());
        for path in level_files(folder) {
            match path.and_then(|path| Ok((Input::from_file(&path)?.playable()?, path))) {
                Ok((Input { levels, file, .. }, path)) => {
                    let within = path.strip_prefix(folder).unwrap_or(&path);
                    entries.extend(
                        levels.into_iter().map(|level| Entry::new(within, level, file.clone())),
                    );
                }
                Err(error) => errors.push(error),
            }
        }
        let whole = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let name = shown(whole.file_name().map_or(folder, Path::new));
        match Pack::new(name, Some(whole), entries) {
            Some(pack) => Ok(Self::Pack(pack, errors)),
            // `level_files` gives a file or an error, and each file a level or an error.
            None => Err(errors.swap_remove(0)),
        }
    }
}
