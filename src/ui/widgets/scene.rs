//! What is shown on a board, besides its bays.

use safewalk::{Barriers, Direction, Map, Position};

use crate::game::flight::Trail;

/// Something that stands on one bay. Later marks cover earlier ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Drone,
    /// The drone at the moment it burns.
    Burning,
    /// The drone with no health left.
    Wreck,
    /// The solver's drone.
    Ghost,
    Arrow(Direction),
    /// A bay to look at.
    Target,
    Mistake,
    /// The drone, on the bay of a mistake.
    AtFault,
    Cursor,
}

/// A tint on a bay, with a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// `depth` picks the tint, from 0 for the brightest.
    Figure { figure: u32, depth: u32 },
    /// Out of reach.
    Struck,
    /// Lit for a moment.
    Glow,
}

pub type Shading<'a> = Box<dyn Fn(Position) -> Option<Shade> + 'a>;

pub struct Scene<'a> {
    pub map: &'a Map,
    pub shading: Option<Shading<'a>>,
    pub barriers: Option<&'a Barriers>,
    pub trail: Option<&'a Trail>,
    pub route: Option<&'a Trail>,
    pub marks: Vec<(Position, Mark)>,
}

impl<'a> Scene<'a> {
    pub fn of(map: &'a Map) -> Self {
        Self { map, shading: None, barriers: None, trail: None, route: None, marks: Vec::new() }
    }

    pub fn mark(&mut self, bays: impl IntoIterator<Item = Position>, mark: Mark) {
        self.marks.extend(bays.into_iter().map(|at| (at, mark)));
    }
}
