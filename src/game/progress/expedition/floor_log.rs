//! One floor of an expedition, and what was done on it. Its shape is a stored format.

use std::sync::Arc;

use safewalk::{Difficulty, Health, Position, Puzzle, Route};
use serde::{Deserialize, Serialize};

use crate::game::as_text;
use crate::game::flight::Trail;

/// It has exactly the health needed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    #[serde(with = "as_text::playable")]
    pub level: Puzzle,
    #[serde(with = "as_text")]
    pub grade: Difficulty,
    /// Its row and column.
    parcel: Option<(usize, usize)>,
}

impl Floor {
    pub fn new(level: Puzzle, grade: Difficulty, parcel: Option<Position>) -> Self {
        Self { level, grade, parcel: parcel.map(|at| (at.row, at.col)) }
    }

    pub fn parcel(&self) -> Option<Position> {
        self.parcel.map(|(row, col)| Position::new(row, col))
    }

    pub fn health(&self) -> Health {
        self.level.health.unwrap_or(Health::needed_for(0))
    }

    pub fn start(&self) -> Trail {
        Trail::starting(&self.level.map, self.health())
    }

    /// Such as `hard mission`.
    pub fn kind(&self) -> String {
        format!("{} {}", self.grade, self.level.map.rules())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Act {
    Fly(#[serde(with = "as_text")] Route),
    /// Moves whose burn a spare took.
    Spared(#[serde(with = "as_text")] Route),
    Hint,
    FreshStart,
    GiveUp,
}

/// What a spare went on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Spend {
    Burn,
    Hint,
    Restart,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Open,
    Cleared,
    Lost,
    GivenUp,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct FloorLog {
    floor: Floor,
    acts: Vec<Act>,
    /// What the acts come to. It is shared, since a run is copied at each save.
    #[serde(skip_serializing)]
    attempt: Arc<Attempt>,
}

#[derive(Deserialize)]
struct Stored {
    floor: Floor,
    acts: Vec<Act>,
}

impl From<Stored> for FloorLog {
    fn from(Stored { floor, acts }: Stored) -> Self {
        let mut log = Self::new(floor);
        for act in acts {
            log.add(act);
        }
        log
    }
}

impl PartialEq for FloorLog {
    fn eq(&self, other: &Self) -> bool {
        self.floor == other.floor && self.acts == other.acts
    }
}

/// How things stand on a floor.
#[derive(Debug, Clone)]
pub struct Attempt {
    /// Since the last fresh start.
    pub trail: Trail,
    pub spent: Vec<Spend>,
    parcel: Option<Position>,
    is_given_up: bool,
}

impl Attempt {
    pub fn outcome(&self) -> Outcome {
        match self.trail.now() {
            state if state.is_won() => Outcome::Cleared,
            state if state.is_lost() => Outcome::Lost,
            _ if self.is_given_up => Outcome::GivenUp,
            _ => Outcome::Open,
        }
    }

    pub fn has_parcel(&self) -> bool {
        self.parcel.is_some_and(|parcel| self.trail.positions().any(|at| at == parcel))
    }

    /// A parcel earns its spare at the exit, so that it cannot pay for its own collection.
    pub fn has_delivered(&self) -> bool {
        self.has_parcel() && self.outcome() == Outcome::Cleared
    }

    /// A hint lasts for the rest of the floor.
    pub fn is_guided(&self) -> bool {
        self.spent.contains(&Spend::Hint)
    }

    fn follow(&mut self, act: &Act) {
        match act {
            Act::Fly(route) => self.trail.fly(route),
            Act::Spared(route) => {
                for &direction in route.moves() {
                    if let Some(step) = self.trail.now().step_spared(direction) {
                        self.trail.push(step);
                        self.spent.push(Spend::Burn);
                    }
                }
            }
            Act::Hint => self.spent.push(Spend::Hint),
            Act::FreshStart => {
                self.trail.cut(0);
                self.spent.push(Spend::Restart);
            }
            Act::GiveUp => self.is_given_up = true,
        }
    }
}

impl FloorLog {
    pub(super) fn new(floor: Floor) -> Self {
        let (trail, spent) = (floor.start(), Vec::new());
        let attempt = Attempt { trail, spent, parcel: floor.parcel(), is_given_up: false };
        Self { floor, acts: Vec::new(), attempt: Arc::new(attempt) }
    }

    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(super) fn add(&mut self, act: Act) {
        Arc::make_mut(&mut self.attempt).follow(&act);
        match (self.acts.last_mut(), act) {
            (Some(Act::Fly(so_far)), Act::Fly(more)) => {
                *so_far = so_far.moves().iter().chain(more.moves()).copied().collect();
            }
            (_, act) => self.acts.push(act),
        }
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.acts.is_empty()
    }

    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let Some((last, before)) = earlier.acts.split_last() else {
            return self.floor == earlier.floor;
        };
        let goes_on = |rest: &[Act]| match (rest.first(), last) {
            (Some(Act::Fly(now)), Act::Fly(then)) => now.moves().starts_with(then.moves()),
            (act, last) => act == Some(last),
        };
        self.floor == earlier.floor && self.acts.strip_prefix(before).is_some_and(goes_on)
    }
}
