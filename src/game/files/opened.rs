//! The levels of an input that the game can use, and what to say of the rest.

use std::mem;
use std::path::{self, Path, PathBuf};

use safewalk::{Puzzle, Size, Text};

use super::folders::Folders;
use super::input::{Input, InputError, Numbered, Origin};
use super::listing::{Listing, folder_name};
use super::storage::{Files, shown};
use crate::game::levels::{Bundle, Entry, LevelFile, Pack, Part};

/// A larger file with another ending is not read to see whether it is a level.
const LARGEST_MISNAMED_BYTES: u64 = 256 << 10;

#[derive(Debug)]
pub struct Opened {
    pub origin: Origin,
    /// At least one.
    pub levels: Vec<Puzzle>,
    pub omissions: Vec<Omission>,
}

/// A sentence about a part of an input or a folder that is not played.
pub type Omission = String;

impl Input {
    /// Fails only if no level of it can be played.
    pub fn playable(mut self) -> Result<Opened, InputError> {
        let mut origin = mem::take(&mut self.origin);
        self.origin.name = origin.name.clone();
        let warnings = mem::take(&mut self.warnings);
        let (mut levels, mut errors) = (Vec::new(), Vec::new());
        let mut routes = mem::take(&mut origin.routes);
        for Numbered { number, name, level } in self.into_numbered() {
            match level.and_then(|level| within_play_limit(level, &name)) {
                Ok(level) => {
                    origin.routes.extend(routes.remove(&(number - 1)).map(|it| (levels.len(), it)));
                    levels.push(level)
                }
                Err(error) => errors.push(error),
            }
        }
        if levels.is_empty() {
            // An input has at least one entry, and each gave a level or an error.
            return Err(errors.swap_remove(0));
        }
        let ignored = warnings.iter().map(|warning| format!("{}: {warning}", origin.name));
        let omissions = errors.iter().map(InputError::to_string).chain(ignored).collect();
        Ok(Opened { origin, levels, omissions })
    }
}

impl Opened {
    /// The one level that `argument` names. Several are refused.
    pub fn single(files: &dyn Files, argument: &Path) -> Result<Self, InputError> {
        Input::load(files, argument)?.single()?.playable()
    }

    /// An ID, a share code, a grid in any form, or the path of a file dropped on the terminal.
    pub fn pasted(files: &dyn Files, folders: &Folders, text: &str) -> Result<Self, InputError> {
        if let Some(file) =
            folders.dropped(files, text).filter(|path| files.file_size(path).is_some())
        {
            return Input::from_file(files, &file)?.playable();
        }
        let read = || Input::read(text.as_bytes(), Text::new("pasted level"));
        Input::from_name(text).unwrap_or_else(read)?.playable()
    }
}

pub fn within_play_limit(level: Puzzle, name: &Text) -> Result<Puzzle, InputError> {
    let (size, limit) = (level.map.size(), Size::MAX_PLAYABLE);
    if size.is_playable() {
        return Ok(level);
    }
    let cause = format!(
        "{size} is past the limit of {limit} for playing, editing and grading; `solve` takes it"
    );
    Err(InputError::new(name, cause))
}

/// Something to play.
#[derive(Debug)]
pub enum Playable {
    Level(Opened),
    Pack(Pack, Vec<Omission>),
    /// A pack that is in no folder: a pack code, or else an input with many levels.
    Loose {
        pack: Pack,
        omissions: Vec<Omission>,
        bundle: Bundle,
        is_code: bool,
    },
}

impl Playable {
    pub fn load(files: &dyn Files, argument: &Path) -> Result<Self, InputError> {
        if files.is_folder(argument) {
            return Self::from_folder(files, argument);
        }
        Self::from_input(Input::load(files, argument)?)
    }

    /// A file, a folder, an ID or a code that was typed.
    pub fn typed(files: &dyn Files, folders: &Folders, name: &str) -> Result<Self, InputError> {
        let path = folders.typed(files, name);
        match (!files.exists(&path)).then(|| Input::from_name(name)).flatten() {
            Some(input) => Self::from_input(input?),
            None => Self::load(files, &path),
        }
    }

    /// As [`Opened::pasted`], and a dropped folder too. `..` is a grid before it is a folder.
    pub fn pasted(files: &dyn Files, folders: &Folders, text: &str) -> Result<Self, InputError> {
        match Opened::pasted(files, folders, text) {
            Ok(opened) => Self::from_opened(opened),
            Err(error) => Self::load(files, &folders.dropped(files, text).ok_or(error)?),
        }
    }

