//! The editor's tools.

use std::mem;

use pathfinding::prelude::bfs_reach;
use safewalk::{Map, Position, Puzzle, Tile};

use super::Draft;
use super::builder::{ENDS, MapBuilder, Refusal, place_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Toggle,
    Pen,
    Line,
    Rectangle,
    Fill,
}

impl Tool {
    fn needs_one_bay(self) -> bool {
        matches!(self, Self::Toggle | Self::Fill)
    }
}

/// A tool, the tile that it paints, and the stroke that it is making.
pub struct Brush {
    pub tool: Tool,
    pub tile: Tile,
    /// It joins the draft, as one undo, when it ends.
    stroke: Option<Stroke>,
}

impl Brush {
    pub const FIRST: Self = Self { tool: Tool::Toggle, tile: Tile::Scorched, stroke: None };

    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// The draft's level, with the stroke so far on it.
    pub fn over(&self, draft: &Draft) -> Puzzle {
        let mut level = draft.level().clone();
        if let Some(stroke) = &self.stroke {
            level.map = stroke.painted.clone();
        }
        level
    }

    pub fn press(&mut self, tile: Tile, at: Position, draft: &Draft) -> Result<(), Refusal> {
        self.stroke = Some(Stroke::begin(self.tool, tile, &draft.level().map, at)?);
        Ok(())
    }

    pub fn move_to(&mut self, to: Position) -> Result<(), Refusal> {
        self.stroke.as_mut().map_or(Ok(()), |stroke| stroke.extend(to))
    }

    pub fn lift(&mut self, draft: &mut Draft) {
        if let Some(stroke) = self.stroke.take() {
            draft.edit(stroke.name(), |level| level.map = stroke.painted);
        }
    }

    /// What the paint key does: it begins a stroke or ends one, or both where one bay is enough.
    pub fn tap(&mut self, at: Position, draft: &mut Draft) -> Result<(), Refusal> {
        // A shape that is refused here says so once more, as it is lost.
        let was_down = self.is_down();
        let result = if was_down { self.move_to(at) } else { self.press(self.tile, at, draft) };
        if was_down || self.tool.needs_one_bay() || ENDS.contains(&self.tile) {
            self.lift(draft);
        }
        result
    }
}

/// A stroke being made.
struct Stroke {
    tool: Tool,
    ink: Tile,
    first: Position,
    last: Position,
    before: Map,
    painted: Map,
}

impl Stroke {
    /// Begun on a bay that holds `tile` already, it erases. The start and the exit are not
    /// painted but carried, to wherever the stroke ends.
    fn begin(tool: Tool, tile: Tile, map: &Map, at: Position) -> Result<Self, Refusal> {
        let under = map.tile(at).unwrap_or(Tile::Clean);
        let ink = if under == tile && !ENDS.contains(&tile) { Tile::Clean } else { tile };
        let (before, painted) = (map.clone(), map.clone());
        let mut stroke = Self { tool, ink, first: at, last: at, before, painted };
        stroke.extend(at)?;
        if tool.needs_one_bay() && ENDS.contains(&under) && under != ink && stroke.painted == *map {
            return Err(Refusal::Occupied(under));
        }
        Ok(stroke)
    }

    /// If that is refused, a pen keeps what it has drawn, and a shape is gone until it moves on.
    fn extend(&mut self, to: Position) -> Result<(), Refusal> {
        let (first, from) = (self.first, mem::replace(&mut self.last, to));
        if ENDS.contains(&self.ink) {
            return self.carry(to);
        }
        let bays: Vec<_> = match self.tool {
            // Joined up, since a quick drag skips bays.
            Tool::Toggle | Tool::Pen => return self.paint(line(from, to).skip(1)),
            Tool::Line => line(first, to).collect(),
            Tool::Rectangle => outline(first, to),
            Tool::Fill => region(&self.before, first),
        };
        self.painted = self.before.clone();
        self.paint(bays)
    }

    /// What an undo would call it.
    fn name(&self) -> String {
        let Self { tool, ink, first, .. } = self;
        let ink = if *ink == Tile::Clean { "erasing".to_owned() } else { ink.to_string() };
        match tool {
            _ if ENDS.contains(&self.ink) => format!("moving the {ink}"),
            _ if self.ink == Tile::Clean => format!("the {ink} at {first}"),
            Tool::Toggle if self.ink == Tile::Scorched => format!("the scorching at {first}"),
            Tool::Toggle => format!("the {ink} at {first}"),
            Tool::Pen => format!("the {ink} stroke from {first}"),
            _ => format!("the {ink} {tool} from {first}"),
        }
    }

