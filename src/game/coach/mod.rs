//! What the solver says of a level and of a flight in it. Whatever takes a `Solver` can be slow,
//! and is run as a job.

mod briefing;
mod cause;
mod hint;
mod review;
mod rung;
mod score;
mod searches;
#[cfg(test)]
mod tests;
pub mod textbook;
mod verdict;

pub use briefing::Briefing;
pub use cause::Cause;
pub use hint::{Hint, PassedOver};
pub use review::{Mistake, Prospect, Review};
pub use rung::{Rung, Rungs};
pub use score::{Score, Shortfall, Stars};
pub use searches::{Effort, Searches};
pub use verdict::{Needed, Verdict, WinningRoute, health_in_play};

/// An answer that is worked out on another thread.
#[derive(Debug, Clone, Default)]
pub enum Answer<T> {
    #[default]
    Awaited,
    Known(T),
    /// The search passed its budget.
    CannotTell,
}

impl<T> Answer<T> {
    pub fn known(&self) -> Option<&T> {
        if let Self::Known(answer) = self { Some(answer) } else { None }
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Awaited)
    }
}

impl<T> From<Result<T, safewalk::CannotTell>> for Answer<T> {
    fn from(found: Result<T, safewalk::CannotTell>) -> Self {
        found.map_or(Self::CannotTell, Self::Known)
    }
}
