//! A floor, with what its author says about it.

use std::collections::BTreeSet;

use super::{Grid, Health, Idea, Map, Position, Text};

/// A well-formed classic level. Whether it can be won is a separate question, for the solver.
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

/// A well-formed level under either set of rules: a [`Level`] whose floor may be a mission's.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The floor, and with it the rules.
    pub map: Map,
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
    /// The ideas that its author means a mission to need.
    pub pins: BTreeSet<Idea>,
    /// The bays that suggested edits leave alone.
    pub locked: BTreeSet<Position>,
    /// Whole comment lines, marks included, kept so that saving loses none.
    pub(crate) comments_above: Vec<Text>,
    pub(crate) comments_below: Vec<Text>,
}

impl Puzzle {
    /// A puzzle with no title, author or note.
    pub fn new(map: Map, health: Option<Health>) -> Self {
        Self {
            map,
            health,
            title: Text::default(),
            author: Text::default(),
            note: Text::default(),
            winnable: None,
            pins: BTreeSet::new(),
            locked: BTreeSet::new(),
            comments_above: Vec::new(),
            comments_below: Vec::new(),
        }
    }

    /// True unless it says `winnable: no`.
    pub fn is_meant_to_be_winnable(&self) -> bool {
        self.winnable != Some(false)
    }

    /// What a `; lesson: ...` comment says, for a player who has won it.
    pub fn lesson(&self) -> Option<&str> {
        self.comments_above.iter().chain(&self.comments_below).find_map(|comment| {
            let (key, lesson) = comment.strip_prefix(';')?.split_once(':')?;
            let is_lesson = key.trim().eq_ignore_ascii_case("lesson");
            Some(lesson.trim()).filter(|lesson| is_lesson && !lesson.is_empty())
        })
    }

    /// The same as a classic level; `None` for a mission.
    pub fn to_level(&self) -> Option<Level> {
        let Self {
            map, health, title, author, note, winnable, comments_above, comments_below, ..
        } = self.clone();
        let grid = map.classic()?.clone();
        Some(Level { grid, health, title, author, note, winnable, comments_above, comments_below })
    }
}

impl From<Level> for Puzzle {
    fn from(level: Level) -> Self {
        let Level { grid, health, title, author, note, winnable, comments_above, comments_below } =
            level;
        let plain = Self::new(grid.into(), health);
        Self { title, author, note, winnable, comments_above, comments_below, ..plain }
    }
}
