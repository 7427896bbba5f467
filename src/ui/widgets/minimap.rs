//! A whole grid in little room, four dots to a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use safewalk::{Position, Size};

use super::camera::{View, centred, minimap_scale};
use super::scene::{Mark, Scene};
use super::sprites::write;
use crate::game::flight::Trail;
use crate::ui::theme::Theme;

/// Draws `scene` in the middle of `room`; the part that `view` shows is lit.
pub fn draw(scene: &Scene, view: Option<&View>, room: Rect, buffer: &mut Buffer, theme: &Theme) {
    if room.is_empty() {
        return;
    }
    let size = scene.map.size();
    let scale = minimap_scale(size, room.width, room.height);
    let map = centred(room, size.cols.div_ceil(scale) as u16, size.rows.div_ceil(2 * scale) as u16);
    let spot =
        |at: Position| (map.x + (at.col / scale) as u16, map.y + (at.row / (2 * scale)) as u16);

    let dot = Size::new(scale, scale.div_ceil(2));
    let is_scorched = |corner: Position| {
        let bays =
            dot.positions().map(|at| Position::new(corner.row + at.row, corner.col + at.col));
        // A tie goes to one of the bays, or the map would show more fire than the floor has.
        let votes = 2 * bays.filter(|&at| scene.map.is_scorched(at)).count();
        votes + usize::from(scene.map.is_scorched(corner)) > dot.bays()
    };
    for cell in map.positions() {
        let top = Position::new(
            usize::from(cell.y - map.y) * 2 * scale,
            usize::from(cell.x - map.x) * scale,
        );
        let bottom = Position::new(top.row + scale, top.col);
        let dots = [top, bottom]
            .into_iter()
            .flat_map(|at| [at, Position::new(at.row, at.col + scale / 2)]);
        let glyph =
            QUADRANTS[dots.rev().fold(0, |bits, at| bits << 1 | usize::from(is_scorched(at)))];
        let is_lit = view.is_none_or(|view| view.cells_of(top).or(view.cells_of(bottom)).is_some());
        let style = if is_lit {
            Style::new().fg(theme.ember[0]).bg(theme.floor[1])
        } else {
            theme.far_fire()
        };
        write(&glyph.to_string(), style, (cell.x, cell.y), buffer);
    }

    let mut put = |at, glyph, colour| write(glyph, Theme::strong(colour), spot(at), buffer);
    for (way, glyph, colour) in [(scene.trail, "·", theme.trail), (scene.route, "•", theme.route)]
    {
        for (at, _) in way.into_iter().flat_map(Trail::tracks) {
            put(at, glyph, colour);
        }
    }
    for (index, barrier) in scene.barriers.iter().flat_map(|barriers| barriers.iter()).enumerate() {
        let digit = (index + 1) % 10;
        barrier
            .iter()
            .for_each(|&at| put(at, &"0123456789"[digit..=digit], theme.barrier[index % 2]));
    }
    write("»", theme.solid(theme.exit), spot(scene.map.exit()), buffer);
    for &(at, mark) in &scene.marks {
        let (glyph, colour) = match mark {
            Mark::Drone | Mark::Burning | Mark::Wreck | Mark::Cursor => ("◆", theme.drone),
            Mark::Mistake | Mark::AtFault => ("!", theme.barrier[1]),
            Mark::Ghost | Mark::Arrow(_) | Mark::Target => ("◊", theme.route),
        };
        write(glyph, theme.solid(colour), spot(at), buffer);
    }
}
