//! The expedition: twelve floors on one drone, with no undo and a few spares.
//!
//! A run is its seed, the floors that were chosen and what was done on each. All else derives from
//! those, so a saved run cannot disagree with itself.

mod floor_log;
mod logbook;
#[cfg(test)]
mod tests;

use safewalk::Direction;
use serde::{Deserialize, Serialize};

use super::Player;
use crate::game::as_text;
use crate::game::wording::counted;
use floor_log::Act;
pub use floor_log::{Attempt, Floor, FloorLog, Outcome, Spend};
pub use logbook::{Logbook, Record};

pub const FLOORS: usize = 12;

pub const FIRST_SPARES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The next floor is still to be picked.
    Choosing,
    Flying,
    Over,
}

/// What a move would cost besides health.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Price {
    Nothing,
    Spare,
    Drone,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    #[serde(with = "as_text")]
    seed: u64,
    #[serde(rename = "stays")]
    logs: Vec<FloorLog>,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self { seed, logs: Vec::new() }
    }

    /// The run in progress with `seed`, or with any seed if none is given; or else a new one.
    pub fn resume_or_start(seed: Option<u64>, player: &mut Player) -> Self {
        let unfinished = player.progress().expeditions.unfinished(seed).cloned();
        unfinished.unwrap_or_else(|| Self::new(seed.unwrap_or_else(|| player.short_seed())))
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn logs(&self) -> &[FloorLog] {
        &self.logs
    }

    /// How things stand on the latest floor.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.logs.last().map(FloorLog::attempt)
    }

    pub fn phase(&self) -> Phase {
        match self.attempt().map(Attempt::outcome) {
            Some(Outcome::Open) => Phase::Flying,
            Some(Outcome::Cleared) | None if self.logs.len() < FLOORS => Phase::Choosing,
            _ => Phase::Over,
        }
    }

    pub fn cleared(&self) -> usize {
        let is_last_cleared =
            self.attempt().is_none_or(|attempt| attempt.outcome() == Outcome::Cleared);
        self.logs.len() - usize::from(!is_last_cleared)
    }

    pub fn spares(&self) -> usize {
        self.logs.iter().map(FloorLog::attempt).fold(FIRST_SPARES, |spares, attempt| {
            spares.saturating_sub(attempt.spent.len()) + usize::from(attempt.has_delivered())
        })
    }

    pub fn enter(&mut self, floor: Floor) -> bool {
        let is_choosing = self.phase() == Phase::Choosing;
        self.logs.extend(is_choosing.then(|| FloorLog::new(floor)));
        is_choosing
    }

    /// `None` if the move cannot be made.
    pub fn price(&self, direction: Direction) -> Option<Price> {
        let attempt = self.attempt().filter(|attempt| attempt.outcome() == Outcome::Open)?;
        Some(match attempt.trail.now().step(direction)?.state.is_lost() {
            false => Price::Nothing,
            true if self.spares() > 0 => Price::Spare,
            true => Price::Drone,
        })
    }

    /// Makes a move whatever its price. False if it cannot be made.
    pub fn fly(&mut self, direction: Direction) -> bool {
        let route = || [direction].into_iter().collect();
        match self.price(direction) {
            Some(Price::Spare) => self.act(Act::Spared(route())),
            Some(_) => self.act(Act::Fly(route())),
            None => false,
        }
    }

    /// False if there is no spare to pay with.
    pub fn buy_hint(&mut self) -> bool {
        self.spares() > 0 && self.act(Act::Hint)
    }

    pub fn buy_fresh_start(&mut self) -> bool {
        self.spares() > 0 && self.act(Act::FreshStart)
    }

    pub fn give_up(&mut self) -> bool {
        self.act(Act::GiveUp)
    }

    fn act(&mut self, act: Act) -> bool {
        let is_flying = self.phase() == Phase::Flying;
        let log = self.logs.last_mut().filter(|_| is_flying);
        log.map(|log| log.add(act)).is_some()
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    fn is_fresh(&self) -> bool {
        self.logs.iter().all(|log| log.is_untouched())
    }

    /// Whether this is `earlier` with nothing but more done.
    fn goes_on_from(&self, earlier: &Self) -> bool {
        let mut pairs = self.logs.iter().zip(&earlier.logs);
        self.logs.len() >= earlier.logs.len() && pairs.all(|(now, then)| now.goes_on_from(then))
    }

    /// A line to show others: a mark for each floor, or the number of spares that it took.
    pub fn result(&self) -> String {
        let mark = |attempt: &Attempt| match (attempt.outcome(), attempt.spent.len()) {
            (Outcome::Cleared, 0) if attempt.has_delivered() => "+".to_owned(),
            (Outcome::Cleared, 0) => "»".to_owned(),
            (Outcome::Cleared, spent) => spent.to_string(),
            _ => "×".to_owned(),
        };
        let marks: String = self.logs.iter().map(FloorLog::attempt).map(mark).collect();
        let (seed, cleared, spares) = (self.seed, self.cleared(), counted(self.spares(), "spare"));
        format!("Safewalk expedition {seed}: {cleared}/{FLOORS} floors, {spares} left {marks}")
    }
}
