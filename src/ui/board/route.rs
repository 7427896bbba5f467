//! The solver's route: one heavy line, with an arrow for each move.
//!
//! A route that doubles back keeps to the right, like traffic, so that it can be followed from end
//! to end. It is made of glyphs over sprites too, since an arrow of three pixels is a smudge.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Margin, Rect};
use safewalk::Direction::{self, Down, Left, Right, Up};
use safewalk::{Position, Size};

use super::lettering::{Sides, middle, put};
use super::scene::Scene;
use super::view::View;
use crate::game::flight::Trail;
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};

const JOINTS: [char; 16] =
    ['·', '━', '┃', '┏', '━', '━', '┓', '┳', '┃', '┗', '┃', '┣', '┛', '┻', '┫', '╋'];

/// Where the route burns, though the board shows no flame there.
pub const BURN: char = '◊';

/// What the line does in one cell.
#[derive(Default)]
struct Stroke {
    sides: Sides,
    arrows: Sides,
    /// How often the line leaves the cell.
    passes: u32,
    will_burn: bool,
}

/// What is on a cell already, from the best place for an arrow to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Floor,
    /// The line passes under it. An arrow goes on it only for want of another place.
    Figure,
    /// Nothing goes on it: a drone, the exit, or a cell out of view.
    Forbidden,
}

/// The cells of the whole floor are a grid too, so a `Position` names a bay or a cell.
struct Pen<'a> {
    scene: &'a Scene<'a>,
    view: &'a View,
    has_sprites: bool,
    has_two_lanes: bool,
    covered: Vec<Position>,
    strokes: BTreeMap<Position, Stroke>,
}

pub fn draw(scene: &Scene, view: &View, look: &Look, has_sprites: bool, buffer: &mut Buffer) {
    let Some(route) = scene.route else { return };
    let has_two_lanes = view.zoom > 1 && route.tracks().any(|(_, tracks)| tracks.is_retraced());
    let (covered, strokes) = (scene.covered_bays().collect(), BTreeMap::new());
    let mut pen = Pen { scene, view, has_sprites, has_two_lanes, covered, strokes };
    pen.trace(route, buffer);

    let colour = look.theme.ink(Ink::Route);
    for (&cell, stroke) in &pen.strokes {
        let sign = stroke.sign(look.is_ascii);
        let (glyph, style) = match (pen.ground(cell, buffer), sign) {
            (Ground::Floor, _) => (sign.unwrap_or(stroke.line(view)), Theme::strong(colour)),
            (Ground::Figure, Some(sign)) => (sign, look.theme.solid(colour)),
            _ => continue,
        };
        if let Some(place) = pen.on_screen(cell) {
            put(glyph, style, place.into(), buffer);
        }
    }
}

/// In ASCII a `^` is a flame, so the arrow that points up needs another glyph.
pub fn arrow(direction: Direction, is_ascii: bool) -> char {
    match direction {
        Right => '→',
        Down => '↓',
        Left => '←',
        Up if is_ascii => 'A',
        Up => '↑',
    }
}

impl Stroke {
    fn sign(&self, is_ascii: bool) -> Option<char> {
        match self.arrows {
            _ if self.will_burn => Some(BURN),
            Sides::ACROSS => Some('↔'),
            Sides::ALONG => Some('↕'),
            arrows => arrows.only().map(|direction| arrow(direction, is_ascii)),
        }
    }

    /// A lane that is flown twice is doubled. The smallest bays have one lane for both ways.
    fn line(&self, view: &View) -> char {
        match self.sides {
            Sides::ACROSS if self.passes > 1 && view.zoom > 1 => '═',
            Sides::ALONG if self.passes > 1 && view.zoom > 1 => '║',
            sides => sides.pick(&JOINTS),
        }
    }
}

