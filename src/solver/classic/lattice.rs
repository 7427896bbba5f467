//! A grid laid out for searches that go bay by bay.

use crate::puzzle::{Direction, Grid, Position, Size};

/// A byte a bay, with an edge mark after each row, so that a neighbour is one addition away.
/// Steps off the top or the bottom fall outside the slice, where they read as an edge too.
#[derive(Debug, Clone)]
pub(crate) struct Lattice {
    pub cells: Vec<u8>,
    pub size: Size,
}

impl Lattice {
    pub const CLEAN: u8 = 0;
    pub const SCORCHED: u8 = 1;
    /// An edge, or a bay that a search has finished with.
    pub const CLOSED: u8 = 2;

    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut cells = Vec::with_capacity(size.rows * (size.cols + 1));
        for row in 0..size.rows {
            cells.extend(grid.row(row));
            cells.push(Self::CLOSED);
        }
        Self { cells, size }
    }

    pub fn stride(&self) -> usize {
        self.size.cols + 1
    }

    pub fn exit(&self) -> usize {
        self.cells.len() - 2
    }

    pub fn index(&self, position: Position) -> usize {
        position.row * self.stride() + position.col
    }

    pub fn position(&self, index: usize) -> Position {
        Position::new(index / self.stride(), index % self.stride())
    }

    /// The four indexes beside `index`, in the order of [`Direction::ALL`].
    pub fn beside(&self, index: usize) -> [usize; Direction::ALL.len()] {
        let stride = self.stride();
        [index + 1, index + stride, index.wrapping_sub(1), index.wrapping_sub(stride)]
    }

    /// What is at `index`, which is closed from now on.
    pub fn close(&mut self, index: usize) -> u8 {
        self.cells.get_mut(index).map_or(Self::CLOSED, |cell| std::mem::replace(cell, Self::CLOSED))
    }
}
