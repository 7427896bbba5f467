//! The board as sprites on a lit floor, for bays of 4x2 cells and more.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;
use safewalk::{Direction, Position};

use super::canvas::Canvas;
use super::figure::{ARROW, DRONE, FLAME, WRECK};
use super::flicker::Flicker;
use super::light::{Lighting, animated};
use super::scene::{Mark, Scene, Shade};
use super::trail;
use super::view::View;
use crate::game::fittings::{Figure, Shape};
use crate::ui::theme::{Ink, Palette, Rgb};

/// A board of sprites is always wholly in view.
pub fn draw(scene: &Scene, view: &View, palette: &Palette, flicker: &Flicker, buffer: &mut Buffer) {
    let canvas = Canvas::new(view.bays, 2 * usize::from(view.zoom), palette);
    let mut painter = Painter { scene, palette, flicker, canvas };
    let figures = view.positions().filter_map(|at| Some((at, scene.figure(at)?)));
    let (upright, flat): (Vec<_>, Vec<_>) = figures.partition(|(_, figure)| figure.stands());
    for at in view.positions() {
        let lighting = Lighting::of(at, scene, palette);
        painter.canvas.light(at, |_, spot| lighting.floor(spot));
    }
    for (at, figure) in flat {
        painter.figure(at, figure);
    }
    trail::paint(scene, palette, &mut painter.canvas);
    for (at, figure) in upright {
        painter.figure(at, figure);
    }
    painter.exit();
    for drawn in scene.drawn_barriers() {
        drawn.paint(view.grid, palette, &mut painter.canvas);
    }
    for &(at, mark) in &scene.marks {
        painter.mark(at, mark);
    }
    if !scene.animations.is_empty() {
        for at in view.positions() {
            painter.canvas.light(at, |colour, spot| animated(colour, at, spot, scene, palette));
        }
    }
    painter.canvas.render(view.bays, buffer);
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    flicker: &'a Flicker,
    canvas: Canvas<'a>,
}

impl Painter<'_> {
    fn figure(&mut self, at: Position, figure: &Figure) {
        let is_flame = figure.shape == Shape::Flame;
        let frame = if is_flame { self.flicker.flame(at) } else { self.flicker.blink() };
        if let Shape::Pool(ink) = figure.shape {
            self.pool(at, self.palette.of(ink));
        }
        // Under a number of the survey a flame is only a reminder.
        let fade = match self.scene.shade(at) {
            Some(Shade::OutOfReach) => 0.6,
            Some(Shade::Number { .. }) => 0.35,
            None => 0.0,
        };
        self.canvas.stamp(at, figure, frame, None, |under, ink| ink.towards(under, fade));
    }

    /// A pool joins up with those beside it, and is rounded where it ends.
    fn pool(&mut self, at: Position, colour: Rgb) {
        let (map, last, rounding) = (self.scene.map, self.canvas.side - 1, self.canvas.side / 4);
        let is_edge = |side| map.size().step(at, side).and_then(|at| map.tile(at)) != map.tile(at);
        let [right, down, left, up] = Direction::ALL.map(is_edge);
        let inset = |near: bool, far: bool, pixel: usize| {
            (if near { pixel } else { last }).min(if far { last - pixel } else { last })
        };
        self.canvas.paint(at, |under, x, y| {
            if inset(left, right, x) + inset(up, down, y) < rounding { under } else { colour }
        });
    }

    fn exit(&mut self) {
        let exit = self.scene.map.exit();
        self.figure(exit, self.scene.exit_figure());
        if self.scene.is_burning(exit) {
            let (embers, inside) = (self.palette.embers[0], 1..self.canvas.side - 1);
            self.canvas.paint(exit, |door, x, _| if inside.contains(&x) { embers } else { door });
            self.figure(exit, FLAME);
        }
    }

    fn mark(&mut self, at: Position, mark: Mark) {
        let Self { scene, palette, flicker, ref mut canvas } = *self;
        let is_busy = canvas.side == 4 || scene.is_burning(at) || at == scene.map.exit();
        if mark == Mark::Wreck {
            canvas.paint(at, |_, _, _| palette.embers[0]);
        } else if matches!(mark, Mark::Drone | Mark::Ghost) && is_busy {
            // A drone must stand out, from a line, a flame or a lit door.
            let backing = match scene.is_burning(at) {
                true => palette.of(Ink::Ember),
                false => palette.floor[0].towards(palette.of(Ink::Trail), 0.2),
            };
            canvas.paint(at, |under, _, _| under.towards(backing, 0.8));
        }
        let (figure, facing, tint) = match mark {
            Mark::Drone => (DRONE, None, None),
            Mark::Ghost => (DRONE, None, Some((Ink::Route, 0.7))),
            Mark::Wreck => (WRECK, None, Some((Ink::Drone, 0.2))),
            Mark::Arrow(direction) => (ARROW, Some(direction), None),
            Mark::Target => return self.brackets(at, Ink::Route),
            Mark::Cursor => return self.brackets(at, Ink::Drone),
            Mark::Catches(_) | Mark::GoesOut | Mark::Mistake | Mark::Order(_) => return,
        };
        canvas.stamp(at, figure, flicker.rotors(), facing, |_, ink| {
            tint.map_or(ink, |(tint, share)| ink.towards(palette.of(tint), share))
        });
    }

    fn brackets(&mut self, at: Position, ink: Ink) {
        let (side, colour) = (self.canvas.side, self.palette.of(ink));
        self.canvas.paint(at, |under, x, y| {
            let (x, y) = (x.min(side - 1 - x), y.min(side - 1 - y));
            let is_bracket = x.min(y) == 0 && x.max(y) < side.div_ceil(4);
            if is_bracket { colour } else { under.towards(colour, 0.22) }
        });
    }
}
