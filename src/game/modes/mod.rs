//! The ways to play. Each is one file that says how it deals a level, what an ending changes and
//! what comes next; nothing outside this folder tells them apart.

pub mod daily;
mod deal;
pub mod go_no_go;
pub mod in_pack;
pub mod playtest;
pub mod quick;
pub mod single;

use std::ops::{Deref, DerefMut};
use std::path::Path;

use safewalk::Puzzle;

use super::coach::{Briefing, Score};
use super::flight::Flight;
use super::levels::LevelFile;
use super::progress::{ModeId, Player};
pub use deal::Deal;

/// Where a level stands, and how the player stands there.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Caption {
    pub place: String,
    pub tally: String,
}

/// What follows a level.
pub enum Onward {
    Deal(Box<Deal>),
    /// The next level of the pack that this one was picked from.
    InPack,
    /// Back to where it was opened.
    Back,
}

pub type Chore = Box<dyn FnOnce() + Send>;

/// The pack that a level was picked from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PackSource<'a> {
    Campaign,
    Folder(&'a Path),
}

/// Only the first two methods are needed; the rest say how a mode differs from plain play.
pub trait Mode {
    fn caption(&self, level: &Puzzle, player: &Player) -> Caption;

    fn onward(&self, level: &Puzzle, player: &mut Player) -> Onward;

    /// Whether the level is only being tried, so that the flight earns nothing and is not saved.
    fn is_trial(&self) -> bool {
        false
    }

    /// Whether the player must judge if the level can be won, so that par would be a clue.
    fn is_in_doubt(&self) -> bool {
        false
    }

    /// What taking help would cost besides a star, if anything.
    fn price_of_help(&self, _: &Puzzle, _: &Player) -> Option<&'static str> {
        None
    }

    fn helped(&mut self, _: &Puzzle, _: &mut Player) {}

    fn ended(&mut self, _: &Puzzle, _: Score, _: &mut Player) {}

    /// Work to do in the background while this level is played.
    fn prepare(&self, _: &mut Player) -> Option<Chore> {
        None
    }

    /// Called as a saved flight goes on, perhaps on another day.
    fn resumed(&mut self, _: &Player) {}

    /// Whether a level is saved before its first move, so that leaving it does not deal another.
    fn is_binding(&self) -> bool {
        false
    }

    /// Whether help and tries are kept until the level is solved, even through giving up.
    fn counts_tries(&self) -> bool {
        false
    }

    /// A line to show others, in place of the level's share code.
    fn result(&self, _: &Flight, _: &Briefing, _: Score, _: &Player) -> Option<String> {
        None
    }

    fn file(&self) -> Option<&LevelFile> {
        None
    }

    /// The mode to go on in with a level that the editor has written to this file, if any.
    fn edited(&self, _: &LevelFile) -> Option<ModeId> {
        None
    }

    fn pack(&self) -> Option<PackSource<'_>> {
        None
    }
}

macro_rules! mode_of {
    ($origin:expr) => {
        match $origin {
            ModeId::Pack(mode) => mode,
            ModeId::Quick(mode) => mode,
            ModeId::Daily(mode) => mode,
            ModeId::GoNoGo(mode) => mode,
            ModeId::Single(mode) => mode,
            ModeId::Playtest(mode) => mode,
        }
    };
}

impl Deref for ModeId {
    type Target = dyn Mode;

    fn deref(&self) -> &Self::Target {
        mode_of!(self)
    }
}

impl DerefMut for ModeId {
    fn deref_mut(&mut self) -> &mut Self::Target {
        mode_of!(self)
    }
}
