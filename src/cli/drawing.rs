//! A grid with its route and barriers, as text. It reads the same with its colours stripped.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use safewalk::{Barriers, Direction, Grid, Position, Route, Size};

/// Beyond this a drawing would wrap or scroll out of sight.
const LARGEST: Size = Size::new(100, 64);

pub const LEGEND: &str = ". clean  # scorched  > v < ^ moves  @ exit";

pub fn fits(grid: &Grid) -> bool {
    grid.size().rows <= LARGEST.rows && grid.size().cols <= LARGEST.cols
}

/// Two columns a bay: what it is, or its barrier's last digit; then the move that leaves it.
pub fn draw(grid: &Grid, route: &Route, barriers: Option<&Barriers>) -> String {
    let size = grid.size();
    let (faint, fire) = (Style::new().dimmed(), AnsiColor::Red.on_default());
    let bay = |at| if grid.is_scorched(at) { ('#', fire) } else { ('.', faint) };
    let mut cells: Vec<_> = size.positions().map(|at| (bay(at), ' ')).collect();

    for (number, barrier) in (1..).zip(barriers.iter().flat_map(|barriers| barriers.iter())) {
        let digit = char::from_digit(number % 10, 10).unwrap_or('#');
        barrier.iter().for_each(|&at| {
            cells[size.index_of(at)].0 = (digit, AnsiColor::Magenta.on_default().bold())
        });
    }
    let arrows = route.moves().iter().map(|direction| match direction {
        Direction::Right => '>',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Up => '^',
    });
    for (at, arrow) in route.positions(grid, Position::START).zip(arrows.chain(['@'])) {
        let cell = &mut cells[size.index_of(at)];
        // On a clean bay the move takes the bay's own column, so that the route stands out.
        if grid.is_scorched(at) { cell.1 = arrow } else { cell.0 = (arrow, ROUTE) }
    }

    let mut text = String::new();
    for row in cells.chunks(size.cols) {
        text.push_str("  ");
        for &((glyph, style), after) in row {
            _ = write!(text, "{style}{glyph}{style:#}");
            _ = if after == ' ' {
                text.write_char(' ')
            } else {
                write!(text, "{ROUTE}{after}{ROUTE:#}")
            };
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

const ROUTE: Style = AnsiColor::Cyan.on_default().bold();
