//! A floor under either set of rules.

use std::fmt::{self, Write};
use std::iter;
use std::sync::Arc;

use super::{Direction, Grid, Position, Rules, Size, Tile};

/// Why some tiles are not a mission.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// There are no bays.
    #[error("the map is empty: it needs at least one bay")]
    Empty,
    /// A side is past [`Map::MAX_MISSION`].
    #[error("this mission is {size}, past the limit of {}", Map::MAX_MISSION)]
    #[non_exhaustive]
    TooLarge {
        /// The size asked for.
        size: Size,
    },
    /// There are more than [`Map::MAX_FITTINGS`] fittings that act once.
    #[error("past the limit of {} beacons, pads, valves and tinder together", Map::MAX_FITTINGS)]
    #[non_exhaustive]
    TooManyFittings {
        /// The first one too many.
        at: Position,
    },
    /// There are two starts, or two exits.
    #[error("a second {tile}: a mission has at most one")]
    #[non_exhaustive]
    Twice {
        /// Which of the two.
        tile: Tile,
        /// The second.
        at: Position,
    },
    /// A corner serves as the start or the exit, and holds something else.
    #[error("with no `{}`, this corner is the {serves_as}, so it must be `.` or `#`, not the {tile}", serves_as.symbol())]
    #[non_exhaustive]
    CornerTaken {
        /// The start or the exit.
        serves_as: Tile,
        /// What stands there.
        tile: Tile,
        /// The corner.
        at: Position,
    },
}

