//! Flashes, rings and water, started by the steps of a flight. They only change how things look,
//! so no key waits for one.
//!
//! They are worked out in bays, not cells. An effects library would see only finished cells, each
//! two pixels, and could not put a glow under a sprite.

use std::collections::BTreeSet;
use std::time::Duration;

use safewalk::{Position, Size, Step};

use crate::game::fittings::{Landing, caught};
use crate::ui::theme::Ink;

/// Bays a second.
const WATER_SPEED: f32 = 16.0;

/// How many bays long the jet of water is.
const WATER_LENGTH: f32 = 3.5;

/// How long light takes to run along a barrier.
const SWEEP_SECONDS: f32 = 0.3;

const METER_SECONDS: f32 = 0.35;

/// A point on the floor, in bays from its top left corner.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub row: f32,
    pub col: f32,
}

impl Spot {
    pub fn middle_of(at: Position) -> Self {
        Self { row: at.row as f32 + 0.5, col: at.col as f32 + 0.5 }
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.row - other.row).powi(2) + (self.col - other.col).powi(2)).sqrt()
    }
}

#[derive(Debug, Clone)]
enum Kind {
    /// A flash that fades, this many bays wide.
    Flash(f32),
    /// A ring that spreads this many bays.
    Ring(f32),
    Water {
        reach: Vec<Position>,
        doused: Vec<Position>,
    },
    /// The meter moves from this health to what it is now.
    Meter(u32),
}

impl Kind {
    fn ring_across(size: Size) -> Self {
        Self::Ring((size.rows as f32).hypot(size.cols as f32).min(40.0))
    }
}

#[derive(Debug, Clone)]
struct Animation {
    kind: Kind,
    at: Position,
    ink: Ink,
    /// Below zero until it begins.
    age: f32,
    seconds: f32,
}

impl Animation {
    fn progress(&self) -> f32 {
        self.age / self.seconds
    }

    /// How far past the bay at `at` the front of the water is, in bays.
    fn water_past(&self, at: Position) -> f32 {
        self.age * WATER_SPEED - Spot::middle_of(self.at).distance(Spot::middle_of(at))
    }

    fn strength(&self, at: Position, spot: Spot) -> f32 {
        let (distance, left) = (Spot::middle_of(self.at).distance(spot), 1.0 - self.progress());
        match &self.kind {
            Kind::Flash(radius) => (1.0 - distance / radius) * left,
            Kind::Ring(reach) => {
                let (radius, width) = (reach * (1.0 - left * left), 0.35 + reach / 12.0);
                (1.0 - (distance - radius).abs() / width) * left.sqrt() * 0.7
            }
            Kind::Water { reach, .. } => {
                let past = self.age * WATER_SPEED - distance;
                let is_wet = past > 0.0 && (at == self.at || reach.contains(&at));
                if is_wet { 0.9 * (1.0 - past / WATER_LENGTH) } else { 0.0 }
            }
            Kind::Meter(_) => 0.0,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Animations(Vec<Animation>);

impl Animations {
    pub const NONE: &Self = &Self(Vec::new());

    pub fn add(&mut self, step: &Step) {
        let (state, map) = (&step.state, step.state.map());
        let mut add = |kind, at, ink, seconds| {
            self.0.push(Animation { kind, at, ink, age: 0.0, seconds });
        };
        let here = state.at();
        for at in caught(step) {
            add(Kind::Flash(1.1), at, Ink::Spark, 0.35);
        }
        match Landing::of(step) {
            Landing::Nothing => {}
            Landing::Burned => {
                add(Kind::Flash(1.7), here, Ink::Fire, 0.3);
                add(Kind::Meter(state.health() + 1), here, Ink::Fire, METER_SECONDS);
            }
            Landing::Collected => {
                add(Kind::Ring(1.8), here, Ink::Beacon, 0.4);
                if state.beacons_left() == 0 {
                    add(Kind::Ring(2.5), map.exit(), Ink::Exit, 0.7);
                }
            }
            Landing::Refilled(gained) => {
                add(Kind::Ring(1.8), here, Ink::Pad, 0.4);
                add(Kind::Meter(state.health() - gained), here, Ink::Pad, METER_SECONDS);
            }
            Landing::Doused(doused) => {
                let reach: Vec<_> = map.reach(here).collect();
                let furthest = reach.iter().map(|&at| here.distance(at)).max().unwrap_or(0);
                let seconds = (furthest as f32 + WATER_LENGTH) / WATER_SPEED;
                add(Kind::Water { reach, doused: doused.to_vec() }, here, Ink::Valve, seconds);
            }
        }
        if state.is_won() {
            add(Kind::ring_across(map.size()), here, Ink::Exit, 0.9);
            add(Kind::Flash(2.0), here, Ink::Drone, 0.5);
        } else if state.is_lost() {
            add(Kind::Flash(2.5), here, Ink::Spark, 0.45);
            add(Kind::Ring(4.0), here, Ink::Ember, 0.7);
        }
    }

    /// Light runs outwards along `bays` from the one at `from`.
    pub fn sweep(&mut self, bays: &BTreeSet<Position>, from: Position, ink: Ink) {
        let distance = |at| Spot::middle_of(from).distance(Spot::middle_of(at));
        let longest = bays.iter().map(|&at| distance(at)).fold(1.0, f32::max);
        for &at in bays {
            let age = -SWEEP_SECONDS * distance(at) / longest;
            self.0.push(Animation { kind: Kind::Flash(1.5), at, ink, age, seconds: 0.35 });
        }
    }

    /// A ring that crosses the whole floor, once a sweep is over.
    pub fn ring_across(&mut self, at: Position, size: Size) {
        let kind = Kind::ring_across(size);
        self.0.push(Animation { kind, at, ink: Ink::Exit, age: -SWEEP_SECONDS, seconds: 0.9 });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.0.retain_mut(|animation| {
            animation.age += elapsed.as_secs_f32();
            animation.age < animation.seconds
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The health that the meter is moving from, and how far it has got, from 0 to 1.
    pub fn meter(&self) -> Option<(u32, f32)> {
        self.0.iter().rev().find_map(|animation| match animation.kind {
            Kind::Meter(from) => Some((from, animation.progress())),
            _ => None,
        })
    }

    /// Each light that falls on `spot`, in the bay at `at`, with its strength up to 1.
    pub(super) fn light(&self, at: Position, spot: Spot) -> impl Iterator<Item = (Ink, f32)> {
        let begun = self.0.iter().filter(|animation| animation.age >= 0.0);
        let lights = begun.map(move |animation| (animation.ink, animation.strength(at, spot)));
        lights.filter(|&(_, strength)| strength > 0.0)
    }

    pub(super) fn is_still_burning(&self, at: Position) -> bool {
        self.0.iter().any(|animation| {
            matches!(&animation.kind, Kind::Water { doused, .. } if doused.contains(&at))
                && animation.water_past(at) < 0.0
        })
    }
}
