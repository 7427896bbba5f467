//! The words and figures on a board, which go over sprites and glyphs alike.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use safewalk::Position;

use super::barriers::BarrierLabels;
use super::lettering::{centre, fill, write};
use super::scene::{Mark, Scene, Shade};
use super::view::View;
use crate::ui::theme::{Ink, Palette, Theme, rgb};

pub struct Labels<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub theme: &'a Theme,
    /// `Some` if the board under them is drawn in pixels.
    pub palette: Option<&'a Palette>,
}

impl Widget for &Labels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Labels { scene, view, theme, .. } = *self;
        let is_free =
            |at: &Position| *at != scene.map.exit() && scene.drones().all(|drone| drone != *at);
        if scene.shading.is_some() {
            for at in view.positions().filter(is_free) {
                if let (Some(Shade::Number { number: figure, .. }), Some(cells)) =
                    (scene.shade(at), view.cells_of(at))
                {
                    self.figure(figure, scene.is_burning(at), cells, buffer);
                }
            }
        }
        self.exit_sign(buffer);
        for (number, at) in
            scene.barrier_bays().filter(|(_, at)| scene.drones().all(|drone| drone != *at))
        {
            let Some(cells) = view.cells_of(at) else { continue };
            let style = theme.solid(theme.barrier[(number + 1) % 2]);
            // Two columns hold two digits; the order of the barriers supplies the hundreds.
            let label = if view.zoom == 1 {
                format!("{:<2}", number % 100)
            } else {
                format!(" {number:<2}")
            };
            if self.palette.is_none() {
                fill(' ', style, cells, buffer);
            }
            centre(
                &[&format!("{label:^width$}", width = usize::from(cells.width.min(4)))],
                style,
                cells,
                buffer,
            );
        }
        let is_over_sprites = self.palette.is_some();
        BarrierLabels { scene, view, theme, is_over_sprites }.render(area, buffer);
        for &(at, mark) in &scene.marks {
            let Some(cells) = view.cells_of(at) else { continue };
            let (label, colour) = match mark {
                Mark::Mistake => ("!!".to_owned(), theme.barrier[1]),
                Mark::Order(number) => (number.to_string(), theme.ink(Ink::Route)),
                _ => continue,
            };
            // In a corner, so that the sprite can still be known.
            let x = cells.right().saturating_sub(label.len() as u16);
            write(&label, theme.solid(colour), (x, cells.y), buffer);
        }
    }
}

impl Labels<'_> {
    fn figure(&self, figure: u32, is_burning: bool, cells: Rect, buffer: &mut Buffer) {
        // At the smallest size a scorched bay keeps its flame, so it still reads as one.
        let room = usize::from(cells.width) - usize::from(is_burning);
        let figure = Some(figure.to_string())
            .filter(|figure| figure.len() <= room)
            .unwrap_or("+".to_owned());
        let mut style = Theme::strong(self.theme.text);
        if let Some(palette) = self.palette.filter(|_| is_burning) {
            style = style.bg(palette.shown(palette.embers[0]));
        }
        let x = cells.x + (cells.width / 2).min(cells.width - figure.len() as u16);
        write(&figure, style, (x, cells.y + (cells.height - 1) / 2), buffer);
    }

    /// Glyphs spell the sign themselves.
    fn exit_sign(&self, buffer: &mut Buffer) {
        let (scene, exit) = (self.scene, self.scene.map.exit());
        let (Some(palette), Some(cells)) = (self.palette, self.view.cells_of(exit)) else { return };
        if scene.drones().any(|at| at == exit) {
            return;
        }
        let board = if scene.is_exit_open() { Ink::OpenDoor } else { Ink::ShutDoor };
        let style = Style::new().bold().fg(palette.shown(rgb(0xffffff))).bg(self.theme.ink(board));
        centre(&["EXIT"], style, Rect { height: 1, ..cells }, buffer);
    }
}
