//! Hints that are paid for. Unlike those of the free ladder they last through moves, so nothing is
//! bought twice.

use safewalk::{Idea, Step};
use serde::{Deserialize, Serialize};

use super::{Hint, Prospect, Review};
use crate::game::as_text;
use crate::game::flight::Trail;

/// Its shape is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rung {
    /// An idea and its bays, for as long as it is needed.
    Idea(#[serde(with = "as_text")] Idea),
    /// The way to the next gain.
    Leg,
}

/// What a player has bought and may still use.
#[derive(Debug, Clone, Default)]
pub struct Rungs {
    pub held: Vec<Rung>,
    /// The one bought since the last move, which is shown before those that are needed sooner.
    pub newest: Option<Rung>,
}

impl Rungs {
    /// Each idea in the order of its use, and then the way. `None` where no way wins.
    pub fn next(&self, review: &Review) -> Option<Rung> {
        let mut ahead = review.ideas.iter().flatten().map(|used| Rung::Idea(used.idea));
        let next = ahead.find(|rung| !self.held.contains(rung)).unwrap_or(Rung::Leg);
        matches!(review.prospect, Prospect::Plan(_)).then_some(next)
    }

    /// What they say to a drone whose last step was `here`.
    pub fn hint(&self, review: &Review, here: &Step) -> Option<Hint> {
        let Prospect::Plan(plan) = &review.prospect else { return Some(Hint::NoWayOn) };
        if self.held.contains(&Rung::Leg) {
            let way = Trail::onward(here, plan);
            let before_gain = way.steps().iter().skip(1).take_while(|step| !step.is_gain());
            return Some(Hint::Guide(way.up_to(way.moves().min(before_gain.count() + 1))));
        }
        let shown = self.newest.as_ref().map_or(&self.held[..], std::slice::from_ref);
        let mut ahead = review.ideas.iter().flatten();
        ahead.find(|used| shown.contains(&Rung::Idea(used.idea))).cloned().map(Hint::IdeaBays)
    }
}
