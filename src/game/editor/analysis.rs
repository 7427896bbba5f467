//! What the solver says of the level on the editor's board.

use safewalk::{Barriers, CannotTell, Position, Puzzle, Solver, barriers};

use super::leaks::pivotal_bays;
use crate::game::coach::Verdict;
use crate::game::flight::Trail;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Overlay {
    Route,
    Barriers,
    Leaks,
    Bare,
}

pub struct Analysis {
    pub verdict: Verdict,
    /// Of these three, only the overlay's own is filled in.
    pub route: Option<Trail>,
    pub barriers: Option<Barriers>,
    pub leaks: Vec<Position>,
}

impl Analysis {
    pub fn of(level: &Puzzle, overlay: Overlay, solver: &Solver) -> Result<Self, CannotTell> {
        let (map, verdict) = (&level.map, Verdict::of(level, solver)?);
        let optimal = verdict.optimal.as_ref().filter(|_| overlay == Overlay::Route);
        let grid_for = |wanted| map.classic().filter(|_| overlay == wanted);
        Ok(Self {
            route: optimal.map(|way| Trail::starting(map, way.health).extended(&way.route)),
            barriers: grid_for(Overlay::Barriers).map(barriers),
            leaks: grid_for(Overlay::Leaks).map(pivotal_bays).unwrap_or_default(),
            verdict,
        })
    }
}
