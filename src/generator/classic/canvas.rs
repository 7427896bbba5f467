//! The canvas that shapes are painted on.

use std::ops::{Add, Mul};
use std::rc::Rc;

use crate::puzzle::{Bay, Grid, Position, Size};

/// A place or a step. Unlike a position it may lie off the grid, as part of a shape may.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub y: i32,
    pub x: i32,
}

impl Point {
    pub const ACROSS: Self = Self::new(0, 1);
    pub const DOWN: Self = Self::new(1, 0);

    pub const fn new(y: i32, x: i32) -> Self {
        Self { y, x }
    }

    /// The same step along the other axis.
    pub const fn turned(self) -> Self {
        Self::new(self.x, self.y)
    }

    pub const fn dot(self, other: Self) -> i32 {
        self.y * other.y + self.x * other.x
    }
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Self::new(position.row as i32, position.col as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.y + other.y, self.x + other.x)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.y * times, self.x * times)
    }
}

/// One shape, as the bays it clears and then those it scorches. Cheap to copy, since the search
/// tries many lists of them.
#[derive(Clone)]
pub struct Stroke {
    clears: Rc<[u32]>,
    scorches: Rc<[u32]>,
}

#[derive(Clone, PartialEq)]
pub struct Canvas {
    pub size: Size,
    values: Vec<u8>,
}

impl Canvas {
    /// Paints `strokes` in order. The start and the exit stay clean, with room to turn.
    pub fn painted(size: Size, strokes: &[Stroke]) -> Self {
        let mut floor = Self { size, values: vec![0; size.bays()] };
        strokes.iter().for_each(|stroke| floor.paint(stroke));
        if size.rows.min(size.cols) >= 8 {
            let far_corner = Point::new(size.rows as i32 - 2, size.cols as i32 - 2);
            for corner in [Point::new(0, 0), far_corner] {
                floor.paint(&floor.stroke(&Vec::from_iter(block(corner, Point::new(2, 2))), &[]));
            }
        }
        floor.values[0] = 0;
        floor.values[size.bays() - 1] = 0;
        floor
    }

    pub fn paint(&mut self, stroke: &Stroke) {
        stroke.clears.iter().for_each(|&index| self.values[index as usize] = 0);
        stroke.scorches.iter().for_each(|&index| self.values[index as usize] = 1);
    }

    /// A stroke over those of the points that are on the floor.
    pub fn stroke(&self, clears: &[Point], scorches: &[Point]) -> Stroke {
        let indexes = |points: &[Point]| {
            points.iter().filter_map(|&point| Some(self.index(point)? as u32)).collect()
        };
        Stroke { clears: indexes(clears), scorches: indexes(scorches) }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let position = Position::new(point.y.try_into().ok()?, point.x.try_into().ok()?);
        self.size.contains(position).then(|| self.size.index_of(position))
    }

    pub fn bay(&self, point: Point) -> Option<Bay> {
        self.index(point)
            .map(|index| if self.values[index] == 1 { Bay::Scorched } else { Bay::Clean })
    }

    /// The unbroken line of bays like the one at `through`, along `axis`: its first bay and length.
    pub fn run(&self, through: Point, axis: Point) -> (Point, i32) {
        let Some(bay) = self.bay(through) else { return (through, 0) };
        let reach = |step: Point| {
            (1..).take_while(|&n| self.bay(through + step * n) == Some(bay)).count() as i32
        };
        let back = reach(axis * -1);
        (through + axis * -back, back + 1 + reach(axis))
    }

    /// The axis along which the run through `point` is shorter.
    pub fn short_way(&self, point: Point) -> Point {
        let is_flat = self.run(point, Point::DOWN).1 <= self.run(point, Point::ACROSS).1;
        if is_flat { Point::DOWN } else { Point::ACROSS }
    }

    /// Whether `point` is in a wall, away from its corners, its ends and its doors.
    pub fn is_plain_wall(&self, point: Point) -> bool {
        let across = self.short_way(point);
        let is_wall = |point| self.bay(point) == Some(Bay::Scorched);
        let length = |axis| self.run(point, axis).1;
        (-2..=2).all(|n| is_wall(point + across.turned() * n))
            && 3 * length(across) <= length(across.turned())
    }

    /// Whether there is no fire within `reach` of `point`.
    pub fn is_open_around(&self, point: Point, reach: i32) -> bool {
        let around =
            block(point + Point::new(-reach, -reach), Point::new(2 * reach + 1, 2 * reach + 1));
        around.map(|point| self.bay(point)).all(|bay| bay != Some(Bay::Scorched))
    }

    pub fn scorched_percent(&self) -> usize {
        100 * self.values.iter().map(|&value| usize::from(value)).sum::<usize>() / self.values.len()
    }

    /// Lone bays with nothing of their kind around them, which make a floor look like noise.
    pub fn specks(&self) -> u32 {
        let is_speck = |&point: &Point| {
            let bay = self.bay(point);
            // Fire joins up across corners, but the drone cannot.
            let joins = |step: &Point| bay == Some(Bay::Scorched) || step.dot(*step) == 1;
            let steps =
                block(Point::new(-1, -1), Point::new(3, 3)).filter(|step| step.dot(*step) > 0);
            steps.filter(joins).all(|step| self.bay(point + step) != bay)
        };
        self.size.positions().map(Point::from).filter(is_speck).count() as u32
    }

    pub fn to_grid(&self) -> Option<Grid> {
        Grid::from_flat(self.size.cols, &self.values).ok()
    }
}

/// The rectangle with its top left at `corner` and the given height and width.
pub fn block(corner: Point, extent: Point) -> impl Iterator<Item = Point> {
    (0..extent.y).flat_map(move |y| (0..extent.x).map(move |x| corner + Point::new(y, x)))
}
