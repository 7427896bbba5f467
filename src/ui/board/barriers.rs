//! The barriers that a player draws: a line over sprites, and numbered blocks among glyphs.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use safewalk::{Position, Size};

use super::canvas::Canvas;
use super::lettering::block;
use crate::game::proof::{Barrier, Proof, around};
use crate::ui::theme::{Ink, Palette, Theme};

/// One barrier of a proof, as it is shown.
#[derive(Clone, Copy)]
pub struct DrawnBarrier<'a> {
    pub barrier: &'a Barrier,
    pub number: usize,
    pub is_locked: bool,
    pub ink: Ink,
}

impl<'a> DrawnBarrier<'a> {
    pub fn of(proof: &'a Proof, index: usize) -> Self {
        let (barrier, is_open) = (&*proof.barriers()[index], proof.open() == Some(index));
        let ink = if is_open { Ink::Water } else { [Ink::Exit, Ink::Beacon][index % 2] };
        Self { barrier, number: index + 1, is_locked: barrier.holds() && !is_open, ink }
    }

    pub fn all(proof: &'a Proof) -> impl Iterator<Item = Self> {
        (0..proof.barriers().len()).map(|index| Self::of(proof, index))
    }

    /// The rows and columns from `at` to each bay it is joined to, and off the grid at an end.
    fn links(&self, at: Position, grid: Size) -> Vec<[isize; 2]> {
        let has = |row, col| self.barrier.has(Position::new(row, col));
        let is_direct = |to: &Position| {
            to.row == at.row || to.col == at.col || !has(at.row, to.col) && !has(to.row, at.col)
        };
        let joined = around(at).filter(|to| has(to.row, to.col)).filter(is_direct);
        let step = |to: usize, from: usize| to as isize - from as isize;
        let mut links =
            Vec::from_iter(joined.map(|to| [step(to.row, at.row), step(to.col, at.col)]));
        let edges = [
            (at.row == 0, [-1, 0]),
            (at.row + 1 == grid.rows, [1, 0]),
            (at.col == 0, [0, -1]),
            (at.col + 1 == grid.cols, [0, 1]),
        ];
        let loose_ends = 2usize.saturating_sub(links.len());
        links.extend(edges.iter().filter(|edge| edge.0).map(|edge| edge.1).take(loose_ends));
        links
    }

    /// A line from the middle of each bay towards the next: thick once it is locked.
    pub(super) fn paint(&self, grid: Size, palette: &Palette, canvas: &mut Canvas) {
        let (side, colour) = (canvas.side, palette.of(self.ink));
        for &at in self.barrier.bays() {
            canvas
                .paint(at, |under, _, _| under.towards(palette.floor[0], 0.6).towards(colour, 0.2));
        }
        let brush = if self.is_locked { Size::new(2, 2) } else { Size::new(1, 1) };
        for &at in self.barrier.bays() {
            let (left, top) = (at.col * side, at.row * side);
            for [down, across] in self.links(at, grid).into_iter().chain([[0, 0]]) {
                for along in 0..=side as isize / 2 {
                    let x = (left + side / 2 - 1).saturating_add_signed(across * along);
                    let y = (top + side / 2 - 1).saturating_add_signed(down * along);
                    for dot in brush.positions() {
                        canvas.set(x + dot.col, y + dot.row, colour);
                    }
                }
            }
        }
    }

    /// One of its bays, among glyphs.
    pub(super) fn draw_block(
        &self,
        has_cursor: bool,
        cells: Rect,
        theme: &Theme,
        buffer: &mut Buffer,
    ) {
        // The smallest bay has a flame and one sign; the order of the barriers supplies the rest.
        let mut label = match (self.is_locked, cells.width > 2) {
            (true, true) => format!("{:<2}", self.number % 100),
            (true, false) => format!(" {}", self.number % 10),
            (false, _) => format!("{}?", self.number % 10),
        };
        let mut style = theme.solid(theme.ink(self.ink));
        if has_cursor {
            label = format!("[{}]", if cells.width > 2 { &label } else { "" });
            style = Theme::strong(theme.ink(Ink::Drone)).bg(theme.page).not_reversed();
        }
        block(&[&label], style.not_underlined(), cells, buffer);
    }
}
