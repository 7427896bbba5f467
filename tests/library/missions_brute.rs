//! The definitions for a mission, by plain searches over `State::step`.

use std::collections::{BTreeMap, HashSet, VecDeque};

use safewalk::{Cost, Direction, Health, Map, Position, State, Step, Tile};

/// A state without what it cost to get there.
pub type Key = (Map, Position, u32);

pub fn key(state: &State) -> Key {
    (state.map().clone(), state.at(), state.health())
}

pub fn steps(state: &State) -> impl Iterator<Item = Step> {
    Direction::ALL
        .into_iter()
        .filter_map(|way| state.step(way))
        .filter(|step| !step.state.is_lost())
}

/// The whole cost of the win from `from` that comes first by `order`.
pub fn best(from: &State, order: fn(Cost) -> (u32, u32)) -> Option<Cost> {
    let mut waiting = BTreeMap::from([(order(from.cost()), vec![from.clone()])]);
    let mut followed = HashSet::new();
    while let Some((_, states)) = waiting.pop_first() {
        for state in states.into_iter().filter(|state| followed.insert(key(state))) {
            if state.is_won() {
                return Some(state.cost());
            }
            for Step { state, .. } in steps(&state) {
                waiting.entry(order(state.cost())).or_default().push(state);
            }
        }
    }
    None
}

pub fn safest(from: &State) -> Option<Cost> {
    best(from, |cost| (cost.burn, cost.moves))
}

pub fn fastest(from: &State) -> Option<Cost> {
    best(from, |cost| (cost.moves, cost.burn))
}

pub fn start(map: &Map, health: Health) -> State {
    State::start(map, health).state
}

/// Whether a drone that cannot be lost wins.
fn is_ever_won(map: &Map) -> bool {
    let (mut waiting, mut seen) = (vec![start(map, Health::needed_for(u32::MAX))], HashSet::new());
    while let Some(state) = waiting.pop() {
        if state.is_won() {
            return true;
        }
        if seen.insert((state.map().clone(), state.at())) {
            waiting.extend(steps(&state).map(|step| step.state));
        }
    }
    false
}

/// The health needed, and the optimal route's cost.
pub fn figures(map: &Map, health: Option<Health>) -> Option<(Health, Cost)> {
    if !is_ever_won(map) {
        return None;
    }
    let needed =
        (0..).map(Health::needed_for).find(|&health| safest(&start(map, health)).is_some())?;
    Some((needed, safest(&start(map, needed.max(health.unwrap_or(needed))))?))
}

/// A leg's burn, fittings entered for no gain, and moves.
pub type Effort = [u32; 3];

pub fn effort_after([burn, waste, moves]: Effort, state: &State, step: &Step) -> Effort {
    let is_fitting = state.map().tile(step.state.at()).is_some_and(Tile::acts_once);
    [burn + u32::from(step.burned()), waste + u32::from(is_fitting && !step.is_gain()), moves + 1]
}

/// Every surviving leg from `from` that has the least effort up to its last move, by rising effort.
pub fn legs(from: &State) -> Vec<(Effort, State)> {
    let mut waiting = BTreeMap::from([([0; 3], vec![from.clone()])]);
    let (mut followed, mut ends) = (HashSet::new(), Vec::new());
    while let Some((effort, states)) = waiting.pop_first() {
        for state in states.into_iter().filter(|state| followed.insert(key(state))) {
            for step in steps(&state) {
                let effort = effort_after(effort, &state, &step);
                if step.is_gain() {
                    ends.push((effort, step.state));
                } else {
                    waiting.entry(effort).or_default().push(step.state);
                }
            }
        }
    }
    ends.sort_by_key(|&(effort, _)| effort);
    ends
}

/// A 0-1 search in which a leg costs 1 unless it is obvious.
pub fn twists(from: &State) -> Option<u32> {
    let (mut waiting, mut followed) = (VecDeque::from([(0, from.clone())]), HashSet::new());
    while let Some((twists, state)) = waiting.pop_front() {
        if state.is_won() {
            return Some(twists);
        }
        if followed.insert(key(&state)) {
            let legs = legs(&state);
            for (effort, end) in &legs {
                if end.is_won() || *effort == legs[0].0 {
                    waiting.push_front((twists, end.clone()));
                } else {
                    waiting.push_back((twists + 1, end.clone()));
                }
            }
        }
    }
    None
}

pub fn idle(map: &Map, health: Option<Health>) -> Vec<Position> {
    let whole = figures(map, health);
    let tile = |at| map.tile(at).unwrap();
    let fittings =
        map.size().positions().filter(|&at| tile(at).acts_once() || tile(at) == Tile::Carton);
    let mut idle: Vec<_> = fittings.chain(map.bays_of(Tile::Oil).next()).collect();
    idle.retain(|&bay| {
        let goes = |at| at == bay || tile(bay) == Tile::Oil && tile(at) == Tile::Oil;
        let cleaned = Map::mission(map.size(), |at| if goes(at) { Tile::Clean } else { tile(at) });
        figures(&cleaned.unwrap(), health) == whole
    });
    idle.sort();
    idle
}
