//! Boards and routes as text. They read the same with their colours stripped.

pub mod classic;
mod legs;
pub mod mission;

use anstyle::{AnsiColor, Style};
use safewalk::{Direction, Position, Size, Tile};

const INDENT: &str = "  ";
const ROUTE: Style = AnsiColor::Cyan.on_default().bold();

#[derive(Clone, Copy)]
struct Glyph(char, Style);

impl Glyph {
    const BLANK: Self = Self(' ', Style::new());
    const END: Self = Self('@', ROUTE);

    fn of(tile: Tile) -> Self {
        let style = match tile {
            Tile::Clean => Style::new().dimmed(),
            Tile::Scorched => AnsiColor::Red.on_default(),
            Tile::Rack => Style::new().dimmed().invert(),
            Tile::Beacon => AnsiColor::Magenta.on_default().bold(),
            Tile::Pad => AnsiColor::Green.on_default().bold(),
            Tile::Valve => AnsiColor::Blue.on_default().bold(),
            Tile::Tinder | Tile::Oil => AnsiColor::Yellow.on_default(),
            _ => Style::new().bold(),
        };
        Self(tile.symbol(), style)
    }

    fn arrow(direction: Direction) -> Self {
        let arrow = match direction {
            Direction::Right => '>',
            Direction::Down => 'v',
            Direction::Left => '<',
            Direction::Up => '^',
        };
        Self(arrow, ROUTE)
    }
}

impl std::fmt::Display for Glyph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self(glyph, style) = self;
        write!(f, "{style}{glyph}{style:#}")
    }
}

/// Two columns a bay: what it is, then the move that leaves it.
struct Board {
    size: Size,
    cells: Vec<[Glyph; 2]>,
}

impl Board {
    fn new(size: Size, tile_at: impl Fn(Position) -> Tile) -> Self {
        let cells = size.positions().map(|at| [Glyph::of(tile_at(at)), Glyph::BLANK]).collect();
        Self { size, cells }
    }

    fn set(&mut self, at: Position, glyph: Glyph) {
        self.cells[self.size.index_of(at)][0] = glyph;
    }

    /// On a clean bay the mark takes the bay's own column, so that the route stands out.
    fn mark(&mut self, at: Position, mark: Glyph) {
        let cell = &mut self.cells[self.size.index_of(at)];
        let is_clean = cell[0].0 == Tile::Clean.symbol();
        cell[if is_clean { 0 } else { 1 }] = mark;
    }

    fn width(&self) -> usize {
        2 * self.size.cols
    }

    fn rows(&self) -> impl Iterator<Item = String> {
        let row = |cells: &[[Glyph; 2]]| cells.iter().flatten().map(Glyph::to_string).collect();
        self.cells.chunks(self.size.cols).map(row)
    }

    fn indented(&self) -> String {
        self.rows().map(|row| format!("{INDENT}{}\n", row.trim_end())).collect()
    }
}
