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
use crate::tui::theme::Theme;

pub fn draw(scene: &Scene, view: &View, buffer: &mut Buffer, theme: &Theme) {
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
            tint(shade, scene.grid.is_scorched(at), cells, buffer, theme);
        }
    }
    lines::draw(&scene.trail, lines::TRAIL, theme.trail, scene.grid, view, buffer);
    lines::draw(scene.route, lines::ROUTE, theme.route, scene.grid, view, buffer);
    if let Some(cells) = view.cells_of(scene.grid.exit()) {
        sprites::exit(scene.grid.is_scorched(scene.grid.exit()), cells, buffer, theme);
    }
    for (index, barrier) in scene.barriers.iter().flat_map(|barriers| barriers.iter()).enumerate() {
        for cells in barrier.iter().filter_map(|&at| view.cells_of(at)) {
            sprites::numbered(index + 1, theme.solid(theme.barrier[index % 2]), cells, buffer);
        }
    }
    for &(at, mark) in &scene.marks {
        if let Some(cells) = view.cells_of(at) {
            sprites::mark(mark, scene.grid.is_scorched(at), cells, buffer, theme);
        }
    }
}

/// The whole grid in `room`, as a map if it cannot fit as bays.
pub fn draw_preview(scene: &Scene, room: Rect, buffer: &mut Buffer, theme: &Theme) {
    let view = View::new(room, scene.grid.size(), Camera::default());
    if view.minimap.is_some() {
        minimap::draw(scene, None, room, buffer, theme)
    } else {
        draw(scene, &view, buffer, theme)
    }
}

fn floor(scene: &Scene, at: Position, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    let chequer = (at.row + at.col) % 2;
    if !scene.grid.is_scorched(at) {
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
