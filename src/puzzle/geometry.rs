//! Positions, directions and sizes.

use std::fmt;
use std::str::FromStr;

/// Where a bay is, counted from 0 at the top left. Positions sort in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows down from the top.
    pub row: usize,
    /// Columns in from the left.
    pub col: usize,
}

impl Position {
    /// The top left bay, where every crossing begins.
    pub const START: Self = Self::new(0, 0);

    /// The position at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The moves to `other` across an open floor.
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The way a move goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
    /// To the row before.
    Up,
}

impl Direction {
    /// Every direction, in the order that breaks ties between equally good routes.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The direction that takes this move back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Up => "up",
        })
    }
}

/// The rows and columns of a grid, written `12x20`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many rows.
    pub rows: usize,
    /// How many bays in each row.
    pub cols: usize,
}

impl Size {
    /// The largest grid that can be played, edited, generated or graded.
    pub const MAX_PLAYABLE: Self = Self::new(256, 256);

    /// A size of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// How many bays it holds.
    pub const fn bays(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether it has a bay, and neither side is past [`Size::MAX_PLAYABLE`].
    pub const fn is_playable(self) -> bool {
        self.bays() > 0
            && self.rows <= Self::MAX_PLAYABLE.rows
            && self.cols <= Self::MAX_PLAYABLE.cols
    }

    /// Whether `position` lies inside.
    pub const fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    /// Where one move from `from` leads, or `None` if that is outside.
    pub fn step(self, from: Position, direction: Direction) -> Option<Position> {
        let Position { row, col } = from;
        let to = match direction {
            Direction::Right => Position::new(row, col.checked_add(1)?),
            Direction::Down => Position::new(row.checked_add(1)?, col),
            Direction::Left => Position::new(row, col.checked_sub(1)?),
            Direction::Up => Position::new(row.checked_sub(1)?, col),
        };
        self.contains(to).then_some(to)
    }

    /// Each move that can be made from `from`, and where it leads.
    pub fn neighbours(self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(from, direction)?)))
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }

    /// Where `position` comes in reading order, for tables with an entry a bay.
    pub const fn index_of(self, position: Position) -> usize {
        position.row * self.cols + position.col
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Text that is not a playable size.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a size is rows x columns, such as 12x20, from 1x1 to {}", Size::MAX_PLAYABLE)]
#[non_exhaustive]
pub struct SizeError;

impl FromStr for Size {
    type Err = SizeError;

    /// Reads a playable size.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(SizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        let size = Self::new(side(rows)?, side(cols)?);
        size.is_playable().then_some(size).ok_or(SizeError)
    }
}
