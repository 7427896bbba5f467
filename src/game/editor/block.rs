//! A rectangle of bays, copied or being moved.

use safewalk::{Map, Position, Puzzle, Size, Tile};

use super::builder::{ENDS, MapBuilder, Refusal};

/// A rectangle of a map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub corner: Position,
    pub size: Size,
}

impl Area {
    pub fn between(a: Position, b: Position) -> Self {
        let corner = Position::new(a.row.min(b.row), a.col.min(b.col));
        Self { corner, size: Size::new(a.row.abs_diff(b.row) + 1, a.col.abs_diff(b.col) + 1) }
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        let corner = self.corner;
        self.size.positions().map(move |at| Position::new(corner.row + at.row, corner.col + at.col))
    }
}

#[derive(Debug, Clone)]
pub struct Block {
    size: Size,
    tiles: Vec<Tile>,
    /// What it leaves clean, if it is being moved.
    lifted_from: Option<Area>,
}

impl Block {
    /// A marked start or exit is copied as a clean bay, since there is only one of each.
    pub fn copied(map: &Map, area: Area) -> Self {
        let copy = |at| map.tile(at).filter(|tile| !ENDS.contains(tile)).unwrap_or(Tile::Clean);
        Self { size: area.size, tiles: area.positions().map(copy).collect(), lifted_from: None }
    }

    pub fn lifted(map: &Map, area: Area) -> Self {
        let tiles = area.positions().filter_map(|at| map.tile(at)).collect();
        Self { size: area.size, tiles, lifted_from: Some(area) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// What an undo would call putting it down.
    pub fn name(&self) -> String {
        let verb = if self.lifted_from.is_some() { "moving" } else { "pasting" };
        format!("{verb} a block of {}", self.size)
    }

    /// With its top left as near `at` as keeps all of it within `room`.
    pub fn area_near(&self, at: Position, room: Size) -> Area {
        let row = at.row.min(room.rows.saturating_sub(self.size.rows));
        let col = at.col.min(room.cols.saturating_sub(self.size.cols));
        Area { corner: Position::new(row, col), size: self.size }
    }

    /// Puts it down near `at`. A block that is moved takes its locks along.
    pub fn put_down(&self, level: &mut Puzzle, at: Position) -> Result<(), Refusal> {
        level.map = self.onto(&level.map, at)?;
        let Some(from) = self.lifted_from else { return Ok(()) };
        let locks = Vec::from_iter(from.positions().map(|at| level.locked.remove(&at)));
        for (at, is_locked) in self.area_near(at, level.map.size()).positions().zip(locks) {
            _ = if is_locked { level.locked.insert(at) } else { level.locked.remove(&at) };
        }
        Ok(())
    }

    fn onto(&self, map: &Map, at: Position) -> Result<Map, Refusal> {
        let room = map.size();
        if self.size.rows > room.rows || self.size.cols > room.cols {
            return Err(Refusal::NoRoom(self.size));
        }
        let mut builder = MapBuilder::of(map);
        for at in self.lifted_from.into_iter().flat_map(Area::positions) {
            builder.clear(at);
        }
        for (at, &tile) in self.area_near(at, room).positions().zip(&self.tiles) {
            builder.put(at, tile)?;
        }
        builder.build()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::level;

    #[test]
    fn a_move_takes_the_start_along_and_a_copy_leaves_it() {
        let map = level("rules: mission\nSB...\n....E").map;
        let area = Area::between(Position::new(0, 1), Position::START);
        let put = |block: Block, row, col| {
            block.onto(&map, Position::new(row, col)).map(|map| map.to_string())
        };
        assert_eq!(put(Block::lifted(&map, area), 0, 1).unwrap(), ".SB..\n....E\n");
        assert_eq!(put(Block::copied(&map, area), 0, 9).unwrap(), "SB..B\n....E\n");
        assert_eq!(put(Block::lifted(&map, area), 1, 3), Err(Refusal::Occupied(Tile::Exit)));
    }

    #[test]
    fn a_block_that_a_level_cannot_hold_is_refused() {
        let map = level("rules: mission\n.B.").map;
        let block = Block::copied(&map, Area::between(Position::START, map.exit()));
        let onto = |rows| block.onto(&level(rows).map, Position::START);
        assert_eq!(onto("..\n.."), Err(Refusal::NoRoom(Size::new(1, 3))));
        assert_eq!(onto("...."), Err(Refusal::NotClassic(Tile::Beacon)));
    }
}
