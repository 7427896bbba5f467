//! From what the user names (a file, `-`, an ID or a code) to what the reader finds there.

use std::collections::BTreeMap;
use std::io;
use std::path::{self, Path};

use safewalk::{
    Fault, Health, IdError, MAX_INPUT_BYTES, Puzzle, PuzzleId, ReadError, Reading, Route, Text,
    generate_puzzle, read_puzzles,
};

use super::codes::{has_share_code, id_in, pack_in};
use super::storage::{Files, reason, shown};
use crate::game::levels::{Bundle, Fingerprint, LevelFile, pack_code};
use crate::game::wording::counted;

/// One byte past the limit is enough for the reader to refuse an input.
const READ_LIMIT: u64 = MAX_INPUT_BYTES as u64 + 1;

/// Where some levels came from.
#[derive(Debug, Default)]
pub struct Origin {
    /// What messages call it.
    pub name: Text,
    pub id: Option<PuzzleId>,
    /// Where an edit of its first level is saved, if it is a file.
    pub file: Option<LevelFile>,
    /// The same levels with their names and chapters, if it is a pack code.
    pub bundle: Option<Bundle>,
    /// The routes that came in share codes, by their level's index.
    pub routes: BTreeMap<usize, Route>,
}

impl Origin {
    /// What to say where only its levels are used.
    pub fn on_routes_left_out(&self) -> Option<String> {
        let routes = counted(self.routes.len(), "route");
        let cause = "to watch a route, play its code alone";
        (!self.routes.is_empty()).then(|| format!("{}: {routes} left out; {cause}", self.name))
    }
}

/// What one input holds.
#[derive(Debug)]
pub struct Input {
    pub origin: Origin,
    /// At least one. A bad one does not hide the rest.
    pub entries: Vec<Result<Puzzle, ReadError>>,
    /// What the reader ignored, though it may have been meant.
    pub warnings: Vec<Fault>,
}

/// One entry of an input.
pub struct Numbered {
    /// Its place in the input, from 1. Bad entries count too.
    pub number: usize,
    /// What messages call it.
    pub name: Text,
    pub level: Result<Puzzle, InputError>,
}

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("{name}: {error}")]
    Unreadable { name: Text, error: ReadError },
    #[error("{name}: {cause}")]
    Other { name: Text, cause: String },
}

impl InputError {
    pub fn new(name: &Text, cause: impl ToString) -> Self {
        Self::Other { name: name.clone(), cause: cause.to_string() }
    }

    /// Every fault, without the input's name.
    pub fn causes(&self) -> Vec<String> {
        match self {
            Self::Unreadable { error, .. } => error.faults().iter().map(Fault::to_string).collect(),
            Self::Other { cause, .. } => vec![cause.clone()],
        }
    }

    pub fn first_cause(&self) -> String {
        self.causes().into_iter().next().unwrap_or_default()
    }
}

impl Input {
    /// An existing file wins over an ID or a code of the same name.
    pub fn load(files: &dyn Files, argument: &Path) -> Result<Self, InputError> {
        if argument == Path::new("-") {
            let (name, bytes) = (Text::new("<stdin>"), files.read_up_to(argument, READ_LIMIT));
            return Self::read(
                &bytes.map_err(|error| InputError::new(&name, reason(&error)))?,
                name,
            );
        }
        let named = argument.to_str().filter(|_| !files.exists(argument)).and_then(Self::from_name);
        named.unwrap_or_else(|| Self::from_file(files, argument))
    }

    /// The levels of an ID, a share code or a pack code; `None` if `text` has none of them.
    pub fn from_name(text: &str) -> Option<Result<Self, InputError>> {
        if has_pack_code(text) {
            return Some(Self::read(text.as_bytes(), Text::new("pack code")));
        }
        if has_share_code(text) {
            return Some(Ok(Self::from_bytes(text.as_bytes(), Text::new("share code"))));
        }
        match id_in(text) {
            Ok(id) => Some(Self::from_id(id)),
            Err(IdError::Size(cause)) if !text.contains('.') => {
                Some(Err(InputError::new(&Text::new(text), cause)))
            }
            Err(_) => None,
        }
    }

    pub fn from_id(id: PuzzleId) -> Result<Self, InputError> {
        let name = Text::new(&id.to_string());
        let level = generate_puzzle(id).map_err(|cause| InputError::new(&name, cause))?;
        let origin = Origin { name, id: Some(id), ..Origin::default() };
        Ok(Self { origin, entries: vec![Ok(level)], warnings: Vec::new() })
    }

