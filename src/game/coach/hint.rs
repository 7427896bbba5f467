//! Hints: a ladder that each press climbs, from where the drone is with the health it has.

use safewalk::{Direction, Position, Route, Step};

use super::Mistake;
use crate::game::flight::Trail;

#[derive(Debug, Clone)]
pub enum Hint {
    /// It can be won, with this much health to spare, and this is the next move.
    NextMove {
        spare: u32,
        direction: Direction,
        to: Position,
    },
    /// The next scorched bays to cross; none if the way on is clean.
    Stretch(Vec<Position>),
    /// The whole way on, from the drone.
    Route(Trail),
    LostAt(Mistake),
    /// The flight was taken back to just before this move.
    Rewound(Mistake),
    NeverWinnable,
    CannotTell,
}

impl Hint {
    /// The rung above `last` for a drone that can win by `plan`, whose last step was `here`.
    pub fn above(last: Option<&Self>, here: &Step, plan: &Route) -> Self {
        let way = Trail::from_step(here.clone()).extended(plan);
        let (Some(&direction), Some(next)) = (plan.moves().first(), way.steps().get(1)) else {
            return Self::Route(way);
        };
        match last {
            Some(Self::NextMove { .. }) => {
                let ahead = way.steps()[1..].iter().skip_while(|step| !step.burned());
                let stretch = ahead.take_while(|step| step.burned());
                Self::Stretch(stretch.map(|step| step.state.at()).collect())
            }
            Some(Self::Stretch(_) | Self::Route(_)) => Self::Route(way),
            _ => Self::NextMove { spare: way.now().health() - 1, direction, to: next.state.at() },
        }
    }
}
