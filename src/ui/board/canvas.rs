//! Square pixels, two to a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::ui::theme::{Palette, Rgb};

pub struct Canvas<'a> {
    width: usize,
    pixels: Vec<Rgb>,
    palette: &'a Palette,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, palette: &'a Palette) -> Self {
        let pixels = vec![palette.floor[0]; area.area() as usize * 2];
        Self { width: area.width.into(), pixels, palette }
    }

    /// Changes a pixel, if there is one there.
    pub fn change(&mut self, x: usize, y: usize, change: impl FnOnce(Rgb) -> Rgb) {
        if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
            *pixel = change(*pixel);
        }
    }

    pub fn set(&mut self, x: usize, y: usize, colour: Rgb) {
        self.change(x, y, |_| colour);
    }
}

impl Widget for &Canvas<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (row, pixels) in area.rows().zip(self.pixels.chunks_exact(2 * self.width.max(1))) {
            let (upper, lower) = pixels.split_at(self.width);
            for (place, (&upper, &lower)) in row.positions().zip(upper.iter().zip(lower)) {
                let (upper, lower) = (self.palette.shown(upper), self.palette.shown(lower));
                if let Some(cell) = buffer.cell_mut(place) {
                    // Many fonts leave a gap above an upper half block, but none below a lower one.
                    let glyph = if upper == lower { " " } else { "▄" };
                    cell.set_symbol(glyph).set_style(Style::reset().fg(lower).bg(upper));
                }
            }
        }
    }
}
