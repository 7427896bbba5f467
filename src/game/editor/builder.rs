//! Making a map out of edited tiles, or saying why they make none.

use safewalk::{Bay, Grid, Map, MapError, Position, Rules, Size, Tile};

/// Why an edit is not made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the {end} is this corner, so no {tile} can go at {at}")]
    Corner { end: Tile, tile: Tile, at: Position },
    #[error("the {0} is in the way; move it first")]
    Occupied(Tile),
    #[error("the {0} is scorched, which it can be only in its own corner")]
    ScorchedEnd(Tile),
    #[error("{0} is past the limit of {limit}", limit = Size::MAX_PLAYABLE)]
    TooLarge(Size),
    #[error("a block of {0} does not fit in this level")]
    NoRoom(Size),
    #[error("a level needs at least one bay")]
    Empty,
    #[error("only a mission can hold the {0}")]
    NotClassic(Tile),
    #[error(transparent)]
    Mission(MapError),
}

impl From<MapError> for Refusal {
    fn from(error: MapError) -> Self {
        match error {
            MapError::CornerTaken { serves_as, tile, at, .. } => {
                Self::Corner { end: serves_as, tile, at }
            }
            error => Self::Mission(error),
        }
    }
}

/// The two tiles that are moved, and never copied or painted over.
pub const ENDS: [Tile; 2] = [Tile::Start, Tile::Exit];

/// Where `end` is on `map`, whether a symbol marks it or its corner serves.
pub fn place_of(end: Tile, map: &Map) -> Position {
    if end == Tile::Start { map.start() } else { map.exit() }
}

/// The corner that serves as `end` where no symbol marks it.
pub fn corner_of(end: Tile, size: Size) -> Position {
    if end == Tile::Start { Position::START } else { Position::new(size.rows - 1, size.cols - 1) }
}

/// Tiles in the middle of an edit, which need not make a map until it is over.
pub struct MapBuilder {
    rules: Rules,
    size: Size,
    tiles: Vec<Tile>,
}

impl MapBuilder {
    pub fn new(rules: Rules, size: Size, tile_at: impl FnMut(Position) -> Tile) -> Self {
        Self { rules, size, tiles: size.positions().map(tile_at).collect() }
    }

    pub fn of(map: &Map) -> Self {
        Self::new(map.rules(), map.size(), |at| map.tile(at).unwrap_or(Tile::Clean))
    }

    /// Passes over a marked start or exit, which would otherwise jump to its corner. One that is
    /// in its own corner can be painted clean or scorched.
    pub fn paint(&mut self, at: Position, tile: Tile) {
        let under = &mut self.tiles[self.size.index_of(at)];
        let can_replace =
            matches!(tile, Tile::Clean | Tile::Scorched) && at == corner_of(*under, self.size);
        if !ENDS.contains(under) || can_replace {
            *under = tile;
        }
    }

    /// As `paint`, but nothing may be lost under a marked start or exit.
    pub fn put(&mut self, at: Position, tile: Tile) -> Result<(), Refusal> {
        let under = &mut self.tiles[self.size.index_of(at)];
        match (ENDS.contains(under), tile) {
            (false, _) => *under = tile,
            (true, Tile::Clean) => {}
            (true, _) => return Err(Refusal::Occupied(*under)),
        }
        Ok(())
    }

    /// Even of a start or an exit.
    pub fn clear(&mut self, at: Position) {
        self.tiles[self.size.index_of(at)] = Tile::Clean;
    }

    /// Puts `end` on `to`, in place of what is there. In its own corner it needs no symbol.
    pub fn move_end(&mut self, end: Tile, to: Position) {
        if let Some(old) = self.tiles.iter_mut().find(|tile| **tile == end) {
            *old = Tile::Clean;
        }
        let is_in_corner = to == corner_of(end, self.size);
        self.tiles[self.size.index_of(to)] = if is_in_corner { Tile::Clean } else { end };
    }

    pub fn build(self) -> Result<Map, Refusal> {
        let tile_at = |at| self.tiles[self.size.index_of(at)];
        if self.tiles.is_empty() {
            return Err(Refusal::Empty);
        }
        if self.rules == Rules::Mission {
            return Ok(Map::mission(self.size, tile_at)?);
        }
        if !self.size.is_playable() {
            return Err(Refusal::TooLarge(self.size));
        }
        let is_fitting = |tile: &&Tile| !matches!(tile, Tile::Clean | Tile::Scorched);
        if let Some(&fitting) = self.tiles.iter().find(is_fitting) {
            return Err(Refusal::NotClassic(fitting));
        }
        let bay_at = |at| if tile_at(at) == Tile::Clean { Bay::Clean } else { Bay::Scorched };
        Grid::from_fn(self.size, bay_at).map(Map::from).map_err(|_| Refusal::Empty)
    }
}
