//! A grid with its route and barriers.

use anstyle::AnsiColor;
use safewalk::{Barriers, Grid, Position, Route, Size, Tile};

use super::{Board, Glyph};

/// Beyond this a drawing would wrap or scroll out of sight.
const LARGEST: Size = Size::new(100, 64);

pub const LEGEND: &str = ". clean  # scorched  > v < ^ moves  @ exit";

pub fn fits(grid: &Grid) -> bool {
    grid.size().rows <= LARGEST.rows && grid.size().cols <= LARGEST.cols
}

/// The bays of a barrier show the last digit of its number.
pub fn draw(grid: &Grid, route: &Route, barriers: Option<&Barriers>) -> String {
    let tile_at = |at| if grid.is_scorched(at) { Tile::Scorched } else { Tile::Clean };
    let mut board = Board::new(grid.size(), tile_at);
    for (number, barrier) in (1..).zip(barriers.iter().flat_map(|barriers| barriers.iter())) {
        let digit = char::from_digit(number % 10, 10).unwrap_or('#');
        for &at in barrier.iter() {
            board.set(at, Glyph(digit, AnsiColor::Magenta.on_default().bold()));
        }
    }
    let marks = route.moves().iter().copied().map(Glyph::arrow).chain([Glyph::END]);
    for (at, mark) in route.positions(grid, Position::START).zip(marks) {
        board.mark(at, mark);
    }
    board.indented()
}
