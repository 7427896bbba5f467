//! Writing on the cells of a bay.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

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
