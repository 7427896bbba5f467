//! The levels of an input that the game can use, and what to say of the rest.

use std::fmt;
use std::mem;

use safewalk::{Fault, Puzzle, PuzzleId, Size, Text};

use super::Folders;
use super::input::{Input, InputError, Numbered};
use crate::game::levels::{Bundle, LevelFile};

#[derive(Debug)]
pub struct Opened {
    pub name: Text,
    /// At least one.
    pub levels: Vec<Puzzle>,
    pub id: Option<PuzzleId>,
    /// Where an edit of its first level is saved, if it is a file.
    pub file: Option<LevelFile>,
    pub omissions: Vec<Omission>,
    /// All of it, if it is a pack code.
    pub bundle: Option<Bundle>,
}

/// A part of an input or a folder that is not played.
#[derive(Debug)]
pub enum Omission {
    Refused(InputError),
    Ignored {
        name: Text,
        warning: Fault,
    },
    /// A level in a folder, whose file's name keeps it out of the pack.
    Misnamed(Text),
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(error) => error.fmt(f),
            Self::Ignored { name, warning } => write!(f, "{name}: {warning}"),
            Self::Misnamed(name) => write!(f, "{name}: skipped, as its name does not end in .bay"),
        }
    }
}

impl Input {
    /// Fails only if no level of it can be played.
    pub fn playable(mut self) -> Result<Opened, InputError> {
        let (name, id, file) = (self.name.clone(), self.id, self.file.take());
        let bundle = self.bundle.take();
        let warnings = mem::take(&mut self.warnings);
        let (mut levels, mut errors) = (Vec::new(), Vec::new());
        for Numbered { name, level, .. } in self.into_numbered() {
            match level.and_then(|level| within_play_limit(level, &name)) {
                Ok(level) => levels.push(level),
                Err(error) => errors.push(error),
            }
        }
        if levels.is_empty() {
            // An input has at least one entry, and each gave a level or an error.
            return Err(errors.swap_remove(0));
        }
        let ignored = |warning| Omission::Ignored { name: name.clone(), warning };
        let refused = errors.into_iter().map(Omission::Refused);
        let omissions = refused.chain(warnings.into_iter().map(ignored)).collect();
        Ok(Opened { name, levels, id, file, omissions, bundle })
    }
}

impl Opened {
    /// An ID, a share code, a grid in any form, or the path of a file dropped on the terminal.
    pub fn pasted(text: &str, folders: &Folders) -> Result<Self, InputError> {
        if let Some(file) = folders.dropped(text).filter(|path| path.is_file()) {
            return Input::from_file(&file)?.playable();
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
