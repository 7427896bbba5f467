//! The questions that can be asked of a map under either set of rules.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::limits::{CannotTell, Meter};
use super::mission::{Mission, ask};
use super::{IdeaUse, OutOfReach, Solution, Survey, fastest_route, least_burn};
use crate::puzzle::{Cost, Health, Idea, Map, Position, Route, State};

/// Exact answers about a classic level or a mission, the same on every machine.
///
/// ```
/// use safewalk::{Cost, Map, Size, Solver, Tile};
///
/// let tiles = [Tile::Beacon, Tile::Scorched, Tile::Start, Tile::Exit];
/// let map = Map::mission(Size::new(1, 4), |at| tiles[at.col])?;
/// let solution = Solver::new().solve(&map, None)?.unwrap();
/// assert_eq!((solution.needed.get(), solution.cost), (3, Cost { burn: 2, moves: 5 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Solver {
    /// Never advanced: each question counts on a copy.
    meter: Meter,
}

impl Solver {
    /// A solver with the whole budget, which nothing stops.
    pub fn new() -> Self {
        Self::default()
    }

    /// Setting `flag` ends the search of a mission at its next step, with [`CannotTell::Stopped`].
    /// For a classic map it is read only before the search begins.
    #[must_use]
    pub fn stopped_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.meter.stop = Some(flag);
        self
    }

    /// Lowers the number of states that one question about a mission may take. It cannot be raised.
    #[must_use]
    pub fn with_budget(mut self, states: usize) -> Self {
        self.meter.budget = self.meter.budget.min(states);
        self
    }

    /// The least health that wins, or `None` if none does. It takes a fraction of the time of
    /// [`solve`](Self::solve).
    pub fn needed(&self, map: &Map) -> Result<Option<Health>, CannotTell> {
        self.meter.check()?;
        match map.classic() {
            Some(grid) => Ok(Some(Health::needed_for(least_burn(grid)))),
            None => ask!(map, Mission::at_start(map, &self.meter).least_that_wins(1..=u32::MAX)),
        }
    }

    /// The health needed, and the optimal route at that or `health`, whichever is more. `None` if
    /// no health wins.
    pub fn solve(&self, map: &Map, health: Option<Health>) -> Result<Option<Solution>, CannotTell> {
        self.meter.check()?;
        let Some(grid) = map.classic() else {
            return ask!(map, Mission::at_start(map, &self.meter).solve(health));
        };
        let survey = Survey::new(grid);
        let cost = survey.costs[0];
        let needed = Health::needed_for(cost.burn);
        let health = needed.max(health.unwrap_or(needed));
        Ok(Some(Solution { needed, health, route: survey.route_from(map.start()), cost }))
    }

    /// The route with the fewest moves, then the least burn, of those that survive `health`.
    /// `None` if none does.
    pub fn fastest(&self, map: &Map, health: Health) -> Result<Option<Route>, CannotTell> {
        self.meter.check()?;
        match map.classic() {
            Some(grid) => Ok(fastest_route(grid, health)?),
            None => ask!(map, Mission::at_start(map, &self.meter).fastest(health)),
        }
    }

    /// The safest way on that survives: empty if `state` is won, and `None` if it is lost whatever
    /// is flown. Each move of it leaves a shorter way on, so hints never go round in circles.
    pub fn way_on(&self, state: &State) -> Result<Option<Route>, CannotTell> {
        self.meter.check()?;
        let Some(grid) = state.map().classic() else {
            return ask!(
                state.map(),
                Mission::in_flight(state, &self.meter).way_on(state.full_health())
            );
        };
        let survey = Survey::new(grid);
        let survives = survey.cost_from(state.at()).is_some_and(|cost| cost.burn < state.health());
        Ok(survives.then(|| survey.route_from(state.at())))
    }

    /// Some way on that survives, or `None` if `state` is lost whatever is flown. It need not be
    /// the safest, and is often found where [`way_on`](Self::way_on) passes the budget.
    pub fn any_way_on(&self, state: &State) -> Result<Option<Route>, CannotTell> {
        self.meter.check()?;
        if state.map().classic().is_some() || state.is_won() {
            return self.way_on(state);
        }
        let health = state.full_health();
        let found = ask!(state.map(), Mission::in_flight(state, &self.meter).any_route(health))?;
        Ok(found.and_then(|route| {
            let win = route.steps(state).position(|step| step.state.is_won())?;
            Some(route.moves()[..=win].iter().copied().collect())
        }))
    }

    /// The fewest legs that are not obvious in any winning route, at the optimal route's health.
    /// `None` if no health wins, and for a classic map.
    pub fn twists(&self, map: &Map, health: Option<Health>) -> Result<Option<u32>, CannotTell> {
        self.if_mission(map, || ask!(map, Mission::at_start(map, &self.meter).twists(health)))
    }

    /// The fittings that can be made clean without changing the health needed or the optimal
    /// route's cost, in reading order. The first bay of oil stands for all of it. Where no health
    /// wins, they are those that can be made clean and still none does.
    pub fn idle(&self, map: &Map, health: Option<Health>) -> Result<Vec<Position>, CannotTell> {
        self.meter.check()?;
        match map.classic() {
            Some(_) => Ok(Vec::new()),
            None => ask!(map, Mission::at_start(map, &self.meter).idle(health)),
        }
    }

    /// Up to `most` of the orders in which the routes that win a mission with `health` make their
    /// gains. Each lists the bays of all its gains but the win. A classic map has one, with none.
    pub fn orders(
        &self,
        map: &Map,
        health: Health,
        most: usize,
    ) -> Result<Vec<Vec<Position>>, CannotTell> {
        match map.classic() {
            Some(_) => {
                Ok(Vec::from_iter(self.route_in_order(map, health, &[])?.map(|_| Vec::new())))
            }
            None => ask!(map, Mission::at_start(map, &self.meter).orders(health, most)),
        }
    }

    /// A route that wins with `health` and makes just these `gains` before, in this order. It is the
    /// safest such route, unless that takes more than a hundredth of the budget to find.
    pub fn route_in_order(
        &self,
        map: &Map,
        health: Health,
        gains: &[Position],
    ) -> Result<Option<Route>, CannotTell> {
        match map.classic() {
            Some(_) => {
                Ok(self.way_on(&State::start(map, health).state)?.filter(|_| gains.is_empty()))
            }
            None => ask!(map, Mission::at_start(map, &self.meter).route_in_order(health, gains)),
        }
    }

    /// One route for each state in which an obvious leg from `state` ends, cheapest first. Every
    /// leg that wins is obvious, and the best of them stands for all. A state that is won or
    /// lost has no legs.
    pub fn obvious_legs(&self, state: &State) -> Result<Vec<Route>, CannotTell> {
        self.meter.check()?;
        match state.map().classic() {
            _ if state.is_won() || state.is_lost() => Ok(Vec::new()),
            Some(_) => Ok(self.way_on(state)?.into_iter().collect()),
            None => ask!(
                state.map(),
                Mission::in_flight(state, &self.meter).obvious_legs(state.full_health())
            ),
        }
    }
}

