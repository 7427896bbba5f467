//! Folders of levels, and whatever else can be opened to play.

use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};

use safewalk::Text;
use walkdir::WalkDir;

use super::input::{Input, InputError};
use super::level_file::is_bay_file;
use super::opened::{Omission, Opened};
use super::{Folders, bundles, reason, shown};
use crate::game::levels::{Bundle, Entry, Pack, Titles, natural_order};

/// A larger file with another ending is not read to see whether it is a level.
const LARGEST_STRAY_BYTES: u64 = 256 << 10;

/// What is under a folder, in natural name order. Hidden files and folders are no part of it.
#[derive(Default)]
pub struct Listing {
    /// The `.bay` files, and the places that could not be listed.
    pub levels: Vec<Listed>,
    pub titles: Titles,
    pub folders: Vec<PathBuf>,
    /// Every other file.
    pub skipped: Vec<PathBuf>,
}

pub struct Listed {
    pub path: PathBuf,
    trouble: Option<Text>,
}

impl Listed {
    pub fn read(&self) -> Result<Input, InputError> {
        match &self.trouble {
            None => Input::from_file(&self.path),
            Some(cause) => Err(InputError::new(&shown(&self.path), cause)),
        }
    }
}

impl Listing {
    /// A folder with no levels is listed in their place, with that fault.
    pub fn of(folder: &Path) -> Self {
        let mut listing = Self::walk(folder);
        if listing.levels.is_empty() {
            let trouble = Some(Text::new("there are no .bay files in this folder"));
            listing.levels.push(Listed { path: folder.to_owned(), trouble });
        }
        listing
    }

    pub fn walk(folder: &Path) -> Self {
        let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(folder)
            .follow_links(true)
            .sort_by(|a, b| natural_order(a.file_name().as_ref(), b.file_name().as_ref()))
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name()));
        let mut listing = Self::default();
        for entry in walk {
            match entry {
                Ok(entry) if entry.file_type().is_dir() && entry.depth() == 0 => {}
                Ok(entry) if entry.file_type().is_dir() => listing.folders.push(entry.into_path()),
                Ok(entry) if entry.file_type().is_file() && is_bay_file(entry.path()) => {
                    listing.levels.push(Listed { path: entry.into_path(), trouble: None });
                }
                Ok(entry) if entry.file_type().is_file() && Titles::are_in(entry.path()) => {
                    listing.read_title(entry.into_path(), folder);
                }
                Ok(entry) => listing.skipped.push(entry.into_path()),
                Err(error) => {
                    let cause =
                        error.io_error().map_or(Text::new("this link leads in a circle"), reason);
                    let path = error.path().unwrap_or(folder).to_owned();
                    listing.levels.push(Listed { path, trouble: Some(cause) });
                }
            }
        }
        listing
    }

    /// The levels among the skipped files.
    pub fn misnamed(&self) -> impl Iterator<Item = Omission> {
        let strays = self.skipped.iter().filter(|path| is_stray_level(path));
        strays.map(|path| Omission::Misnamed(shown(path)))
    }

    fn read_title(&mut self, path: PathBuf, pack: &Path) {
        match fs::read(&path) {
            Ok(contents) => {
                let within = path.strip_prefix(pack).unwrap_or(&path);
                if !self.titles.read(within, &contents) && !contents.trim_ascii().is_empty() {
                    self.skipped.push(path);
                }
            }
            Err(error) => self.levels.push(Listed { path, trouble: Some(reason(&error)) }),
        }
    }
}

/// Something to play.
#[derive(Debug)]
pub enum Playable {
    Level(Opened),
    Pack(Pack, Vec<Omission>),
    /// A pack from a code, which is in no folder yet.
    Coded(Pack, Vec<Omission>, Bundle),
}

impl Playable {
    pub fn load(argument: &Path) -> Result<Self, InputError> {
        if argument.is_dir() {
            Self::from_folder(argument)
        } else {
            Self::from_input(Input::load(argument)?)
        }
    }

