//! What a session asks of the mode that it counts for.

use safewalk::{Position, Puzzle, Text};

use super::LevelRequest;
use crate::game::coach::{Briefing, Score};
use crate::game::flight::{Act, Flight};
use crate::game::levels::LevelFile;
use crate::game::progress::{ModeId, Player};

/// The heading over a flight.
#[derive(Debug, Clone, PartialEq)]
pub struct Caption {
    pub name: String,
    pub place: String,
    /// How the player stands, such as a streak.
    pub tally: String,
}

impl Caption {
    /// The level's title and author, and `place`, which stands in for a missing title.
    pub fn of(level: &Puzzle, place: &str) -> Self {
        // The place may come from a saved file, so it is cleaned like any other text from outside.
        let place = Text::new(place).to_string();
        let by = (!level.author.is_empty()).then(|| format!("by {}", level.author));
        let (name, place) = match (level.title.is_empty(), by) {
            (true, by) => (place, by.unwrap_or_default()),
            (false, None) => (level.title.to_string(), place),
            (false, Some(by)) => (level.title.to_string(), format!("{place}, {by}")),
        };
        Self { name, place, tally: String::new() }
    }
}

/// What follows a level.
pub enum Onward {
    Level(Box<LevelRequest>),
    /// Whatever the screen that opened it has next, such as the next level of a pack.
    Opener,
    Back,
}

/// Something that a player asks for, and a mode may charge for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Hint,
    /// The survey or the editor.
    Reveal,
    Restart,
    GiveUp,
    /// A move that would lose the drone.
    FatalMove,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Price {
    /// It costs no more than in any other mode.
    Free,
    /// The player must agree first. `yes` is the word for that.
    Ask {
        title: &'static str,
        line: String,
        yes: &'static str,
    },
    Refused(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HintStyle {
    /// Each press is help, and tells a little more.
    Ladder,
    /// One press shows the whole way for the rest of the flight. It is help only if a way wins.
    Guide,
}

/// What a drone has besides its health.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Supplies {
    /// Each can take a burn that would lose the drone.
    pub spares: usize,
    /// The bay on which a parcel lay as the flight began.
    pub parcel: Option<Position>,
    pub has_parcel: bool,
}

pub type Chore = Box<dyn FnOnce() + Send>;

/// Only the first three methods are needed; the rest say how a mode differs from plain play.
pub trait Mode: Send {
    /// What is saved with the flight. With `None` the session does not save it, and it earns no stars.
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

    /// What to tell a player who tries to undo, in a mode where moves are final.
    fn why_no_undo(&self) -> Option<&'static str> {
        None
    }

    fn hint_style(&self) -> HintStyle {
        HintStyle::Ladder
    }

    fn supplies(&self) -> Option<Supplies> {
        None
    }

    fn price(&self, _: Request, _: &Puzzle, _: &Player) -> Price {
        Price::Free
    }

    /// Is told of each act before the flight is, and may refuse it.
    fn accept(&mut self, act: &Act, _: &mut Player) -> bool {
        !matches!(act, Act::Spared(_))
    }

    fn helped(&mut self, _: &Puzzle, _: &mut Player) {}

    fn ended(&mut self, _: &Puzzle, _: Score, _: &mut Player) {}

    /// What is said in place of a debrief, once a flight with no undo has ended.
    fn closing_line(&self) -> Option<String> {
        None
    }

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
