//! What the solver says of the level on the editor's board.

use safewalk::{Barriers, Grading, Level, Position, barriers, grade};

use crate::game::leaks::pivotal_bays;
use crate::game::verdict::Verdict;
use crate::tui::shared::{Effect, Shared};

/// Up to the classic bounds a grade takes less time than a frame; past them it arrives later.
const GRADED_AT_ONCE: usize = 50 * 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Route,
    Barriers,
    Leaks,
    Bare,
}

impl Overlay {
    pub const ALL: [Self; 4] = [Self::Route, Self::Barriers, Self::Leaks, Self::Bare];
}

pub struct Analysis {
    pub level: Level,
    pub overlay: Overlay,
    pub verdict: Verdict,
    /// `None` until it arrives.
    pub grading: Option<Grading>,
    /// Of these three, only the overlay's own is filled in.
    pub route: Vec<Position>,
    pub barriers: Option<Barriers>,
    pub leaks: Vec<Position>,
}

impl Analysis {
    pub fn of(level: Level, overlay: Overlay, shared: &mut Shared) -> Self {
        let (grid, verdict) = (&level.grid, Verdict::of(&level));
        let grading = if grid.size().bays() <= GRADED_AT_ONCE {
            grade(grid)
        } else {
            shared.effects.push(Effect::Grade(grid.clone()));
            None
        };
        let route = if overlay == Overlay::Route {
            verdict.safest.positions(grid, Position::START).collect()
        } else {
            Vec::new()
        };
        let barriers = (overlay == Overlay::Barriers).then(|| barriers(grid));
        let leaks = if overlay == Overlay::Leaks { pivotal_bays(grid) } else { Vec::new() };
        Self { level, overlay, verdict, grading, route, barriers, leaks }
    }
}
