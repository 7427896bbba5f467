//! `safewalk verify`.

use std::io::Write;
use std::path::Path;

use safewalk::{Health, Route, RouteError, Solver};

use super::{Failure, Outcome, Status, load};
use crate::game::files::InputError;
use crate::game::flight::CheckedRoute;
use crate::game::wording;

/// With no `route`, it checks the one in the level's share code.
pub fn run(
    input: &Path,
    route: Option<&str>,
    health: Option<Health>,
    out: &mut impl Write,
) -> Outcome {
    let route = route.map(str::parse::<Route>).transpose();
    let route = route.map_err(|error: RouteError| Failure::Usage(error.to_string()))?;
    let mut input = load(input)?.with_health(health);
    let (name, shared) = (input.origin.name.clone(), input.origin.routes.remove(&0));
    let level = input.only_level()?;
    let no_route = || InputError::new(&name, "it comes with no route; give one, such as '3r 2d'");
    let route = route.or(shared).ok_or_else(no_route)?;
    let map = &level.map;
    let health = match level.health {
        Some(health) => health,
        None => Solver::new()
            .needed(map)
            .map_err(|cause| InputError::new(&name, format!("{cause}; give --health")))?
            // No health wins, so give plenty: running out of it would hide the real reason.
            .unwrap_or(Health::needed_for(u32::MAX)),
    };
    let route = CheckedRoute::new(route, map, health);
    match route.outcome() {
        Ok(end) => {
            let (cost, left) = (wording::cost(end.cost()), end.health());
            writeln!(out, "Safe: {cost}, and {left} of {health} health left.")?;
            Ok(Status::Yes)
        }
        Err(why) => {
            writeln!(out, "Not safe: {why}.")?;
            if let Some(rule) = route.broken_rule() {
                writeln!(out, "{rule}")?;
            }
            if map.sealed_off().is_some() {
                writeln!(out, "No route is safe: {}.", wording::sealed(map))?;
            }
            Ok(Status::No)
        }
    }
}
