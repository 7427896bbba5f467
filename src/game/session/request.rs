//! A level that is about to be played, which may still have to be made.

use safewalk::{Puzzle, Solver};

use super::{Mode, Session};
use crate::game::coach::health_in_play;
use crate::game::flight::{Ending, Flight, Log};
use crate::game::progress::Player;

type Opener = Box<dyn FnOnce(&Solver) -> Result<Session, String> + Send>;

pub struct LevelRequest(Opener);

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
        let saved =
            player.progress().unfinished(level.map.rules(), |saved| saved.log.level == level);
        let log = saved.map(|saved| saved.log.clone());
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
