//! A grid with its route and barriers.

use anstyle::AnsiColor;
use safewalk::{Barriers, Direction, Grid, Position, Route, Size, Tile};

use super::{Glyph, ROUTE, TextBoard};

/// Beyond this a drawing would wrap or scroll out of sight.
const LARGEST: Size = Size::new(100, 64);

pub const LEGEND: &str = ". clean  # scorched  > v < ^ moves  @ exit";

pub fn fits(grid: &Grid) -> bool {
    grid.size().rows <= LARGEST.rows && grid.size().cols <= LARGEST.cols
}

/// The bays of a barrier show the last digit of its number.
pub fn draw(grid: &Grid, route: &Route, barriers: Option<&Barriers>) -> String {
    let tile_at = |at| if grid.is_scorched(at) { Tile::Scorched } else { Tile::Clean };
    let mut board = TextBoard::new(grid.size(), tile_at);
    for (number, barrier) in (1..).zip(barriers.iter().flat_map(|barriers| barriers.iter())) {
        let digit = char::from_digit(number % 10, 10).unwrap_or('#');
        for &at in barrier.iter() {
            *board.bay(at) = Glyph(digit, AnsiColor::Magenta.on_default().bold());
        }
    }
    let arrows = route.moves().iter().map(|direction| match direction {
        Direction::Right => '>',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Up => '^',
    });
    for (at, arrow) in route.positions(grid, Position::START).zip(arrows.chain(['@'])) {
        // On a clean bay the move takes the bay's own column, so that the route stands out.
        let place = if grid.is_scorched(at) { board.after(at) } else { board.bay(at) };
        *place = Glyph(arrow, ROUTE);
    }
    board.to_string()
}
