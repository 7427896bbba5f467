//! A grid, with what its author says about it.

use super::{Grid, Health, Text};

/// A well-formed puzzle. Whether it can be won is a separate question, for the solver.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The floor.
    pub grid: Grid,
    /// Without one, play gives exactly the health needed.
    pub health: Option<Health>,
    /// Empty if it has none.
    pub title: Text,
    /// Empty if it has none.
    pub author: Text,
    /// A line for the player; empty if it has none.
    pub note: Text,
    /// The verdict the author intends, where the level states one.
    pub winnable: Option<bool>,
    /// Whole comment lines, marks included, kept so that saving loses none.
    pub(crate) comments_above: Vec<Text>,
    pub(crate) comments_below: Vec<Text>,
}

impl Level {
    /// A level with no title, author or note.
    pub fn new(grid: Grid, health: Option<Health>) -> Self {
        Self {
            grid,
            health,
            title: Text::default(),
            author: Text::default(),
            note: Text::default(),
            winnable: None,
            comments_above: Vec::new(),
            comments_below: Vec::new(),
        }
    }

    /// True unless the level says `winnable: no`.
    pub fn is_meant_to_be_winnable(&self) -> bool {
        self.winnable != Some(false)
    }
}
