//! The forgiving reader, for levels copied from programs, spreadsheets, web pages and chats.

mod ambiguity;
mod bays;
mod group;
mod json_lines;
mod line_kind;
mod names;
mod nested_lists;
mod pairing;
mod share_codes;
mod spacing;
mod table;
mod tokens;

use std::collections::BTreeMap;

use super::error::{Flaw, MAX_FLAWS};
use super::keys::{Field, Fields};
use super::mission::with_rules_hint;
use crate::puzzle::{Puzzle, Route};
pub use tokens::holds_nested_list;

/// A puzzle, and any unread number beside it, for which it is refused if it has no health.
type Entry<'a> = (Result<Puzzle, Vec<Flaw<'a>>>, Option<Flaw<'a>>);

/// A [`Reading`](super::Reading) whose faults have no line and column yet.
#[derive(Default)]
pub struct Parsed<'a> {
    pub puzzles: Vec<Entry<'a>>,
    pub warnings: Vec<Flaw<'a>>,
    pub routes: BTreeMap<usize, Route>,
}

impl<'a> Parsed<'a> {
    pub fn one(puzzle: Result<Puzzle, Vec<Flaw<'a>>>) -> Self {
        Self { puzzles: vec![(puzzle, None)], ..Self::default() }
    }

    pub fn refusal(flaw: Flaw<'a>) -> Self {
        Self::one(Err(vec![flaw]))
    }

    pub fn append(&mut self, mut more: Self) {
        let before = self.puzzles.len();
        self.routes.extend(more.routes.into_iter().map(|(index, route)| (before + index, route)));
        self.puzzles.append(&mut more.puzzles);
        self.warnings.append(&mut more.warnings);
        self.warnings.truncate(MAX_FLAWS);
    }
}

pub fn read(text: &str) -> Parsed<'_> {
    if holds_nested_list(text) {
        json_lines::read(text).unwrap_or_else(|| nested_lists::read(text))
    } else {
        share_codes::read(text).unwrap_or_else(|| table::read(text))
    }
}

/// Adds a value found beside a classic grid.
fn add_field<'a>(fields: &mut Fields<'a>, field: &Field<'a>) -> Result<(), Flaw<'a>> {
    if field.names_a_mission() {
        let cause = "a mission is read only from a plain level file, or JSON with a `map`";
        return Err(Flaw::new(field.at, cause));
    }
    fields.add(field)
}

fn not_a_classic_row(row: &str) -> Flaw<'_> {
    with_rules_hint(Flaw::new(row, "this is not a classic row"))
}