/// What a mission is about. Each answer is `None` for a classic map.
impl Solver {
    /// The ideas that `map` needs at the optimal route's health, in the order of [`Idea::ALL`].
    /// `None` if no health wins.
    ///
    /// ```
    /// use safewalk::{Idea, Solver, read_puzzles};
    ///
    /// let text = b"rules: mission\n\nST.\nRCR\n.E.";
    /// let map = read_puzzles(text).puzzles.remove(0)?.map;
    /// assert_eq!(Solver::new().ideas(&map, None)?, Some(vec![Idea::StrikeAMatch]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ideas(
        &self,
        map: &Map,
        health: Option<Health>,
    ) -> Result<Option<Vec<Idea>>, CannotTell> {
        self.ideas_among(map, health, Idea::ALL)
    }

    /// As [`ideas`](Self::ideas), but it tries only those `wanted`, with one search each.
    pub fn ideas_among(
        &self,
        map: &Map,
        health: Option<Health>,
        wanted: &[Idea],
    ) -> Result<Option<Vec<Idea>>, CannotTell> {
        self.if_mission(map, || {
            ask!(map, Mission::at_start(map, &self.meter).insight(None).needed(health, wanted))
        })
    }

    /// The ideas that are still needed from `state`, in the order in which the safest way on uses
    /// them. `level` is the map on which the flight began. `None` if it is lost whatever is flown.
    pub fn ideas_ahead(
        &self,
        level: &Map,
        state: &State,
    ) -> Result<Option<Vec<IdeaUse>>, CannotTell> {
        let (map, health) = (state.map(), state.full_health());
        self.if_mission(map, || {
            ask!(map, Mission::in_flight(state, &self.meter).insight(Some(level)).uses(health))
        })
    }

    /// The safest route that wins `map` with `health` and with `idea` taken away, if there is one.
    ///
    /// Three ideas are taken away by changing what fire or water does. A route that wins under
    /// such a change need not win under the plain rules: [`Route::fly`] tells.
    pub fn way_without(
        &self,
        idea: Idea,
        map: &Map,
        health: Health,
    ) -> Result<Option<Route>, CannotTell> {
        self.if_mission(map, || {
            ask!(map, Mission::at_start(map, &self.meter).insight(None).way_without(idea, health))
        })
    }

    /// The chance, from 0 to 1, that this pilot wins at the optimal route's health. If it can win
    /// without entering another beacon, pad, valve or tinder, it does. Otherwise it picks, evenly,
    /// one of those that it can enter next alive, and then one of the different boards with which
    /// it can arrive there. It arrives with the most health that allows, and goes on from there.
    /// `None` if no health wins.
    pub fn luck(&self, map: &Map, health: Option<Health>) -> Result<Option<f64>, CannotTell> {
        self.if_mission(map, || ask!(map, Mission::at_start(map, &self.meter).luck(health)))
    }

    /// Why `map` cannot be won with `health`, or with any if none is given. `None` if it can.
    pub fn out_of_reach(
        &self,
        map: &Map,
        health: Option<Health>,
    ) -> Result<Option<OutOfReach>, CannotTell> {
        self.if_mission(map, || {
            ask!(map, Mission::at_start(map, &self.meter).insight(None).out_of_reach(health))
        })
    }

    fn if_mission<T>(
        &self,
        map: &Map,
        answer: impl FnOnce() -> Result<Option<T>, CannotTell>,
    ) -> Result<Option<T>, CannotTell> {
        self.meter.check()?;
        if map.classic().is_some() { Ok(None) } else { answer() }
    }
}