    /// A pack code, or else whatever the reader finds.
    pub(super) fn read(bytes: &[u8], name: Text) -> Result<Self, InputError> {
        let coded = if bytes.len() > MAX_INPUT_BYTES { None } else { pack_in(bytes) };
        let Some(coded) = coded else { return Ok(Self::from_bytes(bytes, name)) };
        let bundle = coded.map_err(|cause| InputError::new(&name, cause))?;
        let entries = bundle.levels().map(|(_, level, _)| Ok(level.clone())).collect();
        let origin = Origin { name, bundle: Some(bundle), ..Origin::default() };
        Ok(Self { origin, entries, warnings: Vec::new() })
    }

    pub fn from_bytes(bytes: &[u8], name: Text) -> Self {
        let Reading { puzzles, warnings, routes, .. } = read_puzzles(bytes);
        Self { origin: Origin { name, routes, ..Origin::default() }, entries: puzzles, warnings }
    }

    pub fn from_file(files: &dyn Files, path: &Path) -> Result<Self, InputError> {
        let name = shown(path);
        let refusal = |error: io::Error| match error.kind() {
            _ if files.is_folder(path) => {
                Text::new("this is a folder; name a level file in it, or use `check` or `play`")
            }
            _ if name.starts_with("[[") => Text::new(
                "this is a grid, not a file; pipe it in, as in `echo '[[0,1]]' | safewalk solve -`",
            ),
            io::ErrorKind::NotFound => {
                Text::new("no such file, and not an ID (like hard-7) or a share code")
            }
            _ => reason(&error),
        };
        let bytes = files.read_up_to(path, READ_LIMIT);
        let bytes = bytes.map_err(|error| InputError::new(&name, refusal(error)))?;
        let mut input = Self::read(&bytes, name)?;
        let has_more = input.origin.bundle.is_some() || !input.origin.routes.is_empty();
        let is_own_file = is_bay_file(path) && input.entries.len() == 1 && !has_more;
        let saved_as = if is_bay_file(path) { path.to_owned() } else { path.with_extension("bay") };
        input.origin.file = files.file_id(path).map(|id| LevelFile {
            id: is_own_file.then_some(id),
            seen: is_own_file.then(|| Fingerprint::of(&bytes)),
            ..new_file(&saved_as)
        });
        Ok(input)
    }

    /// Gives every level `health`, if there is one. That also settles any doubt about its own.
    pub fn with_health(mut self, health: Option<Health>) -> Self {
        let Some(health) = health else { return self };
        let set = |entry: Result<Puzzle, ReadError>| match entry {
            Ok(mut level) => {
                level.health = Some(health);
                Ok(level)
            }
            Err(error) => error.settle_health(health),
        };
        self.entries = self.entries.into_iter().map(set).collect();
        // These are no longer the levels in the file, so an edit makes a copy.
        self.origin.file = None;
        self
    }

    pub fn into_numbered(self) -> impl Iterator<Item = Numbered> {
        let Self { origin: Origin { name, .. }, entries, .. } = self;
        let has_many = entries.len() > 1;
        (1..).zip(entries).map(move |(number, entry)| Numbered {
            number,
            name: if has_many { Text::new(&format!("{name} #{number}")) } else { name.clone() },
            level: entry.map_err(|error| InputError::Unreadable { name: name.clone(), error }),
        })
    }

    /// Refuses an input with several entries.
    pub fn single(self) -> Result<Self, InputError> {
        let count = self.entries.len();
        if count == 1 {
            return Ok(self);
        }
        let unpack = "; `safewalk convert CODE --to bay --out FOLDER` unpacks them";
        let advice = if self.origin.bundle.is_some() { unpack } else { "" };
        let cause = format!("this holds {count} levels, and only one can be used here{advice}");
        Err(InputError::new(&self.origin.name, cause))
    }

    pub fn only_level(self) -> Result<Puzzle, InputError> {
        let Self { origin: Origin { name, .. }, mut entries, .. } = self.single()?;
        entries.swap_remove(0).map_err(|error| InputError::Unreadable { name, error })
    }
}

/// Whether `argument` names no level yet, so that the editor should start one.
pub fn is_empty_or_missing(files: &dyn Files, argument: &Path) -> bool {
    if files.exists(argument) {
        return files.file_size(argument) == Some(0);
    }
    !argument.to_str().is_some_and(|text| {
        text == "-" || has_share_code(text) || has_pack_code(text) || id_in(text).is_ok()
    })
}

/// Whether `text` has a pack code, and is not the name of a level or a folder that begins like one.
fn has_pack_code(text: &str) -> bool {
    pack_code::start_in(text).is_some() && !is_bay_file(text.as_ref()) && !text.ends_with('/')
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
    LevelFile { path, ..LevelFile::default() }
}
