//! What the solver says of the level on the editor's board. Each answer is a search of its own.

use safewalk::{
    Barriers, CannotTell, Difficulty, Grading, Map, Position, Puzzle, Rules, Solver, barriers,
    grade,
};

use super::leaks::leaks;
use super::ways::Ways;
use super::wrong_way::WrongWay;
use crate::game::coach::{Effort, Searches, Verdict, WinningRoute};
use crate::game::flight::Trail;
use crate::game::{fittings, wording};

pub struct Analysis {
    pub verdict: Verdict,
    /// The verdict's best route, flown.
    pub route: Option<Trail>,
    /// False if more effort might find more.
    pub is_final: bool,
}

impl Analysis {
    pub fn of(level: &Puzzle, solver: &Solver, effort: Effort) -> Result<Self, CannotTell> {
        let mut searches = Searches::new(solver, effort);
        let verdict = Verdict::of(level, &mut searches)?;
        let route = verdict.best.as_ref().map(|best| best.trail(&level.map));
        Ok(Self { verdict, route, is_final: searches.are_final() })
    }
}

/// The figures behind a grade.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Classic(Grading),
    Twists(u32),
}

impl Grade {
    /// `None` for a mission that no health wins.
    pub fn of(level: &Puzzle, solver: &Solver) -> Result<Option<Self>, CannotTell> {
        Ok(match level.map.classic() {
            Some(grid) => grade(grid).map(Self::Classic),
            None => solver.twists(&level.map, level.health)?.map(Self::Twists),
        })
    }

    /// `easy`, or `trivial` below that.
    pub fn name(self) -> String {
        wording::grade(match self {
            Self::Classic(grading) => grading.difficulty,
            Self::Twists(twists) => Difficulty::of_twists(twists),
        })
    }

    pub fn figures(self) -> String {
        match self {
            Self::Classic(Grading { detour, sight, .. }) => {
                format!("detour {detour}, sight {sight}")
            }
            Self::Twists(twists) => wording::counted(twists, "twist"),
        }
    }
}

/// Every bay of the `idle` fittings, among which one bay may stand for all of its kind.
pub fn idle_bays(map: &Map, idle: &[Position]) -> Vec<Position> {
    let bays = |&at: &Position| match map.tile(at).filter(|&tile| fittings::row(tile).counts_as_one)
    {
        Some(kind) => map.bays_of(kind).collect(),
        None => vec![at],
    };
    idle.iter().flat_map(bays).collect()
}

/// What is drawn over the floor.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    Route,
    Barriers,
    Leaks,
    WrongWay,
    Bare,
    /// One of the ways to win, by its index.
    Way(usize),
}

impl Overlay {
    /// Those that one key steps through.
    pub fn all(rules: Rules) -> &'static [Self] {
        match rules {
            Rules::Classic => {
                &[Self::Route, Self::Barriers, Self::Leaks, Self::WrongWay, Self::Bare]
            }
            _ => &[Self::Route, Self::WrongWay, Self::Bare],
        }
    }
}

/// What an overlay needs besides the analysis.
pub enum OverlayData {
    Nothing,
    Barriers(Barriers),
    Leaks(Vec<Position>),
    WrongWay(Option<WrongWay>),
    Way(Trail),
}

impl OverlayData {
    pub fn of(
        map: &Map,
        overlay: Overlay,
        best: &WinningRoute,
        ways: Option<&Ways>,
        solver: &Solver,
    ) -> Result<Self, CannotTell> {
        Ok(match (overlay, map.classic()) {
            (Overlay::Barriers, Some(grid)) => Self::Barriers(barriers(grid)),
            (Overlay::Leaks, Some(grid)) => Self::Leaks(leaks(grid)),
            (Overlay::WrongWay, _) => Self::WrongWay(WrongWay::of(map, best, solver)?),
            (Overlay::Way(index), _) => match ways.and_then(|ways| ways.route(index)) {
                Some(route) => Self::Way(Trail::starting(map, best.health).extended(&route)),
                None => Self::Nothing,
            },
            _ => Self::Nothing,
        })
    }
}
