//! How far a floor is from being the puzzle that was asked for.

use super::canvas::{Canvas, Point, block};
use super::grade::crossings;
use super::pilot::{ShortSighted, right_and_down};
use super::style::Style;
use crate::generator::Difficulty;
use crate::puzzle::{Cost, Grid, Position};
use crate::solver::{Lattice, Survey, costs_to};

/// A floor, and what the search needs to know to improve it.
#[derive(Clone)]
pub struct Appraisal {
    pub grid: Grid,
    /// Points by which it misses its grade. At 0 it may be handed over.
    pub misses: u32,
    /// The misses, weighted, and points for whatever makes it a dull or ugly puzzle.
    pub score: u32,
    /// The bays of the safest route and of the best right-and-down one: where a change will tell.
    pub routes: [Vec<Position>; 2],
}

/// How many points of dullness one miss outweighs.
const MISS_WEIGHT: u32 = 3;

/// Appraises `floor`, or gives `None` as soon as its score is known to be worse than `bar`.
pub fn appraise(
    floor: &Canvas,
    style: Style,
    difficulty: Difficulty,
    bar: u32,
) -> Option<Appraisal> {
    let tier = difficulty.tier();
    let grid = floor.to_grid()?;
    let (scorched, bays) = (grid.scorched_bays(), floor.size.bays() as u32);
    let outside = |low: u32, high: u32| {
        (low * bays)
            .saturating_sub(100 * scorched)
            .max((100 * scorched).saturating_sub(high * bays))
            .div_ceil(2 * bays)
    };
    let (mut misses, mut dullness) = (outside(25, 55), outside(28, 50));
    let dullness_weight = u32::from(style != Style::Embers);
    let score = |misses, dullness| {
        Some(misses * MISS_WEIGHT + dullness * dullness_weight).filter(|&score| score <= bar)
    };
    score(misses, dullness)?;

    let survey = Survey::new(&grid);
    let safest = survey.costs[0];
    let route: Vec<_> =
        survey.route_from(Position::START).positions(&grid, Position::START).collect();
    let straight = right_and_down(&survey.lattice);
    let (detour, crossings) = (straight[0] - safest.burn, crossings(&grid, &route));
    misses += 2 * tier.detour.saturating_sub(detour) + 2 * tier.crossings.saturating_sub(crossings);
    // Thick walls, and long strings of thin ones, raise the numbers without adding a choice.
    dullness += (safest.burn - crossings).saturating_sub(tier.crossings / 4);
    dullness += crossings.saturating_sub(tier.crossings + 1 + bays.isqrt() / 16);
    // Following the outer wall must not be the answer.
    let exit = grid.exit();
    let by_the_wall = route.iter().filter(|at| {
        at.row.min(exit.row - at.row).min(at.col).min(exit.col - at.col) <= exit.row / 12
    });
    dullness += (100 * by_the_wall.count() / route.len()).saturating_sub(50).div_ceil(10) as u32;
    score(misses, dullness)?;

    let mut pilot = ShortSighted::new(&survey);
    misses += (1..tier.sight).filter(|&sight| pilot.finds_least_burn(sight)).count() as u32;
    if let Some(next) = difficulty.harder().map(Difficulty::tier)
        && detour >= next.detour
        && !(1..next.sight).any(|sight| pilot.finds_least_burn(sight))
    {
        misses += detour + 1 - next.detour;
    }
    score(misses, dullness)?;

    // The tempting way is no longer than the safest, and burns one too many.
    let one_too_many =
        safest.burn + 1 + if difficulty == Difficulty::Easy { 0 } else { tier.spare };
    let rival = rival(&survey.lattice, &grid, &route);
    dullness += rival.burn.abs_diff(one_too_many).min(3) + u32::from(rival.moves > safest.moves);
    score(misses, dullness)?;

    let score = score(misses, dullness + floor.specks().saturating_sub(bays / 400))?;
    let routes = [route, straight_route(&survey.lattice, &straight)];
    Some(Appraisal { grid, misses, score, routes })
}

/// The safest cost of a different way: one that keeps clear of most places where `route` burns.
fn rival(lattice: &Lattice, grid: &Grid, route: &[Position]) -> Cost {
    let burns: Vec<_> = route.iter().filter(|&&at| grid.is_scorched(at)).collect();
    // Long routes may share their first and last burn, where the corners leave little choice.
    let shared = burns.len() / 4;
    let mut blocked = lattice.clone();
    for &&burn in &burns[shared..burns.len() - shared] {
        for near in block(Point::from(burn) + Point::new(-2, -2), Point::new(5, 5)) {
            if let (Ok(row), Ok(col)) = (near.y.try_into(), near.x.try_into())
                && grid.is_scorched(Position::new(row, col))
            {
                blocked.close(lattice.index(Position::new(row, col)));
            }
        }
    }
    costs_to(&blocked, blocked.exit())[0]
}

fn straight_route(lattice: &Lattice, burns: &[u32]) -> Vec<Position> {
    let onward = |&at: &usize| {
        let [right, down, ..] = lattice.beside(at);
        (at != lattice.exit()).then(|| if burns[right] <= burns[down] { right } else { down })
    };
    std::iter::successors(Some(0), onward).map(|at| lattice.position(at)).collect()
}
