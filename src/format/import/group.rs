//! Brackets of any kind make a group. A group of values is a row, a group of rows is a grid, and
//! any other group just holds grids and named values, which `pairing` matches up.

use super::bays::Bays;
use super::pairing::{Candidate, Item, pair_up};
use crate::format::error::{Flaw, ragged};
use crate::format::{json, mission};
use crate::puzzle::{Grid, Map};

/// What one pair of brackets holds. Its flaw counts only if it proves to be a grid or a row.
#[derive(Default)]
pub struct Group<'a> {
    /// Its own values, or those of its rows.
    pub bays: Bays,
    pub first_value: Option<&'a str>,
    pub rows: usize,
    width: usize,
    has_bays_in_rows: bool,
    pub first_row: Option<&'a str>,
    pub items: Vec<Item<'a>>,
    pub has_names: bool,
    pub flaw: Option<Flaw<'a>>,
}

impl<'a> Group<'a> {
    pub fn keep_first_flaw(&mut self, result: Result<(), Flaw<'a>>) {
        if self.flaw.is_none() {
            self.flaw = result.err();
        }
    }

    pub fn add_value(&mut self, value: &'a str) {
        self.first_value.get_or_insert(value);
        if self.flaw.is_none() {
            self.flaw = self.bays.push_cell(value).err();
        }
    }

    pub fn add_row(&mut self, at: &'a str, mut row: Group<'a>) {
        let width = row.bays.values.len();
        if self.first_row.is_none() {
            (self.first_row, self.width) = (Some(at), width);
        }
        self.rows += 1;
        self.has_bays_in_rows |= width > 0;
        self.bays.values.append(&mut row.bays.values);
        self.keep_first_flaw(match row.flaw {
            Some(flaw) => Err(flaw),
            None if width == 0 => {
                Err(Flaw::new(at, "this row is empty; a row needs at least one bay"))
            }
            None if width != self.width => Err(ragged(at, width, self.width)),
            None => Ok(()),
        });
    }

    pub fn is_empty(&self) -> bool {
        self.is_row() && self.first_value.is_none()
    }

    pub fn is_row(&self) -> bool {
        self.rows == 0 && self.items.is_empty() && !self.has_names
    }

    /// What this group adds to the one around it, given that it is not a row. `source` is its
    /// text, brackets and all; `is_subscript` says that it touches the name before it.
    pub fn into_items(
        mut self,
        source: &'a str,
        is_subscript: bool,
    ) -> Result<Vec<Item<'a>>, Flaw<'a>> {
        let open = &source[..1];
        // Inner brackets with no bay in them, as in `test(Solution().f(grid))`, are code or prose.
        let is_block = open == "{" && self.first_row != Some("{");
        let is_link =
            || self.rows == 1 && !source.contains(',') && source.contains(char::is_alphabetic);
        let is_code =
            !self.has_bays_in_rows && (open == "(" || is_block || is_subscript || is_link());
        let names_a_mission =
            |item: &Item| matches!(item, Item::Field(field) if field.names_a_mission());
        if open == "{" && self.items.iter().any(names_a_mission) {
            self.items.retain(|item| matches!(item, Item::Field(_)));
            self.items.push(Item::Candidate(Candidate::new(open, json::read_mission(source))));
        }
        if let Some(first_row) = self.first_row.filter(|_| !self.has_names && !is_code) {
            let mixed =
                |at| Flaw::new(at, "rows and other things are mixed here; a grid holds only rows");
            let grid = match (self.flaw, self.first_value) {
                (_, Some(value)) => Err(mixed(value)),
                (Some(flaw), _) => Err(flaw),
                _ if !self.items.is_empty() => Err(mixed(first_row)),
                _ => Grid::from_flat(self.width, &self.bays.values)
                    .map(Map::from)
                    .map_err(|cause| Flaw::new(open, cause)),
            };
            let mut candidate = Candidate::new(open, grid.map_err(mission::with_rules_hint));
            candidate.are_tuples = (self.width == 2).then_some((open, first_row) == ("[", "("));
            return Ok(vec![Item::Candidate(candidate)]);
        }
        let holds_grid = self.items.iter().any(|item| matches!(item, Item::Candidate(_)));
        if holds_grid && (self.has_names || self.items.len() > 1) {
            let closed = pair_up(self.items, &[])?.into_iter().map(Candidate::closed);
            self.items = closed.map(Item::Candidate).collect();
        }
        Ok(self.items)
    }
}
