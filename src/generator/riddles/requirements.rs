//! What each difficulty asks of a riddle.

use std::ops::RangeInclusive;

use crate::generator::Difficulty;
use crate::puzzle::Size;

pub const LARGEST: Size = Size::new(6, 9);
pub const MOST_HEALTH: u32 = 4;

pub struct Requirements {
    /// The fewest families of ideas.
    pub families: usize,
    /// How many ideas should have to be thought of. Fewer is a flaw, but is allowed.
    pub ideas: u32,
    /// How many twists it should have. Fewer is a flaw, and none is not allowed.
    pub twists: u32,
    /// The luck is at most 1 in this.
    pub odds: f64,
    /// Beacons, pads, valves and tinder together.
    pub most_fittings: usize,
    /// A shorter riddle tends to play itself.
    pub par: RangeInclusive<u32>,
    /// What a search begins with. It may grow or shrink from there.
    pub first_size: Size,
}

impl Requirements {
    pub fn of(difficulty: Difficulty) -> Self {
        let (families, ideas, twists, odds, most_fittings, par, (rows, cols)) = match difficulty {
            Difficulty::Easy => (1, 3, 2, 16.0, 4, 14..=26, (5, 6)),
            Difficulty::Medium => (2, 4, 3, 30.0, 6, 17..=36, (5, 7)),
            Difficulty::Hard => (2, 4, 3, 100.0, 7, 22..=44, (5, 8)),
            Difficulty::Expert => (3, 5, 3, 250.0, 9, 26..=52, (5, 8)),
        };
        Self {
            families,
            ideas,
            twists,
            odds,
            most_fittings,
            par,
            first_size: Size::new(rows, cols),
        }
    }
}