    fn paint(&mut self, bays: impl IntoIterator<Item = Position>) -> Result<(), Refusal> {
        let mut builder = MapBuilder::of(&self.painted);
        for at in bays {
            builder.paint(at, self.ink);
        }
        self.painted = builder.build()?;
        Ok(())
    }

    fn carry(&mut self, to: Position) -> Result<(), Refusal> {
        self.painted = self.before.clone();
        match ENDS.into_iter().find(|&end| place_of(end, &self.before) == to) {
            Some(end) if end == self.ink => {}
            Some(other) => return Err(Refusal::Occupied(other)),
            None => {
                let mut builder = MapBuilder::of(&self.before);
                builder.move_end(self.ink, to);
                self.painted = builder.build()?;
            }
        }
        Ok(())
    }
}

/// Both ends, even where they are one bay.
pub fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    (0..=length).map(move |step| {
        let between =
            |from: usize, to: usize| (from * (length - step) + to * step + length / 2) / length;
        Position::new(between(from.row, to.row), between(from.col, to.col))
    })
}

fn outline(a: Position, b: Position) -> Vec<Position> {
    let (c, d) = (Position::new(a.row, b.col), Position::new(b.row, a.col));
    [(a, c), (c, b), (b, d), (d, a)].into_iter().flat_map(|(from, to)| line(from, to)).collect()
}

/// The bays joined to `from` that are of its kind.
fn region(map: &Map, from: Position) -> Vec<Position> {
    let alike = |&at: &Position| {
        let beside = map.size().neighbours(at).map(|(_, next)| next);
        beside.filter(|&next| map.tile(next) == map.tile(from))
    };
    bfs_reach(from, alike).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::level;

    fn mission(rows: &str) -> Map {
        level(&format!("rules: mission\n{rows}")).map
    }

    fn dab(tile: Tile, map: &Map, col: usize) -> Result<String, Refusal> {
        let stroke = Stroke::begin(Tool::Toggle, tile, map, Position::new(0, col))?;
        Ok(stroke.painted.to_string().trim().to_owned())
    }

    #[test]
    fn each_tool_paints_its_shape_in_any_tile() {
        for (tool, shape) in [
            (Tool::Pen, "###.\n..#.\n..#.\n"),
            (Tool::Line, "#...\n.#..\n..#.\n"),
            (Tool::Rectangle, "###.\n#.#.\n###.\n"),
            (Tool::Fill, "####\n####\n####\n"),
        ] {
            let classic = (level("....\n....\n....").map, Tile::Scorched, "");
            let fitted = crate::game::fittings::kinds()
                .map(|tile| (mission("....\n....\n....\nS##E"), tile, "S##E\n"));
            for (map, tile, rest) in fitted.chain([classic]) {
                let mut stroke = Stroke::begin(tool, tile, &map, Position::START).unwrap();
                stroke.extend(Position::new(0, 2)).unwrap();
                stroke.extend(Position::new(2, 2)).unwrap();
                let expected = shape.replace('#', &tile.symbol().to_string()) + rest;
                assert_eq!(stroke.painted.to_string(), expected, "{tool} {tile}");
            }
        }
    }

    #[test]
    fn a_stroke_begun_on_its_own_tile_erases_and_a_fill_stays_in_its_region() {
        let map = level("##.\n..#").map;
        let stroke = Stroke::begin(Tool::Fill, Tile::Scorched, &map, Position::START).unwrap();
        assert_eq!(stroke.painted.to_string(), "...\n..#\n");
        assert_eq!(dab(Tile::Pad, &mission(".P."), 1).unwrap(), "...");
    }

    #[test]
    fn an_end_is_moved_and_never_painted_away() {
        let map = mission("BS.#");
        assert_eq!(dab(Tile::Start, &map, 2).unwrap(), "B.S#");
        assert_eq!(dab(Tile::Start, &map, 0).unwrap(), "...#");
        assert_eq!(dab(Tile::Exit, &map, 2).unwrap(), "BSE#");
        assert_eq!(dab(Tile::Start, &map, 3), Err(Refusal::Occupied(Tile::Exit)));
        assert_eq!(dab(Tile::Rack, &map, 1), Err(Refusal::Occupied(Tile::Start)));
        assert!(matches!(dab(Tile::Rack, &map, 3), Err(Refusal::Corner { .. })));
        assert_eq!(dab(Tile::Scorched, &mission("S.E"), 0).unwrap(), "#.E");
    }

    #[test]
    fn a_pen_that_is_refused_keeps_what_it_drew() {
        let map = mission("...\n...");
        let mut pen = Stroke::begin(Tool::Pen, Tile::Oil, &map, Position::new(0, 1)).unwrap();
        assert!(pen.extend(Position::START).is_err());
        pen.extend(Position::new(1, 0)).unwrap();
        assert_eq!(pen.painted.to_string(), ".~.\n~..\n");
    }
}
