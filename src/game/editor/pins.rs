//! The ideas that an author has pinned, and the way round one that is lost.

use safewalk::{CannotTell, Health, Idea, Map, Puzzle, Solver, Tile};

use super::builder::ENDS;
use crate::game::flight::Trail;
use crate::game::ideas::words;

/// As it is said in a sentence, such as `hold the pad`.
pub fn name(idea: Idea) -> String {
    words(idea).name.to_lowercase()
}

pub fn names(ideas: &[Idea]) -> String {
    Vec::from_iter(ideas.iter().map(|&idea| name(idea))).join(", ")
}

/// The pins of `level` that it needs, and those that it does not. Both are empty if no health wins.
pub fn held_and_lost(level: &Puzzle, solver: &Solver) -> Result<[Vec<Idea>; 2], CannotTell> {
    let pins = Vec::from_iter(level.pins.iter().copied());
    let held = match pins[..] {
        [] => None,
        _ => solver.ideas_among(&level.map, level.health, &pins)?,
    };
    let lost = |held: &[Idea]| pins.iter().copied().filter(|pin| !held.contains(pin)).collect();
    Ok(held.map_or_else(Default::default, |held| [held.clone(), lost(&held)]))
}

/// Why the pins of `level` may not hold, if they may not.
pub fn warning(level: &Puzzle, solver: &Solver) -> Option<String> {
    match held_and_lost(level, solver) {
        Ok([_, lost]) if lost.is_empty() => None,
        Ok([_, lost]) => Some(format!("it does not need what is pinned: {}", names(&lost))),
        Err(_) => Some("the solver cannot tell whether it needs what is pinned".to_owned()),
    }
}

/// A route that does without a pinned idea.
pub struct WayRound {
    /// Every pin that is lost.
    pub lost: Vec<Idea>,
    /// The one that the route does without.
    pub idea: Idea,
    pub trail: Trail,
    /// False if it wins only once the rule of fire or water that the idea rests on is changed.
    pub wins: bool,
}

impl WayRound {
    /// `None` if every pin holds with `health`, which must win. A route that a player could really
    /// fly is preferred.
    pub fn of(level: &Puzzle, health: Health, solver: &Solver) -> Result<Option<Self>, CannotTell> {
        let (map, mut ways) = (&level.map, Vec::new());
        for &idea in &level.pins {
            let route = solver.way_without(idea, map, health)?;
            ways.extend(route.map(|route| (idea, route.fly(map, health).is_ok(), route)));
        }
        let lost = ways.iter().map(|&(idea, ..)| idea).collect();
        Ok(ways.into_iter().min_by_key(|&(_, wins, _)| !wins).map(|(idea, wins, route)| {
            let floor = if wins { map.clone() } else { cleared(map) };
            Self { lost, idea, trail: Trail::starting(&floor, health).extended(&route), wins }
        }))
    }

    /// What is true of the route, such as `wins without it`.
    pub fn claim(&self) -> String {
        let change = match self.idea {
            _ if self.wins => return "wins without it".to_owned(),
            Idea::StrikeAMatch => "tinder lit nothing",
            Idea::LetItBurn => "water spared oil and cartons",
            Idea::LightAndDouse => "water spared tinder",
            _ => "that idea were taken away",
        };
        format!("would win if {change}")
    }
}

/// `map` with nothing that could stop a route short of its end.
fn cleared(map: &Map) -> Map {
    let is_goal = |tile: &Tile| *tile == Tile::Beacon || ENDS.contains(tile);
    let tile_at = |at| map.tile(at).filter(is_goal).unwrap_or(Tile::Clean);
    Map::mission(map.size(), tile_at).unwrap_or_else(|_| map.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{level, random_missions};

    #[test]
    fn a_way_round_is_shown_for_just_the_pins_that_are_lost_and_says_truly_whether_it_wins() {
        let (solver, mut only_on_paper) = (Solver::new(), 0);
        // The straight way is safe only if the tinder does not light the oil.
        let fuse = level("rules: mission\nR.....\nR.RRR.\nS.~~~E\nRT~RRR\nRBRRRR");
        for mut level in random_missions(2000).chain([fuse]) {
            let Some(optimal) = solver.solve(&level.map, level.health).unwrap() else { continue };
            let needed = solver.ideas(&level.map, level.health).unwrap().unwrap();
            for &idea in Idea::ALL {
                level.pins = [idea].into();
                let way = WayRound::of(&level, optimal.health, &solver).unwrap();
                assert_eq!(way.is_none(), needed.contains(&idea), "{idea} in {level}");
                let [_, lost] = held_and_lost(&level, &solver).unwrap();
                let Some(WayRound { trail, wins, .. }) = way.filter(|way| way.lost == lost) else {
                    assert_eq!(lost, []);
                    continue;
                };
                assert!(trail.now().is_won(), "the line stops short for {idea} in {level}");
                let bays = Vec::from_iter(trail.positions());
                let route = crate::game::flight::autopilot::route_through(&bays, level.map.size());
                assert_eq!(route.fly(&level.map, optimal.health).is_ok(), wins);
                only_on_paper += usize::from(!wins);
            }
        }
        assert!(only_on_paper > 0);
    }
}