    pub fn from_input(input: Input) -> Result<Self, InputError> {
        Self::from_opened(input.playable()?)
    }

    /// An input with many levels plays as a pack.
    fn from_opened(mut opened: Opened) -> Result<Self, InputError> {
        if let Some(bundle) = opened.origin.bundle.take()
            && let Some(pack) = bundle.to_pack()
        {
            return Ok(Self::Loose { pack, omissions: opened.omissions, bundle, is_code: true });
        }
        if opened.levels.len() == 1 {
            return Ok(Self::Level(opened));
        }
        opened.omissions.extend(opened.origin.on_routes_left_out());
        let Opened { origin: Origin { name, .. }, levels, omissions } = opened;
        let part =
            |(number, level)| (format!("Level {number}"), Part::Level(Box::new(level), None));
        let bundle = Bundle::new(name.clone(), (1..).zip(levels).map(part).collect());
        let pack = bundle.to_pack().ok_or(InputError::new(&name, "there is no level"))?;
        Ok(Self::Loose { pack, omissions, bundle, is_code: false })
    }

    fn from_folder(files: &dyn Files, folder: &Path) -> Result<Self, InputError> {
        let listing = Listing::of(files, folder);
        let whole = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let (mut entries, mut errors, mut omissions) = (Vec::new(), Vec::new(), Vec::new());
        for (path, input) in listing.inputs(files) {
            match input.and_then(Input::playable) {
                Ok(opened) => {
                    let within = listing.within(path);
                    let file = opened
                        .origin
                        .file
                        .map(|file| LevelFile { pack: Some(whole.clone()), ..file });
                    let entry = |level| Entry::new(&listing.chapters, within, level, file.clone());
                    entries.extend(opened.levels.into_iter().map(entry));
                    omissions.extend(opened.omissions);
                }
                Err(error) => errors.push(error),
            }
        }
        let name = listing.chapters.of_pack().unwrap_or_else(|| folder_name(files, folder));
        let Some(pack) = Pack::new(name, Some(whole), entries) else {
            // A listing is never empty, and each file of it gave a level or an error.
            return Err(errors.swap_remove(0));
        };
        let refused = errors.iter().map(InputError::to_string);
        Ok(Self::Pack(pack, refused.chain(omissions).chain(misnamed_in(files, &listing)).collect()))
    }
}

/// The skipped files that a player would miss: levels, but not a README with one in it, nor the
/// source of the `.bay` file beside it.
pub fn misnamed_in(files: &dyn Files, listing: &Listing) -> Vec<Omission> {
    let is_level = |path: &&PathBuf| {
        files.file_size(path).is_some_and(|size| size <= LARGEST_MISNAMED_BYTES)
            && !path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
            && !files.exists(&path.with_extension("bay"))
            && Input::from_file(files, path).and_then(Input::playable).is_ok()
    };
    let misnamed = listing.skipped.iter().filter(is_level).map(|path| shown(path));
    misnamed.map(|name| format!("{name}: skipped, as its name does not end in .bay")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::files::Memory;

    fn pack_of(files: &Memory) -> (Pack, Vec<Omission>) {
        let loaded = Playable::load(files, &Memory::path(""));
        let Ok(Playable::Pack(pack, omissions)) = loaded else { panic!("no pack") };
        (pack, omissions)
    }

    #[test]
    fn a_pack_titles_itself_and_its_chapters() {
        let files = Memory::with(&[
            ("chapter.txt", "title: Night work"),
            ("1-a/chapter.txt", "title: What's cold?"),
            ("1-a/1.bay", ".."),
            ("1-a/2-deep-end/1.bay", "..."),
            ("2-go-or-no_go/1.bay", "...."),
            ("2-go-or-no_go/chapter.txt", "tilte: Go"),
        ]);
        let (pack, _) = pack_of(&files);
        let chapters = Vec::from_iter(pack.entries().iter().map(|entry| &*entry.chapter));
        assert_eq!(&*pack.name, "Night work");
        assert_eq!(chapters, ["What's cold?", "What's cold? / Deep end", "Go or no-go"]);
        let skipped = Listing::of(&files, &Memory::path("")).skipped;
        assert_eq!(skipped, [Memory::path("2-go-or-no_go/chapter.txt")]);
    }

    #[test]
    fn a_pack_names_a_level_that_it_skips_but_not_a_readme() {
        let files = ["1.bay", "1.txt", "2.txt", "README.md"].map(|name| (name, ".#."));
        let [omission] = &pack_of(&Memory::with(&files)).1[..] else { panic!("not one") };
        assert!(omission.ends_with("2.txt: skipped, as its name does not end in .bay"));
    }
}
