//! Routes as text: `u d l r`, with a capital where a move enters a scorched bay.

use std::fmt::{self, Write};
use std::iter;
use std::str::FromStr;

use super::error::quote;
use crate::puzzle::{Direction, Grid, Health, Map, Position, Route, State};

/// Four times the bays of the largest grid; a count past it is a mistake, and would fill memory.
const MAX_MOVES: usize = 4 * Grid::MAX_BAYS;

/// Text that is not a route.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("column {column} of the route: {cause}")]
pub struct RouteError {
    column: usize,
    cause: String,
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Right => 'r',
        Direction::Down => 'd',
        Direction::Left => 'l',
        Direction::Up => 'u',
    }
}

impl Route {
    /// The route flown from the start of `grid`, such as `rrDdr`.
    pub fn spell(&self, grid: &Grid) -> String {
        let entered = self.positions(grid, Position::START).skip(1);
        self.spell_with(entered.map(|at| grid.is_scorched(at)))
    }

    /// The route flown from the start of `map` with `health`; a capital is a move that burns.
    /// Moves after the drone is lost or blocked are never made, so they stay in lower case.
    pub fn spell_on(&self, map: &Map, health: Health) -> String {
        self.spell_with(self.steps(&State::start(map, health).state).map(|step| step.burned()))
    }

    fn spell_with(&self, burns: impl Iterator<Item = bool>) -> String {
        let letters = self.moves().iter().map(|&direction| letter(direction));
        iter::zip(letters, burns.chain(iter::repeat(false)))
            .map(|(letter, burns)| if burns { letter.to_ascii_uppercase() } else { letter })
            .collect()
    }
}

impl FromStr for Route {
    type Err = RouteError;

    /// Reads `u d l r` in any case, with spaces and counts: `3r 2d`.
    fn from_str(text: &str) -> Result<Self, RouteError> {
        let mut moves = Vec::new();
        let mut count: Option<usize> = None;
        let mut spaced = false;
        for (column, c) in (1..).zip(text.chars()) {
            let refuse = |cause: String| Err(RouteError { column, cause });
            if let Some(digit) = c.to_digit(10) {
                if spaced && count.is_some() {
                    return refuse("two counts follow each other".to_owned());
                }
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            } else if let Some(direction) =
                Direction::ALL.into_iter().find(|&way| letter(way) == c.to_ascii_lowercase())
            {
                let times = count.take().unwrap_or(1);
                if times > MAX_MOVES - moves.len() {
                    return refuse("a route is limited to 67,108,864 moves".to_owned());
                }
                moves.extend(iter::repeat_n(direction, times));
            } else if !c.is_whitespace() {
                return refuse(format!(
                    "{} is not a move; write u, d, l or r",
                    quote(&c.to_string())
                ));
            }
            spaced = c.is_whitespace();
        }
        match count {
            None => Ok(moves.into_iter().collect()),
            Some(_) => Err(RouteError {
                column: text.trim_end().chars().count(),
                cause: "a count goes before its move, as in `3r`".to_owned(),
            }),
        }
    }
}

/// Its moves in lower case; [`Route::spell`] also marks the ones that burn.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().iter().try_for_each(|&direction| f.write_char(letter(direction)))
    }
}
