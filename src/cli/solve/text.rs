//! The answers of `solve`, for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use safewalk::{Barriers, Cost, Rules, Solution};

use super::{Answers, WinningRoute};
use crate::cli::args::SolveArgs;
use crate::cli::drawing::{classic, mission};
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

    let (Some(optimal), Some(safest)) = (&answers.verdict.optimal, &answers.safest) else {
        writeln!(out, "{BAD}Not winnable{BAD:#} at any health: {}.\n", wording::sealed(map))?;
        return write!(out, "{}\n{}", mission::sealed(map), mission::legend(map, false));
    };
    verdict(answers, optimal, out)?;

    let heading = if is_mission && !answers.verdict.is_winnable() {
        format!("Safest route with {} health", safest.health)
    } else {
        "Safest route".to_owned()
    };
    route(&heading, safest, answers.barriers.as_ref(), out)?;
    legend(answers, out)?;
    if answers.barriers.is_some() {
        writeln!(out, "\n{}", wording::proof(safest.cost.burn))?;
    }
    match &answers.fastest {
        Some(Some(fastest)) if fastest.cost == safest.cost => {
            writeln!(out, "\nThe safest route is also the fastest that survives.")?;
        }
        Some(Some(fastest)) => route("Fastest route", fastest, None, out)?,
        Some(None) => writeln!(out, "\nNo route survives, so there is no fastest one.")?,
        None => {}
    }
    if is_mission && (args.front || args.proof) {
        writeln!(out, "\nA mission's board changes, so it has no front and no barriers.")?;
    }
    answers.front.as_ref().map_or(Ok(()), |points| front(points, out))
}

fn verdict(answers: &Answers, optimal: &Solution, out: &mut impl Write) -> io::Result<()> {
    let Solution { needed, cost, .. } = optimal;
    let needs = match answers.level.map.classic() {
        Some(_) => format!("least burn {}, so it needs {needed} health", cost.burn),
        // Pads give health back, so the health needed does not follow from the burn.
        None => format!("it needs {needed} health"),
    };
    match answers.level.health {
        None => writeln!(out, "{GOOD}No health given{GOOD:#}: {needs}."),
        Some(health) if answers.verdict.is_winnable() => {
            writeln!(out, "{GOOD}Winnable{GOOD:#}: {needs}, and it has {health}.")
        }
        Some(health) => writeln!(out, "{BAD}Not winnable{BAD:#}: {needs}, but it has {health}."),
    }
}

fn route(
    heading: &str,
    winning: &WinningRoute,
    barriers: Option<&Barriers>,
    out: &mut impl Write,
) -> io::Result<()> {
    let WinningRoute { map, route, health, cost } = winning;
    write!(out, "\n{heading}, {}", wording::cost(*cost))?;
    if (1..=MAX_MOVES_SHOWN).contains(&cost.moves) {
        write!(out, ": {}", winning.spell())?;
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
        None => write!(out, "{}", mission::legend(map, true)),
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
