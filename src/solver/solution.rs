//! The solver's answers that have several parts.

use crate::puzzle::{Cost, Health, Idea, Position, Route};

/// The health that a map needs, and its optimal route.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The least health with which it can be won.
    pub needed: Health,
    /// The health at which the route is flown: the one asked about, or `needed` if that is more.
    pub health: Health,
    /// Least burn, then fewest moves, of the routes that survive `health`.
    pub route: Route,
    /// What the route takes, the start's own burn included.
    pub cost: Cost,
}

/// An idea that is needed from some state on, and where the safest way on uses it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct IdeaUse {
    /// The idea.
    pub idea: Idea,
    /// The first move that uses it, counted from 1.
    pub first_move: u32,
    /// The bays that it concerns, in reading order: the pads or valves that are left for later, the
    /// fire or oil that is crossed, the tinder and what it lights, or a valve with what it puts out
    /// or keeps the fire from.
    pub bays: Vec<Position>,
}

/// Why a mission cannot be won.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfReach {
    /// Beacons, none to spare, with which it still cannot be won once all the others are made
    /// clean. Empty if the exit alone is too much.
    pub beacons: Vec<Position>,
    /// The health that these alone would take, with the exit. `None` if no health is enough.
    pub needed: Option<Health>,
}
