//! Writing on the cells of a bay.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use safewalk::Direction;

/// The sides of a cell that a line joins, as bits in the order right, down, left, up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sides(u8);

impl Sides {
    pub const ACROSS: Self = Self(0b0101);
    pub const ALONG: Self = Self(0b1010);

    pub fn add(&mut self, side: Direction) {
        self.0 |= 1 << side as u8;
    }

    /// The side, if there is exactly one.
    pub fn only(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self.0 == 1 << side as u8)
    }

    pub fn pick(self, joints: &[char; 16]) -> char {
        joints[usize::from(self.0)]
    }
}

/// The cells of a bay that the glyphs of a figure take.
pub fn middle(cells: Rect) -> Rect {
    let (width, height) = (cells.width.min(4), cells.height.min(2));
    let (x, y) = (cells.x + (cells.width - width) / 2, cells.y + (cells.height - height) / 2);
    Rect { x, y, width, height }
}

/// As `centre`, but what is under its spaces stays.
pub fn overlay(picture: &[&str], style: Style, cells: Rect, buffer: &mut Buffer) {
    let glyphs = picture.iter().flat_map(|row| row.chars());
    for (place, glyph) in middle(cells).positions().zip(glyphs).filter(|&(_, it)| it != ' ') {
        put(glyph, style, place.into(), buffer);
    }
}

/// Puts `picture` in the middle of `cells`.
pub fn centre(picture: &[&str], style: Style, cells: Rect, buffer: &mut Buffer) {
    let top = cells.y + cells.height.saturating_sub(picture.len() as u16) / 2;
    for (y, row) in (top..).zip(picture) {
        let x = cells.x + cells.width.saturating_sub(row.chars().count() as u16) / 2;
        write(row, style, (x, y), buffer);
    }
}

/// As `centre`, with the rest of `cells` blank.
pub fn block(picture: &[&str], style: Style, cells: Rect, buffer: &mut Buffer) {
    fill(' ', style, cells, buffer);
    centre(picture, style, cells, buffer);
}

pub fn fill(glyph: char, style: Style, cells: Rect, buffer: &mut Buffer) {
    for place in cells.positions() {
        put(glyph, style, (place.x, place.y), buffer);
    }
}

/// Writes glyphs one column wide.
pub fn write(glyphs: &str, style: Style, (x, y): (u16, u16), buffer: &mut Buffer) {
    for (x, glyph) in (x..).zip(glyphs.chars()) {
        put(glyph, style, (x, y), buffer);
    }
}

/// Does nothing off the screen.
pub fn put(glyph: char, style: Style, place: (u16, u16), buffer: &mut Buffer) {
    if let Some(cell) = buffer.cell_mut(place) {
        cell.set_char(glyph).set_style(style);
    }
}
