//! A flight: a level and a log of what the player did in it. All else derives from those two.

pub mod autopilot;
mod checked_route;
mod forecast;
mod log;
pub mod playback;
mod sketch;
mod trail;
pub mod tries;

use safewalk::{Health, Puzzle, Rules, State, Step};

pub use checked_route::CheckedRoute;
pub use forecast::Forecast;
pub use log::{Act, Log};
pub use sketch::Sketch;
pub use trail::Trail;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Crossed,
    Lost,
    GaveUp,
    CalledImpossible,
}

/// What it takes to undo one act of the log without replaying the rest.
#[derive(Debug, Clone)]
struct UndoRecord {
    /// The moves that the act left as they were.
    kept: usize,
    /// The steps that it took back.
    cut: Vec<Step>,
    chosen_ending: Option<Ending>,
}

#[derive(Debug, Clone)]
pub struct Flight {
    log: Log,
    trail: Trail,
    /// Giving up, or calling it impossible.
    chosen_ending: Option<Ending>,
    /// One for each act that has not been undone.
    history: Vec<UndoRecord>,
}

impl Flight {
    /// Moves that the rules do not allow are skipped, so not even an edited save can put the
    /// drone off the grid.
    pub fn resume(mut log: Log, health: Health) -> Self {
        let done = std::mem::take(&mut log.done);
        let trail = Trail::starting(&log.level.map, health);
        let mut flight = Self { log, trail, chosen_ending: None, history: Vec::new() };
        while flight.log.done < done && flight.redo() {}
        flight
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn level(&self) -> &Puzzle {
        &self.log.level
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn now(&self) -> &State {
        self.trail.now()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.now() {
            state if state.is_lost() => Some(Ending::Lost),
            state if state.is_won() => Some(Ending::Crossed),
            _ => self.chosen_ending,
        }
    }

    pub fn is_mission(&self) -> bool {
        self.level().map.rules() == Rules::Mission
    }

    /// Does `act` as one undo. False, at no cost, if it would change nothing.
    pub fn act(&mut self, act: Act) -> bool {
        let is_change = match &act {
            Act::Rewind(moves) => *moves < self.trail.moves() || self.chosen_ending.is_some(),
            _ if self.ending().is_some() => false,
            Act::Fly(route) | Act::Spared(route) => route.steps(self.now()).next().is_some(),
            Act::GiveUp | Act::CallImpossible => true,
        };
        if !is_change {
            return false;
        }
        let was_counted = tries::is_counted(self.ending());
        if act == Act::Rewind(0) && !was_counted {
            self.log.tries.push(tries::shape(&self.trail));
        }
        self.log.acts.truncate(self.log.done);
        self.log.acts.push(act);
        self.redo();
        if tries::is_counted(self.ending()) && !was_counted {
            self.log.tries.push(tries::shape(&self.trail));
        }
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(before) = self.history.pop() else { return false };
        self.trail.cut(before.kept);
        for step in before.cut {
            self.trail.push(step);
        }
        self.chosen_ending = before.chosen_ending;
        self.log.done -= 1;
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(act) = self.log.acts.get(self.log.done) else { return false };
        let mut before = UndoRecord {
            kept: self.trail.moves(),
            cut: Vec::new(),
            chosen_ending: self.chosen_ending,
        };
        match act {
            Act::Rewind(moves) => {
                before.cut = self.trail.cut(*moves);
                before.kept = self.trail.moves();
                self.chosen_ending = None;
            }
            _ if self.ending().is_some() => {}
            Act::Fly(route) => self.trail.fly(route),
            Act::Spared(route) => self.trail.fly_by(route, State::step_spared),
            Act::GiveUp => self.chosen_ending = Some(Ending::GaveUp),
            Act::CallImpossible => self.chosen_ending = Some(Ending::CalledImpossible),
        }
        self.history.push(before);
        self.log.done += 1;
        true
    }

    /// Notes what the player knows while flying it.
    pub(super) fn learn(&mut self, help: u32, is_verdict_told: bool) {
        self.log.help = self.log.help.max(help);
        self.log.verdict_told |= is_verdict_told;
    }
}

#[cfg(test)]
mod tests;
