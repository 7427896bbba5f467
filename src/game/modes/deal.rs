//! A level that is about to be played, which may still have to be made.

use safewalk::{LevelId, Puzzle, Solver, generate};

use super::Origin;
use crate::game::coach::health_in_play;
use crate::game::flight::{Ending, Flight, Log};
use crate::game::progress::{Player, SavedFlight};
use crate::game::session::Session;

type Maker = Box<dyn FnOnce(&Solver) -> Result<Puzzle, String> + Send>;

enum Source {
    Fresh(Maker),
    Saved(Log),
    /// A level that the player chose again: it goes on only if it was left in mid-air.
    Revisited(Log),
}

pub struct Deal {
    origin: Origin,
    source: Source,
}

impl Deal {
    pub(super) fn made(
        origin: Origin,
        make: impl FnOnce(&Solver) -> Result<Puzzle, String> + Send + 'static,
    ) -> Self {
        Self { origin, source: Source::Fresh(Box::new(make)) }
    }

    pub(super) fn generated(origin: Origin, id: LevelId) -> Self {
        Self::made(origin, move |_| {
            generate(id).map(Puzzle::from).map_err(|cause| format!("{id}: {cause}"))
        })
    }

    pub(super) fn picked(origin: Origin, level: Puzzle, player: &Player) -> Self {
        match player.progress().unfinished(level.map.rules(), |saved| saved.log.level == level) {
            Some(saved) => Self { origin, source: Source::Revisited(saved.log.clone()) },
            None => Self::made(origin, |_| Ok(level)),
        }
    }

    /// A level fresh from the editor, which has shown its route.
    pub fn edited(origin: Origin, level: Puzzle) -> Self {
        let mut log = Log::new(level);
        log.help = 1;
        Self { origin, source: Source::Saved(log) }
    }

    pub fn resumed(saved: &SavedFlight, player: &Player) -> Self {
        let SavedFlight { mut origin, log } = saved.clone();
        origin.resumed(player);
        Self { origin, source: Source::Saved(log) }
    }

    /// Makes the level and finds its health, either of which can be slow.
    pub fn open(self, solver: &Solver) -> Result<Session, String> {
        let fly = |log: Log| {
            let health = health_in_play(&log.level, solver);
            Flight::resume(log, health)
        };
        let flight = match self.source {
            Source::Fresh(make) => fly(Log::new(make(solver)?)),
            Source::Saved(log) => fly(log),
            Source::Revisited(log) => match fly(log) {
                flight if flight.trail().moves() > 0 && flight.ending() != Some(Ending::Lost) => {
                    flight
                }
                flight => fly(Log::new(flight.level().clone())),
            },
        };
        Ok(Session::new(flight, self.origin))
    }
}
