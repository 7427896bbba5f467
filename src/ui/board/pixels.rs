//! The board as sprites on a lit floor, for bays of 4x2 cells and more.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use safewalk::{Direction, Position};

use super::animations::Spot;
use super::canvas::Canvas;
use super::figure::{ARROW, DRONE, FLAME, PARCEL, SPARKS, WRECK};
use super::flicker::Flicker;
use super::light::{Lighting, animated};
use super::scene::{Mark, Scene, Shade};
use super::sprites::sprite;
use super::view::View;
use crate::game::fittings::{Figure, Shape};
use crate::game::flight::Trail;
use crate::ui::theme::{Ink, Palette, Rgb};

pub struct Pixels<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub palette: &'a Palette,
    pub flicker: &'a Flicker,
}

impl Widget for &Pixels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Pixels { scene, view, .. } = *self;
        let mut canvas = Canvas::new(area, self.palette);
        let figures: Vec<_> =
            view.positions().filter_map(|at| Some((at, scene.figure(at)?))).collect();
        for at in view.positions() {
            let lighting = Lighting::of(at, scene, self.palette);
            self.each_pixel(at, &mut canvas, |_, spot| lighting.floor(spot));
        }
        for &(at, _) in scene.marks.iter().filter(|(_, mark)| *mark == Mark::Wet) {
            self.wet(at, &mut canvas);
        }
        for &(at, figure) in figures.iter().filter(|(_, figure)| figure.is_flat()) {
            self.stand(at, figure, &mut canvas);
        }
        self.line(scene.trail, Ink::Trail, &mut canvas);
        self.line(scene.route, Ink::Route, &mut canvas);
        for &(at, figure) in figures.iter().filter(|(_, figure)| !figure.is_flat()) {
            self.stand(at, figure, &mut canvas);
        }
        self.exit(&mut canvas);
        for drawn in scene.drawn_barriers() {
            drawn.paint(view, self.palette, &mut canvas);
        }
        if scene.proof.is_some() {
            // A route that gets past the barriers is the news, so no flame may hide it.
            self.line(scene.route, Ink::Route, &mut canvas);
        }
        for &(at, mark) in &scene.marks {
            self.mark(at, mark, &mut canvas);
        }
        if !scene.animations.is_empty() {
            for at in view.positions() {
                self.each_pixel(at, &mut canvas, |colour, spot| {
                    animated(colour, at, spot, scene, self.palette)
                });
            }
        }
        canvas.render(area, buffer);
    }
}

