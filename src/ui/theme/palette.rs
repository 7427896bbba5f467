//! The colours of the board, for terminals that have enough for pixels.

use ratatui::style::Color;

use super::{Depth, Rgb, rgb};
use crate::game::fittings::Ink;
use crate::game::progress::ThemeName;

/// What each letter of the sprites stands for, on a dark floor and on a light one.
const INKS: [(char, u32, u32); 33] = [
    // Fire, from its edge to its heart.
    ('r', 0xd6361c, 0xb3200a),
    ('o', 0xff8419, 0xe8590c),
    ('y', 0xffd23f, 0xffa611),
    ('w', 0xfff7d6, 0xffe680),
    // The drone's body, rotors and eye, and whatever is spent.
    ('d', 0xf4fbff, 0x10243e),
    ('g', 0x9db2c7, 0x47607d),
    ('c', 0x35d0ff, 0x4fd8ff),
    ('h', 0x4d5869, 0xa2abb8),
    // Steel and its shade, twigs, the dark behind a shelf, and straw.
    ('s', 0x7d8ba0, 0x66748a),
    ('t', 0x4a5568, 0x434d5e),
    ('b', 0x8a602c, 0x8f642c),
    ('n', 0x14181f, 0x2a303b),
    ('k', 0xc9a66b, 0xc29648),
    // A carton's side, lid, tape and shade.
    ('C', 0xbf9560, 0xb5874d),
    ('L', 0xe0bf8c, 0xd9b67f),
    ('P', 0x7a5426, 0x6e4a20),
    ('D', 0x5e4222, 0x5e4222),
    // A beacon.
    ('m', 0xff5fd7, 0xd6179e),
    ('p', 0xffe0fa, 0xff8ae0),
    ('q', 0xc04ab2, 0x7d1f6e),
    // A pad.
    ('e', 0x4be37a, 0x14964a),
    ('E', 0xd7ffe0, 0x8af0ac),
    ('f', 0x17593a, 0xa9e3bd),
    // A valve, and its water.
    ('v', 0x3f9dff, 0x1263d6),
    ('a', 0xa8dcff, 0x4aa3f0),
    ('u', 0x1f56c2, 0x0b3a91),
    // Oil, and its sheen.
    ('i', 0x46309a, 0x6b4fc2),
    ('j', 0xa08cf5, 0xc0b0ff),
    // The exit's frame, its step and the light through it.
    ('x', 0x0e9c84, 0x00796b),
    ('z', 0x5ff0d0, 0x1fb59b),
    ('X', 0xc9fff1, 0xb0fae8),
    // The solver's route, and the player's trail.
    ('A', 0xfff2a8, 0x6b21a8),
    ('T', 0x5cc8ff, 0x0b62b5),
];

#[derive(Debug, Clone)]
pub struct Palette {
    /// A faint chequer, so that bays can be counted.
    pub floor: [Rgb; 2],
    /// Under a flame.
    pub embers: [Rgb; 2],
    pub firelight: Rgb,
    pub headlight: Rgb,
    pub shadow: Rgb,
    /// Whether light may tint clean bays. With 256 colours a faint tint is no tint or a strong one.
    pub has_light: bool,
    /// From near to far, for figures on a clean bay.
    pub shades: [Rgb; 4],
    is_light: bool,
    depth: Depth,
}

impl Palette {
    pub fn new(name: ThemeName, depth: Depth) -> Option<Self> {
        let is_true = depth == Depth::True;
        let either =
            |exact: [u32; 2], indexed: [u32; 2]| if is_true { exact } else { indexed }.map(rgb);
        let dark = Self {
            floor: either([0x19212d, 0x1e2836], [0x1c1c1c, 0x262626]),
            embers: either([0x64200f, 0x6e2510], [0x5f0000, 0x5f0000]),
            firelight: rgb(0xff5a14),
            headlight: rgb(0x9fdcff),
            shadow: rgb(0x05070a),
            has_light: is_true,
            shades: [0x1f6f8b, 0x1c5478, 0x273f73, 0x332f63].map(rgb),
            is_light: false,
            depth,
        };
        match (name, depth) {
            (_, Depth::None | Depth::Sixteen) | (ThemeName::Terminal, _) => None,
            (ThemeName::Ember, _) => Some(dark),
            (ThemeName::Contrast, _) => Some(Self {
                floor: [0x000000, 0x1c1c1c].map(rgb),
                embers: [0x5f0000; 2].map(rgb),
                has_light: false,
                shades: [0x005fd7, 0x0000d7, 0x000087, 0x00005f].map(rgb),
                ..dark
            }),
            (ThemeName::Daylight, _) => Some(Self {
                floor: either([0xe9edf2, 0xdfe5ec], [0xeeeeee, 0xe4e4e4]),
                embers: either([0xffc48f, 0xffba80], [0xffd7af, 0xffd7af]),
                firelight: rgb(0xffa04d),
                headlight: rgb(0xffffff),
                shadow: rgb(0x6b7686),
                shades: [0x9fdcf0, 0xaed0f5, 0xc2c8f5, 0xd8cdf0].map(rgb),
                is_light: true,
                ..dark
            }),
        }
    }

    /// The colour of a letter in a sprite; `None` where the floor shows through.
    pub fn ink(&self, letter: char) -> Option<Rgb> {
        let &(_, on_dark, on_light) = INKS.iter().find(|ink| ink.0 == letter)?;
        Some(rgb(if self.is_light { on_light } else { on_dark }))
    }

    pub fn of(&self, ink: Ink) -> Rgb {
        self.ink(ink as u8 as char).unwrap_or_default()
    }

    /// `colour` as this terminal can show it.
    pub fn shown(&self, colour: Rgb) -> Color {
        if self.depth == Depth::True { colour.exact() } else { colour.indexed() }
    }
}
