//! What a session asks of its mode, and how a mode asks for a level.

use safewalk::{Puzzle, Solver, Text};

use super::Session;
use crate::game::coach::{Briefing, Rung, Rungs, Score, health_in_play};
use crate::game::flight::{Act, Ending, Flight, Log};
use crate::game::levels::LevelFile;
use crate::game::progress::{ModeId, Player, StoredRoute};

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

/// What a mode may charge for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purchase {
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

/// When a mode may have words of its own for the line under the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Start,
    LastHealth,
    Spared,
    UndoRefused,
    Restarted,
    /// A hint that was bought has no way to show.
    NoWayOn,
    NotCharged,
    /// In place of a debrief.
    Ended,
}

/// What a drone has besides its health, shown in place of its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Supplies {
    pub name: &'static str,
    pub count: usize,
}

pub type BackgroundWork = Box<dyn FnOnce() + Send>;

/// Only the first two methods are needed; the rest say how a mode differs from plain play.
pub trait Mode: Send {
    /// What is saved with the flight. With `None` the session does not save it, and it earns no stars.
    fn id(&self) -> Option<ModeId>;

    fn caption(&self, level: &Puzzle, player: &Player) -> Caption;

    /// With `None`, what follows is up to the screen that opened this level, such as a picker.
    fn next_level(&self, _: &Puzzle, _: &mut Player) -> Option<LevelRequest> {
        None
    }

    /// Whether the player may go to the next level in mid-flight.
    fn can_skip(&self) -> bool {
        false
    }

    /// Whether the level came from an editor that is still open beneath it.
    fn is_over_editor(&self) -> bool {
        false
    }

    /// Whether the player must judge if the level can be won, so that par would be a clue. It must
    /// not depend on the verdict.
    fn is_in_doubt(&self) -> bool {
        false
    }

    fn can_undo(&self) -> bool {
        true
    }

    fn words(&self, _: Moment) -> Option<String> {
        None
    }

    /// A line that stays under the board, in place of the level's note.
    fn note(&self, _aim_key: &str) -> Option<String> {
        None
    }

    /// The hints that have been bought, in a mode that sells them.
    fn rungs(&self) -> Option<&Rungs> {
        None
    }

    fn buy(&mut self, _: Rung, _: &mut Player) {}

    fn supplies(&self) -> Option<Supplies> {
        None
    }

    fn price(&self, _: Purchase, _: &Puzzle, _: &Player) -> Price {
        Price::Free
    }

    /// Is told of each act before the flight is, and may refuse it.
    fn accept(&mut self, act: &Act, _: &mut Player) -> bool {
        !matches!(act, Act::Spared(_))
    }

    fn helped(&mut self, _: &Puzzle, _: &mut Player) {}

    fn ended(&mut self, _: &Puzzle, _: Score, _: &mut Player) {}

    /// Work to do in the background while this level is played.
    fn prepare(&self, _: &mut Player) -> Option<BackgroundWork> {
        None
    }

    /// Whether a level is saved before its first move, so that leaving it does not swap it for another.
    fn saves_at_once(&self) -> bool {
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

    /// The route that came with the level.
    fn rival(&self) -> Option<&StoredRoute> {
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

/// A level that is about to be played, which may still have to be made.
pub struct LevelRequest(Opener);

type Opener = Box<dyn FnOnce(&Solver) -> Result<Session, String> + Send>;

fn flight_of(log: Log, solver: &Solver) -> Flight {
    let health = health_in_play(&log.level, solver);
    Flight::resume(log, health)
}

impl LevelRequest {
    /// `make` gives the mode too, since that may name the level.
    pub fn made<M: Mode + 'static>(
        make: impl FnOnce(&Solver) -> Result<(M, Puzzle), String> + Send + 'static,
    ) -> Self {
        Self(Box::new(|solver| {
            let (mode, level) = make(solver)?;
            Ok(Session::new(flight_of(Log::new(level), solver), Box::new(mode)))
        }))
    }

    /// A level that the player chose. An earlier flight in it goes on if it was left in mid-air.
    pub fn picked(mode: impl Mode + 'static, level: Puzzle, player: &Player) -> Self {
        let log = player.progress().flight_in(&level).map(|saved| saved.log.in_level(&level));
        Self(Box::new(|solver| {
            let earlier = log.map(|log| flight_of(log, solver));
            let flight = earlier
                .filter(|flight| {
                    flight.trail().moves() > 0 && flight.ending() != Some(Ending::Lost)
                })
                .unwrap_or_else(|| flight_of(Log::new(level), solver));
            Ok(Session::new(flight, Box::new(mode)))
        }))
    }

    pub fn resumed(mode: impl Mode + 'static, log: Log) -> Self {
        Self::from_log(Box::new(mode), log)
    }

    pub(super) fn from_log(mode: Box<dyn Mode>, log: Log) -> Self {
        Self(Box::new(|solver| Ok(Session::new(flight_of(log, solver), mode))))
    }

    /// Makes the level and finds its health, either of which can be slow.
    pub fn open(self, solver: &Solver) -> Result<Session, String> {
        self.0(solver)
    }
}
