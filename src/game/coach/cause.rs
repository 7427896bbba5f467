//! Why a move lost a mission. A move does several things at once, so each is undone in turn, and is
//! blamed only if the mission could then still be won. Failing that, we say only what the move did.

use safewalk::{Direction, Map, Position, Route, Solver, State, Step, Tile};

use crate::game::fittings::{Landing, caught, name, row};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The pad, which gave back this much health, was needed later.
    PadTooSoon(u32),
    /// The valve was needed later, once fuel of this kind in its reach had caught.
    ValveBefore(Tile),
    /// The valve was needed later.
    ValveTooSoon,
    /// What the valve put out had to go on burning.
    FireWasNeeded,
    /// With the health that this move burned, it could be won.
    BurnTooMany,
    /// The drone entered a bay that catches when it is left.
    Lit,
    /// The bay that it left is burning, and is in the way.
    WrongSide,
    /// Fuel of this kind caught one move too soon for the drone.
    Outrun(Tile),
    /// It burned, and the bay that it left is burning too.
    BetweenFires,
    /// No one thing is to blame, and this is the most that the move did.
    Did(Deed),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    /// It spent a pad or a valve, or flew onto tinder.
    EnteredFitting,
    Burned,
    LeftFire,
    LetFireSpread,
}

impl Cause {
    /// `step` is the move from `before`, which could be won, to a state that cannot. `None` only for
    /// a move that changes nothing, which can be flown back and so never loses.
    pub fn of(before: &State, step: &Step, solver: &Solver) -> Option<Self> {
        let (after, at, left) = (&step.state, step.state.at(), before.at());
        let plan = |state: Option<State>| way_on(&state?, solver);
        let blame = |cause, state| plan(state).map(|_| cause);
        let restored = |bays: &[Position]| with_tiles(after, bays, |bay| before.map().tile(bay));
        let cleaned = |bays: &[Position]| with_tiles(after, bays, |_| Some(Tile::Clean));
        let healed = |state: State| state.with_health(before.health());
        let is_behind_fire = after.map().is_scorched(left);

        let by_landing = match Landing::of(step) {
            Landing::Refilled(gained) => {
                blame(Self::PadTooSoon(gained), restored(&[at]).map(healed))
            }
            Landing::Doused(wet) => {
                let relit = |state: &State| with_tiles(state, wet, |_| Some(Tile::Scorched));
                let unopened = restored(&[at]).and_then(|state| relit(&state));
                let later = plan(unopened.clone()).zip(unopened);
                let waited =
                    later.as_ref().and_then(|(route, state)| put_out_later(at, route, state));
                waited
                    .and_then(|(kind, bays)| blame(Self::ValveBefore(kind), cleaned(&bays)))
                    .or_else(|| blame(Self::FireWasNeeded, relit(after)))
                    .or(later.map(|_| Self::ValveTooSoon))
            }
            Landing::Burned => {
                blame(Self::BurnTooMany, Some(healed(after.clone()))).or_else(|| {
                    blame(
                        Self::BetweenFires,
                        cleaned(&[left]).map(healed).filter(|_| is_behind_fire),
                    )
                })
            }
            Landing::Nothing | Landing::Collected => None,
        };
        let will_catch = after.map().tile(at).is_some_and(|tile| row(tile).catches_when_left);
        let has_entered_fitting =
            will_catch || matches!(Landing::of(step), Landing::Refilled(_) | Landing::Doused(_));
        let is_fuel = |bay: &Position| before.map().tile(*bay).is_some_and(Tile::catches);
        let spread = Vec::from_iter(caught(step).filter(is_fuel));
        let deeds = [
            (step.burned(), Deed::Burned),
            (is_behind_fire, Deed::LeftFire),
            (!spread.is_empty(), Deed::LetFireSpread),
        ];
        by_landing
            .or_else(|| blame(Self::Lit, cleaned(&[at]).filter(|_| will_catch)))
            .or(has_entered_fitting.then_some(Self::Did(Deed::EnteredFitting)))
            .or_else(|| blame(Self::WrongSide, cleaned(&[left]).filter(|_| is_behind_fire)))
            .or_else(|| {
                blame(Self::Outrun(before.map().tile(*spread.first()?)?), restored(&spread))
            })
            .or(deeds.into_iter().find_map(|(is_done, deed)| is_done.then_some(Self::Did(deed))))
    }

