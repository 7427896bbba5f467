//! Which health, and which title, goes with which of several grids.

use super::names::Ignored;
use super::{Entry, add_field};
use crate::format::error::Flaw;
use crate::format::keys::{Field, Fields, Key};
use crate::puzzle::Map;

/// Something found among nested lists.
pub enum Item<'a> {
    Candidate(Candidate<'a>),
    Field(Field<'a>),
    /// A bare number just after a grid.
    Number(Field<'a>),
}

impl Item<'_> {
    /// For an item found in an unescaped copy of a string: `at` is that string in the input.
    pub fn moved_to<'b>(self, at: &'b str) -> Item<'b> {
        match self {
            Self::Field(field) => Item::Field(field.moved_to(at)),
            Self::Number(field) => Item::Number(field.moved_to(at)),
            Self::Candidate(old) => Item::Candidate(Candidate {
                map: old.map.map_err(|flaw| flaw.moved_to(at)),
                fields: old.fields.into_iter().map(|field| field.moved_to(at)).collect(),
                possible_health: old.possible_health.map(|flaw| flaw.moved_to(at)),
                at,
                are_tuples: old.are_tuples,
                is_named_grid: old.is_named_grid,
                is_closed: old.is_closed,
            }),
        }
    }
}

/// A list that may be a grid or a map, and the values matched with it so far.
pub struct Candidate<'a> {
    at: &'a str,
    /// A flaw is not reported yet, since the list may turn out not to be the grid.
    map: Result<Map, Flaw<'a>>,
    fields: Vec<Field<'a>>,
    possible_health: Option<Flaw<'a>>,
    /// Whether the name it stands under is `grid`; `None` if it has no name.
    pub is_named_grid: Option<bool>,
    /// Only if its rows have two values each, as positions do: whether it is like `[(0, 1)]`.
    pub are_tuples: Option<bool>,
    /// Brackets enclosed it with its values, so values outside them do not belong to it.
    is_closed: bool,
}

impl<'a> Candidate<'a> {
    pub fn new(at: &'a str, map: Result<Map, Flaw<'a>>) -> Self {
        let (fields, possible_health, is_named_grid) = (Vec::new(), None, None);
        Self { at, map, fields, possible_health, is_named_grid, are_tuples: None, is_closed: false }
    }

    pub fn closed(self) -> Self {
        Self { is_closed: true, ..self }
    }

    pub fn has_health(&self) -> bool {
        self.fields.iter().any(|field| field.key == Key::Health)
    }

    /// Its place in the input, if it looks like a list of positions rather than a grid.
    pub fn positions(&self) -> Option<&'a str> {
        let are_tuples = self.are_tuples.filter(|_| self.is_named_grid != Some(true))?;
        let is_other = are_tuples || self.map.is_err() && self.is_named_grid.is_some();
        (is_other && !self.has_health()).then_some(self.at)
    }

    pub fn into_entry(self) -> Entry<'a> {
        let puzzle = self.map.and_then(|map| {
            let mut fields = Fields::default();
            for field in &self.fields {
                // Beside other people's grids, `pins` and `locked` may mean something else.
                let is_foreign =
                    field.key.is_for_authors() && Fields::default().add(field).is_err();
                match map.classic() {
                    Some(_) if is_foreign => {}
                    Some(_) => add_field(&mut fields, field)?,
                    None => fields.add(field)?,
                }
            }
            fields.into_puzzle(map)
        });
        (puzzle.map_err(|flaw| vec![flaw]), self.possible_health)
    }
}

/// Tells each grid among `items` of the unread `numbers` that stand in the same brackets.
pub fn note_numbers<'a>(items: &mut [Item<'a>], numbers: &[Ignored<'a>]) {
    for item in items {
        if let Item::Candidate(Candidate { map: Ok(map), possible_health: to @ None, .. }) = item {
            *to = Ignored::possible_health(numbers, map.size());
        }
    }
}

/// Gives each value among `items` to its grid. A key that first comes before the first grid goes
/// with the grid after it; any other, with the grid before it. None goes across one of `breaks`.
pub fn pair_up<'a>(
    mut items: Vec<Item<'a>>,
    breaks: &[&str],
) -> Result<Vec<Candidate<'a>>, Flaw<'a>> {
    let record = |at: &str| breaks.partition_point(|start| start.as_ptr() <= at.as_ptr());
    let is_named = |item: &Item, grid| matches!(item, Item::Candidate(candidate) if candidate.is_named_grid == Some(grid));
    if items.iter().any(|item| is_named(item, true)) {
        items.retain(|item| !is_named(item, false));
    }

    let mut candidates: Vec<Candidate> = Vec::new();
    let mut loose = Vec::new();
    let mut leads = [false; Key::ALL.len()];
    for item in items {
        match item {
            Item::Candidate(candidate) => candidates.push(candidate),
            Item::Field(field) => {
                let leads = &mut leads[field.key as usize];
                *leads |= candidates.is_empty();
                loose.push((candidates.len() - usize::from(!*leads), field));
            }
            Item::Number(field) => loose.push((candidates.len().saturating_sub(1), field)),
        }
    }

    let is_alone = candidates.len() == 1;
    for (index, field) in loose {
        let is_health = field.key == Key::Health;
        let found = candidates.get_mut(if is_alone { 0 } else { index });
        match found.filter(|candidate| record(candidate.at) == record(field.at)) {
            Some(candidate) if !candidate.is_closed || is_alone && !field.key.is_free_text() => {
                candidate.fields.push(field)
            }
            _ if is_health => {
                return Err(Flaw::new(field.at, "this health has no grid to go with"));
            }
            _ => {}
        }
    }
    Ok(candidates)
}
