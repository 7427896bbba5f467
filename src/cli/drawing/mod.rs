//! Boards and routes as text. They read the same with their colours stripped.

pub mod classic;
mod legs;
pub mod mission;

use std::fmt;

use anstyle::{AnsiColor, Style};
use safewalk::{Position, Size, Tile};

use crate::game::fittings;

const ROUTE: Style = AnsiColor::Cyan.on_default().bold();

#[derive(Clone, Copy)]
struct Glyph(char, Style);

impl Glyph {
    const BLANK: Self = Self(' ', Style::new());

    fn of(tile: Tile) -> Self {
        Self(tile.symbol(), fittings::row(tile).printed)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(glyph, style) = self;
        write!(f, "{style}{glyph}{style:#}")
    }
}

/// The bays of a map, with a column before, between and after them for the marks of a route.
struct TextBoard {
    rows: Vec<Vec<Glyph>>,
}

impl TextBoard {
    fn new(size: Size, tile_at: impl Fn(Position) -> Tile) -> Self {
        let mut board = Self { rows: vec![vec![Glyph::BLANK; 2 * size.cols + 1]; size.rows] };
        for at in size.positions() {
            *board.bay(at) = Glyph::of(tile_at(at));
        }
        board
    }

    fn before(&mut self, at: Position) -> &mut Glyph {
        &mut self.rows[at.row][2 * at.col]
    }

    fn bay(&mut self, at: Position) -> &mut Glyph {
        &mut self.rows[at.row][2 * at.col + 1]
    }

    fn after(&mut self, at: Position) -> &mut Glyph {
        &mut self.rows[at.row][2 * at.col + 2]
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|row| row.iter().map(Glyph::to_string).collect())
    }
}

/// With its first column, the bays stand two columns in.
impl fmt::Display for TextBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, " {}", line.trim_end()))
    }
}
