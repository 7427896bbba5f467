//! The warehouse floor.

use std::fmt::{self, Write};

use super::{Position, Size};

/// One square of the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bay {
    /// Free to occupy.
    Clean,
    /// Burns 1 health each time it is occupied.
    Scorched,
}

impl Bay {
    /// The health it takes to occupy this bay.
    pub(crate) const fn burn(self) -> u32 {
        self as u32
    }

    /// The other kind of bay.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Clean => Self::Scorched,
            Self::Scorched => Self::Clean,
        }
    }
}

/// Why some rows are not a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are no bays.
    #[error("the grid is empty: it needs at least one bay")]
    Empty,
    /// A row is not as long as the first.
    #[error("row {row} has {found} bays, but row 0 has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A value is neither 0 nor 1.
    #[error("the bay at {position} is {value}, but a bay is 0 or 1")]
    #[non_exhaustive]
    NotABay {
        /// Where it is.
        position: Position,
        /// What stands there.
        value: u8,
    },
    /// There are more than [`Grid::MAX_BAYS`] bays.
    #[error("the grid has more bays than the limit of 16,777,216")]
    TooLarge,
    /// The health given with the rows is 0.
    #[error("the health must be at least 1")]
    NoHealth,
}

/// The side of the square of bays that one `u64` holds.
pub(crate) const TILE: usize = 8;

/// A rectangle of bays, never empty. The drone starts at the top left, and the exit is at the
/// bottom right.
///
/// ```
/// use safewalk::{Bay, Grid, Position};
///
/// let grid = Grid::from_rows(&[vec![0, 1], vec![0, 0]])?;
/// assert_eq!(grid.bay(Position::new(0, 1)), Some(Bay::Scorched));
/// assert_eq!(grid.to_string(), ".#\n..\n");
/// # Ok::<(), safewalk::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// Scorched bays as 8x8 tiles, a byte a row, so the solver can flood 64 bays at a time.
    /// Bits past the edge of the grid are 0.
    tiles: Vec<u64>,
}

impl Grid {
    /// The most bays a grid can have, in any shape.
    pub const MAX_BAYS: usize = 1 << 24;

    /// A grid from rows of 0 (clean) and 1 (scorched).
    pub fn from_rows(rows: &[Vec<u8>]) -> Result<Self, GridError> {
        let expected = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|bays| bays.len() != expected) {
            let found = rows[row].len();
            return Err(GridError::Ragged { row, found, expected });
        }
        Self::pack(Size::new(rows.len(), expected), rows.iter().map(Vec::as_slice))
    }

    /// A grid of `size` whose bays `bay_at` chooses, in reading order.
    pub fn from_fn(size: Size, mut bay_at: impl FnMut(Position) -> Bay) -> Result<Self, GridError> {
        let mut grid = Self::clean(size)?;
        for position in size.positions() {
            grid.set(position, bay_at(position));
        }
        Ok(grid)
    }

    /// A grid from its values in reading order.
    pub(crate) fn from_flat(cols: usize, values: &[u8]) -> Result<Self, GridError> {
        let rows = values.len().checked_div(cols).ok_or(GridError::Empty)?;
        Self::pack(Size::new(rows, cols), values.chunks_exact(cols))
    }

    fn clean(size: Size) -> Result<Self, GridError> {
        match size.bays() {
            0 => Err(GridError::Empty),
            bays if bays > Self::MAX_BAYS => Err(GridError::TooLarge),
            _ => {
                let tiles = vec![0; size.rows.div_ceil(TILE) * size.cols.div_ceil(TILE)];
                Ok(Self { size, tiles })
            }
        }
    }

    fn pack<'a>(size: Size, rows: impl Iterator<Item = &'a [u8]>) -> Result<Self, GridError> {
        /// Multiplying by this moves bit 0 of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;

        let mut grid = Self::clean(size)?;
        for (row, values) in rows.enumerate() {
            if values.iter().fold(0, |all, value| all | value) > 1 {
                let col = values.iter().take_while(|&&value| value <= 1).count();
                let (position, value) = (Position::new(row, col), values[col]);
                return Err(GridError::NotABay { position, value });
            }
            let (first, shift) = grid.locate(Position::new(row, 0));
            let (whole, rest) = values.as_chunks::<TILE>();
            let last = (!rest.is_empty())
                .then(|| rest.iter().rev().fold(0, |word, &value| word << 8 | u64::from(value)));
            let words = whole.iter().map(|&bytes| u64::from_le_bytes(bytes)).chain(last);
            for (tile, word) in grid.tiles[first..].iter_mut().zip(words) {
                *tile |= (word.wrapping_mul(GATHER) >> 56) << shift;
            }
        }
        Ok(grid)
    }

    /// The rows of 0 and 1 that [`Grid::from_rows`] takes.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        (0..self.size.rows).map(|row| self.row(row).collect()).collect()
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The bottom right bay.
    pub fn exit(&self) -> Position {
        Position::new(self.size.rows - 1, self.size.cols - 1)
    }

    /// The bay at `position`, or `None` off the grid.
    pub fn bay(&self, position: Position) -> Option<Bay> {
        self.size.contains(position).then(|| {
            let (tile, bit) = self.locate(position);
            if self.tiles[tile] >> bit & 1 == 1 { Bay::Scorched } else { Bay::Clean }
        })
    }

    /// Whether there is a scorched bay at `position`.
    pub fn is_scorched(&self, position: Position) -> bool {
        self.bay(position) == Some(Bay::Scorched)
    }

    /// The health it takes to occupy `position`: 1 if it is scorched, else 0.
    pub fn burn_at(&self, position: Position) -> u32 {
        self.is_scorched(position).into()
    }

    /// Changes one bay. A position off the grid changes nothing.
    pub fn set(&mut self, position: Position, bay: Bay) {
        if self.size.contains(position) {
            let (tile, bit) = self.locate(position);
            self.tiles[tile] = self.tiles[tile] & !(1 << bit) | u64::from(bay.burn()) << bit;
        }
    }

    pub(crate) fn scorched_bays(&self) -> u32 {
        self.tiles.iter().map(|tile| tile.count_ones()).sum()
    }

    /// One row's values, 0 or 1.
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = u8> {
        let (first, shift) = self.locate(Position::new(row, 0));
        let tiles = &self.tiles[first..];
        (0..self.size.cols).map(move |col| (tiles[col / TILE] >> (shift + col % TILE) & 1) as u8)
    }

    pub(crate) fn tile_rows(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.tiles.chunks_exact(self.size.cols.div_ceil(TILE))
    }

    /// The tile that holds `position`, and its bit there.
    fn locate(&self, Position { row, col }: Position) -> (usize, usize) {
        let tile = row / TILE * self.size.cols.div_ceil(TILE) + col / TILE;
        (tile, row % TILE * TILE + col % TILE)
    }
}

/// Rows of `.` and `#`, as in a level file.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size.rows {
            for value in self.row(row) {
                f.write_char(if value == 1 { '#' } else { '.' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}\n{self}", self.size)
    }
}
