//! A floor with a parcel is made by turning one beacon of a harder mission into the parcel, since
//! adding a beacon seldom makes a mission harder.

use safewalk::{CannotTell, Difficulty, Health, Map, Position, Route, Solver, Tile};

use crate::game::flight::Trail;

/// A way to win that passes over a parcel.
pub struct Plan {
    pub route: Route,
    pub twists: u32,
}

fn with_tile(map: &Map, changed: Position, tile: Tile) -> Option<Map> {
    let tile_at = |at| if at == changed { tile } else { map.tile(at).unwrap_or(Tile::Clean) };
    Map::mission(map.size(), tile_at).ok()
}

/// The solver finds it by taking the parcel for one more beacon.
pub fn plan(
    map: &Map,
    health: Health,
    parcel: Position,
    solver: &Solver,
) -> Result<Option<Plan>, CannotTell> {
    let Some(with_beacon) = with_tile(map, parcel, Tile::Beacon) else { return Ok(None) };
    let solution = solver.solve(&with_beacon, Some(health))?;
    let Some(solution) = solution.filter(|solution| solution.needed <= health) else {
        return Ok(None);
    };
    // A parcel does not keep the real exit shut, so the floor might end before it is reached.
    let flown = Trail::starting(map, health).extended(&solution.route);
    if !flown.now().is_won() || flown.positions().all(|at| at != parcel) {
        return Ok(None);
    }
    let twists = solver.twists(&with_beacon, Some(health))?.unwrap_or(0);
    Ok(Some(Plan { route: solution.route, twists }))
}

/// `whole` less one beacon, and that beacon's bay, if what is left has `grade` and still needs
/// `health`. The parcel must cost a twist, and lie off every optimal route.
pub fn take_from(
    whole: &Map,
    health: Health,
    grade: Difficulty,
    solver: &Solver,
) -> Result<Option<(Map, Position)>, CannotTell> {
    for at in whole.bays_of(Tile::Beacon) {
        let Some(map) = with_tile(whole, at, Tile::Clean) else { continue };
        let twists = solver.twists(&map, Some(health))?.unwrap_or(0);
        if Difficulty::of_twists(twists) == Some(grade)
            && let Some(plain) = solver.solve(&map, Some(health))?
            && let Some(plan) = plan(&map, health, at, solver)?
            && plain.needed == health
            && plan.twists > twists
            && Trail::starting(&map, health).extended(&plan.route).now().cost() != plain.cost
        {
            return Ok(Some((map, at)));
        }
    }
    Ok(None)
}
