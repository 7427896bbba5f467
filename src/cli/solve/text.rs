//! The answers of `solve`, for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use safewalk::{Barriers, Cost, Map, OutOfReach, Rules};

use super::Answers;
use crate::cli::args::SolveArgs;
use crate::cli::drawing::{classic, mission};
use crate::game::coach::{Needed, WinningRoute};
use crate::game::flight::CheckedRoute;
use crate::game::wording::{self, counted};

/// A longer route or front is left to `--json`.
const MAX_MOVES_SHOWN: u32 = 2_000;
const MAX_POINTS_SHOWN: usize = 40;

const GOOD: Style = AnsiColor::Cyan.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn describe(
    answers: &Answers,
    name: &str,
    args: &SolveArgs,
    out: &mut impl Write,
) -> io::Result<()> {
    let (level, map) = (&answers.level, &answers.level.map);
    let is_mission = map.rules() == Rules::Mission;
    let title = if level.title.is_empty() { String::new() } else { format!(": {}", level.title) };
    writeln!(out, "{name}{title} ({}{})", map.size(), if is_mission { " mission" } else { "" })?;

    if answers.verdict.needed == Needed::NoneWins {
        writeln!(out, "{BAD}Not winnable{BAD:#} at any health: {}.\n", wording::sealed(map))?;
        return write!(out, "{}", mission::marked(map, map.sealed_off().as_slice(), "sealed off"));
    }
    verdict(answers, out)?;
    match answers.shared.as_ref().map(CheckedRoute::outcome) {
        Some(Ok(end)) => {
            writeln!(out, "The route in the code is safe: {}.", wording::cost(end.cost()))?
        }
        Some(Err(why)) => writeln!(out, "The route in the code is not safe: {why}.")?,
        None => {}
    }
    if let Some(Some(reason)) = &answers.out_of_reach {
        out_of_reach(reason, map, out)?;
    }

    if let Some(best) = &answers.verdict.best {
        let name = if best.is_proved { "Safest route" } else { "A winning route" };
        let heading = match is_mission && !answers.verdict.is_winnable {
            true => format!("{name} with {} health", best.health),
            false => name.to_owned(),
        };
        route(&heading, best, answers, answers.barriers.as_ref(), out)?;
        legend(answers, out)?;
        if answers.barriers.is_some() {
            writeln!(out, "\n{}", wording::proof(best.cost.burn))?;
        }
    }
    match &answers.fastest {
        Some(Some(fastest)) if Some(fastest.cost) == answers.verdict.par() => {
            writeln!(out, "\nThe safest route is also the fastest that survives.")?;
        }
        Some(Some(fastest)) => route("Fastest route", fastest, answers, None, out)?,
        Some(None) if !answers.verdict.is_winnable => {
            writeln!(out, "\nNo route survives, so there is no fastest one.")?;
        }
        Some(None) | None => {}
    }
    if is_mission && (args.front || args.proof && answers.verdict.is_winnable) {
        writeln!(out, "\nA mission's board changes, so it has no front and no barriers.")?;
    }
    answers.front.as_ref().map_or(Ok(()), |points| front(points, out))
}

fn verdict(answers: &Answers, out: &mut impl Write) -> io::Result<()> {
    let verdict = &answers.verdict;
    let needs = match (verdict.health_needed(), answers.level.map.classic().and(verdict.par())) {
        (Some(needed), Some(par)) => {
            format!("least burn {}, so it needs {needed} health", par.burn)
        }
        // Pads give health back, so a mission's health needed does not follow from its burn.
        (Some(needed), None) => format!("it needs {needed} health"),
        (None, _) if verdict.is_winnable => format!("it needs at most {} health", verdict.health),
        (None, _) => format!("it needs more than {} health", verdict.health),
    };
    match answers.level.health {
        None => writeln!(out, "{GOOD}No health given{GOOD:#}: {needs}."),
        Some(health) if answers.verdict.is_winnable => {
            writeln!(out, "{GOOD}Winnable{GOOD:#}: {needs}, and it has {health}.")
        }
        Some(health) => writeln!(out, "{BAD}Not winnable{BAD:#}: {needs}, but it has {health}."),
    }
}

fn out_of_reach(reason: &OutOfReach, map: &Map, out: &mut impl Write) -> io::Result<()> {
    let places = Vec::from_iter(reason.beacons.iter().map(ToString::to_string)).join(", ");
    let (what, marked) = match reason.beacons.len() {
        0 => ("the exit alone".to_owned(), &[map.exit()][..]),
        1 => (format!("the beacon at {places}, with the exit,"), &reason.beacons[..]),
        _ => (format!("the beacons at {places} together, with the exit,"), &reason.beacons[..]),
    };
    let takes = reason.needed.map_or("more than any".to_owned(), |health| health.to_string());
    writeln!(out, "\nOut of reach: {what} would take {takes} health.\n")?;
    write!(out, "{}", mission::marked(map, marked, "out of reach"))
}

fn route(
    heading: &str,
    winning: &WinningRoute,
    answers: &Answers,
    barriers: Option<&Barriers>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (WinningRoute { route, health, cost, .. }, map) = (winning, &answers.level.map);
    write!(out, "\n{heading}, {}", wording::cost(*cost))?;
    if (1..=MAX_MOVES_SHOWN).contains(&cost.moves) {
        write!(out, ": {}", answers.spell(winning))?;
    }
    writeln!(out)?;
    match map.classic() {
        None => write!(out, "{}", mission::draw(map, route, *health)),
        Some(grid) if classic::fits(grid) => {
            writeln!(out, "\n{}", classic::draw(grid, route, barriers))
        }
        Some(_) => Ok(()),
    }
}

fn legend(answers: &Answers, out: &mut impl Write) -> io::Result<()> {
    let map = &answers.level.map;
    let has_barriers = answers.barriers.as_ref().is_some_and(|all| all.iter().next().is_some());
    match map.classic() {
        None => write!(out, "{}", mission::route_legend(map)),
        Some(grid) if classic::fits(grid) => {
            let numbers = if has_barriers { "  1 2 3 barriers" } else { "" };
            writeln!(out, "  {}{numbers}", classic::LEGEND)
        }
        Some(_) => {
            writeln!(out, "The grid is too large to draw; --json gives every answer in full.")
        }
    }
}

fn front(points: &[Cost], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nFront:\n  burn  moves")?;
    for Cost { burn, moves } in points.iter().take(MAX_POINTS_SHOWN) {
        writeln!(out, "{burn:6} {moves:6}")?;
    }
    if points.len() > MAX_POINTS_SHOWN {
        let more = counted(points.len() - MAX_POINTS_SHOWN, "more point");
        writeln!(out, "  and {more}; --json gives them all")?;
    }
    Ok(())
}