/// Narrower questions about a mission, which spare the generator most of a [`Solver::solve`].
impl Solver {
    /// The health needed, if that is at most `most`.
    pub(crate) fn needed_within(&self, map: &Map, most: u32) -> Result<Option<Health>, CannotTell> {
        ask!(map, Mission::at_start(map, &self.meter).least_that_wins(1..=most))
    }

    /// Whether a mission that `health` wins needs `idea`.
    pub(crate) fn needs(&self, map: &Map, health: Health, idea: Idea) -> Result<bool, CannotTell> {
        let needed = ask!(
            map,
            Mission::at_start(map, &self.meter).insight(None).needed_at(health, &[idea])
        )?;
        Ok(!needed.is_empty())
    }

    /// The fastest way on from `state` for a drone that had begun with 1 more health.
    pub(crate) fn fastest_with_one_more(&self, state: &State) -> Result<Option<Route>, CannotTell> {
        let health = Health::needed_for(state.full_health().get());
        ask!(state.map(), Mission::in_flight(state, &self.meter).fastest(health))
    }

    pub(crate) fn can_win(&self, state: &State) -> Result<bool, CannotTell> {
        ask!(state.map(), Mission::in_flight(state, &self.meter).wins_with(state.full_health()))
    }

    /// The twists at a health that is known to win.
    pub(crate) fn twists_at(&self, map: &Map, health: Health) -> Result<Option<u32>, CannotTell> {
        ask!(map, Mission::at_start(map, &self.meter).twists_at(health))
    }

    /// The burn of the safest route that survives `health`.
    pub(crate) fn burn(&self, map: &Map, health: Health) -> Result<Option<u32>, CannotTell> {
        ask!(map, Mission::at_start(map, &self.meter).least_burn(health))
    }

    /// Whether the safest route that survives `health` has just this cost.
    pub(crate) fn costs(&self, map: &Map, health: Health, cost: Cost) -> Result<bool, CannotTell> {
        ask!(map, Mission::at_start(map, &self.meter).costs(health, cost))
    }
}
