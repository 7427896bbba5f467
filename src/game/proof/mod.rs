//! A player's own proof that a classic level cannot be won: a barrier for each point of health,
//! with no bay in two. Every route burns once at each, so none arrives.

mod barrier;
mod saved;
mod standing;

use std::mem;
use std::sync::Arc;

use safewalk::{Grid, Health, Position};

pub use barrier::{Barrier, around};
pub use saved::SavedProof;
pub use standing::Standing;

/// Shown beside the stars of a level that has been proved impossible.
pub const MARK: char = '■';

/// What came of a tap, a toggle or the like. Barriers are named by their index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Unchanged,
    NotScorched,
    Changed,
    /// It holds by itself now, and the next is open.
    Locked(usize),
    Opened(usize),
    Erased(usize),
}

/// Whether bays go into the open barrier or out of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    Draw,
    Erase,
}

/// What an undo goes back to.
#[derive(Debug, Clone)]
struct Drawing {
    /// One for each point of health; those not yet begun are empty.
    barriers: Vec<Arc<Barrier>>,
    /// The one being drawn. `None` once the last has locked.
    open: Option<usize>,
}

impl Drawing {
    fn blank(barriers: usize) -> Self {
        Self { barriers: vec![Arc::default(); barriers], open: Some(0) }
    }
}

#[derive(Debug, Clone)]
pub struct Proof {
    grid: Grid,
    drawing: Drawing,
    standing: Standing,
    past: Vec<Drawing>,
    undone: Vec<Drawing>,
}

impl Proof {
    /// `None` if the level can be won, and so has no proof.
    pub fn new(grid: Grid, health: Health) -> Option<Self> {
        if health.survives(safewalk::least_burn(&grid)) {
            return None;
        }
        let drawing = Drawing::blank(health.get() as usize);
        let standing = Standing::of(&grid, &drawing.barriers);
        Some(Self { grid, drawing, standing, past: Vec::new(), undone: Vec::new() })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn barriers(&self) -> &[Arc<Barrier>] {
        &self.drawing.barriers
    }

    pub fn open(&self) -> Option<usize> {
        self.drawing.open
    }

    pub fn open_barrier(&self) -> Option<&Barrier> {
        self.open().map(|open| &*self.barriers()[open])
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn is_complete(&self) -> bool {
        self.standing.missing() == 0
    }

    pub fn is_blank(&self) -> bool {
        self.barriers().iter().all(|barrier| barrier.is_empty())
    }

    /// The barrier that has `at`, and the open one if it is among several.
    pub fn owner(&self, at: Position) -> Option<usize> {
        let mut candidates = self.open().into_iter().chain(0..self.barriers().len());
        candidates.find(|&index| self.barriers()[index].has(at))
    }

    /// Puts one bay in the open barrier, or reopens or locks the barrier that is there.
    pub fn tap(&mut self, at: Position) -> Outcome {
        if !self.grid.is_scorched(at) {
            return Outcome::NotScorched;
        }
        let owner = self.owner(at);
        if let Some(other) = owner.filter(|&owner| Some(owner) != self.open()) {
            return self.reopen(other);
        }
        let Some(open) = self.open() else { return Outcome::Unchanged };
        if owner.is_some() && self.standing.counts(open) {
            return self.lock(open);
        }
        self.stroke(Pen::Draw, [at], false)
    }

    /// Puts one bay in or takes it out. Between barriers, it takes a bay out of a finished one.
    pub fn toggle(&mut self, at: Position) -> Outcome {
        if !self.grid.is_scorched(at) {
            return Outcome::NotScorched;
        }
        if self.open_barrier().is_none_or(Barrier::is_empty) {
            self.drawing.open = self.owner(at).or(self.open());
        }
        let is_in = self.open_barrier().is_some_and(|open| open.has(at));
        self.stroke(if is_in { Pen::Erase } else { Pen::Draw }, [at], false)
    }

    /// Changes those of `bays` that are scorched. If it `goes_on`, one undo takes back this stroke
    /// and the one before.
    pub fn stroke(
        &mut self,
        pen: Pen,
        bays: impl IntoIterator<Item = Position>,
        goes_on: bool,
    ) -> Outcome {
        let Some(open) = self.open() else { return Outcome::Unchanged };
        let touched = bays.into_iter().filter(|&at| self.grid.is_scorched(at)).collect();
        let old = self.barriers()[open].bays();
        let new = if pen == Pen::Draw { old | &touched } else { old - &touched };
        if new == *old {
            return Outcome::Unchanged;
        }
        if !goes_on {
            self.remember();
        }
        // One that was reopened stays open while it holds, so that it can be reshaped.
        let did_count = self.standing.counts(open);
        self.put(open, Barrier::new(&self.grid, new));
        if self.standing.counts(open) && !did_count { self.lock(open) } else { Outcome::Changed }
    }

    /// Erases the barrier at `at`, or else the open one, or else the last.
    pub fn erase(&mut self, at: Position) -> Outcome {
        let mut candidates =
            self.owner(at).into_iter().chain(self.open()).chain((0..self.barriers().len()).rev());
        let Some(index) = candidates.find(|&index| !self.barriers()[index].is_empty()) else {
            return Outcome::Unchanged;
        };
        self.remember();
        self.drawing.open = Some(index);
        self.put(index, Barrier::default());
        Outcome::Erased(index)
    }

    /// Opens each barrier that has been begun in turn, and a new one.
    pub fn open_next(&mut self) -> Outcome {
        let all = self.barriers();
        let fresh = all.iter().position(|barrier| barrier.is_empty());
        let after = self.open().map_or(0, |open| open + 1);
        let mut turns = (after..all.len()).chain(0..after);
        match turns.find(|&index| !all[index].is_empty() || Some(index) == fresh) {
            Some(next) => self.reopen(next),
            None => Outcome::Unchanged,
        }
    }

    pub fn clear(&mut self) -> bool {
        let has_bays = !self.is_blank();
        if has_bays {
            self.remember();
            self.go_to(Drawing::blank(self.barriers().len()));
        }
        has_bays
    }

    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop() else { return false };
        let left = self.go_to(earlier);
        self.undone.push(left);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(later) = self.undone.pop() else { return false };
        let left = self.go_to(later);
        self.past.push(left);
        true
    }

    fn reopen(&mut self, index: usize) -> Outcome {
        self.drawing.open = Some(index);
        Outcome::Opened(index)
    }

    fn lock(&mut self, index: usize) -> Outcome {
        self.open_first_missing();
        Outcome::Locked(index)
    }

    fn open_first_missing(&mut self) {
        self.drawing.open = (0..self.barriers().len()).find(|&next| !self.standing.counts(next));
    }

    fn remember(&mut self) {
        self.past.push(self.drawing.clone());
        self.undone.clear();
    }

    fn put(&mut self, index: usize, barrier: Barrier) {
        self.drawing.barriers[index] = Arc::new(barrier);
        self.standing = Standing::of(&self.grid, self.barriers());
    }

    /// Gives the drawing that it leaves.
    fn go_to(&mut self, drawing: Drawing) -> Drawing {
        self.standing = Standing::of(&self.grid, &drawing.barriers);
        mem::replace(&mut self.drawing, drawing)
    }
}

#[cfg(test)]
mod tests;
