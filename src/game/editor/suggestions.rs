//! The edits of one bay that make a level harder. They leave it winnable, keep its pins, and pass
//! over its locked bays.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use safewalk::{CannotTell, Health, Map, Position, Puzzle, Solver, Tile};

use super::analysis::{Analysis, Grade};
use super::builder::{ENDS, MapBuilder};
use super::pins;
use crate::game::coach::Effort;
use crate::game::fittings;

/// An author would not look through more.
pub(super) const MOST: usize = 9;

/// The bays of all the maps that are tried, together. It covers a classic level of 50x50.
const CLASSIC_BAYS: usize = 6_250_000;

/// As many edits as a mission of 12x12 has.
const MISSION_EDITS: usize = 1008;

/// The states for each question about an edited mission, and how many edits may need more.
const MISSION_BUDGET: usize = 300_000;
const MOST_OVERRUNS: usize = 20;

/// What makes one level harder than another, in order of importance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Hardness {
    grade: Grade,
    needed: Health,
    par: u32,
}

impl Hardness {
    /// `None` if it cannot be won.
    fn of(level: &Puzzle, solver: &Solver) -> Result<Option<Self>, CannotTell> {
        let is_enough = |needed| level.health.is_none_or(|health| needed <= health);
        if !solver.needed(&level.map)?.is_some_and(is_enough) {
            return Ok(None);
        }
        let (optimal, grade) = (solver.solve(&level.map, level.health)?, Grade::of(level, solver)?);
        let hardness = |(optimal, grade): (safewalk::Solution, _)| Self {
            grade,
            needed: optimal.needed,
            par: optimal.cost.moves,
        };
        Ok(optimal.zip(grade).map(hardness))
    }

    fn rank(self) -> impl Ord {
        let grade = match self.grade {
            Grade::Classic(grading) => (grading.difficulty, grading.detour + grading.sight),
            Grade::Twists(twists) => (None, twists),
        };
        (grade, self.needed, self.par)
    }

    fn figures(self) -> Vec<(&'static str, u32)> {
        let grade = match self.grade {
            Grade::Classic(grading) => vec![("detour", grading.detour), ("sight", grading.sight)],
            Grade::Twists(twists) => vec![("twists", twists)],
        };
        [grade, vec![("needs", self.needed.get()), ("par", self.par)]].concat()
    }
}

/// The new tile of each bay.
pub type Edits = BTreeMap<Position, Tile>;

pub struct Suggestion {
    pub edits: Edits,
    /// With the edits made.
    pub map: Map,
    pub health: Option<Health>,
    /// The figures that change, such as `twists 1 to 2`.
    pub effect: String,
}

pub struct Suggestions {
    /// The best first, and one for a bay.
    pub found: Vec<Suggestion>,
    /// False if some edits were not tried, or the solver could not tell what they do.
    pub is_complete: bool,
}

impl Suggestions {
    /// `None` if `level` cannot be won as it is.
    pub fn of(level: &Puzzle, solver: &Solver) -> Result<Option<Self>, CannotTell> {
        let Some(now) = Hardness::of(level, solver)? else { return Ok(None) };
        let edits = edits_to_try(level, solver)?;
        let [pins, _] = pins::held_and_lost(level, solver)?;
        let most = match level.map.classic() {
            Some(grid) => CLASSIC_BAYS / grid.size().bays(),
            None => MISSION_EDITS,
        };
        let quick = solver.clone().with_budget(MISSION_BUDGET);
        let (mut harder, mut overruns) = (Vec::new(), 0);
        for &(at, tile) in edits.iter().take(most) {
            let mut builder = MapBuilder::of(&level.map);
            builder.paint(at, tile);
            let Ok(map) = builder.build() else { continue };
            let health = level.health;
            let if_harder = || {
                let then = Hardness::of(&Puzzle::new(map.clone(), health), &quick)?;
                let Some(then) = then.filter(|then| then.rank() > now.rank()) else {
                    return Ok(None);
                };
                let is_kept = pins.is_empty()
                    || quick.ideas_among(&map, health, &pins)?.as_ref() == Some(&pins);
                Ok(is_kept.then_some(then))
            };
            match if_harder() {
                Ok(Some(then)) => {
                    let (edits, effect) = ([(at, tile)].into(), effect(now, then));
                    harder.push((then, Suggestion { edits, map, health, effect }));
                }
                Ok(None) => {}
                Err(CannotTell::Stopped) => return Err(CannotTell::Stopped),
                Err(_) => overruns += 1,
            }
            if overruns == MOST_OVERRUNS {
                break;
            }
        }
        harder.sort_by_key(|(hardness, _)| Reverse(hardness.rank()));
        let mut found: Vec<Suggestion> = Vec::new();
        for (_, suggestion) in harder {
            if found.len() < MOST
                && found.iter().all(|better| better.edits.keys().ne(suggestion.edits.keys()))
            {
                found.push(suggestion);
            }
        }
        Ok(Some(Self { found, is_complete: edits.len() <= most && overruns == 0 }))
    }
}

