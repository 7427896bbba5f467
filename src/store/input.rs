//! From what the user names (a file, `-`, an ID or a code) to what the reader finds there.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use safewalk::{
    Fault, IdError, MAX_INPUT_BYTES, Puzzle, PuzzleId, ReadError, Reading, Text, generate_puzzle,
    is_share_code, read_puzzles,
};

use super::level_file::{is_bay_file, new_file};
use super::{bundles, reason, shown};
use crate::game::levels::{Bundle, Fingerprint, LevelFile, pack_code};

/// The length of a 1x1 level's share code.
const SHORTEST_CODE: usize = 14;

/// What one input holds.
#[derive(Debug)]
pub struct Input {
    /// What messages call it.
    pub name: Text,
    /// At least one. A bad one does not hide the rest.
    pub entries: Vec<Result<Puzzle, ReadError>>,
    /// What the reader ignored, though it may have been meant.
    pub warnings: Vec<Fault>,
    pub id: Option<PuzzleId>,
    /// Where an edit of its first level is saved, if it is a file.
    pub file: Option<LevelFile>,
    /// The same levels with their names and chapters, if it is a pack code.
    pub bundle: Option<Bundle>,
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
}

impl Input {
    /// An existing file wins over an ID or a code of the same name.
    pub fn load(argument: &Path) -> Result<Self, InputError> {
        if argument == Path::new("-") {
            let name = Text::new("<stdin>");
            return Self::read(&read_up_to_limit(io::stdin(), &name)?, name);
        }
        let named = argument.to_str().filter(|_| !argument.exists()).and_then(Self::from_name);
        named.unwrap_or_else(|| Self::from_file(argument))
    }

    /// The ID that [`Self::load`] would take `argument` for.
    pub fn id_of(argument: &Path) -> Option<PuzzleId> {
        argument.to_str().filter(|_| !argument.exists())?.parse().ok()
    }

    /// The levels of an ID, a share code or a pack code; `None` if `text` has none of them.
    pub fn from_name(text: &str) -> Option<Result<Self, InputError>> {
        if has_pack_code(text) {
            return Some(Self::read(text.as_bytes(), Text::new("pack code")));
        }
        if has_code(text) {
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
        let entries = vec![Ok(level)];
        Ok(Self { name, entries, warnings: Vec::new(), id: Some(id), file: None, bundle: None })
    }

    /// A pack code, or else whatever the reader finds.
    pub fn read(bytes: &[u8], name: Text) -> Result<Self, InputError> {
        let coded = if bytes.len() > MAX_INPUT_BYTES { None } else { bundles::coded_in(bytes) };
        let Some(coded) = coded else { return Ok(Self::from_bytes(bytes, name)) };
        let bundle = coded.map_err(|cause| InputError::new(&name, cause))?;
        let entries = bundle.levels().map(|(_, level, _)| Ok(level.clone())).collect();
        Ok(Self { name, entries, warnings: Vec::new(), id: None, file: None, bundle: Some(bundle) })
    }

    pub fn from_bytes(bytes: &[u8], name: Text) -> Self {
        let Reading { puzzles, warnings, .. } = read_puzzles(bytes);
        Self { name, entries: puzzles, warnings, id: None, file: None, bundle: None }
    }

    pub fn from_file(path: &Path) -> Result<Self, InputError> {
        let name = shown(path);
        if path.is_dir() {
            return Err(InputError::new(
                &name,
                "this is a folder; name a level file in it, or use `check` or `play`",
            ));
        }
        let opened = File::open(path).map_err(|error| match error.kind() {
            _ if name.starts_with("[[") => InputError::new(
                &name,
                "this is a grid, not a file; pipe it in, as in `echo '[[0,1]]' | safewalk solve -`",
            ),
            io::ErrorKind::NotFound => {
                InputError::new(&name, "no such file, and not an ID (like hard-7) or a share code")
            }
            _ => InputError::new(&name, reason(&error)),
        })?;
        let bytes = read_up_to_limit(opened, &name)?;
        let mut input = Self::read(&bytes, name)?;
        let is_own_file = is_bay_file(path) && input.entries.len() == 1 && input.bundle.is_none();
        let saved_as = if is_bay_file(path) { path.to_owned() } else { path.with_extension("bay") };
        input.file = path.is_file().then(|| LevelFile {
            seen: is_own_file.then(|| Fingerprint::of(&bytes)),
            ..new_file(&saved_as)
        });
        Ok(input)
    }

    pub fn into_numbered(self) -> impl Iterator<Item = Numbered> {
        let Self { name, entries, .. } = self;
        let has_many = entries.len() > 1;
        (1..).zip(entries).map(move |(number, entry)| Numbered {
            number,
            name: if has_many { Text::new(&format!("{name} #{number}")) } else { name.clone() },
            level: entry.map_err(|error| InputError::Unreadable { name: name.clone(), error }),
        })
    }

    /// Refuses an input with several entries.
    pub fn single(self) -> Result<Self, InputError> {
        match self.entries.len() {
            1 => Ok(self),
            count if self.bundle.is_some() => Err(InputError::new(
                &self.name,
                format!(
                    "this holds {count} levels, and only one can be used here; \
                     `safewalk convert CODE --to bay --out FOLDER` unpacks them"
                ),
            )),
            count => Err(InputError::new(
                &self.name,
                format!("this holds {count} levels, and only one can be used here"),
            )),
        }
    }

    pub fn only_level(self) -> Result<Puzzle, InputError> {
        let Self { name, mut entries, .. } = self.single()?;
        entries.swap_remove(0).map_err(|error| InputError::Unreadable { name, error })
    }
}

/// Whether `argument` names no level yet, so that the editor should start one.
pub fn is_empty_or_missing(argument: &Path) -> bool {
    let is_name =
        |text: &str| text == "-" || has_code(text) || has_pack_code(text) || id_in(text).is_ok();
    match argument.metadata() {
        Ok(found) => found.is_file() && found.len() == 0,
        Err(_) => !argument.to_str().is_some_and(is_name),
    }
}

/// Whether `text` is a share code, or a message with one, as against the name of a file.
fn has_code(text: &str) -> bool {
    let is_code = |word: &str| is_share_code(word) && !word.contains(['.', '/', '#']);
    let mut words = text
        .split(|c: char| c.is_whitespace() || c == ':')
        .map(|word| word.trim_matches(['(', ')', '<', '>', '*', '.', ',', '!', '?']));
    is_code(text) || words.any(|word| word.len() >= SHORTEST_CODE && is_code(word))
}

/// Whether `text` has a pack code, as against the name of a level or a folder that begins like one.
fn has_pack_code(text: &str) -> bool {
    pack_code::start_in(text).is_some() && !is_bay_file(text.as_ref()) && !text.ends_with('/')
}

/// An ID alone, or in the command that plays it.
fn id_in(text: &str) -> Result<PuzzleId, IdError> {
    match Vec::from_iter(text.split_whitespace().take(4))[..] {
        [id] | ["safewalk", id] | ["safewalk", "play", id] => id.parse(),
        _ => Err(IdError::Malformed),
    }
}

/// Reads one byte past the limit at most, which is enough for the reader to refuse it.
fn read_up_to_limit(source: impl Read, name: &Text) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| InputError::new(name, reason(&error)))
}
