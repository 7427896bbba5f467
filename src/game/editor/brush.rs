//! The editor's tools, and its changes to a whole grid.

use safewalk::{Bay, Grid, Position, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Toggle,
    Pen,
    Line,
    Rectangle,
    Fill,
}

/// A stroke being made. Its ink is the opposite of the bay it began on, so every tool also erases.
#[derive(Debug, Clone)]
pub struct Stroke {
    tool: Tool,
    ink: Bay,
    /// Where the cursor has been, from where the stroke began.
    path: Vec<Position>,
}

impl Stroke {
    pub fn begin(tool: Tool, grid: &Grid, at: Position) -> Self {
        Self { tool, ink: grid.bay(at).map_or(Bay::Scorched, Bay::opposite), path: vec![at] }
    }

    pub fn erasing(self) -> Self {
        Self { ink: Bay::Clean, ..self }
    }

    pub fn extend(&mut self, to: Position) {
        self.path.push(to);
    }

    /// `grid` with the stroke so far on it.
    pub fn over(&self, grid: &Grid) -> Grid {
        let (first, last) = (self.path[0], self.path[self.path.len() - 1]);
        let bays: Vec<_> = match self.tool {
            // Joined up, since a quick drag skips bays.
            Tool::Toggle | Tool::Pen => self
                .path
                .windows(2)
                .flat_map(|pair| line(pair[0], pair[1]))
                .chain([first])
                .collect(),
            Tool::Line => line(first, last).collect(),
            Tool::Rectangle => outline(first, last),
            Tool::Fill => region(grid, first),
        };
        let mut painted = grid.clone();
        for at in bays {
            painted.set(at, self.ink);
        }
        painted
    }
}

fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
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
fn region(grid: &Grid, from: Position) -> Vec<Position> {
    let (size, kind) = (grid.size(), grid.bay(from));
    let mut seen = vec![false; size.bays()];
    let (mut found, mut pending) = (Vec::new(), vec![from]);
    while let Some(at) = pending.pop() {
        if size.contains(at)
            && grid.bay(at) == kind
            && !std::mem::replace(&mut seen[size.index_of(at)], true)
        {
            found.push(at);
            pending.extend(size.neighbours(at).map(|(_, next)| next));
        }
    }
    found
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transform {
    Clear,
    Invert,
    FlipAcross,
    FlipDown,
    Transpose,
    /// Keeps the top left; new bays are clean.
    Resize(Size),
}

impl Transform {
    pub fn of(self, grid: &Grid) -> Grid {
        let (Size { rows, cols }, exit) = (grid.size(), grid.exit());
        let size = match self {
            Self::Transpose => Size::new(cols, rows),
            Self::Resize(size) => size,
            _ => grid.size(),
        };
        let old = |row, col| grid.bay(Position::new(row, col)).unwrap_or(Bay::Clean);
        let transformed = Grid::from_fn(size, |Position { row, col }| match self {
            Self::Clear => Bay::Clean,
            Self::Invert => old(row, col).opposite(),
            Self::FlipAcross => old(row, exit.col - col),
            Self::FlipDown => old(exit.row - row, col),
            Self::Transpose => old(col, row),
            Self::Resize(_) => old(row, col),
        });
        transformed.unwrap_or_else(|_| grid.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::grid;

    #[test]
    fn each_tool_paints_its_shape() {
        let grid = grid("....\n....\n...#");
        for (tool, expected) in [
            (Tool::Pen, "###.\n..#.\n..##\n"),
            (Tool::Line, "#...\n.#..\n..##\n"),
            (Tool::Rectangle, "###.\n#.#.\n####\n"),
            (Tool::Fill, "####\n####\n####\n"),
        ] {
            let mut stroke = Stroke::begin(tool, &grid, Position::START);
            stroke.extend(Position::new(0, 2));
            stroke.extend(Position::new(2, 2));
            assert_eq!(stroke.over(&grid).to_string(), expected, "{tool:?}");
        }
    }

    #[test]
    fn a_stroke_begun_on_fire_erases_and_a_fill_stays_in_its_region() {
        let grid = grid("##.\n..#");
        assert_eq!(
            Stroke::begin(Tool::Fill, &grid, Position::START).over(&grid).to_string(),
            "...\n..#\n"
        );
    }

    #[test]
    fn each_transform_moves_the_bays() {
        let grid = grid("##.\n...");
        for (transform, expected) in [
            (Transform::Clear, "...\n...\n"),
            (Transform::Invert, "..#\n###\n"),
            (Transform::FlipAcross, ".##\n...\n"),
            (Transform::FlipDown, "...\n##.\n"),
            (Transform::Transpose, "#.\n#.\n..\n"),
            (Transform::Resize(Size::new(1, 4)), "##..\n"),
        ] {
            assert_eq!(transform.of(&grid).to_string(), expected, "{transform:?}");
        }
    }
}
