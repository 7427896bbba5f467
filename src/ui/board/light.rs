//! The floor of a bay, as the fire and the drone light it and solid things shade it.

use safewalk::{Direction, Position, Tile};

use super::animations::Spot;
use super::scene::{Scene, Shade};
use crate::ui::theme::{Palette, Rgb};

/// How far light goes, in bays.
const FIRE_RADIUS: f32 = 1.45;
const DRONE_RADIUS: f32 = 1.3;

/// The most that fire tints a clean bay. It must stay plainly cooler than a scorched one.
const MOST_ON_CLEAN: f32 = 0.14;

/// How far a shadow reaches into the bays below a solid one and to its right.
const SHADOW: f32 = 0.2;

/// Light comes in steps, so that neighbouring pixels often share a colour and cost fewer bytes.
fn stepped(share: f32) -> f32 {
    (share * 48.0).round() / 48.0
}

fn falloff(from: Spot, to: Spot, radius: f32) -> f32 {
    (1.0 - from.distance(to) / radius).max(0.0).powi(2)
}

pub struct Lighting<'a> {
    palette: &'a Palette,
    at: Position,
    base: Rgb,
    /// Under the flame, if it has one.
    embers: Option<Rgb>,
    flames: Vec<Spot>,
    drones: Vec<Spot>,
    has_shadow_above: bool,
    has_shadow_left: bool,
}

impl<'a> Lighting<'a> {
    pub fn of(at: Position, scene: &Scene, palette: &'a Palette) -> Self {
        let (map, is_burning) = (scene.map, scene.is_burning(at));
        let is_solid = |at| map.tile(at).is_some_and(Tile::is_solid);
        let solid_to = |side| map.size().step(at, side).is_some_and(is_solid);
        let (shade, chequer) = (scene.shade(at), (at.row + at.col) % 2);
        let base = match shade {
            Some(Shade::OutOfReach) => palette.floor[0].towards(palette.shadow, 0.6),
            Some(Shade::Number { depth, .. }) => {
                palette.shades[depth as usize % palette.shades.len()]
            }
            None => palette.floor[chequer],
        };
        let is_lit = palette.has_light && shade.is_none();
        // Light from a corner has to get past one of the two bays between.
        let is_seen = |from: &Position| {
            let is_near = from.row.abs_diff(at.row) <= 1 && from.col.abs_diff(at.col) <= 1;
            let between = [Position::new(from.row, at.col), Position::new(at.row, from.col)];
            is_lit && is_near && !between.into_iter().any(is_solid)
        };
        let around = (at.row.saturating_sub(1)..=at.row + 1).flat_map(|row| {
            (at.col.saturating_sub(1)..=at.col + 1).map(move |col| Position::new(row, col))
        });
        Self {
            palette,
            at,
            base,
            embers: (is_burning && shade != Some(Shade::OutOfReach))
                .then_some(palette.embers[chequer]),
            flames: around
                .filter(|&from| scene.is_burning(from))
                .filter(is_seen)
                .map(Spot::middle_of)
                .collect(),
            drones: scene.drones().filter(is_seen).map(Spot::middle_of).collect(),
            has_shadow_above: is_lit && solid_to(Direction::Up),
            has_shadow_left: is_lit && solid_to(Direction::Left),
        }
    }

    pub fn floor(&self, spot: Spot) -> Rgb {
        let palette = self.palette;
        let fire: f32 = self.flames.iter().map(|&flame| falloff(flame, spot, FIRE_RADIUS)).sum();
        let lamp: f32 = self.drones.iter().map(|&drone| falloff(drone, spot, DRONE_RADIUS)).sum();
        let mut colour =
            self.base.towards(palette.firelight, stepped((fire * 0.4).min(MOST_ON_CLEAN)));
        if let Some(embers) = self.embers {
            // The glow fades towards the corners, which leaves a gap between two flames.
            let edge =
                if self.flames.is_empty() { 0.0 } else { Spot::middle_of(self.at).distance(spot) };
            colour = colour.towards(embers, stepped(1.0 - 1.5 * edge * edge));
        }
        let colour = colour.towards(palette.headlight, stepped(lamp * 0.3));
        let is_shaded = self.has_shadow_above && spot.row - (self.at.row as f32) < SHADOW
            || self.has_shadow_left && spot.col - (self.at.col as f32) < SHADOW;
        if is_shaded { colour.towards(palette.shadow, 0.45) } else { colour }
    }
}

/// `colour` under whatever flashes and water are passing over it.
pub fn animated(colour: Rgb, at: Position, spot: Spot, scene: &Scene, palette: &Palette) -> Rgb {
    let lights = scene.animations.light(at, spot);
    lights
        .fold(colour, |colour, (ink, strength)| colour.towards(palette.of(ink), stepped(strength)))
}
