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
                pairs: old.pairs.map(|pairs| Pairs { at, are_tuples: pairs.are_tuples }),
                is_named_grid: old.is_named_grid,
                is_closed: old.is_closed,
            }),
        }
    }
}

/// A list whose rows each have two values, so that it may be a list of positions.
#[derive(Clone, Copy)]
pub struct Pairs<'a> {
    pub at: &'a str,
    /// It is like `[(0, 1)]`.
    pub are_tuples: bool,
}

/// A list that may be a grid or a map, and the values matched with it so far.
pub struct Candidate<'a> {
    /// A flaw is not reported yet, since the list may turn out not to be the grid.
    map: Result<Map, Flaw<'a>>,
    fields: Vec<Field<'a>>,
    possible_health: Option<Flaw<'a>>,
    /// Whether the name it stands under is `grid`; `None` if it has no name.
    pub is_named_grid: Option<bool>,
    pub pairs: Option<Pairs<'a>>,
    /// Brackets enclosed it with its values, so values outside them do not belong to it.
    is_closed: bool,
}

impl<'a> Candidate<'a> {
    pub fn new(map: Result<Map, Flaw<'a>>) -> Self {
        let (possible_health, is_named_grid, pairs) = (None, None, None);
        Self { map, fields: Vec::new(), possible_health, is_named_grid, pairs, is_closed: false }
    }

    pub fn closed(self) -> Self {
        Self { is_closed: true, ..self }
    }

    pub fn has_health(&self) -> bool {
        self.fields.iter().any(|field| field.key == Key::Health)
    }

    /// Its place in the input, if it looks like a list of positions rather than a grid.
    pub fn positions(&self) -> Option<&'a str> {
        let pairs =
            self.pairs.filter(|_| !self.has_health() && self.is_named_grid != Some(true))?;
        (pairs.are_tuples || self.map.is_err() && self.is_named_grid.is_some()).then_some(pairs.at)
    }

    pub fn into_entry(self) -> Entry<'a> {
        let puzzle = self.map.and_then(|map| {
            let mut fields = Fields::default();
            let add = if map.classic().is_some() { add_field } else { Fields::add };
            self.fields.iter().try_for_each(|field| add(&mut fields, field))?;
            Ok(fields.into_puzzle(map))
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
/// with the grid after it; any other, with the grid before it.
pub fn pair_up(mut items: Vec<Item<'_>>) -> Result<Vec<Candidate<'_>>, Flaw<'_>> {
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
        match candidates.get_mut(if is_alone { 0 } else { index }) {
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
