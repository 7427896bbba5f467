//! `safewalk solve`.

use std::io::{self, Write};

use anstyle::AnsiColor;
use safewalk::{
    Barriers, Cost, Grid, Health, Level, LimitError, Position, Route, barriers, fastest_route,
    front,
};
use serde::{Serialize, Serializer};

use super::args::SolveArgs;
use super::verdict::Verdict;
use super::{Outcome, Status, drawing, report};
use crate::game::wording::{self, counted};
use crate::store::input::{Input, InputError};

/// A longer route or front is left to `--json`.
const MOST_SPELT: usize = 2_000;
const MOST_POINTS: usize = 40;

pub fn run(args: &SolveArgs, out: &mut impl Write) -> Outcome {
    let mut status = Status::Yes;
    let mut is_first = true;
    for argument in &args.inputs {
        let mut input = match Input::load(argument) {
            Ok(input) => input,
            Err(error) => {
                out.flush()?;
                status = report::error(error);
                continue;
            }
        };
        input.levels.iter_mut().for_each(|level| level.health = args.health.or(level.health));
        for (index, level) in input.classic_levels().iter().enumerate() {
            match Solution::of(level, args) {
                Ok(solution) => {
                    status = status.max(Status::of(solution.verdict.is_winnable()));
                    if args.json {
                        serde_json::to_writer(&mut *out, &solution.record())
                            .map_err(io::Error::from)?;
                        writeln!(out)?;
                    } else {
                        write!(out, "{}", if std::mem::take(&mut is_first) { "" } else { "\n" })?;
                        solution.describe(&input.name_of(index), out)?;
                    }
                }
                Err(limit) => {
                    status = report::error(InputError::new(
                        &safewalk::Text::new(&input.name_of(index)),
                        limit,
                    ))
                }
            }
        }
    }
    Ok(status)
}

/// The answers that were asked for; the others are `None`.
struct Solution<'a> {
    level: &'a Level,
    verdict: Verdict,
    fastest: Option<Option<Route>>,
    front: Option<Vec<Cost>>,
    barriers: Option<Barriers>,
}

impl<'a> Solution<'a> {
    fn of(level: &'a Level, args: &SolveArgs) -> Result<Self, LimitError> {
        let grid = &level.grid;
        let front = args.front.then(|| front(grid)).transpose()?;
        let verdict = Verdict::of(level);
        let fastest = args.fastest.then(|| fastest_route(grid, verdict.health)).transpose()?;
        Ok(Self { level, verdict, fastest, front, barriers: args.proof.then(|| barriers(grid)) })
    }

    fn record(&self) -> Record<'_> {
        let Self { level: Level { grid, health, .. }, verdict, .. } = self;
        Record {
            rows: grid.size().rows,
            cols: grid.size().cols,
            health: health.map(Health::get),
            winnable: health.map(|_| verdict.is_winnable()),
            least_burn: verdict.par.burn,
            health_needed: verdict.needed().get(),
            safest: RouteRecord::of(&verdict.safest, grid),
            fastest: self
                .fastest
                .as_ref()
                .map(|route| route.as_ref().map(|route| RouteRecord::of(route, grid))),
            front: self.front.as_ref().map(|front| {
                front.iter().map(|&Cost { burn, moves }| Point { burn, moves }).collect()
            }),
            barriers: self.barriers.as_ref().map(BarriersRecord),
        }
    }

    fn describe(&self, name: &str, out: &mut impl Write) -> io::Result<()> {
        let Self { level, verdict, .. } = self;
        let title =
            if level.title.is_empty() { String::new() } else { format!(": {}", level.title) };
        writeln!(out, "{name}{title} ({})", level.grid.size())?;

        let (good, bad) = (AnsiColor::Cyan.on_default().bold(), AnsiColor::Red.on_default().bold());
        let needs =
            format!("least burn {}, so it needs {} health", verdict.par.burn, verdict.needed());
        match level.health {
            None => writeln!(out, "{good}No health given{good:#}: {needs}.")?,
            Some(health) if verdict.is_winnable() => {
                writeln!(out, "{good}Winnable{good:#}: {needs}, and it has {health}.")?
            }
            Some(health) => {
                writeln!(out, "{bad}Not winnable{bad:#}: {needs}, but it has {health}.")?
            }
        }

        self.describe_route("Safest", &verdict.safest, self.barriers.as_ref(), out)?;
        if drawing::fits(&level.grid) {
            let numbers = if self.barriers.is_some() && verdict.par.burn > 0 {
                "  1 2 3 barriers"
            } else {
                ""
            };
            writeln!(out, "  {}{numbers}", drawing::LEGEND)?;
        } else {
            writeln!(out, "The grid is too large to draw; --json gives every answer in full.")?;
        }
        if self.barriers.is_some() {
            writeln!(out, "\n{}", wording::proof(verdict.par.burn))?;
        }
        match &self.fastest {
            Some(Some(route)) if route.cost(&level.grid) == verdict.par => {
                writeln!(out, "\nThe safest route is also the fastest that survives.")?
            }
            Some(Some(route)) => self.describe_route("Fastest", route, None, out)?,
            Some(None) => writeln!(out, "\nNo route survives, so there is no fastest one.")?,
            None => {}
        }
        if let Some(front) = &self.front {
            writeln!(out, "\nFront:\n  burn  moves")?;
            front
                .iter()
                .take(MOST_POINTS)
                .try_for_each(|cost| writeln!(out, "{:6} {:6}", cost.burn, cost.moves))?;
            if front.len() > MOST_POINTS {
                writeln!(
                    out,
                    "  and {}; --json gives them all",
                    counted(front.len() - MOST_POINTS, "more point")
                )?;
            }
        }
        Ok(())
    }

    fn describe_route(
        &self,
        kind: &str,
        route: &Route,
        barriers: Option<&Barriers>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let grid = &self.level.grid;
        let spelt = if (1..=MOST_SPELT).contains(&route.moves().len()) {
            format!(": {}", route.spell(grid))
        } else {
            String::new()
        };
        writeln!(out, "\n{kind} route, {}{spelt}", wording::cost(route.cost(grid)))?;
        if drawing::fits(grid) {
            writeln!(out, "\n{}", drawing::draw(grid, route, barriers))
        } else {
            Ok(())
        }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    rows: usize,
    cols: usize,
    health: Option<u32>,
    winnable: Option<bool>,
    least_burn: u32,
    health_needed: u32,
    safest: RouteRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    fastest: Option<Option<RouteRecord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    front: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    barriers: Option<BarriersRecord<'a>>,
}

#[derive(Serialize)]
struct Point {
    burn: u32,
    moves: u32,
}

#[derive(Serialize)]
struct RouteRecord {
    burn: u32,
    moves: u32,
    route: String,
}

impl RouteRecord {
    fn of(route: &Route, grid: &Grid) -> Self {
        let Cost { burn, moves } = route.cost(grid);
        Self { burn, moves, route: route.spell(grid) }
    }
}

/// Written a barrier at a time, as there can be millions.
struct BarriersRecord<'a>(&'a Barriers);

impl Serialize for BarriersRecord<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.0
                .iter()
                .map(|bays| Vec::from_iter(bays.iter().map(|&Position { row, col }| [row, col]))),
        )
    }
}
