//! A route from a share code, a save or the command line, and what the rules make of it.

use std::iter;

use safewalk::{Cost, Health, Map, Route, State, Step, Tile, Unsafe};

use super::Trail;
use super::autopilot::route_through;
use crate::game::fittings;
use crate::game::wording::counted;

/// The only way to have one is to fly it, so nothing that is claimed of a route is ever believed.
#[derive(Debug, Clone, PartialEq)]
pub struct CheckedRoute {
    route: Route,
    map: Map,
    health: Health,
    outcome: Result<State, Unsafe>,
}

impl CheckedRoute {
    pub fn new(route: Route, map: &Map, health: Health) -> Self {
        Self { outcome: route.fly(map, health), route, map: map.clone(), health }
    }

    pub fn of_trail(trail: &Trail) -> Self {
        let start = &trail.steps()[0].state;
        let route = route_through(&Vec::from_iter(trail.positions()), start.map().size());
        Self::new(route, start.map(), start.full_health())
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn health(&self) -> Health {
        self.health
    }

    /// The drone as it arrives, or why it does not.
    pub fn outcome(&self) -> Result<&State, &Unsafe> {
        self.outcome.as_ref()
    }

    /// `None` unless it is a safe crossing.
    pub fn cost(&self) -> Option<Cost> {
        self.outcome().ok().map(State::cost)
    }

    /// The start, then each move up to where the route ends or fails.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let start = State::start(&self.map, self.health);
        let most = match self.outcome {
            Err(Unsafe::PastTheEnd { number, .. }) => number as usize,
            _ => usize::MAX,
        };
        let moves = self.route.steps(&start.state).take(most);
        iter::once(start).chain(moves)
    }

    /// Whether it shows how to win, as a route may that flies on from there and fails.
    pub fn shows_a_win(&self) -> bool {
        self.steps().any(|step| step.state.is_won())
    }

    /// The rule of missions that it breaks, which a reader of the level file may have missed.
    pub fn broken_rule(&self) -> Option<String> {
        Some(match *self.outcome().err()? {
            Unsafe::IntoRack { .. } => "A rack is solid: go round it.".to_owned(),
            Unsafe::IntoCarton { .. } => {
                "A carton is solid until the move after it catches.".to_owned()
            }
            Unsafe::BeaconLeft { .. } => {
                "The exit is shut until every beacon is collected.".to_owned()
            }
            Unsafe::PastTheEnd { number, .. } => {
                let extra = counted(self.route.moves().len() - number as usize, "move");
                format!("A mission ends at its win: leave off {extra}.")
            }
            Unsafe::Lost { at, .. } => return fire_on(self.map.tile(at)?),
            _ => return None,
        })
    }
}

/// How fire came to a bay that began as `tile`; `None` if it was scorched from the start.
fn fire_on(tile: Tile) -> Option<String> {
    if tile.catches() {
        return Some(format!("The fire had reached the {tile} there."));
    }
    let was_lit = fittings::row(tile).catches_when_left;
    was_lit.then(|| format!("The {tile} there caught fire when the drone left it."))
}
