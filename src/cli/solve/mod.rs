//! `safewalk solve`.

mod json;
mod text;

use std::io::Write;
use std::path::Path;

use safewalk::{
    Barriers, CannotTell, Cost, Health, Map, Puzzle, Route, Solution, Solver, barriers, front,
};

use super::args::SolveArgs;
use super::{Outcome, Output, Status, load, report};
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
        let input = match load(argument) {
            Ok(input) => input,
            Err(error) => {
                status = report::error(error);
                continue;
            }
        };
        let is_lone_on_stdin = args.inputs == [Path::new("-")] && input.entries.len() == 1;
        for Numbered { number, name, level } in input.into_numbered() {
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
    fastest: Option<Option<(Route, Cost)>>,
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
        let fastest =
            args.fastest.then(|| fastest(&level.map, verdict.health, &solver)).transpose()?;
        let barriers = grid.filter(|_| args.proof).map(barriers);
        Ok(Self { level, verdict, fastest, front, barriers })
    }

    fn safest(&self) -> Option<WinningRoute<'_>> {
        let Solution { route, health, cost, .. } = self.verdict.optimal.as_ref()?;
        Some(WinningRoute { map: &self.level.map, route, health: *health, cost: *cost })
    }

    /// `None` if it was not asked for, and `Some(None)` if no route survives.
    fn fastest(&self) -> Option<Option<WinningRoute<'_>>> {
        let (map, health) = (&self.level.map, self.verdict.health);
        let found = self.fastest.as_ref()?.as_ref();
        Some(found.map(|(route, cost)| WinningRoute { map, route, health, cost: *cost }))
    }
}

fn fastest(
    map: &Map,
    health: Health,
    solver: &Solver,
) -> Result<Option<(Route, Cost)>, CannotTell> {
    let Some(route) = solver.fastest(map, health)? else { return Ok(None) };
    Ok(route.fly(map, health).ok().map(|end| (route, end.cost())))
}

/// A winning route, with all that it takes to spell or draw it.
#[derive(Clone, Copy)]
struct WinningRoute<'a> {
    map: &'a Map,
    route: &'a Route,
    health: Health,
    cost: Cost,
}

impl WinningRoute<'_> {
    fn spell(self) -> String {
        match self.map.classic() {
            // A classic route can have millions of moves, and needs no states to be spelt.
            Some(grid) => self.route.spell(grid),
            None => self.route.spell_on(self.map, self.health),
        }
    }
}
