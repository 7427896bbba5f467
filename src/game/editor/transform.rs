//! Changes to a whole map.

use safewalk::{Map, Position, Puzzle, Rules, Size, Tile};

use super::builder::{ENDS, MapBuilder, Refusal, corner_of, place_of};
use crate::game::fittings;
use crate::game::wording::counted;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Transform {
    #[strum(to_string = "starting blank")]
    Clear,
    /// Swaps clean and scorched bays, and leaves fittings alone.
    #[strum(to_string = "inverting")]
    Invert,
    #[strum(to_string = "the flip left to right")]
    FlipAcross,
    #[strum(to_string = "the flip top to bottom")]
    FlipDown,
    #[strum(to_string = "transposing")]
    Transpose,
    /// Keeps the top left; new bays are clean. A start or exit that is cut off goes to its corner.
    #[strum(to_string = "resizing")]
    Resize(Size),
    /// A copy of this row goes under it, so that no wall is opened. It copies only what walls are
    /// made of: fire, and what is solid or catches.
    #[strum(to_string = "inserting a row after row {0}")]
    InsertRow(usize),
    #[strum(to_string = "inserting a column after column {0}")]
    InsertColumn(usize),
    #[strum(to_string = "deleting row {0}")]
    DeleteRow(usize),
    #[strum(to_string = "deleting column {0}")]
    DeleteColumn(usize),
    #[strum(to_string = "the change to {0} rules")]
    Rules(Rules),
}

impl Transform {
    /// Changes the map of `level`. Its locks go with their bays.
    pub fn apply(self, level: &mut Puzzle) -> Result<(), Refusal> {
        let map = self.of(&level.map)?;
        let is_locked = |&at: &Position| {
            let is_new = self.is_inserted(at) || self == Self::Clear;
            !is_new && level.locked.contains(&self.source(at, level.map.size()))
        };
        level.locked = map.size().positions().filter(is_locked).collect();
        if self == Self::Clear || map.classic().is_some() {
            level.pins.clear();
        }
        level.map = map;
        Ok(())
    }

    fn is_inserted(self, at: Position) -> bool {
        matches!(self, Self::InsertRow(row) if at.row == row + 1)
            || matches!(self, Self::InsertColumn(col) if at.col == col + 1)
    }

    pub fn of(self, map: &Map) -> Result<Map, Refusal> {
        let Size { rows, cols } = map.size();
        let size = match self {
            Self::Transpose => Size::new(cols, rows),
            Self::Resize(size) => size,
            Self::InsertRow(_) => Size::new(rows + 1, cols),
            Self::InsertColumn(_) => Size::new(rows, cols + 1),
            Self::DeleteRow(_) => Size::new(rows - 1, cols),
            Self::DeleteColumn(_) => Size::new(rows, cols - 1),
            _ => map.size(),
        };
        let rules = if let Self::Rules(rules) = self { rules } else { map.rules() };
        let old = |at| map.tile(self.source(at, map.size())).unwrap_or(Tile::Clean);
        let mut builder = MapBuilder::new(rules, size, |at| match (self, old(at)) {
            (Self::Clear, _) | (Self::Invert, Tile::Scorched) => Tile::Clean,
            (Self::Invert, Tile::Clean) => Tile::Scorched,
            (Self::Rules(Rules::Classic), tile) if tile != Tile::Scorched => Tile::Clean,
            (_, tile) if tile == Tile::Scorched || tile.is_solid() || tile.catches() => tile,
            _ if self.is_inserted(at) => Tile::Clean,
            (_, tile) => tile,
        });
        if rules == Rules::Mission && matches!(self, Self::FlipAcross | Self::FlipDown) {
            self.carry_ends(map, &mut builder)?;
        }
        builder.build()
    }

    /// The bay of the old map, of `size`, that comes to be at `at`.
    fn source(self, at: Position, size: Size) -> Position {
        match self {
            Self::FlipAcross => Position::new(at.row, size.cols - 1 - at.col),
            Self::FlipDown => Position::new(size.rows - 1 - at.row, at.col),
            Self::Transpose => Position::new(at.col, at.row),
            Self::InsertRow(row) if at.row > row => Position::new(at.row - 1, at.col),
            Self::InsertColumn(col) if at.col > col => Position::new(at.row, at.col - 1),
            Self::DeleteRow(row) if at.row >= row => Position::new(at.row + 1, at.col),
            Self::DeleteColumn(col) if at.col >= col => Position::new(at.row, at.col + 1),
            _ => at,
        }
    }

