//! The board: one widget for play, the debrief, the editor and previews.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use safewalk::Position;

use super::camera::{Camera, View};
use super::scene::{Scene, Shade};
use super::sprites::{self, stamp};
use super::{lines, minimap};
use crate::ui::look::Look;
use crate::ui::theme::Theme;

/// A scene through a view, which says where on the screen it goes.
pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub look: &'a Look,
}

impl Widget for &Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        draw(self.scene, self.view, buffer, &self.look.theme);
    }
}

fn draw(scene: &Scene, view: &View, buffer: &mut Buffer, theme: &Theme) {
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Theme::quiet(theme.floor_dot));
    if let Some(area) = view.frame {
        (&frame).render(area, buffer);
    }
    if let Some(area) = view.minimap {
        (&frame).render(area, buffer);
        minimap::draw(scene, Some(view), frame.inner(area), buffer, theme);
    }

    for (at, cells) in view.positions().filter_map(|at| Some((at, view.cells_of(at)?))) {
        floor(scene, at, cells, buffer, theme);
        if let Some(shade) = scene.shading.as_ref().and_then(|shading| shading(at)) {
            tint(shade, scene.map.is_scorched(at), cells, buffer, theme);
        }
    }
    for (way, pen, colour) in
        [(scene.trail, lines::TRAIL, theme.trail), (scene.route, lines::ROUTE, theme.route)]
    {
        if let Some(way) = way {
            lines::draw(way, pen, colour, view, buffer);
        }
    }
    if let Some(cells) = view.cells_of(scene.map.exit()) {
        sprites::exit(scene.map.is_scorched(scene.map.exit()), cells, buffer, theme);
    }
    for (index, barrier) in scene.barriers.iter().flat_map(|barriers| barriers.iter()).enumerate() {
        for cells in barrier.iter().filter_map(|&at| view.cells_of(at)) {
            sprites::numbered(index + 1, theme.solid(theme.barrier[index % 2]), cells, buffer);
        }
    }
    for &(at, mark) in &scene.marks {
        if let Some(cells) = view.cells_of(at) {
            sprites::mark(mark, scene.map.is_scorched(at), cells, buffer, theme);
        }
    }
}

/// A whole scene in whatever room there is, as a map if it cannot fit as bays.
pub struct Preview<'a> {
    pub scene: &'a Scene<'a>,
    pub look: &'a Look,
}

impl Widget for &Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let &Preview { scene, look } = self;
        let view = View::new(area, scene.map.size(), Camera::default());
        if view.minimap.is_some() {
            minimap::draw(scene, None, area, buffer, &look.theme);
        } else {
            Board { scene, view: &view, look }.render(area, buffer);
        }
    }
}

fn floor(scene: &Scene, at: Position, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    let chequer = (at.row + at.col) % 2;
    if !scene.map.is_scorched(at) {
        return stamp(
            &["·"],
            Theme::quiet(theme.floor_dot).bg(theme.floor[chequer]),
            cells,
            buffer,
        );
    }
    for (index, spot) in cells.positions().enumerate() {
        // A fixed scatter: embers look uneven, yet a bay looks the same wherever it scrolls to.
        let scatter = (at.row * 977 + at.col * 313 + index * 131) as u32;
        let is_bright = scatter.wrapping_mul(0x9e37_79b1) >> 30 == 0;
        if let Some(cell) = buffer.cell_mut(spot) {
            cell.set_char(theme.ember_glyph())
                .set_fg(theme.ember[usize::from(is_bright)])
                .set_bg(theme.ember_bed[chequer]);
        }
    }
}

fn tint(shade: Shade, is_scorched: bool, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    let (figure, style) = match shade {
        Shade::Glow => return buffer.set_style(cells, Style::new().bg(theme.shades[0])),
        Shade::Struck if is_scorched => {
            return buffer.set_style(cells, Theme::quiet(theme.floor_dot).bg(theme.page));
        }
        Shade::Struck => return stamp(&[" "], Style::new().bg(theme.page), cells, buffer),
        Shade::Figure { figure, .. } if is_scorched => (figure, Theme::strong(theme.ember[1])),
        Shade::Figure { figure, depth } => {
            let bed = theme.shades[depth as usize % theme.shades.len()];
            stamp(&[" "], Style::new().bg(bed), cells, buffer);
            (figure, Style::new().fg(theme.text).not_dim())
        }
    };
    // At the smallest size a scorched bay keeps one column of embers, so it still reads as one.
    let room = usize::from(cells.width) - usize::from(is_scorched);
    let figure =
        Some(figure.to_string()).filter(|figure| figure.len() <= room).unwrap_or("+".to_owned());
    let x = cells.x + (cells.width / 2).min(cells.width - figure.len() as u16);
    sprites::write(&figure, style, (x, cells.y + (cells.height - 1) / 2), buffer);
}