/// A classic grid, or a mission's tiles. It is always well formed, and cheap to clone.
///
/// ```
/// use safewalk::{Map, Position, Size, Tile};
///
/// let tiles = [Tile::Exit, Tile::Beacon, Tile::Start];
/// let map = Map::mission(Size::new(1, 3), |at| tiles[at.col])?;
/// assert_eq!((map.start(), map.to_string()), (Position::new(0, 2), "EBS\n".to_owned()));
/// # Ok::<(), safewalk::MapError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Map(Kind);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Classic(Arc<Grid>),
    Mission(Arc<Tiles>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Tiles {
    size: Size,
    /// In reading order.
    tiles: Vec<Tile>,
    start: Position,
    exit: Position,
}

impl Map {
    /// The largest mission.
    pub const MAX_MISSION: Size = Size::new(32, 32);

    /// The most beacons, pads, valves and tinder that a mission has together.
    pub const MAX_FITTINGS: usize = 24;

    /// A mission of `size` whose tiles `tile_at` chooses, in reading order. Without a
    /// [`Tile::Start`] or a [`Tile::Exit`], the classic corner serves.
    pub fn mission(size: Size, tile_at: impl FnMut(Position) -> Tile) -> Result<Self, MapError> {
        if size.bays() == 0 {
            return Err(MapError::Empty);
        }
        if size.rows > Self::MAX_MISSION.rows || size.cols > Self::MAX_MISSION.cols {
            return Err(MapError::TooLarge { size });
        }
        let tiles: Vec<_> = size.positions().map(tile_at).collect();
        let placed = || size.positions().zip(tiles.iter().copied());
        let end = |serves_as: Tile, corner: Position| {
            let mut marked = placed().filter(|&(_, tile)| tile == serves_as).map(|(at, _)| at);
            match (marked.next(), marked.next(), tiles[size.index_of(corner)]) {
                (_, Some(at), _) => Err(MapError::Twice { tile: serves_as, at }),
                (Some(at), None, _) => Ok(at),
                (None, _, Tile::Clean | Tile::Scorched) => Ok(corner),
                (None, _, tile) => Err(MapError::CornerTaken { serves_as, tile, at: corner }),
            }
        };
        let start = end(Tile::Start, Position::START)?;
        let exit = end(Tile::Exit, Position::new(size.rows - 1, size.cols - 1))?;
        let one_too_many = placed().filter(|(_, tile)| tile.acts_once()).nth(Self::MAX_FITTINGS);
        match one_too_many {
            Some((at, _)) => Err(MapError::TooManyFittings { at }),
            None => Ok(Self(Kind::Mission(Arc::new(Tiles { size, tiles, start, exit })))),
        }
    }

    /// The rules it is flown by.
    pub fn rules(&self) -> Rules {
        match self.0 {
            Kind::Classic(_) => Rules::Classic,
            Kind::Mission(_) => Rules::Mission,
        }
    }

    /// Its grid, for the classic solvers; `None` for a mission, which they would get wrong.
    pub fn classic(&self) -> Option<&Grid> {
        match &self.0 {
            Kind::Classic(grid) => Some(grid),
            Kind::Mission(_) => None,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        match &self.0 {
            Kind::Classic(grid) => grid.size(),
            Kind::Mission(mission) => mission.size,
        }
    }

    /// Where the drone begins.
    pub fn start(&self) -> Position {
        match &self.0 {
            Kind::Classic(_) => Position::START,
            Kind::Mission(mission) => mission.start,
        }
    }

    /// Where it must end.
    pub fn exit(&self) -> Position {
        match &self.0 {
            Kind::Classic(grid) => grid.exit(),
            Kind::Mission(mission) => mission.exit,
        }
    }

    /// The tile at `at`, or `None` off the map.
    pub fn tile(&self, at: Position) -> Option<Tile> {
        match &self.0 {
            Kind::Classic(grid) => grid.bay(at).map(Tile::from),
            Kind::Mission(mission) => {
                mission.size.contains(at).then(|| mission.tiles[mission.size.index_of(at)])
            }
        }
    }

    /// Whether there is a scorched bay at `at`.
    pub fn is_scorched(&self, at: Position) -> bool {
        self.tile(at) == Some(Tile::Scorched)
    }

    /// Each bay that holds `tile`, in reading order.
    pub fn bays_of(&self, tile: Tile) -> impl Iterator<Item = Position> {
        self.bays_where(move |held| held == tile)
    }

    /// Each bay whose tile is `wanted`, in reading order.
    pub(crate) fn bays_where(
        &self,
        wanted: impl Fn(Tile) -> bool,
    ) -> impl Iterator<Item = Position> {
        // A classic grid can be vast, and every move asks what catches on it.
        let may_hold = self.classic().is_none() || wanted(Tile::Clean) || wanted(Tile::Scorched);
        let searched = if may_hold { self.size() } else { Size::new(0, 0) };
        searched.positions().filter(move |&at| self.tile(at).is_some_and(&wanted))
    }

    /// Where a move from `from` leads, or `None` if that is solid or off the map.
    pub fn ahead(&self, from: Position, direction: Direction) -> Option<Position> {
        self.step_unless(from, direction, Tile::is_solid)
    }

    /// The bays that a valve at `valve` would wet: its row and column, as far as a rack.
    pub fn reach(&self, valve: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let flow = move |&at: &Position| self.step_unless(at, direction, Tile::stops_water);
            iter::successors(Some(valve), flow).skip(1)
        })
    }

    fn step_unless(
        &self,
        from: Position,
        way: Direction,
        stops: fn(Tile) -> bool,
    ) -> Option<Position> {
        self.size().step(from, way).filter(|&to| !self.tile(to).is_some_and(stops))
    }

    /// Changes a bay of a mission in flight. Nothing in the rules changes a classic grid.
    pub(super) fn set(&mut self, at: Position, tile: Tile) {
        if let Kind::Mission(mission) = &mut self.0 {
            let index = mission.size.index_of(at);
            Arc::make_mut(mission).tiles[index] = tile;
        }
    }
}

impl From<Grid> for Map {
    fn from(grid: Grid) -> Self {
        Self(Kind::Classic(Arc::new(grid)))
    }
}

/// Rows of symbols, as in a level file.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Classic(grid) => grid.fmt(f),
            Kind::Mission(mission) => {
                for row in mission.tiles.chunks(mission.size.cols) {
                    row.iter().try_for_each(|tile| f.write_char(tile.symbol()))?;
                    f.write_char('\n')?;
                }
                Ok(())
            }
        }
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map {} {}\n{self}", self.rules(), self.size())
    }
}
