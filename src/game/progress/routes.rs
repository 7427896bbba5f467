//! The player's best route in each level. Its shape is a stored format.

use std::collections::BTreeMap;
use std::ops::Not;

use safewalk::{Health, MAX_REPLAYED_MOVES, Map, Route};
use serde::{Deserialize, Serialize};

use super::{ByRules, Progress};
use crate::game::flight::CheckedRoute;
use crate::game::levels::{Fingerprint, LevelKey};

/// A route as its text. It is read only when it is used, so a damaged one costs nothing else.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredRoute(String);

impl StoredRoute {
    pub fn new(route: &Route) -> Self {
        Self(route.to_string())
    }

    pub fn checked(&self, map: &Map, health: Health) -> Option<CheckedRoute> {
        // It was written as a letter for each move. A count could stand for millions.
        let is_plain =
            self.0.len() <= MAX_REPLAYED_MOVES && self.0.chars().all(char::is_alphabetic);
        Some(CheckedRoute::new(is_plain.then(|| self.0.parse().ok())??, map, health))
    }
}

/// A safe crossing that the player has flown.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnRoute {
    pub route: CheckedRoute,
    pub was_helped: bool,
}

/// It has no burn and no moves, which could be wrong: those come from flying it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Kept {
    route: StoredRoute,
    #[serde(default, skip_serializing_if = "Not::not")]
    was_helped: bool,
}

pub(super) type BestRoutes = ByRules<BTreeMap<Fingerprint, Kept>>;

pub(super) fn are_none(routes: &BestRoutes) -> bool {
    routes.classic.is_empty() && routes.mission.is_empty()
}

impl Progress {
    pub fn has_route(&self, key: LevelKey) -> bool {
        self.routes.get(key.rules).contains_key(&key.fingerprint)
    }

    /// `None` also if what is stored is no safe crossing of `map`.
    pub fn best_route(&self, key: LevelKey, map: &Map, health: Health) -> Option<OwnRoute> {
        let Kept { route, was_helped } = self.routes.get(key.rules).get(&key.fingerprint)?;
        let route = route.checked(map, health).filter(|route| route.cost().is_some())?;
        Some(OwnRoute { route, was_helped: *was_helped })
    }

    /// The best has the least burn, then the fewest moves, then no help. Of equals the first stays.
    pub(super) fn keep_if_best(&mut self, key: LevelKey, new: &OwnRoute) {
        let OwnRoute { route, was_helped } = new;
        let rank = |it: &OwnRoute| (it.route.cost(), it.was_helped);
        let old = self.best_route(key, route.map(), route.health());
        let can_be_kept = route.cost().is_some_and(|it| it.moves as usize <= MAX_REPLAYED_MOVES);
        if can_be_kept && old.is_none_or(|old| rank(new) < rank(&old)) {
            let kept = Kept { route: StoredRoute::new(route.route()), was_helped: *was_helped };
            self.routes.get_mut(key.rules).insert(key.fingerprint, kept);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::game::progress::Change;
    use crate::game::testing::level;

    const ZIGZAG: &str = "health: 2\n.#...\n.#.#.\n...#.";

    fn fly(progress: &mut Progress, route: &str, was_helped: bool) {
        let level = level(ZIGZAG);
        let route = CheckedRoute::new(route.parse().unwrap(), &level.map, level.health.unwrap());
        progress.apply(&Change::Route(LevelKey::of(&level), OwnRoute { route, was_helped }));
    }

    fn best(progress: &Progress) -> Option<(String, bool)> {
        let level = level(ZIGZAG);
        let best = progress.best_route(LevelKey::of(&level), &level.map, level.health.unwrap())?;
        Some((best.route.route().to_string(), best.was_helped))
    }

    #[test]
    fn the_better_of_two_routes_is_kept_in_either_order() {
        let worst_first = [
            ("rrrdd", false),
            ("rrrrdd", false),
            ("duddrruurrdd", false),
            ("ddrruurrdd", true),
            ("ddrruurrdd", false),
        ];
        for (index, &better) in worst_first.iter().enumerate() {
            let orders = worst_first[..index].iter().flat_map(|&it| [[it, better], [better, it]]);
            for order in orders {
                let mut progress = Progress::default();
                order.iter().for_each(|&(route, was_helped)| fly(&mut progress, route, was_helped));
                assert_eq!(best(&progress), Some((better.0.to_owned(), better.1)), "{order:?}");
            }
        }
    }

    #[test]
    fn a_stored_route_that_does_not_cross_counts_as_none() {
        let mut progress = Progress::default();
        fly(&mut progress, "ddrruurrdd", false);
        for damaged in ["", "dd", "u", "rdrrrd", "ddrr?urrdd", "60000000r"] {
            let text = json!(progress).to_string().replace("ddrruurrdd", damaged);
            let mut progress: Progress = serde_json::from_str(&text).unwrap();
            assert_eq!(best(&progress), None, "{damaged}");
            fly(&mut progress, "rrrrdd", true);
            assert_eq!(best(&progress), Some(("rrrrdd".to_owned(), true)));
        }
    }
}
