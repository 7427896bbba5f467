//! The table of tiles, and fittings in words: what one is called, and what a move did with it.

mod figure;
mod landing;
mod table;

use safewalk::{Map, Position, Step, Tile};

pub use figure::{Figure, Ink, Shape, Weight};
pub use landing::{Landing, caught};
pub use table::row;

/// Whether it is more than a clean or scorched bay, a start or an exit.
pub fn is_fitting(tile: Tile) -> bool {
    !matches!(tile, Tile::Clean | Tile::Scorched | Tile::Start | Tile::Exit)
}

/// Every kind of fitting. A plain wall comes last, as it needs the least explaining.
pub fn kinds() -> impl Iterator<Item = Tile> {
    let all = Tile::ALL.iter().copied().filter(|&tile| is_fitting(tile));
    all.clone().filter(|tile| !tile.stops_water()).chain(all.filter(|tile| tile.stops_water()))
}

/// The kinds that `map` has.
pub fn on(map: &Map) -> impl Iterator<Item = Tile> {
    kinds().filter(|&kind| map.bays_of(kind).next().is_some())
}

/// Every tile, in the order of the editor's palette.
pub fn palette() -> Vec<Tile> {
    let fittings = Tile::ALL.iter().copied().filter(|&tile| is_fitting(tile));
    [Tile::Scorched]
        .into_iter()
        .chain(fittings)
        .chain([Tile::Start, Tile::Exit, Tile::Clean])
        .collect()
}

/// `2 pads`, `3 oil`.
pub fn counted(kind: Tile, count: usize) -> String {
    let plural = if count == 1 || row(kind).is_uncountable { "" } else { "s" };
    format!("{count} {kind}{plural}")
}

pub fn introduction(tile: Tile) -> &'static str {
    row(tile).introduction
}

/// What stands at `at` as the level begins, told from others of its kind: `pad`, `left pad`.
pub fn name(map: &Map, at: Position) -> String {
    let tile = match map.tile(at).unwrap_or(Tile::Clean) {
        _ if at == map.exit() => return Tile::Exit.to_string(),
        tile if row(tile).counts_as_one => return tile.to_string(),
        tile if is_fitting(tile) => tile,
        _ => return format!("bay {},{}", at.row, at.col),
    };
    let alike = Vec::from_iter(map.bays_of(tile));
    match side_of(at, &alike) {
        _ if alike.len() == 1 => tile.to_string(),
        Some(side) => format!("{side} {tile}"),
        None if alike.iter().filter(|&&one| side_of(one, &alike).is_none()).count() == 1 => {
            format!("inner {tile}")
        }
        None => format!("{tile} {},{}", at.row, at.col),
    }
}

/// Names of directions, each with its step in rows and columns.
type Bearings = [(&'static str, isize, isize); 4];

const SIDES: Bearings = [("left", 0, -1), ("right", 0, 1), ("top", -1, 0), ("low", 1, 0)];
const CORNERS: Bearings =
    [("top-left", -1, -1), ("top-right", -1, 1), ("low-left", 1, -1), ("low-right", 1, 1)];

/// The side, or else the corner, towards which `at` stands out most from the rest of `alike`.
fn side_of(at: Position, alike: &[Position]) -> Option<&'static str> {
    let lead = |(name, down, right)| {
        let reach = |of: Position| of.row as isize * down + of.col as isize * right;
        let furthest =
            alike.iter().filter(|&&other| other != at).map(|&other| reach(other)).max()?;
        (reach(at) > furthest).then(|| (name, reach(at) - furthest))
    };
    let best =
        |bearings: Bearings| bearings.into_iter().filter_map(lead).max_by_key(|&(_, lead)| lead);
    best(SIDES).or_else(|| best(CORNERS)).map(|(name, _)| name)
}

/// Whether the move spent a pad or a valve for nothing.
pub fn is_waste(step: &Step) -> bool {
    matches!(Landing::of(step), Landing::Refilled(0) | Landing::Doused([]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::flight::Act;
    use crate::game::testing::{flight, level};

    #[test]
    fn a_fitting_is_named_by_the_side_that_sets_it_apart() {
        let map = level("rules: mission\n.B...B.\n...B..P\n.......\n...B...").map;
        let names = [(0, 1), (0, 5), (3, 3), (1, 3), (1, 6), (3, 6)]
            .map(|(row, col)| name(&map, Position::new(row, col)));
        assert_eq!(
            names,
            ["left beacon", "right beacon", "low beacon", "inner beacon", "pad", "exit"]
        );
        let row = level("rules: mission\n.BBBB.").map;
        assert_eq!(name(&row, Position::new(0, 2)), "beacon 0,2");
        let square = level("rules: mission\n.B.B\n.B.B\n....").map;
        assert_eq!(name(&square, Position::new(1, 1)), "low-left beacon");
    }

    #[test]
    fn the_table_knows_each_way_to_catch_fire_and_what_is_idle_as_a_whole() {
        for kind in kinds() {
            let symbol = kind.symbol();
            let mut game = flight(&format!("rules: mission\nS{symbol}.E"));
            game.act(Act::Fly("rr".parse().unwrap()));
            let has_caught = game.now().map().is_scorched(Position::new(0, 1));
            assert_eq!(has_caught, row(kind).catches_when_left, "{kind}");

            let map = level(&format!("rules: mission\nS..E\nRRR.\n{symbol}{symbol}R.")).map;
            let idle = safewalk::Solver::new().idle(&map, None).unwrap();
            assert_eq!(idle == [Position::new(2, 0)], row(kind).counts_as_one, "{kind}");
        }
    }
}
