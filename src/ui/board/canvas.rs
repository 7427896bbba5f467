//! Square pixels, two to a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use safewalk::{Direction, Position};

use super::animations::Spot;
use super::sprites::sprite;
use crate::game::fittings::{Figure, Shape};
use crate::ui::theme::{Palette, Rgb};

pub struct Canvas<'a> {
    /// The side of a bay, in pixels.
    pub side: usize,
    width: usize,
    pixels: Vec<Rgb>,
    palette: &'a Palette,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, side: usize, palette: &'a Palette) -> Self {
        let pixels = vec![palette.floor[0]; area.area() as usize * 2];
        Self { side, width: area.width.into(), pixels, palette }
    }

    /// Changes a pixel, if there is one there.
    fn change(&mut self, x: usize, y: usize, change: impl FnOnce(Rgb) -> Rgb) {
        if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
            *pixel = change(*pixel);
        }
    }

    pub fn set(&mut self, x: usize, y: usize, colour: Rgb) {
        self.change(x, y, |_| colour);
    }

    /// Gives `paint` each pixel of a bay, with its place from the bay's top left.
    pub fn paint(&mut self, at: Position, paint: impl Fn(Rgb, usize, usize) -> Rgb) {
        let side = self.side;
        for y in 0..side {
            for x in 0..side {
                self.change(at.col * side + x, at.row * side + y, |colour| paint(colour, x, y));
            }
        }
    }

    /// As `paint`, with the place on the whole floor.
    pub fn light(&mut self, at: Position, light: impl Fn(Rgb, Spot) -> Rgb) {
        let side = self.side as f32;
        let along = |bay: usize, pixel: usize| bay as f32 + (pixel as f32 + 0.5) / side;
        self.paint(at, |under, x, y| {
            light(under, Spot { row: along(at.row, y), col: along(at.col, x) })
        });
    }

    /// Draws a sprite, perhaps turned, mixing what is under it with each of its inks.
    pub fn stamp(
        &mut self,
        at: Position,
        figure: &Figure,
        frame: usize,
        facing: Option<Direction>,
        mix: impl Fn(Rgb, Rgb) -> Rgb,
    ) {
        let Some(sprite) = sprite(figure, self.side, frame) else { return };
        let (side, size, palette) = (self.side, sprite.len(), self.palette);
        let within = |pixel: usize| match figure.shape {
            Shape::Block => Some(pixel * size / side),
            _ => pixel.checked_sub((side - size) / 2).filter(|&pixel| pixel < size),
        };
        self.paint(at, |under, x, y| {
            let (Some(x), Some(y)) = (within(x), within(y)) else { return under };
            let letter = match facing {
                None | Some(Direction::Right) => sprite[y][x],
                Some(Direction::Down) => sprite[x][y],
                Some(Direction::Left) => sprite[y][size - 1 - x],
                Some(Direction::Up) => sprite[x][size - 1 - y],
            };
            palette.ink(letter.into()).map_or(under, |ink| mix(under, ink))
        });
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
