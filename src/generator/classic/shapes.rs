//! The shapes that floors are made of, in whole-number geometry so that they never vary.

use super::canvas::{Canvas, Point, block};
use crate::generator::dice::Dice;
use crate::puzzle::Bay;

/// The eight headings, clockwise from the right.
const COMPASS: [Point; 8] = [
    Point::new(0, 1),
    Point::new(1, 1),
    Point::new(1, 0),
    Point::new(1, -1),
    Point::new(0, -1),
    Point::new(-1, -1),
    Point::new(-1, 0),
    Point::new(-1, 1),
];

/// The outer `thickness` of a disc.
fn ring(centre: Point, radius: i32, thickness: i32) -> impl Iterator<Item = Point> {
    let within = |step: Point, radius: i32| radius >= 0 && step.dot(step) <= radius * (radius + 1);
    block(Point::new(-radius, -radius), Point::new(2 * radius + 1, 2 * radius + 1))
        .filter(move |&step| within(step, radius) && !within(step, radius - thickness))
        .map(move |step| centre + step)
}

pub fn disc(centre: Point, radius: i32) -> Vec<Point> {
    ring(centre, radius, radius + 1).collect()
}

/// Rings inside each other, with two bays of floor between them.
pub fn ripples(centre: Point, radius: i32, rim: i32, unit: i32) -> Vec<Point> {
    let inner =
        (0..).map(|n| radius - rim - (2 + 3 * n) * unit).take_while(|&radius| radius >= unit);
    ring(centre, radius, rim).chain(inner.flat_map(|radius| ring(centre, radius, unit))).collect()
}

/// A burnt core with straight rays thrown out from it, each until it meets older fire.
pub fn blast(dice: &mut Dice, floor: &Canvas, centre: Point, radius: i32, unit: i32) -> Vec<Point> {
    let mut points = disc(centre, radius);
    for heading in COMPASS {
        if dice.one_in(2) {
            let brush = Point::new(unit, heading.dot(heading) * unit);
            let ray = (radius * 2 / 3..=radius + dice.between(4 * unit, 9 * unit))
                .map(|n| centre + heading * n);
            let ray = ray
                .enumerate()
                .take_while(|&(n, at)| n as i32 <= unit || floor.bay(at) == Some(Bay::Clean));
            points.extend(ray.flat_map(|(_, at)| block(at, brush)));
        }
    }
    points
}

/// A crack that wanders both ways from `middle`, until it meets older fire or the edge.
pub fn vein(dice: &mut Dice, floor: &Canvas, middle: Point, unit: i32) -> Vec<Point> {
    let mut points = Vec::new();
    let course = dice.below(8);
    for course in [course, course + 4] {
        let mut at = middle;
        while floor.bay(at) == Some(Bay::Clean) {
            let heading = COMPASS[(course + 7 + dice.below(3)) % 8];
            // A slanting line one bay wide would look like a row of dots.
            let is_slanting = heading.dot(heading) == 2;
            let brush =
                Point::new(unit, if is_slanting || dice.one_in(4) { 2 * unit } else { unit });
            for _ in 0..dice.between(2, 3) * unit {
                if floor.bay(at) == Some(Bay::Clean) {
                    points.extend(block(at, brush));
                    at = at + heading;
                }
            }
        }
    }
    points
}

/// A straight wall through `point` along `axis`, as far as the bays there stay alike.
pub fn wall(floor: &Canvas, point: Point, axis: Point, thickness: i32) -> Vec<Point> {
    let (first, length) = floor.run(point, axis);
    block(first, axis * length + axis.turned() * thickness).collect()
}

/// An opening through the wall at `point`. A burnt one leaves a single bay to cross.
pub fn doorway(floor: &Canvas, point: Point, width: i32, is_burnt: bool) -> Vec<Point> {
    let axis = floor.short_way(point);
    let (first, depth) = floor.run(point, axis);
    if depth > 5 * width {
        // Where walls meet, the short way through is a whole corridor.
        return Vec::new();
    }
    let sill = (is_burnt && depth > 1).then(|| (first + axis * (depth / 2)).dot(axis));
    let opening = block(first, axis * depth + axis.turned() * width);
    opening.filter(|point| Some(point.dot(axis)) != sill).collect()
}
