//! How hard a level is, measured by the simple strategies it defeats.

use super::pilot::{ShortSighted, right_and_down};
use crate::generator::Difficulty;
use crate::puzzle::{Grid, Position};
use crate::solver::Survey;

/// A level's grade, and the figures behind it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grading {
    /// How much more the best route that only goes right and down burns than the least burn.
    pub detour: u32,
    /// How many burns ahead a pilot who heads for the exit must look to find the least burn.
    pub sight: u32,
    /// How many separate stretches of scorched bays the safest route passes through.
    pub crossings: u32,
    /// The highest difficulty whose detour and sight it meets; `None` if it is trivial.
    pub difficulty: Option<Difficulty>,
}

/// Grades `grid`; `None` if it is past [`Size::MAX_PLAYABLE`](crate::Size::MAX_PLAYABLE).
///
/// ```
/// let grid = &safewalk::read_levels(b".#...\n.#.#.\n...#.")?[0].grid;
/// let grading = safewalk::grade(grid).unwrap();
/// assert_eq!((grading.detour, grading.difficulty), (1, Some(safewalk::Difficulty::Easy)));
/// # Ok::<(), safewalk::ReadError>(())
/// ```
pub fn grade(grid: &Grid) -> Option<Grading> {
    if !grid.size().is_playable() {
        return None;
    }
    let survey = Survey::new(grid);
    let least = survey.costs[0].burn;
    let detour = right_and_down(&survey.lattice)[0] - least;
    let mut pilot = ShortSighted::new(&survey);
    // A pilot who sees as far as the least burn sees the exit from the start.
    let sight = (1..least).find(|&sight| pilot.finds_least_burn(sight)).unwrap_or(least.max(1));
    let route: Vec<_> =
        survey.route_from(Position::START).positions(grid, Position::START).collect();
    let meets = |difficulty: &Difficulty| {
        detour >= difficulty.tier().detour && sight >= difficulty.tier().sight
    };
    let difficulty = Difficulty::ALL.iter().copied().rfind(meets);
    Some(Grading { detour, sight, crossings: crossings(grid, &route), difficulty })
}

pub(super) fn crossings(grid: &Grid, route: &[Position]) -> u32 {
    route.split(|&at| !grid.is_scorched(at)).filter(|stretch| !stretch.is_empty()).count() as u32
}
