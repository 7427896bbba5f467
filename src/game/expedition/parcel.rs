//! Hiding a parcel: off every optimal route, yet within reach of a harder plan.

use std::cmp::Reverse;

use safewalk::{CannotTell, Health, Map, Position, Route, Solver, Tile};

use crate::game::flight::Trail;

/// What a parcel must add to its floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    /// A twist or a burn. Moves are free, so only these make a plan really harder.
    Stakes,
    /// Those, or a long detour.
    Detour,
}

const LEAST_DETOUR: usize = 6;

/// A way to win that passes over a parcel.
pub struct Plan {
    pub route: Route,
    pub twists: u32,
    burn: u32,
}

/// The solver finds it by taking the parcel for one more beacon.
pub fn plan(
    map: &Map,
    health: Health,
    parcel: Position,
    solver: &Solver,
) -> Result<Option<Plan>, CannotTell> {
    let tile = |at| if at == parcel { Tile::Beacon } else { map.tile(at).unwrap_or(Tile::Clean) };
    let Ok(with_beacon) = Map::mission(map.size(), tile) else { return Ok(None) };
    if solver.needed(&with_beacon)?.is_none_or(|needed| needed > health) {
        return Ok(None);
    }
    let Some(solution) = solver.solve(&with_beacon, Some(health))? else { return Ok(None) };
    // A parcel does not keep the real exit shut, so the floor might end before it is reached.
    let flown = Trail::starting(map, health).extended(&solution.route);
    if !flown.now().is_won() || flown.positions().all(|at| at != parcel) {
        return Ok(None);
    }
    let twists = solver.twists(&with_beacon, Some(health))?.unwrap_or(0);
    Ok(Some(Plan { route: solution.route, twists, burn: solution.cost.burn }))
}

/// The bay whose plan has the most twists and, of those, the fewest moves: a puzzle, not a chore.
pub fn place(
    map: &Map,
    health: Health,
    demand: Demand,
    solver: &Solver,
) -> Result<Option<Position>, CannotTell> {
    let Some(plain) = solver.solve(map, Some(health))? else { return Ok(None) };
    let twists = solver.twists(map, Some(health))?.unwrap_or(0);
    let mut found = Vec::new();
    for at in map.bays_of(Tile::Clean) {
        let is_harder = |plan: &Plan| {
            let detour = plan.route.moves().len().saturating_sub(plain.route.moves().len());
            let costs_more =
                plan.burn > plain.cost.burn || demand == Demand::Detour && detour >= LEAST_DETOUR;
            plan.twists > twists && detour > 0 || plan.twists == twists && costs_more
        };
        let plan = plan(map, health, at, solver)?.filter(is_harder);
        found.extend(plan.map(|plan| (Reverse(plan.twists), plan.route.moves().len(), at)));
    }
    Ok(found.into_iter().min().map(|(.., at)| at))
}
