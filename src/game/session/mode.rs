//! What a session asks of the mode that it counts for.

use safewalk::Puzzle;

use super::LevelRequest;
use crate::game::coach::{Briefing, Score};
use crate::game::flight::Flight;
use crate::game::levels::LevelFile;
use crate::game::progress::{ModeId, Player};

/// Where a level stands, and how the player stands there.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Caption {
    pub place: String,
    pub tally: String,
}

/// What follows a level.
pub enum Onward {
    Level(Box<LevelRequest>),
    /// The next level of the pack that this one was picked from.
    InPack,
    /// Back to where it was opened.
    Back,
}

pub type Chore = Box<dyn FnOnce() + Send>;

/// Only the first three methods are needed; the rest say how a mode differs from plain play.
pub trait Mode: Send {
    /// What is saved with the flight. With `None` it is not saved, and earns no stars.
    fn id(&self) -> Option<ModeId>;

    fn caption(&self, level: &Puzzle, player: &Player) -> Caption;

    fn onward(&self, level: &Puzzle, player: &mut Player) -> Onward;

    /// Whether the level came from an editor that is still open beneath it.
    fn is_over_editor(&self) -> bool {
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
    fn edited(&self, _: &LevelFile) -> Option<Box<dyn Mode>> {
        None
    }
}
