//! The most tempting wrong way through a level, and the move at which it fails.

use std::collections::HashSet;

use safewalk::{CannotTell, Grid, Health, Map, Pilot, Position, Solver, Survey, grade};

use crate::game::coach::{Mistake, Review, WinningRoute};
use crate::game::flight::Trail;
use crate::game::wording::counted;

pub struct WrongWay {
    /// It ends where the drone is lost, if it is.
    pub trail: Trail,
    /// The bay of the move after which the best result is out of reach.
    pub mistake: Position,
    /// One sentence about the way and its mistake.
    pub explanation: String,
}

impl WrongWay {
    /// `None` if the simple ways all do as well as `optimal`.
    pub fn of(
        map: &Map,
        optimal: &WinningRoute,
        solver: &Solver,
    ) -> Result<Option<Self>, CannotTell> {
        match map.classic() {
            Some(grid) => Ok(nearest_miss(map, grid, optimal)),
            None => first_obvious_loss(map, optimal.health, solver),
        }
    }
}

/// Flies obvious legs, the cheapest of a tie first, until one leaves no way to win.
fn first_obvious_loss(
    map: &Map,
    health: Health,
    solver: &Solver,
) -> Result<Option<WrongWay>, CannotTell> {
    let (mut pending, mut seen) = (vec![Trail::starting(map, health)], HashSet::new());
    while let Some(trail) = pending.pop() {
        let now = trail.now();
        if now.is_won() || !seen.insert((now.map().clone(), now.at(), now.health())) {
            continue;
        }
        let legs = solver.obvious_legs(now)?;
        if legs.is_empty() {
            let review = Review::in_flight(trail.steps(), solver)?;
            let Some(Mistake { number, at }) = review.losing_move() else { continue };
            let fault = review.fault(&trail).unwrap_or_else(|| "leaves no way to win".to_owned());
            let explanation = format!("The obvious way fails: move {number} {fault}.");
            return Ok(Some(WrongWay { mistake: at, explanation, trail }));
        }
        pending.extend(legs.iter().rev().map(|leg| trail.clone().extended(leg)));
    }
    Ok(None)
}

/// Of the two pilots that the grade measures, the one that wastes less burn, but some.
fn nearest_miss(map: &Map, grid: &Grid, optimal: &WinningRoute) -> Option<WrongWay> {
    let mut pilots =
        vec![("Going only right and down".to_owned(), Pilot::RightAndDown.route(grid))];
    if let Some(sight @ 1..) = grade(grid).map(|grading| grading.sight - 1) {
        let name = format!("Looking only {} ahead", counted(sight, "burn"));
        pilots.push((name, Pilot::ShortSighted(sight).route(grid)));
    }
    let least = optimal.cost.burn;
    let wrong = pilots.into_iter().filter(|(_, route)| route.cost(grid).burn > least);
    let (name, route) = wrong.min_by_key(|(_, route)| route.cost(grid).burn)?;

    let (survey, mut burn) = (Survey::new(grid), 0);
    let (moves, mistake) =
        route.positions(grid, Position::START).enumerate().find(|&(_, at)| {
            burn += grid.burn_at(at);
            burn + survey.cost_from(at).unwrap_or_default().burn > least
        })?;
    let burn = route.cost(grid).burn;
    let explanation = format!("{name} burns {burn}, not {least}: it goes wrong at move {moves}.");
    Some(WrongWay {
        trail: Trail::starting(map, optimal.health).extended(&route),
        mistake,
        explanation,
    })
}

#[cfg(test)]
mod tests {
    use safewalk::least_burn;

    use super::*;
    use crate::game::testing::{random_levels, random_missions};

    #[test]
    fn the_pilots_are_those_of_the_grade() {
        for (level, _) in random_levels(1000) {
            let grid = level.map.classic().unwrap();
            let (grading, least) = (grade(grid).unwrap(), least_burn(grid));
            let sight = (1..)
                .find(|&sight| Pilot::ShortSighted(sight).route(grid).cost(grid).burn == least);
            let detour = Pilot::RightAndDown.route(grid).cost(grid).burn - least;
            assert_eq!((detour, sight), (grading.detour, Some(grading.sight)), "{level}");
        }
    }

    #[test]
    fn a_mission_with_a_twist_tempts_and_the_move_named_is_the_one_that_loses() {
        let (solver, mut tempting) = (Solver::new(), 0);
        for level in random_missions(5000) {
            let Some(optimal) = solver.solve(&level.map, level.health).unwrap() else { continue };
            let best =
                WinningRoute::flown(optimal.route, &level.map, optimal.health, true).unwrap();
            let Some(wrong) = WrongWay::of(&level.map, &best, &solver).unwrap() else {
                assert_eq!(solver.twists(&level.map, level.health), Ok(Some(0)), "{level}");
                continue;
            };
            let is_unwinnable = |step: &safewalk::Step| solver.any_way_on(&step.state) == Ok(None);
            let moves = wrong.trail.steps().iter().position(is_unwinnable).unwrap();
            assert_eq!(wrong.mistake, wrong.trail.steps()[moves].state.at());
            assert!(wrong.explanation.contains(&format!("move {moves} ")), "{level}");
            tempting += 1;
        }
        assert!(tempting > 10);
    }
}