    /// A file, a folder, an ID or a code that was typed.
    pub fn typed(name: &str, folders: &Folders) -> Result<Self, InputError> {
        let path = folders.typed(name);
        match (!path.exists()).then(|| Input::from_name(name)).flatten() {
            Some(input) => Self::from_input(input?),
            None => Self::load(&path),
        }
    }

    /// As [`Opened::pasted`], and a dropped folder too. `..` is a grid before it is a folder.
    pub fn pasted(text: &str, folders: &Folders) -> Result<Self, InputError> {
        match Opened::pasted(text, folders) {
            Ok(opened) => Self::from_opened(opened),
            Err(error) => folders.dropped(text).map_or(Err(error), |path| Self::load(&path)),
        }
    }

    pub fn from_input(input: Input) -> Result<Self, InputError> {
        Self::from_opened(input.playable()?)
    }

    /// An input with many levels plays as a pack.
    fn from_opened(mut opened: Opened) -> Result<Self, InputError> {
        if let Some(bundle) = opened.bundle.take()
            && let Some(pack) = bundle.to_pack()
        {
            return Ok(Self::Coded(pack, opened.omissions, bundle));
        }
        if opened.levels.len() == 1 {
            return Ok(Self::Level(opened));
        }
        let Opened { name, levels, omissions, .. } = opened;
        let numbered = (1..).zip(levels).map(|(number, level)| {
            Entry::new(Text::default(), format!("Level {number}").as_ref(), level, None)
        });
        let pack = Pack::new(name.clone(), Some(PathBuf::from(&*name)), numbered.collect());
        pack.map(|pack| Self::Pack(pack, omissions))
            .ok_or_else(|| InputError::new(&name, "there is no level"))
    }

    fn from_folder(folder: &Path) -> Result<Self, InputError> {
        let listing = Listing::of(folder);
        let (mut entries, mut errors, mut omissions) = (Vec::new(), Vec::new(), Vec::new());
        for listed in &listing.levels {
            match listed.read().and_then(Input::playable) {
                Ok(opened) => {
                    let within = listed.path.strip_prefix(folder).unwrap_or(&listed.path);
                    let chapter = listing.titles.chapter_of(within);
                    let entry =
                        |level| Entry::new(chapter.clone(), within, level, opened.file.clone());
                    entries.extend(opened.levels.into_iter().map(entry));
                    omissions.extend(opened.omissions);
                }
                Err(error) => errors.push(error),
            }
        }
        let whole = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let name = listing.titles.of_pack().unwrap_or_else(|| bundles::folder_name(folder));
        let Some(pack) = Pack::new(name, Some(whole), entries) else {
            // A listing is never empty, and each file of it gave a level or an error.
            return Err(errors.swap_remove(0));
        };
        let refused = errors.into_iter().map(Omission::Refused);
        Ok(Self::Pack(pack, refused.chain(omissions).chain(listing.misnamed()).collect()))
    }
}

/// Whether a skipped file is a level that a player would miss, as against a README, a picture, or
/// the source of the `.bay` file beside it.
fn is_stray_level(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_STRAY_BYTES)
        && !path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
        && !path.with_extension("bay").exists()
        && Input::from_file(path).and_then(Input::playable).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_titles_itself_and_its_chapters() {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in [
            ("chapter.txt", "title: Night work"),
            ("1-a/chapter.txt", "title: What's cold?"),
            ("1-a/1.bay", ".."),
            ("1-a/2-deep-end/1.bay", "..."),
            ("2-go-or-no_go/1.bay", "...."),
        ] {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
        let Ok(Playable::Pack(pack, _)) = Playable::load(folder.path()) else { panic!("no pack") };
        let chapters = Vec::from_iter(pack.entries().iter().map(|entry| &*entry.chapter));
        assert_eq!(&*pack.name, "Night work");
        assert_eq!(chapters, ["What's cold?", "What's cold? / Deep end", "Go or no-go"]);
        assert!(Listing::of(folder.path()).skipped.is_empty());

        let untitled = folder.path().join("2-go-or-no_go/chapter.txt");
        fs::write(&untitled, "tilte: Go").unwrap();
        assert_eq!(Listing::of(folder.path()).skipped, [untitled]);
    }
}
