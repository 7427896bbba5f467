//! The luck as the manual defines it, state by state.

use std::collections::{BTreeMap, HashMap};

use safewalk::{Map, Position, State, Tile};

use super::missions_brute::{Key, key, steps};

pub fn luck(from: &State, known: &mut HashMap<Key, f64>) -> f64 {
    if let Some(&chance) = known.get(&key(from)) {
        return chance;
    }
    let (mut waiting, mut seen) = (vec![from.clone()], std::collections::HashSet::new());
    let mut stops: BTreeMap<Position, HashMap<Map, State>> = BTreeMap::new();
    while let Some(state) = waiting.pop() {
        if state.is_won() {
            return 1.0;
        }
        for next in steps(&state).map(|step| step.state) {
            if state.map().tile(next.at()).is_some_and(Tile::acts_once) {
                let boards = stops.entry(next.at()).or_default();
                if boards.get(next.map()).is_none_or(|best| best.health() < next.health()) {
                    boards.insert(next.map().clone(), next);
                }
            } else if seen.insert(key(&next)) {
                waiting.push(next);
            }
        }
    }
    let mean = |chances: Vec<f64>| chances.iter().sum::<f64>() / chances.len().max(1) as f64;
    let by_bay =
        stops.values().map(|boards| mean(boards.values().map(|stop| luck(stop, known)).collect()));
    let chance = mean(by_bay.collect());
    known.insert(key(from), chance);
    chance
}
