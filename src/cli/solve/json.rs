//! A line of `solve --json`.

use std::borrow::Cow;
use std::path::Path;

use safewalk::{Barriers, Cost, Health, Position, Rules};
use serde::{Serialize, Serializer};

use super::Answers;
use crate::game::coach::{Needed, WinningRoute};
use crate::game::flight::CheckedRoute;

/// In an `Option<Option<_>>`, `None` leaves the key out and `Some(None)` is null.
#[derive(Serialize)]
pub struct Record<'a> {
    #[serde(flatten)]
    source: Option<Source<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    rows: usize,
    cols: usize,
    health: Option<u32>,
    winnable: Option<bool>,
    least_burn: Option<u32>,
    health_needed: Option<u32>,
    safest: Option<RouteRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fastest: Option<Option<RouteRecord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    front: Option<Option<Vec<Point>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    barriers: Option<Option<BarriersRecord<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of_reach: Option<Option<Vec<[usize; 2]>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<Option<RouteRecord>>,
}

/// Which puzzle a line is about.
#[derive(Serialize)]
pub struct Source<'a> {
    file: Cow<'a, str>,
    number: usize,
}

impl<'a> Source<'a> {
    pub fn new(argument: &'a Path, number: usize) -> Self {
        Self { file: argument.to_string_lossy(), number }
    }
}

impl<'a> Record<'a> {
    pub fn new(answers: &'a Answers, source: Option<Source<'a>>) -> Self {
        let Answers { level, verdict, front, barriers, .. } = answers;
        let (size, rules) = (level.map.size(), level.map.rules());
        let is_mission = rules == Rules::Mission;
        let has_verdict = level.health.is_some() || verdict.needed == Needed::NoneWins;
        let point = |&Cost { burn, moves }| Point { burn, moves };
        let front = front.as_ref().map(|front| front.iter().map(point).collect());
        let barriers = barriers.as_ref().map(BarriersRecord);
        let record = |winning: &WinningRoute| RouteRecord {
            burn: winning.cost.burn,
            moves: winning.cost.moves,
            route: answers.spell(winning),
            proved: (!winning.is_proved).then_some(false),
        };
        Self {
            source,
            rules: is_mission.then(|| rules.to_string()),
            rows: size.rows,
            cols: size.cols,
            health: level.health.map(Health::get),
            winnable: has_verdict.then_some(verdict.is_winnable),
            least_burn: verdict.par().map(|par| par.burn),
            health_needed: verdict.health_needed().map(Health::get),
            safest: verdict.best.as_ref().map(record),
            fastest: answers.fastest.as_ref().map(|found| found.as_ref().map(record)),
            front: (is_mission || front.is_some()).then_some(front),
            barriers: (is_mission || barriers.is_some()).then_some(barriers),
            out_of_reach: answers
                .out_of_reach
                .as_ref()
                .map(|found| Some(pairs(&found.as_ref()?.beacons))),
            shared: answers.shared.as_ref().map(RouteRecord::if_safe),
        }
    }
}

fn pairs(bays: &[Position]) -> Vec<[usize; 2]> {
    bays.iter().map(|at| [at.row, at.col]).collect()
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
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
}

impl RouteRecord {
    fn if_safe(checked: &CheckedRoute) -> Option<Self> {
        let Cost { burn, moves } = checked.cost()?;
        let route = checked.route().spell_on(checked.map(), checked.health());
        Some(Self { burn, moves, route, proved: None })
    }
}

/// Written a barrier at a time, as there can be millions.
struct BarriersRecord<'a>(&'a Barriers);

impl Serialize for BarriersRecord<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(pairs))
    }
}
