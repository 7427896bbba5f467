//! A mission in the making, and what can be seen of it without solving it.

use std::ops::{Index, IndexMut};

use pathfinding::prelude::bfs_reach;

use crate::puzzle::{Map, Position, Size, Tile};

const SMALLEST_SLICK: usize = 3;
const MOST_OIL: usize = 6;
/// The fewest moves between the start and the exit.
const SHORTEST_CROSSING: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    pub size: Size,
    tiles: Vec<Tile>,
}

impl Layout {
    pub fn clean(size: Size) -> Self {
        Self { size, tiles: vec![Tile::Clean; size.bays()] }
    }

    pub fn from_fn(size: Size, tile_at: impl FnMut(Position) -> Tile) -> Self {
        Self { size, tiles: size.positions().map(tile_at).collect() }
    }

    pub fn swap(&mut self, one: Position, other: Position) {
        self.tiles.swap(self.size.index_of(one), self.size.index_of(other));
    }

    pub fn map(&self) -> Map {
        Map::mission(self.size, |at| self[at]).expect("edits keep one start, one exit and the kit")
    }

    /// A copy with `tile` in each of `bays`.
    pub fn with(&self, bays: &[Position], tile: Tile) -> Self {
        let mut layout = self.clone();
        for &at in bays {
            layout[at] = tile;
        }
        layout
    }

    /// In reading order.
    pub fn bays(&self, holds: impl Fn(Tile) -> bool) -> Vec<Position> {
        self.size.positions().filter(|&at| holds(self[at])).collect()
    }

    pub fn count(&self, holds: impl Fn(Tile) -> bool) -> usize {
        self.tiles.iter().filter(|&&tile| holds(tile)).count()
    }

    pub fn beside(&self, at: Position) -> Vec<Position> {
        self.size.neighbours(at).map(|(_, next)| next).collect()
    }

    pub fn is_on_edge(&self, at: Position) -> bool {
        self.size.neighbours(at).count() < 4
    }

    /// Whether the exit is in the outer wall and away from the start, the oil is one slick, and
    /// the fittings are spread over the floor.
    pub fn is_well_laid_out(&self) -> bool {
        let [start, exit] = [Tile::Start, Tile::Exit].map(|end| self.bays(|tile| tile == end)[0]);
        self.is_on_edge(exit)
            && start.distance(exit) >= SHORTEST_CROSSING
            && self.has_one_slick_at_most()
            && self.is_filled()
    }

    fn has_one_slick_at_most(&self) -> bool {
        let oil = self.bays(|tile| tile == Tile::Oil);
        let Some(&first) = oil.first() else { return true };
        let onward =
            |&at: &Position| self.beside(at).into_iter().filter(|&at| self[at] == Tile::Oil);
        (SMALLEST_SLICK..=MOST_OIL).contains(&oil.len())
            && bfs_reach(first, onward).count() == oil.len()
    }

    /// Whether each quarter of the floor has somewhere to go. A middle row or column is in none.
    fn is_filled(&self) -> bool {
        let side = |at: usize, length: usize| (2 * at + 1).cmp(&length);
        let mut quarters: Vec<_> = self
            .bays(is_placed)
            .iter()
            .map(|at| [side(at.row, self.size.rows), side(at.col, self.size.cols)])
            .filter(|sides| sides.iter().all(|side| side.is_ne()))
            .collect();
        quarters.sort_unstable();
        quarters.dedup();
        quarters.len() == 4
    }

    /// How much there is to take in: 1 for a flame or a rack, 3 if it has none of its kind beside
    /// it, and 15 for a fitting.
    pub fn clutter(&self) -> u32 {
        let is_alone = |at| self.size.neighbours(at).all(|(_, next)| self[next] != self[at]);
        let obstacles =
            self.bays(is_obstacle).into_iter().map(|at| if is_alone(at) { 3 } else { 1 });
        obstacles.sum::<u32>() + 15 * self.count(Tile::acts_once) as u32
    }
}

pub fn is_obstacle(tile: Tile) -> bool {
    matches!(tile, Tile::Scorched | Tile::Rack)
}

/// Whether `tile` is the start, the exit, or a fitting that acts once.
pub fn is_placed(tile: Tile) -> bool {
    tile.acts_once() || matches!(tile, Tile::Start | Tile::Exit)
}

impl Index<Position> for Layout {
    type Output = Tile;

    fn index(&self, at: Position) -> &Tile {
        &self.tiles[self.size.index_of(at)]
    }
}

impl IndexMut<Position> for Layout {
    fn index_mut(&mut self, at: Position) -> &mut Tile {
        &mut self.tiles[self.size.index_of(at)]
    }
}
