//! What ends a search before its answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::LimitError;

/// Why a [`Solver`](super::Solver) has no answer. It never guesses.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CannotTell {
    /// The search needs more states than it may have.
    #[error("the search goes past the solver's budget of {states} states")]
    #[non_exhaustive]
    Budget {
        /// The budget.
        states: usize,
    },
    /// The flag given to [`Solver::stopped_by`](super::Solver::stopped_by) was set.
    #[error("the search was stopped")]
    Stopped,
    /// A classic grid is past a limit of [`fastest_route`](super::fastest_route).
    #[error(transparent)]
    Classic(#[from] LimitError),
}

/// A state stands for at most 40 bytes and about a fifth of a microsecond. A list that has just
/// doubled holds twice what it uses, so this keeps a question under 1 GiB, and three under 10 s.
const BUDGET: usize = 10_000_000;

/// Counts the work of one question. A search adds what it does, and checks between steps.
#[derive(Debug, Clone)]
pub(super) struct Meter {
    pub budget: usize,
    pub stop: Option<Arc<AtomicBool>>,
    states: usize,
}

impl Default for Meter {
    fn default() -> Self {
        Self { budget: BUDGET, stop: None, states: 0 }
    }
}

impl Meter {
    pub fn add(&mut self, states: usize) {
        self.states += states;
    }

    /// Lowers the budget, so that it ends after so many more states.
    pub fn allow_only(&mut self, states: usize) {
        self.budget = self.budget.min(self.states + states);
    }

    /// Whether the search may go on.
    pub fn check(&self) -> Result<(), CannotTell> {
        if self.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(CannotTell::Stopped)
        } else if self.states > self.budget {
            Err(CannotTell::Budget { states: self.budget })
        } else {
            Ok(())
        }
    }
}