impl Pixels<'_> {
    /// A bay's side, in pixels.
    fn side(&self) -> usize {
        2 * usize::from(self.view.zoom)
    }

    /// A board of sprites is always wholly in view.
    fn corner(&self, at: Position) -> (usize, usize) {
        (at.col * self.side(), at.row * self.side())
    }

    /// Calls `paint` with each pixel of a bay, by its place from the bay's top left.
    fn each_place(
        &self,
        at: Position,
        canvas: &mut Canvas,
        paint: impl Fn(Rgb, usize, usize) -> Rgb,
    ) {
        let (left, top) = self.corner(at);
        for y in 0..self.side() {
            for x in 0..self.side() {
                canvas.change(left + x, top + y, |colour| paint(colour, x, y));
            }
        }
    }

    fn each_pixel(&self, at: Position, canvas: &mut Canvas, paint: impl Fn(Rgb, Spot) -> Rgb) {
        let along =
            |bay: usize, pixel: usize| bay as f32 + (pixel as f32 + 0.5) / self.side() as f32;
        self.each_place(at, canvas, |colour, x, y| {
            paint(colour, Spot { row: along(at.row, y), col: along(at.col, x) })
        });
    }

    fn stand(&self, at: Position, figure: &Figure, canvas: &mut Canvas) {
        let frame = match figure.shape {
            Shape::Flame => self.flicker.flame(at),
            _ => self.flicker.blink(),
        };
        if let Shape::Pool(ink) = figure.shape {
            self.pool(at, ink, canvas);
        }
        // Under a figure of the survey a flame is only a reminder.
        let fade = match self.scene.shade(at) {
            Some(Shade::OutOfReach) => 0.75,
            Some(Shade::Number { .. }) => 0.35,
            None => 0.0,
        };
        self.stamp(at, figure, frame, Direction::Right, canvas, |under, ink| {
            ink.towards(under, fade)
        });
    }

    /// Draws a sprite, turned to face `facing`, mixing each of its inks with what is under it.
    fn stamp(
        &self,
        at: Position,
        figure: &Figure,
        frame: usize,
        facing: Direction,
        canvas: &mut Canvas,
        mix: impl Fn(Rgb, Rgb) -> Rgb,
    ) {
        let Some(sprite) = sprite(figure, self.side(), frame) else { return };
        let (side, size) = (self.side(), sprite.len());
        let fills_its_bay = figure.shape == Shape::Block;
        let within = |pixel: usize| match fills_its_bay {
            true => Some(pixel * size / side),
            false => pixel.checked_sub((side - size) / 2).filter(|&pixel| pixel < size),
        };
        self.each_place(at, canvas, |under, x, y| {
            let (Some(x), Some(y)) = (within(x), within(y)) else { return under };
            let letter = match facing {
                Direction::Right => sprite[y][x],
                Direction::Down => sprite[x][y],
                Direction::Left => sprite[y][size - 1 - x],
                Direction::Up => sprite[x][size - 1 - y],
            };
            self.palette.ink(letter.into()).map_or(under, |ink| mix(under, ink))
        });
    }

    /// A pool joins up with those beside it, and is rounded where it ends.
    fn pool(&self, at: Position, ink: Ink, canvas: &mut Canvas) {
        let (map, last) = (self.scene.map, self.side() - 1);
        let is_edge = |side| map.size().step(at, side).and_then(|at| map.tile(at)) != map.tile(at);
        let [right, down, left, up] = Direction::ALL.map(is_edge);
        let rounding = self.side() / 4;
        self.each_place(at, canvas, |under, x, y| {
            let inset = |near: bool, far: bool, pixel: usize| {
                (if near { pixel } else { last }).min(if far { last - pixel } else { last })
            };
            let is_corner = inset(left, right, x) + inset(up, down, y) < rounding;
            if is_corner { under } else { self.palette.of(ink) }
        });
    }

    /// A blue floor with drops on it, under whatever stands there.
    fn wet(&self, at: Position, canvas: &mut Canvas) {
        let water = self.palette.of(Ink::Valve);
        self.each_place(at, canvas, |under, x, y| {
            let is_drop = (x + y).is_multiple_of(4) && y.is_multiple_of(2);
            under.towards(water, if is_drop { 1.0 } else { 0.45 })
        });
    }

    fn exit(&self, canvas: &mut Canvas) {
        let exit = self.scene.map.exit();
        self.stand(exit, self.scene.exit_figure(), canvas);
        if self.scene.is_burning(exit) {
            let embers = self.palette.embers[0];
            let inside = 1..self.side() - 1;
            self.each_place(
                exit,
                canvas,
                |door, x, _| if inside.contains(&x) { embers } else { door },
            );
            self.stand(exit, FLAME, canvas);
        }
    }

    /// The trail is dotted and the route solid. They take the two lanes either side of the middle,
    /// so both show where they overlap. A stretch that is flown twice has a fainter line further out.
    fn line(&self, way: Option<&Trail>, ink: Ink, canvas: &mut Canvas) {
        let (side, is_trail) = (self.side(), ink == Ink::Trail);
        let apart = if side > 4 { 2 } else { 1 };
        let (inner, outer) = match is_trail {
            true => (side / 2 - 1, side / 2 - 1 - apart),
            false => (side / 2, side / 2 + apart),
        };
        let colour = self.palette.of(ink);
        let lanes = [(2, outer, colour.towards(self.palette.floor[0], 0.45)), (1, inner, colour)];
        for (passes, lane, colour) in lanes {
            for (at, tracks) in way.into_iter().flat_map(Trail::tracks) {
                let (left, top) = self.corner(at);
                for along in (inner..=inner + side).step_by(if is_trail { 2 } else { 1 }) {
                    if tracks.passes(Direction::Right) >= passes {
                        canvas.set(left + along, top + lane, colour);
                    }
                    if tracks.passes(Direction::Down) >= passes {
                        canvas.set(left + lane, top + along, colour);
                    }
                }
            }
        }
    }

    fn mark(&self, at: Position, mark: Mark, canvas: &mut Canvas) {
        let (palette, rotors, ahead) = (self.palette, self.flicker.rotors(), Direction::Right);
        let plain = |_, ink| ink;
        if matches!(mark, Mark::Drone | Mark::Ghost | Mark::Wreck) {
            // A drone must stand out, from a line, a flame or a lit door.
            let backing = match self.scene.is_burning(at) {
                true => palette.of(Ink::Ember),
                false => palette.floor[0].towards(palette.of(Ink::Trail), 0.2),
            };
            let is_busy =
                self.side() == 4 || self.scene.is_burning(at) || at == self.scene.map.exit();
            let share = if is_busy { 0.8 } else { 0.0 };
            self.each_place(at, canvas, |under, _, _| under.towards(backing, share));
        }
        match mark {
            Mark::Drone => self.stamp(at, DRONE, rotors, ahead, canvas, plain),
            Mark::Ghost => {
                let tinted = |_, ink: Rgb| ink.towards(palette.of(Ink::Route), 0.7);
                self.stamp(at, DRONE, rotors, ahead, canvas, tinted);
            }
            Mark::Wreck => {
                self.each_place(at, canvas, |_, _, _| palette.embers[0]);
                self.stamp(at, WRECK, 0, ahead, canvas, |_, ink| {
                    ink.towards(palette.of(Ink::Drone), 0.2)
                });
            }
            Mark::Arrow(direction) => self.stamp(at, ARROW, 0, direction, canvas, plain),
            Mark::Parcel => self.stamp(at, PARCEL, 0, ahead, canvas, plain),
            Mark::Catching => self.stamp(at, SPARKS, 0, ahead, canvas, plain),
            Mark::Target => self.brackets(at, palette.of(Ink::Route), canvas),
            Mark::Cursor => self.brackets(at, palette.of(Ink::Drone), canvas),
            Mark::Wet | Mark::Mistake | Mark::Order(_) => {}
        }
    }

    fn brackets(&self, at: Position, colour: Rgb, canvas: &mut Canvas) {
        let (last, arm) = (self.side() - 1, self.side().div_ceil(4));
        self.each_place(at, canvas, |under, x, y| {
            let (x, y) = (x.min(last - x), y.min(last - y));
            if x.min(y) == 0 && x.max(y) < arm { colour } else { under.towards(colour, 0.22) }
        });
    }
}
