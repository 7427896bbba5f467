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

#[derive(Debug, Clone)]
pub(super) struct Limits {
    pub states: usize,
    pub stop: Option<Arc<AtomicBool>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { states: 1_000_000, stop: None }
    }
}

impl Limits {
    /// Whether a search that has made `states` may go on.
    pub fn allow(&self, states: usize) -> Result<(), CannotTell> {
        if self.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(CannotTell::Stopped)
        } else if states > self.states {
            Err(CannotTell::Budget { states: self.states })
        } else {
            Ok(())
        }
    }
}