    /// A flipped mission is the same puzzle, so an end that a corner served for goes with it.
    fn carry_ends(self, map: &Map, builder: &mut MapBuilder) -> Result<(), Refusal> {
        for end in ENDS {
            let from = place_of(end, map);
            let to = self.source(from, map.size());
            if to != from && map.is_scorched(from) {
                return Err(Refusal::ScorchedEnd(end));
            } else if to != from {
                builder.move_end(end, to);
            }
        }
        Ok(())
    }
}

/// What a mission has that a classic level cannot, such as `2 beacons`.
pub fn lost_as_classic(level: &Puzzle) -> Vec<String> {
    let map = &level.map;
    let fittings = fittings::on(map).map(|kind| match map.bays_of(kind).count() {
        count if fittings::row(kind).is_uncountable => {
            format!("{} of {kind}", counted(count, "bay"))
        }
        count => fittings::counted(kind, count),
    });
    let moved = ENDS.into_iter().filter(|&end| place_of(end, map) != corner_of(end, map.size()));
    let moved = moved.map(|end| format!("the {end} at {}", place_of(end, map)));
    let pins = (!level.pins.is_empty()).then(|| counted(level.pins.len(), "pin"));
    fittings.chain(moved).chain(pins).collect()
}

#[cfg(test)]
mod tests {
    use safewalk::Solver;

    use super::*;
    use crate::game::testing::{level, random_missions};

    #[test]
    fn each_transform_moves_the_bays() {
        let (classic, mission) = (level("##.\n...").map, level("rules: mission\n.#B\nRE~").map);
        for (transform, grid, map) in [
            (Transform::Clear, "... ...", "... ..."),
            (Transform::Invert, "..# ###", "#.B RE~"),
            (Transform::FlipAcross, ".## ...", "B#S ~ER"),
            (Transform::FlipDown, "... ##.", "RE~ S#B"),
            (Transform::Transpose, "#. #. ..", ".R #E B~"),
            (Transform::Resize(Size::new(1, 4)), "##..", ".#B."),
            (Transform::InsertRow(1), "##. ... ...", ".#B RE~ R.~"),
            (Transform::InsertColumn(1), "###. ....", ".##B RE.~"),
            (Transform::DeleteColumn(2), "## ..", ".# RE"),
            (Transform::Rules(Rules::Classic), "##. ...", ".#. ..."),
        ] {
            for (before, after) in [(&classic, grid), (&mission, map)] {
                let rows = transform.of(before).unwrap().to_string().replace('\n', " ");
                assert_eq!(rows.trim(), after, "{transform}");
            }
        }
    }

    #[test]
    fn a_lock_goes_with_its_bay() {
        use Transform::*;
        for transform in [
            Clear,
            FlipAcross,
            FlipDown,
            Transpose,
            InsertRow(0),
            InsertRow(1),
            InsertColumn(1),
            DeleteRow(0),
            DeleteRow(1),
            DeleteColumn(0),
            Resize(Size::new(1, 2)),
            Resize(Size::new(4, 9)),
        ] {
            let mut level = level("rules: mission\n.....\n.B...\n.....");
            level.locked = level.map.bays_of(Tile::Beacon).collect();
            transform.apply(&mut level).unwrap();
            assert_eq!(level.locked, level.map.bays_of(Tile::Beacon).collect(), "{transform}");
        }
    }

    #[test]
    fn a_mirrored_mission_is_the_same_puzzle() {
        let answer = |map: &Map| {
            Solver::new().solve(map, None).unwrap().map(|optimal| (optimal.needed, optimal.cost))
        };
        for map in random_missions(300).map(|level| level.map) {
            for transform in [Transform::FlipAcross, Transform::FlipDown, Transform::Transpose] {
                match transform.of(&map) {
                    Ok(mirrored) => assert_eq!(answer(&mirrored), answer(&map), "{map:?}"),
                    Err(Refusal::ScorchedEnd(end)) => assert!(map.is_scorched(place_of(end, &map))),
                    Err(other) => panic!("{other} for {map:?}"),
                }
            }
        }
    }
}
