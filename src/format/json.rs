//! Our JSON: one object a puzzle, with a `grid` if it is classic and a `map` if it is a mission.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::error::{Flaw, blank_for_bay};
use super::keys::pins_and_locked;
use super::mission;
use super::text::unescaped;
use crate::puzzle::{Grid, Health, Map, Puzzle};

#[derive(Serialize)]
struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    note: &'a str,
    #[serde(flatten)]
    map: MapFields<'a>,
    health: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winnable: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pins: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locked: Vec<[usize; 2]>,
}

/// A mission has no `grid`, so that a reader of classic levels never takes it for one.
#[derive(Serialize)]
#[serde(untagged)]
enum MapFields<'a> {
    Classic { grid: Rows<'a> },
    Mission { rules: String, map: Vec<String> },
}

/// Lists of 0 and 1, made a row at a time since a grid can be vast.
struct Rows<'a>(&'a Grid);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.size().rows).map(|row| Vec::from_iter(self.0.row(row))))
    }
}

pub fn write(puzzle: &Puzzle, id: Option<&str>) -> String {
    let Puzzle { map, title, author, note, .. } = puzzle;
    let map = match map.classic() {
        Some(grid) => MapFields::Classic { grid: Rows(grid) },
        None => MapFields::Mission {
            rules: map.rules().to_string(),
            map: map.to_string().lines().map(str::to_owned).collect(),
        },
    };
    let health = puzzle.health.map(Health::get);
    let (pins, locked) = pins_and_locked(puzzle);
    let pins = pins.iter().map(ToString::to_string).collect();
    let locked = locked.iter().map(|at| [at.row, at.col]).collect();
    line(&Record { id, title, author, note, map, health, winnable: puzzle.winnable, pins, locked })
}

pub fn write_grid(grid: &Grid) -> String {
    line(&Rows(grid))
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text, numbers and lists always have a JSON form") + "\n"
}

/// Raw values are slices of the input, so a fault keeps its place.
#[derive(Deserialize)]
struct MissionRecord<'a> {
    #[serde(borrow, alias = "Map", alias = "MAP")]
    map: Option<&'a RawValue>,
    #[serde(borrow, alias = "Grid", alias = "GRID")]
    grid: Option<&'a RawValue>,
}

/// The map of `object`, which says that it is a mission.
pub fn read_mission(object: &str) -> Result<Map, Flaw<'_>> {
    let malformed = |at, fault: &str| {
        Flaw::new(at, format!(r#"{fault}; write {{"rules":"mission","map":["S.B",".#E"]}}"#))
    };
    let record: MissionRecord = serde_json::from_str(object).map_err(|error| {
        let line = object.split('\n').nth(error.line().saturating_sub(1));
        let at = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
        malformed(at.unwrap_or(object), "a mission must be valid JSON, with one map")
    })?;
    let map = match (record.map, record.grid) {
        (_, Some(grid)) => {
            return Err(malformed(grid.get(), "a mission has a `map`, not a `grid`"));
        }
        (None, None) => return Err(malformed(object, "this mission has no `map`")),
        (Some(map), None) => map.get(),
    };
    let not_rows = |at| malformed(at, "a map is a list of strings, one a row");
    let values: Vec<&RawValue> = serde_json::from_str(map).map_err(|_| not_rows(map))?;
    let mut rows = Vec::new();
    for value in values.into_iter().map(RawValue::get) {
        let row = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        rows.push(row.ok_or_else(|| not_rows(value))?);
    }
    if let Some(row) = rows.iter().find(|row| row.trim() != **row).filter(|_| !map.contains('.')) {
        return Err(blank_for_bay(row));
    }
    if !map.contains('\\') {
        return mission::read(&rows, map);
    }
    let rows = Vec::from_iter(rows.into_iter().map(unescaped));
    mission::read(&Vec::from_iter(rows.iter().map(AsRef::as_ref)), map)
        .map_err(|flaw| flaw.moved_to(map))
}
