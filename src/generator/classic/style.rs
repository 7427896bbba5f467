//! The kinds of place a floor can be: how each is laid out, and what may be added to it.

use super::canvas::{Canvas, Point, Stroke, block};
use super::shapes::{blast, disc, doorway, ripples, vein, wall};
use crate::generator::dice::Dice;
use crate::puzzle::Size;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Blasts,
    Aisles,
    Rooms,
    Rings,
    Veins,
    /// Single bays: the last resort, for sizes too cramped for shapes.
    Embers,
}

/// How many bays thick the thinnest line is: large floors are drawn with a broader brush.
fn unit(size: Size) -> i32 {
    (size.bays().isqrt() as i32 / 32).clamp(1, (size.rows.min(size.cols) as i32 / 16).max(1))
}

impl Style {
    pub const SHAPED: [Self; 5] =
        [Self::Blasts, Self::Aisles, Self::Rooms, Self::Rings, Self::Veins];

    pub fn title(self) -> &'static str {
        match self {
            Self::Blasts => "Blast scars",
            Self::Aisles => "Aisles of racks",
            Self::Rooms => "Burnt-out rooms",
            Self::Rings => "Rings of fire",
            Self::Veins => "Veins of fire",
            Self::Embers => "Scattered embers",
        }
    }

    /// The floor before any search: a place, though not yet a puzzle.
    pub fn layout(self, dice: &mut Dice, size: Size) -> Vec<Stroke> {
        let mut floor = Canvas::painted(size, &[]);
        let extent = Point::new(size.rows as i32, size.cols as i32);
        let shapes = match self {
            Self::Aisles => {
                let along = if size.rows <= size.cols { Point::DOWN } else { Point::ACROSS };
                walls(dice, size, along, (2, 2), 66)
            }
            Self::Rooms => [
                walls(dice, size, Point::DOWN, (3, 4), 50),
                walls(dice, size, Point::ACROSS, (3, 4), 35),
            ]
            .concat(),
            Self::Embers => {
                size.positions().filter(|_| dice.one_in(2)).map(|at| vec![at.into()]).collect()
            }
            Self::Blasts | Self::Rings | Self::Veins => {
                let mut strokes = Vec::new();
                for _ in 0..200 {
                    if floor.scorched_percent() >= 40 {
                        break;
                    }
                    let at =
                        Point::new(dice.between(0, extent.y - 1), dice.between(0, extent.x - 1));
                    if floor.is_open_around(at, unit(size)) {
                        let stroke = self.obstacle(dice, &floor, at);
                        floor.paint(&stroke);
                        strokes.push(stroke);
                    }
                }
                return strokes;
            }
        };
        shapes.into_iter().map(|shape| floor.stroke(&[], &shape)).collect()
    }

    /// Whether the search may take away strokes of the layout. Buildings keep their walls.
    pub fn has_loose_layout(self) -> bool {
        !matches!(self, Self::Aisles | Self::Rooms)
    }

    /// How many places are tried for a door that leads nowhere useful.
    pub fn decoys(self, size: Size) -> usize {
        let spots = size.bays() / (unit(size) as usize).pow(2);
        match self {
            Self::Rooms => spots / 3,
            Self::Aisles => spots / 12,
            _ => 0,
        }
    }

    /// How many tries without a gain end a climb.
    pub fn most_stale_tries(self) -> usize {
        if self == Self::Embers { 1_500 } else { 250 }
    }

    /// More fire, at or around `at`.
    pub fn obstacle(self, dice: &mut Dice, floor: &Canvas, at: Point) -> Stroke {
        let unit = unit(floor.size);
        let short_side = floor.size.rows.min(floor.size.cols) as i32;
        match self {
            Self::Blasts => {
                let radius = dice
                    .between(unit + i32::from(short_side >= 16), (short_side / 6).min(3 * unit));
                floor.stroke(&disc(at, radius + unit), &blast(dice, floor, at, radius, unit))
            }
            Self::Rings => {
                let radius = dice.between(
                    2 * unit + i32::from(short_side >= 12),
                    (short_side / 2).min(8 * unit),
                );
                let rim = if radius > 3 * unit && dice.one_in(2) { 2 * unit } else { unit };
                floor.stroke(&disc(at, radius), &ripples(at, radius, rim, unit))
            }
            Self::Embers => floor.stroke(&[], &[at]),
            Self::Veins => floor.stroke(&[], &vein(dice, floor, at, unit)),
            Self::Aisles | Self::Rooms => {
                let (across, thickness) = (floor.short_way(at), dice.between(unit, 2 * unit));
                let axis =
                    if self == Self::Rooms && dice.one_in(2) { across.turned() } else { across };
                let is_cramped = floor.run(at, axis.turned()).1 < thickness + 4 * unit;
                floor.stroke(
                    &[],
                    &if is_cramped { Vec::new() } else { wall(floor, at, axis, thickness) },
                )
            }
        }
    }

    /// A way through the fire at `at`.
    pub fn opening(self, dice: &mut Dice, floor: &Canvas, at: Point) -> Stroke {
        let unit = unit(floor.size);
        let width = match self {
            Self::Embers => return floor.stroke(&[at], &[]),
            Self::Aisles | Self::Rooms => unit,
            Self::Blasts | Self::Rings | Self::Veins => dice.between(unit, 2 * unit),
        };
        floor.stroke(&doorway(floor, at, width, dice.one_in(2)), &[])
    }
}

/// Parallel walls from edge to edge, with `gap` bays of floor between them. `doubled` in 100
/// are of double thickness.
fn walls(
    dice: &mut Dice,
    size: Size,
    along: Point,
    gap: (i32, i32),
    doubled: usize,
) -> Vec<Vec<Point>> {
    let (unit, across) = (unit(size), along.turned());
    let extent = Point::new(size.rows as i32, size.cols as i32);
    let mut walls = Vec::new();
    let mut offset = gap.0 * unit;
    while offset + 2 * unit < extent.dot(across) {
        let thickness = if dice.below(100) < doubled { 2 * unit } else { unit };
        walls
            .push(block(across * offset, along * extent.dot(along) + across * thickness).collect());
        offset += thickness + dice.between(gap.0, gap.1) * unit;
    }
    walls
}
