//! `safewalk verify`.

use std::io::Write;
use std::path::Path;

use safewalk::{Health, Route, RouteError, Solver};

use super::{Failure, Outcome, Status};
use crate::game::coach::health_in_play;
use crate::game::wording;
use crate::store::input::Input;

pub fn run(input: &Path, route: &str, health: Option<Health>, out: &mut impl Write) -> Outcome {
    let route: Route =
        route.parse().map_err(|error: RouteError| Failure::Usage(error.to_string()))?;
    let level = Input::load(input)?.only_level()?;
    let health = health.unwrap_or_else(|| health_in_play(&level, &Solver::new()));
    let flown = route.fly(&level.map, health);
    match &flown {
        Ok(end) => writeln!(
            out,
            "Safe: {}, and {} of {health} health left.",
            wording::cost(end.cost()),
            end.health()
        )?,
        Err(why) => writeln!(out, "Not safe: {why}.")?,
    }
    Ok(Status::of(flown.is_ok()))
}
