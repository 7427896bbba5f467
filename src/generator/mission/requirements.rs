//! What each difficulty asks of a mission.

use std::ops::RangeInclusive;

use crate::generator::Difficulty;
use crate::puzzle::Size;
use crate::puzzle::Tile::{self, Oil, Pad, Tinder, Valve};

pub struct Requirements {
    pub difficulty: Difficulty,
    pub size: Size,
    pub twists: u32,
    /// The fewest different fittings that must each lure the drone to its loss.
    pub lures: usize,
    /// The fewest gains that the obvious way makes before it fails.
    pub obvious_gains: u32,
    pub par: RangeInclusive<u32>,
    /// The fewest beacons.
    pub beacons: usize,
    /// Beacons, pads, valves and tinder together. A late hazard may bring one more.
    pub most_fittings: usize,
    /// What a search begins with.
    pub first_fittings: usize,
    pub rooms: usize,
    /// What a mission may be built around, each as often as it is listed.
    pub themes: &'static [Tile],
    /// What is worked in once the twists are there. Tinder or oil that must matter all along
    /// leaves a search too little freedom to find three twists.
    pub late_hazards: &'static [Tile],
}

impl Requirements {
    pub fn of(difficulty: Difficulty) -> Self {
        let easy = Self {
            difficulty,
            size: difficulty.mission_size(),
            twists: 1,
            lures: 1,
            obvious_gains: 2,
            par: 12..=24,
            beacons: 2,
            most_fittings: 4,
            first_fittings: 4,
            rooms: 3,
            themes: &[Pad, Pad, Valve, Tinder, Tinder, Oil, Oil],
            late_hazards: &[],
        };
        let hard = Self {
            twists: 3,
            lures: 2,
            obvious_gains: 4,
            par: 22..=46,
            most_fittings: 7,
            first_fittings: 7,
            rooms: 5,
            themes: &[Pad, Pad, Valve],
            late_hazards: &[Tinder, Oil],
            ..easy
        };
        match difficulty {
            Difficulty::Easy => easy,
            Difficulty::Medium => Self {
                twists: 2,
                lures: 2,
                obvious_gains: 3,
                par: 16..=34,
                most_fittings: 6,
                first_fittings: 5,
                rooms: 4,
                ..easy
            },
            Difficulty::Hard => hard,
            Difficulty::Expert => Self {
                twists: 4,
                lures: 3,
                obvious_gains: 5,
                par: 28..=60,
                beacons: 3,
                most_fittings: 8,
                first_fittings: 8,
                rooms: 8,
                ..hard
            },
        }
    }
}
