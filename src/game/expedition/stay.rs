//! What was done on one floor. Its shape is a stored format.

use safewalk::Route;
use serde::{Deserialize, Serialize};

use super::Floor;
use crate::game::as_text;
use crate::game::flight::Trail;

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stay {
    pub floor: Floor,
    acts: Vec<Act>,
}

/// How things stand on a floor.
#[derive(Debug, Clone)]
pub struct Attempt {
    /// Since the last fresh start.
    pub trail: Trail,
    pub spent: Vec<Spend>,
    pub has_parcel: bool,
    pub outcome: Outcome,
}

impl Attempt {
    /// A parcel earns its spare at the exit, so that it cannot pay for its own collection.
    pub fn has_delivered(&self) -> bool {
        self.has_parcel && self.outcome == Outcome::Cleared
    }

    /// A hint lasts for the rest of the floor.
    pub fn is_guided(&self) -> bool {
        self.spent.contains(&Spend::Hint)
    }
}

impl Stay {
    pub(super) fn new(floor: Floor) -> Self {
        Self { floor, acts: Vec::new() }
    }

    pub(super) fn add(&mut self, act: Act) {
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

    pub fn attempt(&self) -> Attempt {
        let (mut trail, mut spent) = (self.floor.start(), Vec::new());
        for act in &self.acts {
            match act {
                Act::Fly(route) => trail.fly(route),
                Act::Spared(route) => {
                    for &direction in route.moves() {
                        if let Some(step) = trail.now().step_spared(direction) {
                            trail.push(step);
                            spent.push(Spend::Burn);
                        }
                    }
                }
                Act::Hint => spent.push(Spend::Hint),
                Act::FreshStart => {
                    trail.cut(0);
                    spent.push(Spend::Restart);
                }
                Act::GiveUp => {}
            }
        }
        let outcome = match trail.now() {
            state if state.is_won() => Outcome::Cleared,
            state if state.is_lost() => Outcome::Lost,
            _ if self.acts.contains(&Act::GiveUp) => Outcome::GivenUp,
            _ => Outcome::Open,
        };
        let has_parcel = trail.positions().any(|at| Some(at) == self.floor.parcel());
        Attempt { trail, spent, has_parcel, outcome }
    }
}
