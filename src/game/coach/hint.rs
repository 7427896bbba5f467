//! Hints: a ladder that each press climbs, from where the drone is with the health it has.

use safewalk::{Direction, Idea, IdeaUse, Position, Route, Rules, Step};

use super::{Mistake, Prospect, Review};
use crate::game::flight::{Act, Trail};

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
    /// The first of the ideas that a mission still needs.
    Idea(Idea),
    /// The bays that it concerns.
    IdeaBays(IdeaUse),
    /// It needs none.
    Plain,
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
    /// The way to the next gain, bought, and renewed after every move.
    Guide(Trail),
    /// What was bought has no way to show.
    NoWayOn,
    /// A hint was to be bought where it would have had no way to show.
    NotCharged,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PassedOver {
    pub at: Position,
    pub is_used_later: bool,
}

impl Hint {
    /// The rung above `last` for a drone whose last step was `here`, and what it does to the flight:
    /// the top rung flies one move, or rewinds.
    pub fn after(last: Option<&Self>, review: &Review, here: &Step) -> (Self, Option<Act>) {
        match (last, &review.prospect) {
            (_, Prospect::NeverWinnable) => (Self::NeverWinnable, None),
            (Some(Self::LostAt(_)), &Prospect::LostAt(mistake)) => {
                (Self::Rewound(mistake), Some(Act::Rewind(mistake.number - 1)))
            }
            (_, &Prospect::LostAt(mistake)) => (Self::LostAt(mistake), None),
            (Some(Self::Route(_)), Prospect::Plan(plan)) => {
                let next = plan.steps(&here.state).next();
                let (first, rest) = (plan.moves().first().copied(), plan.moves().iter().skip(1));
                let way = Trail::onward(next.as_ref().unwrap_or(here), &rest.copied().collect());
                (Self::Route(way), Some(Act::fly(first)))
            }
            (_, Prospect::Plan(plan)) => {
                (Self::along(plan, review.ideas.as_deref(), last, here), None)
            }
        }
    }

    fn along(plan: &Route, ideas: Option<&[IdeaUse]>, last: Option<&Self>, here: &Step) -> Self {
        let way = Trail::onward(here, plan);
        let (Some(&direction), Some(next)) = (plan.moves().first(), way.steps().get(1)) else {
            return Self::Route(way);
        };
        let leg = way.steps().iter().skip(1).take_while(|step| !step.is_gain()).count() + 1;
        match (last, ideas) {
            (Some(Self::NextGain { .. } | Self::IdeaBays(_)), _) if leg < way.moves() => {
                Self::Leg(way.up_to(leg))
            }
            (Some(Self::NextMove { .. }), _) => {
                let ahead = way.steps()[1..].iter().skip_while(|step| !step.burned());
                let stretch = ahead.take_while(|step| step.burned());
                Self::Stretch(stretch.map(|step| step.state.at()).collect())
            }
            (
                Some(Self::NextGain { .. } | Self::IdeaBays(_) | Self::Leg(_) | Self::Stretch(_)),
                _,
            ) => Self::Route(way),
            (Some(Self::Idea(_)), Some([first, ..])) => Self::IdeaBays(first.clone()),
            (_, Some([first, ..])) => Self::Idea(first.idea),
            (_, Some([])) if !matches!(last, Some(Self::Plain)) => Self::Plain,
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