/// Every edit that is allowed, nearest the optimal route first, since a large level has time for only some.
pub(super) fn edits_to_try(
    level: &Puzzle,
    solver: &Solver,
) -> Result<Vec<(Position, Tile)>, CannotTell> {
    let map = &level.map;
    let fittings = fittings::kinds().filter(|_| map.classic().is_none());
    let tiles = Vec::from_iter([Tile::Clean, Tile::Scorched].into_iter().chain(fittings));
    let route = Analysis::of(level, solver, Effort::Full)?.route;
    let route: Vec<_> = route.iter().flat_map(|route| route.positions()).collect();
    // A long route is sampled.
    let samples = route.iter().step_by(1 + route.len() / 500);
    let mut bays: Vec<_> = map.size().positions().filter(|at| !level.locked.contains(at)).collect();
    bays.sort_by_cached_key(|&at| samples.clone().map(|&on| at.distance(on)).min());

    let mut edits = Vec::new();
    for at in bays {
        let Some(old) = map.tile(at).filter(|old| !ENDS.contains(old)) else { continue };
        edits.extend(tiles.iter().filter(|&&tile| tile != old).map(|&tile| (at, tile)));
    }
    Ok(edits)
}

fn effect(before: Hardness, after: Hardness) -> String {
    let pairs = before.figures().into_iter().zip(after.figures());
    let changed = pairs.filter(|(before, after)| before != after);
    let words = changed.map(|((name, before), (_, after))| format!("{name} {before} to {after}"));
    Vec::from_iter(words).join(", ")
}

#[cfg(test)]
mod tests {
    use safewalk::{grade, least_burn};

    use super::*;
    use crate::game::testing::{level, random_levels};

    fn suggestions(level: &Puzzle) -> Suggestions {
        Suggestions::of(level, &Solver::new()).unwrap().unwrap()
    }

    #[test]
    fn the_first_is_as_hard_as_any_winnable_toggle_and_none_breaks_the_level() {
        for (level, _) in random_levels(60) {
            let (grid, health) = (level.map.classic().unwrap(), level.health.unwrap().get());
            let measure = |grid: &safewalk::Grid| {
                let grading = grade(grid).unwrap();
                (grading.difficulty, grading.detour + grading.sight, least_burn(grid))
            };
            let toggled = grid.size().positions().map(|at| {
                let mut toggled = grid.clone();
                toggled.set(at, grid.bay(at).unwrap().opposite());
                toggled
            });
            let winnable: Vec<_> = toggled.filter(|grid| least_burn(grid) < health).collect();
            let hardest = winnable.iter().chain([grid]).map(measure).max().unwrap();

            let Suggestions { found, is_complete } = suggestions(&level);
            let found: Vec<_> = found.iter().map(|edit| edit.map.classic().unwrap()).collect();
            assert!(is_complete && found.iter().all(|grid| winnable.contains(grid)), "{level}");
            assert_eq!(measure(found.first().unwrap_or(&grid)), hardest, "{level}");
        }
    }

    #[test]
    fn a_twist_that_one_edit_would_add_comes_first() {
        // Scorching (2, 5) is one such edit.
        let rows = "..#B#..\n...##B.\n....#..\n..P.P.R\n.....#.";
        let mission = level(&format!("rules: mission\nhealth: 3\n{rows}"));
        let twists = |map| Solver::new().twists(map, mission.health).unwrap().unwrap();
        let found = suggestions(&mission).found;
        assert!(twists(&found[0].map) > twists(&mission.map));
        assert!(found[0].effect.starts_with("twists 0 to"), "{}", found[0].effect);
    }
}
