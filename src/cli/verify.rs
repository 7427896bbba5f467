//! `safewalk verify`.

use std::io::Write;
use std::path::Path;

use safewalk::{Health, Map, Route, RouteError, Solver, Unsafe};

use super::{Failure, Outcome, Status, load};
use crate::game::files::InputError;
use crate::game::fittings;
use crate::game::wording::{self, counted};

pub fn run(input: &Path, route: &str, health: Option<Health>, out: &mut impl Write) -> Outcome {
    let route: Route =
        route.parse().map_err(|error: RouteError| Failure::Usage(error.to_string()))?;
    let input = load(input)?.with_health(health);
    let name = input.origin.name.clone();
    let level = input.only_level()?;
    let map = &level.map;
    let health = match level.health {
        Some(health) => health,
        None => Solver::new()
            .needed(map)
            .map_err(|cause| InputError::new(&name, format!("{cause}; give --health")))?
            // No health wins, so give plenty: running out of it would hide the real reason.
            .unwrap_or(Health::needed_for(u32::MAX)),
    };
    match route.fly(map, health) {
        Ok(end) => {
            let (cost, left) = (wording::cost(end.cost()), end.health());
            writeln!(out, "Safe: {cost}, and {left} of {health} health left.")?;
            Ok(Status::Yes)
        }
        Err(why) => {
            writeln!(out, "Not safe: {why}.")?;
            if let Some(rule) = rule_behind(&why, &route, map) {
                writeln!(out, "{rule}")?;
            }
            if map.sealed_off().is_some() {
                writeln!(out, "No route is safe: {}.", wording::sealed(map))?;
            }
            Ok(Status::No)
        }
    }
}

/// The rule of missions that a reader of the level file may have missed.
fn rule_behind(why: &Unsafe, route: &Route, map: &Map) -> Option<String> {
    Some(match *why {
        Unsafe::IntoRack { .. } => "A rack is solid: go round it.".to_owned(),
        Unsafe::IntoCarton { .. } => {
            "A carton is solid until the move after it catches.".to_owned()
        }
        Unsafe::BeaconLeft { .. } => "The exit is shut until every beacon is collected.".to_owned(),
        Unsafe::PastTheEnd { number, .. } => {
            let extra = counted(route.moves().len() - number as usize, "move");
            format!("A mission ends at its win: leave off {extra}.")
        }
        Unsafe::Lost { at, .. } => match map.tile(at)? {
            tile if tile.catches() => format!("The fire had reached the {tile} there."),
            tile if fittings::row(tile).catches_when_left => {
                format!("The {tile} there caught fire when the drone left it.")
            }
            // Nothing else catches, so it was scorched from the start.
            _ => return None,
        },
        _ => return None,
    })
}
