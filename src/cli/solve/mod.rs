//! `safewalk solve`.

mod json;
mod text;

use std::io::Write;
use std::mem;
use std::path::Path;

use safewalk::{Barriers, CannotTell, Cost, OutOfReach, Puzzle, Route, Solver, barriers, front};

use super::args::SolveArgs;
use super::{Outcome, Output, Status, load, numbered, report};
use crate::game::coach::{Effort, Searches, Verdict, WinningRoute};
use crate::game::files::{InputError, Numbered};
use crate::game::flight::CheckedRoute;

pub fn run(args: &SolveArgs, out: &mut Output) -> Outcome {
    let mut status = Status::Yes;
    let mut gap = "";
    for argument in &args.inputs {
        out.flush()?;
        if out.is_closed() {
            return Ok(Status::PipeClosed);
        }
        let mut input = load(argument).map(|input| input.with_health(args.health));
        let mut routes =
            input.as_mut().map(|it| mem::take(&mut it.origin.routes)).unwrap_or_default();
        let is_lone = input.as_ref().is_ok_and(|input| input.entries.len() == 1);
        let is_lone_on_stdin = is_lone && args.inputs == [Path::new("-")];
        for Numbered { number, name, level } in numbered(input) {
            if out.is_closed() {
                return Ok(Status::PipeClosed);
            }
            let route = routes.remove(&(number - 1));
            let solve =
                |level| Answers::of(level, route, args).map_err(|why| InputError::new(&name, why));
            let answers = match level.and_then(solve) {
                Ok(answers) => answers,
                Err(error) => {
                    out.flush()?;
                    status = report::error(error);
                    continue;
                }
            };
            status = status.max(Status::of(answers.verdict.is_winnable));
            if args.json {
                let source = (!is_lone_on_stdin).then(|| json::Source::new(argument, number));
                out.json_line(&json::Record::new(&answers, source))?;
            } else {
                write!(out, "{gap}")?;
                text::describe(&answers, &name, args, out)?;
                gap = "\n";
            }
            if let Some(warning) = &answers.warning {
                out.flush()?;
                report::warning(format_args!("{name}: {warning}"));
            }
        }
    }
    Ok(status)
}

/// The answers that were asked for, and that the level's rules have; the others are `None`.
struct Answers {
    level: Puzzle,
    verdict: Verdict,
    /// `Some(None)` if no route survives, or the fastest is past the budget.
    fastest: Option<Option<WinningRoute>>,
    front: Option<Vec<Cost>>,
    barriers: Option<Barriers>,
    /// `Some(None)` unless it is a mission that cannot be won, and the reason is within the budget.
    out_of_reach: Option<Option<OutOfReach>>,
    /// The route that came in its share code.
    shared: Option<CheckedRoute>,
    /// Names the answers that are past the budget.
    warning: Option<String>,
}

impl Answers {
    fn of(level: Puzzle, shared: Option<Route>, args: &SolveArgs) -> Result<Self, CannotTell> {
        let (solver, map, grid) = (Solver::new(), &level.map, level.map.classic());
        // The front has the lowest limit, so it goes first and a refusal is quick.
        let front = grid.filter(|_| args.front).map(front).transpose()?;
        let mut searches = Searches::new(&solver, Effort::Full);
        let verdict = Verdict::of(&level, &mut searches)?;
        let search = |solver: &Solver| solver.fastest(map, verdict.health);
        let fastest = match grid {
            _ if !args.fastest => None,
            Some(_) => Some(search(&solver)?),
            None if !verdict.is_winnable => Some(None),
            None => Some(searches.find("fastest route", search).flatten()),
        };
        let fastest = fastest.map(|found| WinningRoute::flown(found?, map, verdict.health, true));
        let reason = |solver: &Solver| solver.out_of_reach(map, level.health);
        let is_lost = grid.is_none() && !verdict.is_winnable;
        let out_of_reach =
            args.proof.then(|| is_lost.then(|| searches.find("out of reach", reason))??);
        let (barriers, warning) = (grid.filter(|_| args.proof).map(barriers), searches.warning());
        let shared = shared.map(|route| CheckedRoute::new(route, map, verdict.health));
        Ok(Self { level, verdict, fastest, front, barriers, out_of_reach, shared, warning })
    }

    fn spell(&self, winning: &WinningRoute) -> String {
        match self.level.map.classic() {
            // A classic route can have millions of moves, and needs no states to be spelt.
            Some(grid) => winning.route.spell(grid),
            None => winning.route.spell_on(&self.level.map, winning.health),
        }
    }
}
