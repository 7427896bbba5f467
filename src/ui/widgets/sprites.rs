//! What stands on a bay, at each size a bay can have.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use safewalk::Direction;

use super::scene::Mark;
use crate::ui::theme::Theme;

/// Pictures from the smallest up; the largest that fits is used.
type Sizes = &'static [&'static [&'static str]];

const DRONE: Sizes = &[&["<>"], &["o╮╭o", "o╯╰o"], &["o╮  ╭o", " ├<>┤ ", "o╯  ╰o"]];
const WRECK: Sizes = &[&["><"], &[" \\/ ", " /\\ "], &[" \\  / ", "  ><  ", " /  \\ "]];
const AT_FAULT: Sizes = &[&["!!"], &["o!!o", "o╯╰o"], &["o╮  ╭o", " ├!!┤ ", "o╯  ╰o"]];
const GHOST: Sizes = &[&["()"], &["o╗╔o", "o╝╚o"], &["o╗  ╔o", " ╠()╣ ", "o╝  ╚o"]];
const EXIT: Sizes = &[&["»»"], &["EXIT", "»»»»"], &["»»»»»»", " EXIT ", "»»»»»»"]];
const CURSOR: Sizes = &[&["[]"], &["╭──╮", "╰──╯"]];
const SCORCHED_CURSOR: Sizes = &[&["{}"], &["╭░░╮", "╰░░╯"]];

pub fn mark(mark: Mark, is_scorched: bool, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    let (sizes, colour): (Sizes, _) = match mark {
        Mark::Drone => (DRONE, theme.drone),
        Mark::Burning => (DRONE, theme.ember[1]),
        Mark::Wreck => (WRECK, theme.danger),
        Mark::Ghost => (GHOST, theme.route),
        Mark::Arrow(Direction::Right) => (&[&["→→"]], theme.route),
        Mark::Arrow(Direction::Down) => (&[&["↓↓"]], theme.route),
        Mark::Arrow(Direction::Left) => (&[&["←←"]], theme.route),
        Mark::Arrow(Direction::Up) => (&[&["↑↑"]], theme.route),
        Mark::Target if is_scorched => (&[&["◊◊"]], theme.route),
        Mark::Target => (&[&["••"]], theme.trail),
        Mark::Mistake => (&[&["!!"]], theme.barrier[1]),
        Mark::AtFault => (AT_FAULT, theme.barrier[1]),
        Mark::Cursor if is_scorched => (SCORCHED_CURSOR, theme.ember[1]),
        Mark::Cursor => (CURSOR, theme.drone),
    };
    stamp(largest(sizes, cells), theme.solid(colour), cells, buffer);
    // A drone would hide that it stands on fire, where there is room to show both.
    if is_scorched && mark == Mark::Drone && cells.height > 1 {
        cells
            .rows()
            .next_back()
            .into_iter()
            .for_each(|row| buffer.set_style(row, theme.solid(theme.ember[1])));
    }
}

pub fn exit(is_scorched: bool, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    if is_scorched {
        // The embers stay, since this exit burns too.
        let sign = if cells.width == 2 { "»" } else { "EXIT" };
        let x = cells.x + (cells.width - sign.chars().count() as u16).div_ceil(2);
        write(sign, theme.solid(theme.exit), (x, cells.y + (cells.height - 1) / 2), buffer);
    } else {
        stamp(largest(EXIT, cells), theme.solid(theme.exit), cells, buffer);
    }
}

pub fn numbered(number: usize, style: Style, cells: Rect, buffer: &mut Buffer) {
    // Two columns hold two digits; the order of the barriers supplies the hundreds.
    let number = if cells.width == 2 { number % 100 } else { number };
    stamp(&[&number.to_string()], style, cells, buffer);
}

fn largest(sizes: Sizes, cells: Rect) -> &'static [&'static str] {
    sizes[usize::from(cells.height).min(sizes.len()) - 1]
}

/// Clears `cells` to `style`, and puts `picture` in their middle.
pub fn stamp(picture: &[&str], style: Style, cells: Rect, buffer: &mut Buffer) {
    for spot in cells.positions() {
        if let Some(cell) = buffer.cell_mut(spot) {
            cell.set_char(' ').set_style(style);
        }
    }
    for (y, row) in (cells.y + cells.height.saturating_sub(picture.len() as u16) / 2..).zip(picture)
    {
        write(
            row,
            style,
            (cells.x + cells.width.saturating_sub(row.chars().count() as u16) / 2, y),
            buffer,
        );
    }
}

/// Writes glyphs one column wide; any that fall off the screen are dropped.
pub fn write(glyphs: &str, style: Style, (x, y): (u16, u16), buffer: &mut Buffer) {
    for (x, glyph) in (x..).zip(glyphs.chars()) {
        if let Some(cell) = buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }
}
