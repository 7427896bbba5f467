//! A level that is about to be played, which may still have to be made.

use safewalk::{Puzzle, Solver};

use crate::game::coach::health_in_play;
use crate::game::flight::{Ending, Flight, Log};
use crate::game::progress::{ModeId, Player, SavedFlight};
use crate::game::session::Session;

type Maker = Box<dyn FnOnce(&Solver) -> Result<(ModeId, Puzzle), String> + Send>;

enum Source {
    Fresh(Maker),
    Saved(ModeId, Log),
    /// A level that the player chose again: it goes on only if it was left in mid-air.
    Revisited(ModeId, Log),
}

pub struct Deal(Source);

impl Deal {
    /// `make` gives the mode too, since that may name the level.
    pub(super) fn made(
        make: impl FnOnce(&Solver) -> Result<(ModeId, Puzzle), String> + Send + 'static,
    ) -> Self {
        Self(Source::Fresh(Box::new(make)))
    }

    pub(super) fn picked(origin: ModeId, level: Puzzle, player: &Player) -> Self {
        match player.progress().unfinished(level.map.rules(), |saved| saved.log.level == level) {
            Some(saved) => Self(Source::Revisited(origin, saved.log.clone())),
            None => Self::made(|_| Ok((origin, level))),
        }
    }

    /// A level fresh from the editor, which has shown its route.
    pub fn edited(origin: ModeId, level: Puzzle) -> Self {
        let mut log = Log::new(level);
        log.help = 1;
        Self(Source::Saved(origin, log))
    }

    pub fn resumed(saved: &SavedFlight, player: &Player) -> Self {
        let SavedFlight { mut origin, log } = saved.clone();
        origin.resumed(player);
        Self(Source::Saved(origin, log))
    }

    /// Makes the level and finds its health, either of which can be slow.
    pub fn open(self, solver: &Solver) -> Result<Session, String> {
        let fly = |log: Log| {
            let health = health_in_play(&log.level, solver);
            Flight::resume(log, health)
        };
        let (origin, flight) = match self.0 {
            Source::Fresh(make) => {
                make(solver).map(|(origin, level)| (origin, fly(Log::new(level))))?
            }
            Source::Saved(origin, log) => (origin, fly(log)),
            Source::Revisited(origin, log) => match fly(log) {
                flight if flight.trail().moves() > 0 && flight.ending() != Some(Ending::Lost) => {
                    (origin, flight)
                }
                flight => (origin, fly(Log::new(flight.level().clone()))),
            },
        };
        Ok(Session::new(flight, origin))
    }
}
