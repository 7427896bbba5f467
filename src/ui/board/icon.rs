//! A tile away from the board, for a legend or a palette.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use safewalk::{Position, Tile};

use super::canvas::Canvas;
use super::figure::{DRONE, OPEN_EXIT};
use super::glyphs::draw_figure;
use crate::game::fittings::{Figure, Shape, row};
use crate::ui::look::Look;

/// One tile by itself, in a bay of 4x2 cells or of 2x1.
pub struct Icon<'a> {
    pub tile: Tile,
    pub look: &'a Look,
}

impl Widget for &Icon<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let figure = match self.tile {
            Tile::Start => Some(DRONE),
            Tile::Exit => Some(OPEN_EXIT),
            tile => row(tile).figure.as_ref(),
        };
        if let Some(figure) = figure {
            draw_alone(figure, area, buffer, self.look);
        }
    }
}

pub fn draw_alone(figure: &Figure, area: Rect, buffer: &mut Buffer, look: &Look) {
    let Some(palette) = look.pixels().filter(|_| area.width >= 4) else {
        return draw_figure(figure, area, buffer, &look.theme);
    };
    let mut canvas = Canvas::new(area, 4, palette);
    let under = match figure.shape {
        Shape::Pool(ink) => palette.of(ink),
        Shape::Flame => palette.embers[0],
        Shape::Flat | Shape::Upright | Shape::Block => palette.floor[1],
    };
    canvas.paint(Position::START, |_, _, _| under);
    canvas.stamp(Position::START, figure, 0, None, |_, ink| ink);
    canvas.render(area, buffer);
}
