//! Which health, and which title, goes with which of several grids.

use super::error::Flaw;
use super::keys::{Field, Fields, Key};
use crate::puzzle::{Grid, Level};

/// Something found among nested lists.
pub enum Item<'a> {
    Puzzle(Puzzle<'a>),
    Field(Field<'a>),
    /// A bare number just after a grid.
    Number(Field<'a>),
}

/// A grid and the values matched with it so far.
pub struct Puzzle<'a> {
    /// A flaw waits here, since the list may yet prove to be something other than the grid.
    grid: Result<Grid, Flaw<'a>>,
    fields: Vec<Field<'a>>,
    /// Whether the name it stands under is `grid`; `None` if it has no name.
    pub is_named_grid: Option<bool>,
    /// It had brackets of its own around it and its values, so those outside are not its own.
    is_closed: bool,
}

impl<'a> Puzzle<'a> {
    pub fn new(grid: Result<Grid, Flaw<'a>>) -> Self {
        Self { grid, fields: Vec::new(), is_named_grid: None, is_closed: false }
    }

    pub fn closed(self) -> Self {
        Self { is_closed: true, ..self }
    }

    pub fn into_level(self) -> Result<Level, Flaw<'a>> {
        let grid = self.grid?;
        let mut fields = Fields::default();
        self.fields.iter().try_for_each(|field| fields.add(field))?;
        Ok(fields.into_level(grid))
    }
}

/// Gives each value among `items` to its grid. A key that first comes before the first grid goes
/// with the grid after it; any other, with the grid before it.
pub fn match_up(mut items: Vec<Item<'_>>) -> Result<Vec<Puzzle<'_>>, Flaw<'_>> {
    let is_named = |item: &Item, grid| matches!(item, Item::Puzzle(puzzle) if puzzle.is_named_grid == Some(grid));
    if items.iter().any(|item| is_named(item, true)) {
        items.retain(|item| !is_named(item, false));
    }

    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut loose = Vec::new();
    let mut leads = [false; Key::ALL.len()];
    for item in items {
        match item {
            Item::Puzzle(puzzle) => puzzles.push(puzzle),
            Item::Field(field) => {
                let leads = &mut leads[field.key as usize];
                *leads |= puzzles.is_empty();
                loose.push((puzzles.len() - usize::from(!*leads), field));
            }
            Item::Number(field) => loose.push((puzzles.len().saturating_sub(1), field)),
        }
    }

    let is_alone = puzzles.len() == 1;
    for (index, field) in loose {
        let is_health = field.key == Key::Health;
        match puzzles.get_mut(if is_alone { 0 } else { index }) {
            Some(puzzle) if !puzzle.is_closed || is_alone && is_health => puzzle.fields.push(field),
            _ if is_health => {
                return Err(Flaw::new(field.at, "this health has no grid to go with"));
            }
            _ => {}
        }
    }
    Ok(puzzles)
}
