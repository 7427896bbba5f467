//! The trail and the route as joined glyphs: a single line and a double one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use safewalk::Direction;

use super::lettering::put;
use super::scene::Scene;
use super::view::View;
use crate::game::flight::Tracks;
use crate::ui::theme::{Ink, Theme};

struct Pen {
    /// A glyph for each set of directions, as bits in the order right, down, left, up.
    joints: [char; 16],
    /// Across and down, where a stretch is flown twice.
    twice: [char; 2],
    /// Where it burns.
    burn: char,
    ink: Ink,
}

const TRAIL: Pen = Pen {
    joints: ['·', '─', '│', '╭', '─', '─', '╮', '┬', '│', '╰', '│', '├', '╯', '┴', '┤', '┼'],
    twice: ['↔', '↕'],
    burn: '×',
    ink: Ink::Trail,
};

const ROUTE: Pen = Pen {
    joints: ['·', '═', '║', '╔', '═', '═', '╗', '╦', '║', '╚', '║', '╠', '╝', '╩', '╣', '╬'],
    twice: ['↔', '↕'],
    burn: '◊',
    ink: Ink::Route,
};

const fn bit(direction: Direction) -> usize {
    1 << direction as usize
}

/// One line in one bay.
struct Joint<'a> {
    pen: &'a Pen,
    tracks: Tracks,
    cells: Rect,
    /// Where it turns.
    x: u16,
    y: u16,
}

/// Each line turns in a cell of its own, either side of the middle, and the turns are drawn
/// last. So where they share a row they take turns, and neither hides the other.
pub fn draw(scene: &Scene, view: &View, theme: &Theme, buffer: &mut Buffer) {
    let has_two_rows = view.zoom > 1 && scene.trail.is_some_and(|trail| trail.moves() > 0);
    let mut joints = Vec::new();
    for (way, pen, lane) in [(scene.trail, &TRAIL, 0), (scene.route, &ROUTE, 1)] {
        for (at, tracks) in way.into_iter().flat_map(|way| way.tracks()) {
            joints.extend(view.cells_of(at).map(|cells| Joint {
                pen,
                tracks,
                cells,
                x: cells.x + view.zoom - 1 + lane,
                y: cells.y + (view.zoom - 1) / 2 + lane * u16::from(has_two_rows),
            }));
        }
    }
    for joint in &joints {
        joint.draw_arms(buffer, theme);
    }
    for Joint { pen, tracks, x, y, .. } in joints {
        let sides: usize =
            Direction::ALL.into_iter().filter(|&side| tracks.passes(side) > 0).map(bit).sum();
        let glyph = if tracks.has_burned() { pen.burn } else { pen.joints[sides] };
        put(glyph, Theme::strong(theme.ink(pen.ink)), (x, y), buffer);
    }
}

impl Joint<'_> {
    fn draw_arms(&self, buffer: &mut Buffer, theme: &Theme) {
        let Self { pen, tracks, cells, x, y } = *self;
        let style = Theme::strong(theme.ink(pen.ink));
        for direction in Direction::ALL.into_iter().filter(|&side| tracks.passes(side) > 0) {
            let arm = match direction {
                Direction::Right => Rect::new(x + 1, y, cells.right() - x - 1, 1),
                Direction::Down => Rect::new(x, y + 1, 1, cells.bottom() - y - 1),
                Direction::Left => Rect::new(cells.x, y, x - cells.x, 1),
                Direction::Up => Rect::new(x, cells.y, 1, y - cells.y),
            };
            for place in arm.positions() {
                put(pen.joints[bit(direction)], style, (place.x, place.y), buffer);
            }
            if let (Direction::Right | Direction::Down, 2.., Some(end)) =
                (direction, tracks.passes(direction), arm.positions().last())
            {
                put(pen.twice[direction as usize], style, (end.x, end.y), buffer);
            }
        }
    }
}
