//! A drone in flight, and the one rule for a move.

use super::{Direction, Health, Map, Position, Tile};

/// What a route takes. Costs sort as the safest route is chosen: by burn, then by moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost {
    /// Health burnt.
    pub burn: u32,
    /// Moves made.
    pub moves: u32,
}

/// Everything that a move depends on, and what the flight has cost so far. Cheap to clone.
///
/// ```
/// use safewalk::{Direction, Event, Grid, Health, Map, State};
///
/// let map = Map::from(Grid::from_rows(&[vec![0, 1, 0]])?);
/// let start = State::start(&map, Health::needed_for(1)).state;
/// let step = start.step(Direction::Right).unwrap();
/// assert_eq!((step.state.health(), &step.events[..]), (1, &[Event::Burned][..]));
/// assert!(start.step(Direction::Up).is_none());
/// # Ok::<(), safewalk::GridError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct State {
    map: Map,
    at: Position,
    health: u32,
    full_health: Health,
    cost: Cost,
}

/// One thing that a move did.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The oil, carton or tinder there caught fire.
    Caught(Position),
    /// The drone burned 1 health.
    Burned,
    /// It collected a beacon.
    Collected,
    /// It spent a pad, which gave back this much health, perhaps none.
    Refilled(u32),
    /// It spent a valve, which put out these bays, perhaps none.
    Doused(Vec<Position>),
    /// It is safe across.
    Won,
    /// It has no health left.
    Lost,
}

/// A state, and how the move into it went.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// After the move.
    pub state: State,
    /// In the order in which they happened.
    pub events: Vec<Event>,
}

impl Step {
    /// Whether the move burned.
    pub fn burned(&self) -> bool {
        self.events.contains(&Event::Burned)
    }

    /// Whether it collected a beacon, refilled some health, put out a bay, or won.
    pub fn is_gain(&self) -> bool {
        self.events.iter().any(|event| match event {
            Event::Collected | Event::Won => true,
            Event::Refilled(health) => *health > 0,
            Event::Doused(bays) => !bays.is_empty(),
            Event::Caught(_) | Event::Burned | Event::Lost => false,
        })
    }
}

impl State {
    /// Sets a drone down on the start of `map`, which burns if it is scorched.
    pub fn start(map: &Map, health: Health) -> Step {
        let (map, at, cost) = (map.clone(), map.start(), Cost::default());
        Self { map, at, health: health.get(), full_health: health, cost }.land(Vec::new())
    }

    /// Makes one move. `None` if something solid or the edge is in the way, or the drone is lost.
    pub fn step(&self, direction: Direction) -> Option<Step> {
        let to = self.map.ahead(self.at, direction).filter(|_| !self.is_lost())?;
        let mut next = Self { at: to, ..self.clone() };
        next.cost.moves = next.cost.moves.saturating_add(1);
        let mut events = Vec::new();
        for at in self.catching() {
            next.map.set(at, Tile::Scorched);
            events.push(Event::Caught(at));
        }
        Some(next.land(events))
    }

    /// As [`step`](Self::step), but something else takes a burn that would lose the drone.
    pub fn step_spared(&self, direction: Direction) -> Option<Step> {
        match self.step(direction)? {
            step if step.state.is_lost() => Self { health: 2, ..self.clone() }.step(direction),
            step => Some(step),
        }
    }

    /// The bays that catch fire on the next move, whichever it is: oil or a carton beside a scorched
    /// bay, and tinder under the drone.
    pub fn catching(&self) -> impl Iterator<Item = Position> {
        let map = &self.map;
        let is_beside_fire =
            move |at: &Position| map.size().neighbours(*at).any(|(_, next)| map.is_scorched(next));
        let tinder = (map.tile(self.at) == Some(Tile::Tinder)).then_some(self.at);
        map.bays_where(Tile::catches).filter(is_beside_fire).chain(tinder)
    }

    /// Lets the bay under the drone act.
    fn land(mut self, mut events: Vec<Event>) -> Step {
        match self.map.tile(self.at) {
            Some(Tile::Scorched) => {
                self.health -= 1;
                self.cost.burn = self.cost.burn.saturating_add(1);
                events.push(Event::Burned);
            }
            Some(Tile::Beacon) => {
                self.map.set(self.at, Tile::Clean);
                events.push(Event::Collected);
            }
            Some(Tile::Pad) => {
                self.map.set(self.at, Tile::Clean);
                events.push(Event::Refilled(self.full_health.get() - self.health));
                self.health = self.full_health.get();
            }
            Some(Tile::Valve) => {
                let wet: Vec<_> =
                    self.map.reach(self.at).filter(|&at| self.map.is_scorched(at)).collect();
                for &at in wet.iter().chain([&self.at]) {
                    self.map.set(at, Tile::Clean);
                }
                events.push(Event::Doused(wet));
            }
            _ => {}
        }
        events.extend(self.is_lost().then_some(Event::Lost));
        events.extend(self.is_won().then_some(Event::Won));
        Step { state: self, events }
    }

    /// The same drone on another board, to ask what would have happened. `None` unless `map` has
    /// the same size and exit, and nothing solid where the drone is.
    #[doc(hidden)]
    pub fn with_map(&self, map: Map) -> Option<Self> {
        let fits = (map.size(), map.exit()) == (self.map.size(), self.map.exit())
            && !map.tile(self.at)?.is_solid();
        fits.then(|| Self { map, ..self.clone() })
    }

    /// The same drone with this much health left, or its full health if that is less.
    #[doc(hidden)]
    #[must_use]
    pub fn with_health(self, health: u32) -> Self {
        Self { health: health.min(self.full_health.get()), ..self }
    }

    /// The map as it is now: what has caught is scorched, and what is spent or put out is clean.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Where the drone is.
    pub fn at(&self) -> Position {
        self.at
    }

    /// The health it has left.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The health it began with, to which a pad refills it.
    pub fn full_health(&self) -> Health {
        self.full_health
    }

    /// The burn and moves so far, the start's own burn included.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// How many beacons are still to be collected.
    pub fn beacons_left(&self) -> usize {
        self.map.bays_of(Tile::Beacon).count()
    }

    /// Whether the drone has no health left.
    pub fn is_lost(&self) -> bool {
        self.health == 0
    }

    /// Whether it is on the exit, with some health and every beacon.
    pub fn is_won(&self) -> bool {
        self.at == self.map.exit() && !self.is_lost() && self.beacons_left() == 0
    }
}
