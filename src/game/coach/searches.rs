//! A series of questions about one level, any of which may pass the solver's budget and leave the
//! others standing.

use safewalk::{CannotTell, Solver};

/// In the solver's states: about a tenth of a second.
const QUICK_BUDGET: usize = 500_000;

/// A fifth of the whole. A level that has passed one budget is likely to pass the next, and a
/// whole `check` must end within ten seconds.
pub(super) const LESSER_BUDGET: usize = 2_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// The verdict, and whatever else comes at once. For nearly every level that is everything.
    Quick,
    Full,
}

pub struct Searches<'a> {
    /// With its whole budget, for the verdict.
    pub solver: &'a Solver,
    effort: Effort,
    /// The names of the figures that were not found.
    missing: Vec<&'static str>,
}

impl<'a> Searches<'a> {
    pub fn new(solver: &'a Solver, effort: Effort) -> Self {
        Self { solver, effort, missing: Vec::new() }
    }

    /// `None` if the figure called `name` is past its budget.
    pub fn find<T>(
        &mut self,
        name: &'static str,
        search: impl FnOnce(&Solver) -> Result<T, CannotTell>,
    ) -> Option<T> {
        let budget = match self.effort {
            Effort::Quick => QUICK_BUDGET,
            Effort::Full if self.missing.is_empty() => usize::MAX,
            Effort::Full => LESSER_BUDGET,
        };
        search(&self.solver.clone().with_budget(budget)).ok().or_else(|| self.skip(name))
    }

    /// As [`find`](Self::find), for a figure that needs others: it is skipped unless `has_those`.
    pub fn find_if<T>(
        &mut self,
        has_those: bool,
        name: &'static str,
        search: impl FnOnce(&Solver) -> Result<T, CannotTell>,
    ) -> Option<T> {
        if has_those { self.find(name, search) } else { self.skip(name) }
    }

    /// Notes that a figure is missing.
    pub(super) fn skip<T>(&mut self, name: &'static str) -> Option<T> {
        self.missing.push(name);
        None
    }

    /// Whether more effort could find no more.
    pub fn are_final(&self) -> bool {
        self.effort == Effort::Full || self.missing.is_empty()
    }

    pub fn warning(&self) -> Option<String> {
        let names = (!self.missing.is_empty()).then(|| self.missing.join(", "))?;
        Some(format!("past the solver's budget, and so unknown: {names}"))
    }
}
