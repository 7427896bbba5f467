//! `safewalk solve`.

mod json;
mod text;

use std::io::Write;
use std::path::Path;

use safewalk::{Barriers, CannotTell, Cost, Health, Map, Puzzle, Route, Solver, barriers, front};

use super::args::SolveArgs;
use super::{Outcome, Output, Status, load, numbered, report};
use crate::game::coach::Verdict;
use crate::game::files::{InputError, Numbered};

pub fn run(args: &SolveArgs, out: &mut Output) -> Outcome {
    let mut status = Status::Yes;
    let mut gap = "";
    for argument in &args.inputs {
        out.flush()?;
        if out.is_closed() {
            return Ok(Status::PipeClosed);
        }
        let input = load(argument);
        let is_lone = input.as_ref().is_ok_and(|input| input.entries.len() == 1);
        let is_lone_on_stdin = is_lone && args.inputs == [Path::new("-")];
        for Numbered { number, name, level } in numbered(input) {
            if out.is_closed() {
                return Ok(Status::PipeClosed);
            }
            let solve = |level| Answers::of(level, args).map_err(|why| InputError::new(&name, why));
            let answers = match level.and_then(solve) {
                Ok(answers) => answers,
                Err(error) => {
                    out.flush()?;
                    status = report::error(error);
                    continue;
                }
            };
            status = status.max(Status::of(answers.verdict.is_winnable()));
            if args.json {
                let source = (!is_lone_on_stdin).then(|| json::Source::new(argument, number));
                out.json_line(&json::Record::new(&answers, source))?;
            } else {
                write!(out, "{gap}")?;
                text::describe(&answers, &name, args, out)?;
                gap = "\n";
            }
        }
    }
    Ok(status)
}

/// The answers that were asked for, and that the level's rules have; the others are `None`.
struct Answers {
    level: Puzzle,
    verdict: Verdict,
    safest: Option<WinningRoute>,
    /// `Some(None)` if no route survives.
    fastest: Option<Option<WinningRoute>>,
    front: Option<Vec<Cost>>,
    barriers: Option<Barriers>,
}

impl Answers {
    fn of(mut level: Puzzle, args: &SolveArgs) -> Result<Self, CannotTell> {
        level.health = args.health.or(level.health);
        let (solver, grid) = (Solver::new(), level.map.classic());
        // The front has the lowest limit, so it goes first and a refusal is quick.
        let front = grid.filter(|_| args.front).map(front).transpose()?;
        let verdict = Verdict::of(&level, &solver)?;
        let winning = |route: Route, health, cost| WinningRoute {
            map: level.map.clone(),
            route,
            health,
            cost,
        };
        let safest = verdict.optimal.clone().map(|it| winning(it.route, it.health, it.cost));
        let flown = |route: Route| {
            let cost = route.fly(&level.map, verdict.health).ok()?.cost();
            Some(winning(route, verdict.health, cost))
        };
        let fastest =
            args.fastest.then(|| solver.fastest(&level.map, verdict.health)).transpose()?;
        let fastest = fastest.map(|found| found.and_then(flown));
        let barriers = grid.filter(|_| args.proof).map(barriers);
        Ok(Self { level, verdict, safest, fastest, front, barriers })
    }
}

/// A winning route, with all that it takes to spell or draw it.
struct WinningRoute {
    map: Map,
    route: Route,
    health: Health,
    cost: Cost,
}

impl WinningRoute {
    fn spell(&self) -> String {
        match self.map.classic() {
            // A classic route can have millions of moves, and needs no states to be spelt.
            Some(grid) => self.route.spell(grid),
            None => self.route.spell_on(&self.map, self.health),
        }
    }
}
