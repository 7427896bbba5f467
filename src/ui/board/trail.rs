//! The player's trail: a thin line among glyphs, and dots among sprites.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use safewalk::Direction;

use super::canvas::Canvas;
use super::lettering::{Sides, fill, put};
use super::scene::Scene;
use super::view::View;
use crate::game::flight::Trail;
use crate::ui::theme::{Ink, Palette, Theme};

const JOINTS: [char; 16] =
    ['·', '─', '│', '╭', '─', '─', '╮', '┬', '│', '╰', '│', '├', '╯', '┴', '┤', '┼'];

/// It turns left of the middle of a bay, and above it if a route needs the room.
pub fn draw(scene: &Scene, view: &View, theme: &Theme, buffer: &mut Buffer) {
    let style = Theme::strong(theme.ink(Ink::Trail));
    let row = view.zoom.saturating_sub(if scene.route.is_some() { 2 } else { 1 }) / 2;
    for (at, tracks) in scene.trail.into_iter().flat_map(Trail::tracks) {
        let Some(cells) = view.cells_of(at) else { continue };
        let (x, y) = (cells.x + view.zoom - 1, cells.y + row);
        let mut sides = Sides::default();
        for side in Direction::ALL.into_iter().filter(|&side| tracks.passes(side) > 0) {
            sides.add(side);
            let (arm, glyph, twice) = match side {
                Direction::Right => (Rect::new(x + 1, y, cells.right() - x - 1, 1), '─', Some('↔')),
                Direction::Down => (Rect::new(x, y + 1, 1, cells.bottom() - y - 1), '│', Some('↕')),
                Direction::Left => (Rect::new(cells.x, y, x - cells.x, 1), '─', None),
                Direction::Up => (Rect::new(x, cells.y, 1, y - cells.y), '│', None),
            };
            fill(glyph, style, arm, buffer);
            let twice = twice.filter(|_| tracks.passes(side) > 1);
            if let Some((glyph, end)) = twice.zip(arm.positions().last()) {
                put(glyph, style, end.into(), buffer);
            }
        }
        put(sides.pick(&JOINTS), style, (x, y), buffer);
        if tracks.has_burned() {
            // A flame will stand on the turn itself.
            put('×', style, (x + u16::from(scene.is_burning(at)), y), buffer);
        }
    }
}

/// A stretch that is flown twice has fainter dots further out.
pub fn paint(scene: &Scene, palette: &Palette, canvas: &mut Canvas) {
    let side = canvas.side;
    // Clear of the cells that a route takes.
    let inner = if scene.route.is_some() { (side / 2).saturating_sub(3) | 1 } else { side / 2 - 1 };
    let colour = palette.of(Ink::Trail);
    let faint = colour.towards(palette.floor[0], 0.45);
    for (passes, lane, colour) in [(2, inner.saturating_sub(2), faint), (1, inner, colour)] {
        for (at, tracks) in scene.trail.into_iter().flat_map(Trail::tracks) {
            let (left, top) = (at.col * side, at.row * side);
            for along in (inner..=inner + side).step_by(2) {
                if tracks.passes(Direction::Right) >= passes {
                    canvas.set(left + along, top + lane, colour);
                }
                if tracks.passes(Direction::Down) >= passes {
                    canvas.set(left + lane, top + along, colour);
                }
            }
        }
    }
}
