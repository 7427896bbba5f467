//! A way across the board, drawn as a joined line.

use ratatui::buffer::Buffer;
use ratatui::style::Color;
use safewalk::Direction;

use super::camera::View;
use super::sprites::write;
use crate::game::flight::Trail;
use crate::ui::theme::Theme;

pub struct Pen {
    /// A glyph for each set of directions, as bits in the order right, down, left, up.
    joints: [char; 16],
    /// Where it is on a scorched bay.
    burn: char,
    /// Large bays have room for two lines side by side; this one takes the lower right.
    in_second_lane: bool,
}

pub const TRAIL: &Pen = &Pen {
    joints: ['·', '─', '│', '╭', '─', '─', '╮', '┬', '│', '╰', '│', '├', '╯', '┴', '┤', '┼'],
    burn: '×',
    in_second_lane: false,
};

pub const ROUTE: &Pen = &Pen {
    joints: ['·', '═', '║', '╔', '═', '═', '╗', '╦', '║', '╚', '║', '╠', '╝', '╩', '╣', '╬'],
    burn: '◊',
    in_second_lane: true,
};

const fn bit(direction: Direction) -> usize {
    1 << direction as usize
}

pub fn draw(way: &Trail, pen: &Pen, colour: Color, view: &View, buffer: &mut Buffer) {
    let lane = u16::from(pen.in_second_lane && view.zoom > 1);
    for (at, tracks) in way.tracks() {
        let joint: usize =
            Direction::ALL.into_iter().filter(|&side| tracks.joins(side)).map(bit).sum();
        let Some(cells) = view.cells_of(at) else { continue };
        let (x, y) = (cells.x + view.zoom - 1 + lane * 2, cells.y + (view.zoom - 1) / 2 + lane);
        let mut put = |glyph: char, spot| {
            write(glyph.encode_utf8(&mut [0; 4]), Theme::strong(colour), spot, buffer)
        };
        for direction in Direction::ALL.into_iter().filter(|&direction| joint & bit(direction) != 0)
        {
            let glyph = pen.joints[bit(direction)];
            match direction {
                Direction::Right => (x + 1..cells.right()).for_each(|x| put(glyph, (x, y))),
                Direction::Down => (y + 1..cells.bottom()).for_each(|y| put(glyph, (x, y))),
                Direction::Left => (cells.x..x).for_each(|x| put(glyph, (x, y))),
                Direction::Up => (cells.y..y).for_each(|y| put(glyph, (x, y))),
            }
        }
        put(if tracks.has_burned() { pen.burn } else { pen.joints[joint] }, (x, y));
    }
}
