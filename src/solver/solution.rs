//! What a search for the optimal route finds.

use crate::puzzle::{Cost, Health, Route};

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
