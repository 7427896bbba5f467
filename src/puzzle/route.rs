//! Routes, and the rule that says whether one is a safe crossing.

use std::iter;

use super::{Cost, Direction, Grid, Health, Map, Position, Rules, State, Step, Tile};

/// A list of moves.
///
/// ```
/// use safewalk::{Cost, Grid, Health, Route};
///
/// let grid = Grid::from_rows(&[vec![0, 1, 0], vec![1, 1, 0]])?;
/// let route: Route = "2r d".parse()?;
/// assert_eq!(route.spell(&grid), "Rrd");
/// assert_eq!(route.verify(&grid, Health::needed_for(1)), Ok(Cost { burn: 1, moves: 3 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Route(Vec<Direction>);

/// Why a route is not a safe crossing. Moves are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsafe {
    /// A move leaves the grid.
    #[error("move {number} goes {direction} from {from}, off the grid")]
    #[non_exhaustive]
    OffGrid {
        /// Which move.
        number: u32,
        /// The way it goes.
        direction: Direction,
        /// Where the drone was.
        from: Position,
    },
    /// The start bay takes the only point of health.
    #[error("the start bay burns the last health, before the first move")]
    LostAtStart,
    /// A move takes the last point of health.
    #[error("move {number} burns the last health, at {at}")]
    #[non_exhaustive]
    Lost {
        /// Which move.
        number: u32,
        /// The bay it enters.
        at: Position,
    },
    /// The last move does not end on the exit.
    #[error("the route ends at {at} after move {number}, not on the exit")]
    #[non_exhaustive]
    NotOnExit {
        /// How many moves were made.
        number: u32,
        /// Where the drone is left.
        at: Position,
    },
    /// A move goes into a rack.
    #[error("move {number} goes {direction} from {from}, into a rack")]
    #[non_exhaustive]
    IntoRack {
        /// Which move.
        number: u32,
        /// The way it goes.
        direction: Direction,
        /// Where the drone was.
        from: Position,
    },
    /// A move goes into a carton that has not caught.
    #[error("move {number} goes {direction} from {from}, into a carton that has not caught")]
    #[non_exhaustive]
    IntoCarton {
        /// Which move.
        number: u32,
        /// The way it goes.
        direction: Direction,
        /// Where the drone was.
        from: Position,
    },
    /// The route ends on the exit while that is still shut.
    #[error("the route ends on the exit, but the beacon at {at} is not collected")]
    #[non_exhaustive]
    BeaconLeft {
        /// The first beacon left.
        at: Position,
    },
    /// The route goes on after a mission is won.
    #[error("the mission is won at move {number}, but the route goes on")]
    #[non_exhaustive]
    PastTheEnd {
        /// The move that wins.
        number: u32,
    },
}

impl Route {
    /// Its moves, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.0
    }

    /// Each bay it occupies on `grid`, beginning with `from`, until it ends or leaves the grid.
    pub fn positions(&self, grid: &Grid, from: Position) -> impl Iterator<Item = Position> {
        let size = grid.size();
        let onward = self.0.iter().scan(from, move |at, &direction| {
            *at = size.step(*at, direction)?;
            Some(*at)
        });
        iter::once(from).chain(onward)
    }

    /// Each step of flying it on from `from`, until it ends, is blocked or loses the drone.
    pub fn steps(&self, from: &State) -> impl Iterator<Item = Step> + use<'_> {
        self.0.iter().scan(from.clone(), |state, &direction| {
            let step = state.step(direction)?;
            *state = step.state.clone();
            Some(step)
        })
    }

    /// The burn and moves of flying it from the start, whose own burn is included. For a route
    /// that may leave the grid, use [`verify`](Self::verify).
    pub fn cost(&self, grid: &Grid) -> Cost {
        let start = State::start(&grid.clone().into(), Health::needed_for(u32::MAX)).state;
        Cost { burn: self.end(start).cost().burn, moves: self.0.len() as u32 }
    }

    /// Flies it from the start, and gives its cost if it is a safe crossing.
    pub fn verify(&self, grid: &Grid, health: Health) -> Result<Cost, Unsafe> {
        self.fly(&grid.clone().into(), health).map(|end| end.cost())
    }

    /// Flies it from the start of `map`, and gives the last state if it is a safe crossing.
    pub fn fly(&self, map: &Map, health: Health) -> Result<State, Unsafe> {
        let mut state = State::start(map, health).state;
        if state.is_lost() {
            return Err(Unsafe::LostAtStart);
        }
        for (number, &direction) in (1..).zip(&self.0) {
            // A classic route may pass over the exit, as the walks of LeetCode 3286 may.
            if map.rules() == Rules::Mission && state.is_won() {
                return Err(Unsafe::PastTheEnd { number: number - 1 });
            }
            let from = state.at();
            state = match (state.step(direction), map.size().step(from, direction)) {
                (Some(step), _) => step.state,
                (None, Some(to)) if state.map().tile(to) == Some(Tile::Carton) => {
                    return Err(Unsafe::IntoCarton { number, direction, from });
                }
                (None, Some(_)) => return Err(Unsafe::IntoRack { number, direction, from }),
                (None, None) => return Err(Unsafe::OffGrid { number, direction, from }),
            };
            if state.is_lost() {
                return Err(Unsafe::Lost { number, at: state.at() });
            }
        }
        if state.at() != map.exit() {
            return Err(Unsafe::NotOnExit { number: state.cost().moves, at: state.at() });
        }
        let beacon = state.map().bays_of(Tile::Beacon).next();
        beacon.map_or(Ok(state), |at| Err(Unsafe::BeaconLeft { at }))
    }

    fn end(&self, from: State) -> State {
        self.steps(&from).last().map_or(from, |step| step.state)
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}