    /// What follows "Move 5", in a mission that began as `initial`.
    pub fn words(self, initial: &Map, before: &State, step: &Step) -> String {
        let (at, began_as) = (step.state.at(), |at| initial.tile(at).unwrap_or(Tile::Clean));
        let (name, was, left) = (name(initial, at), began_as(at), began_as(before.at()));
        match self {
            Self::Did(Deed::EnteredFitting) => match Landing::of(step) {
                Landing::Refilled(0) => format!("spent the {name} at full health"),
                Landing::Refilled(gained) => format!("spent the {name} for {gained} health"),
                Landing::Doused([]) => format!("spent the {name} with nothing to put out"),
                Landing::Doused(_) => format!("opened the {name}"),
                Landing::Nothing | Landing::Burned | Landing::Collected => {
                    format!("flew onto the {name}")
                }
            },
            Self::Did(Deed::Burned) => "flew the wrong way, into fire".to_owned(),
            Self::Did(Deed::LetFireSpread) => "lost a move to the spreading fire".to_owned(),
            Self::PadTooSoon(0) => format!("spent the {name} at full health"),
            Self::PadTooSoon(gained) => format!("spent the {name} too soon, for {gained} health"),
            Self::ValveBefore(kind) => format!("opened the {name} before the {kind} caught"),
            Self::ValveTooSoon if !step.is_gain() => {
                format!("spent the {name} with nothing to put out")
            }
            Self::ValveTooSoon => format!("opened the {name} too soon"),
            Self::FireWasNeeded => "put out a fire that you needed".to_owned(),
            Self::BurnTooMany if caught(step).any(|bay| bay == at) => {
                format!("met the fire on the {was}: a burn too many")
            }
            Self::BurnTooMany if row(was).catches_when_left => {
                format!("went back over burning {was}: a burn too many")
            }
            Self::BurnTooMany => "was one burn too many".to_owned(),
            Self::Lit => format!("flew onto the {name}, which had to stay unlit"),
            Self::WrongSide | Self::Did(Deed::LeftFire)
                if caught(step).any(|bay| bay == before.at()) =>
            {
                format!("left the {left} on the wrong side, and it caught")
            }
            Self::WrongSide | Self::Did(Deed::LeftFire) => {
                "stepped off the fire on the wrong side".to_owned()
            }
            Self::Outrun(kind) => format!("lost the race with the burning {kind}"),
            Self::BetweenFires => "flew the wrong way, with fire ahead and behind".to_owned(),
        }
    }
}

/// The solver takes a fitting under the drone for spent, so the first move is made here.
fn way_on(state: &State, solver: &Solver) -> Option<Route> {
    Direction::ALL
        .into_iter()
        .find_map(|first| {
            let next = state.step(first)?.state;
            let rest = solver.any_way_on(&next).ok()??;
            Some([first].iter().chain(rest.moves()).copied().collect())
        })
        .or_else(|| state.is_won().then(Route::default))
}

/// `state`, with other tiles on `bays`.
fn with_tiles(
    state: &State,
    bays: &[Position],
    tile_at: impl Fn(Position) -> Option<Tile>,
) -> Option<State> {
    let tile = |at| if bays.contains(&at) { tile_at(at) } else { state.map().tile(at) };
    state.with_map(Map::mission(state.map().size(), |at| tile(at).unwrap_or(Tile::Clean)).ok()?)
}

/// A kind of fuel that is unlit in `from`, and the bays of it that `route` puts out with `valve`.
fn put_out_later(valve: Position, route: &Route, from: &State) -> Option<(Tile, Vec<Position>)> {
    let opening = route.steps(from).find(|step| step.state.at() == valve)?;
    let Landing::Doused(wet) = Landing::of(&opening) else { return None };
    let kind = wet.iter().filter_map(|&at| from.map().tile(at)).find(|&it| it != Tile::Scorched)?;
    Some((kind, wet.iter().copied().filter(|&at| from.map().tile(at) == Some(kind)).collect()))
}