impl Pen<'_> {
    fn trace(&mut self, route: &Trail, buffer: &Buffer) {
        let moves = Vec::from_iter(route.steps().windows(2).filter_map(|pair| {
            let (from, to) = (pair[0].state.at(), pair[1].state.at());
            let (way, _) = self.view.grid.neighbours(from).find(|&(_, next)| next == to)?;
            Some((from, way, &pair[1]))
        }));
        let mut lines = Vec::new();
        for (index, &(from, way, step)) in moves.iter().enumerate() {
            let to = step.state.at();
            if self.view.cells_of(from).or(self.view.cells_of(to)).is_none() {
                continue;
            }
            let way_at = |index| moves.get(index).map_or(way, |&(_, way, _)| way);
            let (before, after) = (way_at(index.saturating_sub(1)), way_at(index + 1));
            let end = self.turn(to, way, after);
            lines.push((way, self.stroke(self.turn(from, way, before), end)));
            // Where the route turns right round, this crosses to the other lane.
            self.stroke(end, self.turn(to, after, way));
            if step.burned() && !self.scene.is_burning(to) {
                self.strokes.entry(end).or_default().will_burn = true;
            }
        }
        for (way, cells) in lines {
            let drawbacks = |&(index, cell): &(usize, &Position)| {
                let Stroke { sides, will_burn, .. } = self.strokes[cell];
                let is_straight = sides == Sides::ACROSS || sides == Sides::ALONG;
                let from_border = (2 * index + 1).abs_diff(cells.len());
                (self.ground(*cell, buffer), will_burn, !is_straight, from_border)
            };
            if let Some((_, &cell)) = cells.iter().enumerate().min_by_key(drawbacks) {
                self.strokes.entry(cell).or_default().arrows.add(way);
            }
        }
    }

    /// The cell of `bay` where the lane of `way` meets that of `other`.
    fn turn(&self, bay: Position, way: Direction, other: Direction) -> Position {
        let zoom = usize::from(self.view.zoom);
        let (mut row, mut col) = (zoom / 2, zoom);
        for way in [other, way].into_iter().filter(|_| self.has_two_lanes) {
            match way {
                Left => row = (zoom - 1) / 2,
                Right => row = zoom.div_ceil(2),
                Down => col = zoom - 1,
                Up => col = zoom,
            }
        }
        Position::new(bay.row * zoom + row, bay.col * 2 * zoom + col)
    }

    /// Draws a straight line, and gives its cells but the last.
    fn stroke(&mut self, mut cell: Position, end: Position) -> Vec<Position> {
        let (zoom, grid) = (usize::from(self.view.zoom), self.view.grid);
        let floor = Size::new(grid.rows * zoom, grid.cols * 2 * zoom);
        let mut cells = Vec::new();
        while let Some((way, next)) =
            floor.neighbours(cell).find(|(_, next)| next.distance(end) < cell.distance(end))
        {
            let left = self.strokes.entry(cell).or_default();
            left.sides.add(way);
            left.passes += 1;
            self.strokes.entry(next).or_default().sides.add(way.opposite());
            cells.push(cell);
            cell = next;
        }
        cells
    }

    fn bay_of(&self, cell: Position) -> Position {
        let zoom = usize::from(self.view.zoom);
        Position::new(cell.row / zoom, cell.col / (2 * zoom))
    }

    fn on_screen(&self, cell: Position) -> Option<layout::Position> {
        let Rect { x, y, width, height } = self.view.cells_of(self.bay_of(cell))?;
        Some((x + cell.col as u16 % width, y + cell.row as u16 % height).into())
    }

    fn ground(&self, cell: Position, buffer: &Buffer) -> Ground {
        let (scene, bay) = (self.scene, self.bay_of(cell));
        let Some((cells, place)) = self.view.cells_of(bay).zip(self.on_screen(cell)) else {
            return Ground::Forbidden;
        };
        let picture = match self.view.zoom {
            3.. if self.has_sprites => cells.inner(Margin::new(1, 0)),
            _ => middle(cells),
        };
        let is_blank = || buffer.cell(place).is_some_and(|cell| " ·".contains(cell.symbol()));
        match self.view.zoom {
            _ if !picture.contains(place) => Ground::Floor,
            _ if self.covered.contains(&bay) => Ground::Forbidden,
            // Of two cells, the first says what the bay is, and the second is the route's.
            1 if place.x == cells.x && !is_blank() => Ground::Forbidden,
            2.. if scene.figure(bay).is_some_and(|figure| figure.stands()) => Ground::Figure,
            _ => Ground::Floor,
        }
    }
}
