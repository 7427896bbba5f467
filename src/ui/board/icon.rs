//! A tile away from the board, for a legend or a palette.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use safewalk::Tile;

use super::canvas::Canvas;
use super::figure::Figure;
use super::glyphs::draw_figure;
use super::sprites::sprite;
use crate::ui::look::Look;
use crate::ui::theme::Ink;

/// One tile by itself, in a bay of 4x2 cells or of 2x1.
pub struct Icon<'a> {
    pub tile: Tile,
    pub look: &'a Look,
}

impl Widget for &Icon<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let figure = match self.tile {
            Tile::Start => Some(Figure::Drone),
            Tile::Exit => Some(Figure::OpenExit),
            tile => Figure::of(tile, tile),
        };
        let Some(figure) = figure else { return };
        let (Some(palette), Some(sprite)) =
            (self.look.pixels(), sprite(figure, area.width.into(), 0))
        else {
            return draw_figure(figure, area, buffer, &self.look.theme);
        };
        let mut canvas = Canvas::new(area, palette);
        let under = match figure {
            Figure::Oil => palette.of(Ink::Oil),
            Figure::Flame => palette.embers[0],
            _ => palette.floor[1],
        };
        for (y, row) in sprite.iter().enumerate() {
            for (x, &letter) in row.iter().enumerate() {
                canvas.set(x, y, palette.ink(letter.into()).unwrap_or(under));
            }
        }
        canvas.render(area, buffer);
    }
}
