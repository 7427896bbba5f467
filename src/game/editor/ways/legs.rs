//! Flooding a mission from a set of states, as far as their next gains.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use safewalk::{Direction, Event, Map, Position, State};

/// A state, and the moves from the start that lead to it.
pub struct Flown {
    pub state: State,
    pub moves: Vec<Direction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    /// One state for each bay. What it finds is real, but it may miss some.
    Rough,
    Exact,
}

/// The work that is left, in the solver's states.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.0 = self.0.checked_sub(work)?;
        Some(())
    }
}

/// The states in which a leg from `sources` ends, by the bay of its gain. `None` if that is more
/// work than is left.
pub fn legs(
    sources: &[Flown],
    precision: Precision,
    work: &mut Budget,
) -> Option<BTreeMap<Position, Vec<Flown>>> {
    let mut flood =
        Flood { precision, maps: HashMap::new(), visits: Vec::new(), pending: BinaryHeap::new() };
    for (index, Flown { state, .. }) in sources.iter().enumerate() {
        let map = flood.number_of(state.map());
        flood.add(Visit { state: state.clone(), map, from: Parent::Source(index) });
    }
    let (mut seen, mut ended) = (HashSet::new(), HashSet::new());
    let mut ends: BTreeMap<_, Vec<_>> = BTreeMap::new();
    while let Some((_, Reverse((_, index)))) = flood.pending.pop() {
        if !seen.insert(flood.visits[index].key(precision)) {
            continue;
        }
        let Visit { state, map, .. } = flood.visits[index].clone();
        // A step looks at every bay.
        let step_work = 2 + state.map().size().bays() / 64;
        for direction in Direction::ALL {
            let Some(step) = state.step(direction).filter(|step| !step.state.is_lost()) else {
                continue;
            };
            let is_gain = step.is_gain();
            let has_changed = step.events.iter().any(|event| *event != Event::Burned);
            work.spend(if has_changed { 4 * step_work } else { step_work })?;
            let map = if has_changed { flood.number_of(step.state.map()) } else { map };
            let visit = Visit { state: step.state, map, from: Parent::Move(index, direction) };
            if !is_gain && !seen.contains(&visit.key(precision)) {
                flood.add(visit);
            } else if is_gain && ended.insert(visit.key(precision)) {
                let end = Flown {
                    moves: moves_to(visit.from, &flood.visits, sources),
                    state: visit.state,
                };
                ends.entry(end.state.at()).or_default().push(end);
            }
        }
    }
    Some(ends)
}

struct Flood {
    precision: Precision,
    /// Few moves change the map, and a number is far quicker to hash.
    maps: HashMap<Map, usize>,
    visits: Vec<Visit>,
    /// Health, moves, and an index of `visits`. Health only falls within a leg, so the healthiest
    /// state of each key comes first.
    pending: BinaryHeap<(u32, Reverse<(u32, usize)>)>,
}

impl Flood {
    fn number_of(&mut self, map: &Map) -> usize {
        let next = self.maps.len();
        match self.precision {
            Precision::Rough => 0,
            Precision::Exact => *self.maps.entry(map.clone()).or_insert(next),
        }
    }

    fn add(&mut self, visit: Visit) {
        let (health, moves) = (visit.state.health(), visit.state.cost().moves);
        self.pending.push((health, Reverse((moves, self.visits.len()))));
        self.visits.push(visit);
    }
}

/// A state within a leg, and how the flood came to it.
#[derive(Clone)]
struct Visit {
    state: State,
    map: usize,
    from: Parent,
}

impl Visit {
    /// Of states with the same key, the healthiest can do all that the others can, with the same
    /// gains. Full health is a case apart, because a pad is no gain then.
    fn key(&self, precision: Precision) -> (usize, Position, bool) {
        let is_full = self.state.health() == self.state.full_health().get();
        (self.map, self.state.at(), is_full && precision == Precision::Exact)
    }
}

#[derive(Clone, Copy)]
enum Parent {
    Source(usize),
    Move(usize, Direction),
}

fn moves_to(mut from: Parent, visits: &[Visit], sources: &[Flown]) -> Vec<Direction> {
    let mut leg = Vec::new();
    loop {
        match from {
            Parent::Move(visit, direction) => {
                leg.push(direction);
                from = visits[visit].from;
            }
            Parent::Source(source) => {
                return sources[source].moves.iter().chain(leg.iter().rev()).copied().collect();
            }
        }
    }
}
