//! The expedition: twelve floors on one drone, with no undo and a few spares.
//!
//! A run is its seed, the floors that were chosen and what was done on each. All else derives from
//! those, so a saved run cannot disagree with itself.

mod floor_log;
mod logbook;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::as_text;
pub use floor_log::{Floor, FloorAct, FloorLog, Prize, Spend};
pub use logbook::{Logbook, Record};

pub const FLOORS: usize = 12;

pub const FIRST_SPARES: usize = 3;

/// For each spare that is left after the last floor.
pub const POINTS_A_SPARE: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The next floor is still to be picked.
    Choosing,
    Flying,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    #[serde(with = "as_text")]
    seed: u64,
    /// Riddles that the player has solved come last, so the seed alone does not fix the floors.
    prefers_unsolved: bool,
    first_spares: usize,
    logs: Vec<FloorLog>,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self { seed, prefers_unsolved: false, first_spares: FIRST_SPARES, logs: Vec::new() }
    }

    pub fn of_unsolved(seed: u64) -> Self {
        Self { prefers_unsolved: true, ..Self::new(seed) }
    }

    pub fn prefers_unsolved(&self) -> bool {
        self.prefers_unsolved
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn logs(&self) -> &[FloorLog] {
        &self.logs
    }

    pub fn phase(&self) -> Phase {
        match self.logs.last() {
            Some(log) if log.flight().ending().is_none() => Phase::Flying,
            Some(log) if !log.is_cleared() || self.logs.len() >= FLOORS => Phase::Over,
            _ => Phase::Choosing,
        }
    }

    pub fn cleared(&self) -> usize {
        self.logs.iter().filter(|log| log.is_cleared()).count()
    }

    pub fn spares(&self) -> usize {
        self.logs.iter().fold(self.first_spares, |spares, log| {
            spares.saturating_sub(log.spent().count()).saturating_add(log.earned().spares)
        })
    }

    /// The points for the spares that a finished run has kept.
    pub fn bonus(&self) -> usize {
        if self.cleared() == FLOORS { self.spares().saturating_mul(POINTS_A_SPARE) } else { 0 }
    }

    pub fn score(&self) -> usize {
        self.logs.iter().map(|log| log.earned().points).fold(self.bonus(), usize::saturating_add)
    }

    pub fn enter(&mut self, floor: Floor) -> bool {
        let is_choosing = self.phase() == Phase::Choosing;
        self.logs.extend(is_choosing.then(|| FloorLog::new(floor)));
        is_choosing
    }

    /// Does `entry` on the latest floor. False if it cannot be done, or paid for.
    pub fn record(&mut self, entry: FloorAct) -> bool {
        let is_allowed = self.phase() == Phase::Flying && entry.spends().count() <= self.spares();
        is_allowed && self.logs.last_mut().is_some_and(|log| log.add(entry))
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
        let mark = |log: &FloorLog| match log.spent().count() {
            _ if !log.is_cleared() => "×".to_owned(),
            0 if log.earned().spares > 0 => "+".to_owned(),
            0 => "»".to_owned(),
            spent => spent.to_string(),
        };
        let marks: String = self.logs.iter().map(mark).collect();
        let (seed, cleared, score) = (self.seed, self.cleared(), self.score());
        format!("Safewalk expedition {seed}: {score} points, {cleared}/{FLOORS} floors {marks}")
    }
}
