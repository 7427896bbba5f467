//! From what the user names (a file, `-`, an ID or a share code) to levels.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use safewalk::{
    IdError, LevelId, MAX_INPUT_BYTES, Puzzle, ReadError, Size, Text, from_share_code, generate,
    is_share_code, read_levels,
};

use super::level_file::{is_bay_file, new_file};
use super::{reason, shown};
use crate::game::levels::{Fingerprint, LevelFile};

/// The levels of one input.
#[derive(Debug)]
pub struct Input {
    /// What messages call it.
    pub name: Text,
    /// At least one.
    pub levels: Vec<Puzzle>,
    pub id: Option<LevelId>,
    /// Where an edit of its first level is saved, if it is a file.
    pub file: Option<LevelFile>,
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
}

impl Input {
    /// An existing file wins over an ID or a code of the same name.
    pub fn load(argument: &Path) -> Result<Self, InputError> {
        if argument == Path::new("-") {
            let name = Text::new("<stdin>");
            return Self::from_bytes(&read_up_to_limit(io::stdin(), &name)?, name);
        }
        let named = argument.to_str().filter(|_| !argument.exists()).and_then(Self::from_name);
        named.unwrap_or_else(|| Self::from_file(argument))
    }

    /// The level of an ID or a share code; `None` if `text` is neither.
    pub fn from_name(text: &str) -> Option<Result<Self, InputError>> {
        if is_code(text) {
            let name = Text::new("share code");
            let level = from_share_code(text).map_err(|cause| InputError::new(&name, cause));
            return Some(level.map(|level| Self {
                name,
                levels: vec![level.into()],
                id: None,
                file: None,
            }));
        }
        match text.trim().parse() {
            Ok(id) => Some(Self::from_id(id)),
            Err(IdError::Size(cause)) if !text.contains('.') => {
                Some(Err(InputError::new(&Text::new(text), cause)))
            }
            Err(_) => None,
        }
    }

    pub fn from_id(id: LevelId) -> Result<Self, InputError> {
        let name = Text::new(&id.to_string());
        let level = generate(id).map_err(|cause| InputError::new(&name, cause))?;
        Ok(Self { name, levels: vec![level.into()], id: Some(id), file: None })
    }

    pub fn from_bytes(bytes: &[u8], name: Text) -> Result<Self, InputError> {
        match read_levels(bytes) {
            Ok(levels) => Ok(Self {
                name,
                levels: levels.into_iter().map(Puzzle::from).collect(),
                id: None,
                file: None,
            }),
            Err(error) => Err(InputError::Unreadable { name, error }),
        }
    }

    /// The levels in pasted text: an ID, a share code, or a grid in any form.
    pub fn pasted(text: &str) -> Result<Self, InputError> {
        let read = || Self::from_bytes(text.as_bytes(), Text::new("pasted level"));
        Self::from_name(text).filter(Result::is_ok).unwrap_or_else(read)?.playable()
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
        let mut input = Self::from_bytes(&bytes, name)?;
        let is_own_file = is_bay_file(path) && input.levels.len() == 1;
        input.file = path.is_file().then(|| LevelFile {
            seen: is_own_file.then(|| Fingerprint::of(&bytes)),
            ..new_file(&if is_bay_file(path) {
                path.to_owned()
            } else {
                path.with_extension("bay")
            })
        });
        Ok(input)
    }

    /// Refuses an input with a level past the limit of play.
    pub fn playable(self) -> Result<Self, InputError> {
        match self.levels.iter().map(|level| level.map.size()).find(|size| !size.is_playable()) {
            None => Ok(self),
            Some(size) => Err(InputError::new(
                &self.name,
                format!(
                    "{size} is past the limit of {} for playing, editing and grading; `solve` takes it",
                    Size::MAX_PLAYABLE
                ),
            )),
        }
    }

    pub fn classic_levels(&self) -> Vec<safewalk::Level> {
        self.levels.iter().filter_map(Puzzle::to_level).collect()
    }

    pub fn only_level(mut self) -> Result<Puzzle, InputError> {
        match self.levels.len() {
            1 => Ok(self.levels.swap_remove(0)),
            count => Err(InputError::new(
                &self.name,
                format!("this holds {count} levels, and only one can be used here"),
            )),
        }
    }

    /// What messages call the level at `index`.
    pub fn name_of(&self, index: usize) -> String {
        if self.levels.len() > 1 {
            format!("{} #{}", self.name, index + 1)
        } else {
            self.name.to_string()
        }
    }
}

/// Whether `argument` names no level yet, so that the editor should start one.
pub fn is_empty_or_missing(argument: &Path) -> bool {
    match argument.metadata() {
        Ok(found) => found.is_file() && found.len() == 0,
        Err(_) => !argument
            .to_str()
            .is_some_and(|text| text == "-" || is_code(text) || text.parse::<LevelId>().is_ok()),
    }
}

/// As against a file whose name happens to begin as a code does.
fn is_code(text: &str) -> bool {
    is_share_code(text) && !text.contains(['.', '/', '#'])
}

/// Reads one byte past the limit at most, which is enough for the reader to refuse it.
fn read_up_to_limit(source: impl Read, name: &Text) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| InputError::new(name, reason(&error)))
}
