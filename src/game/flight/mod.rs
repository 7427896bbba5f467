//! A flight: a level and a log of what the player did in it. All else derives from those two.

pub mod autopilot;
mod log;
pub mod playback;
mod sketch;
mod trail;
pub mod tries;

use safewalk::{Direction, Health, Puzzle, Route, State, Step};

use log::Entry;
pub use log::Log;
pub use sketch::Sketch;
pub use trail::{Tracks, Trail};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Crossed,
    Lost,
    GaveUp,
    CalledImpossible,
}

/// What it takes to undo one entry of the log without replaying the rest.
#[derive(Debug, Clone)]
struct Before {
    /// The moves that the entry left as they were.
    kept: usize,
    /// The steps that it took back.
    cut: Vec<Step>,
    concession: Option<Ending>,
}

#[derive(Debug, Clone)]
pub struct Flight {
    log: Log,
    trail: Trail,
    /// An ending that the player chose.
    concession: Option<Ending>,
    /// One for each entry that stands.
    history: Vec<Before>,
}

impl Flight {
    /// Moves that the rules do not allow are skipped, so not even an edited save can put the
    /// drone off the grid.
    pub fn resume(mut log: Log, health: Health) -> Self {
        let done = std::mem::take(&mut log.done);
        let trail = Trail::starting(&log.level.map, health);
        let mut flight = Self { log, trail, concession: None, history: Vec::new() };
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
            _ => self.concession,
        }
    }

    /// Flies `moves` as one undo. False, at no cost, if the first cannot be made.
    pub fn fly(&mut self, moves: impl IntoIterator<Item = Direction>) -> bool {
        let route: Route = moves.into_iter().collect();
        let can_move = route.steps(self.now()).next().is_some();
        can_move && self.ending().is_none() && self.enter(Entry::Fly(route))
    }

    /// Goes back to when `moves` moves had been made. False if that is now.
    pub fn rewind(&mut self, moves: usize) -> bool {
        (moves < self.trail.moves() || self.concession.is_some())
            && self.enter(Entry::Rewind(moves))
    }

    pub fn give_up(&mut self) -> bool {
        self.ending().is_none() && self.enter(Entry::GiveUp)
    }

    pub fn call_impossible(&mut self) -> bool {
        self.ending().is_none() && self.enter(Entry::CallImpossible)
    }

    pub fn undo(&mut self) -> bool {
        let Some(before) = self.history.pop() else { return false };
        self.trail.cut(before.kept);
        for step in before.cut {
            self.trail.push(step);
        }
        self.concession = before.concession;
        self.log.done -= 1;
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(entry) = self.log.entries.get(self.log.done) else { return false };
        let mut before =
            Before { kept: self.trail.moves(), cut: Vec::new(), concession: self.concession };
        match entry {
            Entry::Rewind(moves) => {
                before.cut = self.trail.cut(*moves);
                before.kept = self.trail.moves();
                self.concession = None;
            }
            _ if self.ending().is_some() => {}
            Entry::Fly(route) => self.trail.fly(route),
            Entry::GiveUp => self.concession = Some(Ending::GaveUp),
            Entry::CallImpossible => self.concession = Some(Ending::CalledImpossible),
        }
        self.history.push(before);
        self.log.done += 1;
        true
    }

    pub(super) fn count_help(&mut self) {
        self.log.help = self.log.help.saturating_add(1);
    }

    pub(super) fn tell_verdict(&mut self) {
        self.log.verdict_told = true;
    }

    fn enter(&mut self, entry: Entry) -> bool {
        self.log.entries.truncate(self.log.done);
        let was_lost = self.now().is_lost();
        if entry == Entry::Rewind(0) && !was_lost {
            self.log.tries.push(tries::shape(&self.trail));
        }
        self.log.entries.push(entry);
        self.redo();
        if self.now().is_lost() && !was_lost {
            self.log.tries.push(tries::shape(&self.trail));
        }
        true
    }
}

#[cfg(test)]
mod tests;
