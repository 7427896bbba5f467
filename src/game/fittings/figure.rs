//! The terms in which a picture is described. Drawing it is left to the board.

/// Something that can stand on a bay.
#[derive(Debug)]
pub struct Figure {
    /// Its name in the sprite sheets, `ui/board/art`.
    pub sprite: &'static str,
    /// Its glyphs for a bay of 2x1 cells.
    pub small: &'static str,
    /// Its glyphs for a larger bay, where there are no colours for sprites.
    pub large: [&'static str; 2],
    pub ink: Ink,
    pub weight: Weight,
    pub shape: Shape,
}

impl Figure {
    pub const fn new(
        sprite: &'static str,
        small: &'static str,
        large: [&'static str; 2],
        ink: Ink,
        weight: Weight,
        shape: Shape,
    ) -> Self {
        Self { sprite, small, large, ink, weight, shape }
    }

    /// Whether a line across the bay passes under it. It goes over a pool, and over what is spent.
    pub fn stands(&self) -> bool {
        !matches!(self.shape, Shape::Flat | Shape::Pool(_))
    }
}

/// How a figure's glyphs are styled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Quiet,
    Strong,
    /// Reversed, over the whole bay.
    Reversed,
    /// Its first glyph, over the whole bay.
    Repeated,
}

/// How a figure sits in its bay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Flat,
    /// Upright, and flickering.
    Flame,
    /// Flat, on a pool of this colour that joins those beside it.
    Pool(Ink),
    Upright,
    /// Stretched to fill the bay. A line crosses one only where it will have burnt.
    Block,
}

/// A colour of the board, by its letter in the sprites. The theme gives its shade.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Ink {
    Ember = b'r',
    Fire = b'o',
    Spark = b'y',
    Drone = b'd',
    Spent = b'h',
    Steel = b's',
    Straw = b'k',
    Carton = b'C',
    Beacon = b'm',
    Pad = b'e',
    Valve = b'v',
    Water = b'a',
    Oil = b'i',
    Sheen = b'j',
    Exit = b'z',
    OpenDoor = b'x',
    ShutDoor = b't',
    Route = b'A',
    Trail = b'T',
}
