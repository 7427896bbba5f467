//! Hiding a parcel: off every optimal route, yet within reach of a harder plan.

use std::cmp::Reverse;

use safewalk::{CannotTell, Health, Map, Position, Route, Solver, Tile};

use crate::game::flight::Trail;

/// A parcel that takes no more twists than its floor must at least take this many more moves.
const LEAST_DETOUR: u32 = 6;

/// A way to win that passes over a parcel.
pub struct Plan {
    #[cfg_attr(not(test), expect(dead_code, reason = "the simulated pilots fly it"))]
    pub route: Route,
    pub twists: u32,
    moves: u32,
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
    Ok(Some(Plan { route: solution.route, twists, moves: solution.cost.moves }))
}

/// The bay whose plan has the most twists and, of those, the fewest moves: a puzzle, not a chore.
pub fn place(map: &Map, health: Health, solver: &Solver) -> Result<Option<Position>, CannotTell> {
    let Some(plain) = solver.solve(map, Some(health))? else { return Ok(None) };
    let twists = solver.twists(map, Some(health))?.unwrap_or(0);
    let mut found = Vec::new();
    for at in map.bays_of(Tile::Clean) {
        let is_harder = |plan: &Plan| {
            let detour = plan.moves.saturating_sub(plain.cost.moves);
            plan.twists > twists && detour > 0 || plan.twists == twists && detour >= LEAST_DETOUR
        };
        let plan = plan(map, health, at, solver)?.filter(is_harder);
        found.extend(plan.map(|plan| (Reverse(plan.twists), plan.moves, at)));
    }
    Ok(found.into_iter().min().map(|(.., at)| at))
}
