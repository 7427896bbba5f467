//! Hints: a ladder that each press climbs, from where the drone is with the health it has.

use safewalk::{Direction, Position, Route, Rules, Step};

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
    /// In a mission, the gain that comes next, and a nearer fitting that is to be passed over.
    NextGain {
        at: Position,
        passed_over: Option<PassedOver>,
    },
    /// The way to that gain.
    Leg(Trail),
    /// The whole way on, from the drone.
    Route(Trail),
    LostAt(Mistake),
    /// The flight was taken back to just before this move.
    Rewound(Mistake),
    NeverWinnable,
    CannotTell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PassedOver {
    pub at: Position,
    pub is_used_later: bool,
}

impl Hint {
    /// The rung above `last` for a drone that can win by `plan`, whose last step was `here`.
    pub fn above(last: Option<&Self>, here: &Step, plan: &Route) -> Self {
        let way = Trail::from_step(here.clone()).extended(plan);
        let (Some(&direction), Some(next)) = (plan.moves().first(), way.steps().get(1)) else {
            return Self::Route(way);
        };
        let leg = way.steps().iter().skip(1).take_while(|step| !step.is_gain()).count() + 1;
        match last {
            Some(Self::NextGain { .. }) if leg < way.moves() => Self::Leg(way.up_to(leg)),
            Some(Self::NextMove { .. }) => {
                let ahead = way.steps()[1..].iter().skip_while(|step| !step.burned());
                let stretch = ahead.take_while(|step| step.burned());
                Self::Stretch(stretch.map(|step| step.state.at()).collect())
            }
            Some(Self::NextGain { .. } | Self::Leg(_) | Self::Stretch(_) | Self::Route(_)) => {
                Self::Route(way)
            }
            _ if here.state.map().rules() == Rules::Mission => {
                let at = way.steps()[leg.min(way.moves())].state.at();
                Self::NextGain { at, passed_over: passed_over(&way, leg) }
            }
            _ => Self::NextMove { spare: way.now().health() - 1, direction, to: next.state.at() },
        }
    }
}

/// The nearest fitting that the first leg of `way` leaves alone, if it looks no further off than
/// the leg is long.
fn passed_over(way: &Trail, leg: usize) -> Option<PassedOver> {
    let (drone, after) = (&way.steps()[0].state, &way.steps().get(leg)?.state);
    let is_left = |at: &Position| after.map().tile(*at).is_some_and(|tile| tile.acts_once());
    let left = after.map().size().positions().filter(is_left);
    let at = left.min_by_key(|&at| drone.at().distance(at))?;
    let is_used_later = way.positions().skip(leg).any(|later| later == at);
    (drone.at().distance(at) <= leg).then_some(PassedOver { at, is_used_later })
}
