//! Each question about a mission, put together from the searches.

use std::ops::RangeInclusive;

use super::bays::Bays;
use super::board::World;
use super::bound::Bound;
use super::floods::{least_burn, needed};
use super::legs::Legs;
use super::luck::luck;
use super::orders::{Precision, orders, route_in_order};
use super::route::{Goal, best_route};
use super::search::{Search, Wave};
use super::trail::Trail;
use super::twists::twists;
use crate::puzzle::{Cost, Health, Map, Position, Route, State};
use crate::solver::limits::Meter;
use crate::solver::{CannotTell, Solution};

/// With more fittings than this, a bound saves the search for the health needed more than it costs.
const MANY_FITTINGS: u32 = 10;

/// The shares of the budget for a search with no shortcuts, and for a flood in which pads last.
const PLAIN_SHARE: usize = 100;
const LASTING_PADS_SHARE: usize = 8;

/// A mission of at most `N` words of bays, and the state that it is asked about.
pub struct Mission<const N: usize> {
    pub(super) search: Search<N>,
    pub(super) start: Wave<N>,
}

impl<const N: usize> Mission<N> {
    pub fn at_start(map: &Map, meter: &Meter) -> Self {
        let (search, start) =
            Search::new(map, map.start(), map.is_scorched(map.start()).into(), meter);
        Self { search, start }
    }

    pub fn in_flight(state: &State, meter: &Meter) -> Self {
        let damage = state.full_health().get() - state.health();
        let (search, start) = Search::new(state.map(), state.at(), damage, meter);
        Self { search, start }
    }

    /// The least of `healths` that wins.
    pub fn least_that_wins(
        &mut self,
        healths: RangeInclusive<u32>,
    ) -> Result<Option<Health>, CannotTell> {
        let bound = self.bound_if_many_fittings()?;
        self.needed(healths, bound.as_ref(), &mut Trail::default())
    }

    /// The optimal route's health: `given`, or the health needed if that is more.
    pub fn health_flown(&mut self, given: Option<Health>) -> Result<Option<Health>, CannotTell> {
        // Starting at the given health spares the proof that less would not do.
        self.least_that_wins(given.map_or(1, Health::get)..=u32::MAX)
    }

    pub fn wins_with(&mut self, health: Health) -> Result<bool, CannotTell> {
        Ok(self.least_that_wins(health.get()..=health.get())?.is_some())
    }

    pub fn sealed_off(&self) -> Option<Position> {
        let board = &self.search.board;
        board.sealed_off(&self.world()).map(|bay| board.position(bay))
    }

    pub fn luck(&mut self, health: Option<Health>) -> Result<Option<f64>, CannotTell> {
        let Some(health) = self.health_flown(health)? else { return Ok(None) };
        luck(&mut self.search, self.start, health).map(Some)
    }

    /// Some route that survives `health`. It may go on after it has won.
    pub fn any_route(&mut self, health: Health) -> Result<Option<Route>, CannotTell> {
        let (bound, mut trail) = (self.bound_if_many_fittings()?, Trail::recorded());
        let wins = self.needed(health.get()..=health.get(), bound.as_ref(), &mut trail)?;
        Ok(wins.and_then(|_| trail.route(&self.search.board)))
    }

    /// The burn of the safest route that survives `health`, which is quicker to find than the route.
    pub fn least_burn(&mut self, health: Health) -> Result<Option<u32>, CannotTell> {
        let burn = self.burn_ahead(health, None)?;
        Ok(burn.map(|burn| burn + self.start.damage))
    }

    /// Whether the safest route that survives `health` has just this cost.
    pub fn costs(&mut self, health: Health, cost: Cost) -> Result<bool, CannotTell> {
        self.bound()?.map_or(Ok(false), |bound| self.costs_under(&bound, health, cost))
    }

    fn costs_under(
        &mut self,
        bound: &Bound,
        health: Health,
        cost: Cost,
    ) -> Result<bool, CannotTell> {
        let burn = self.burn_ahead(health, Some(bound))?;
        if burn != cost.burn.checked_sub(self.start.damage) {
            return Ok(false);
        }
        Ok(self.route(health, burn, cost.moves, bound)?.is_some_and(|(_, found)| found == cost))
    }

    pub fn solve(&mut self, health: Option<Health>) -> Result<Option<Solution>, CannotTell> {
        self.bound()?.map_or(Ok(None), |bound| self.solve_under(&bound, health))
    }

    fn solve_under(
        &mut self,
        bound: &Bound,
        health: Option<Health>,
    ) -> Result<Option<Solution>, CannotTell> {
        let needed = self.needed(1..=u32::MAX, Some(bound), &mut Trail::default())?;
        let Some(needed) = needed else { return Ok(None) };
        let health = needed.max(health.unwrap_or(needed));
        let found = self.safest(health, bound)?;
        Ok(found.map(|(route, cost)| Solution { needed, health, route, cost }))
    }

    pub fn way_on(&mut self, health: Health) -> Result<Option<Route>, CannotTell> {
        let Some(bound) = self.bound()? else { return Ok(None) };
        Ok(self.safest(health, &bound)?.map(|(route, _)| route))
    }

    pub fn fastest(&mut self, health: Health) -> Result<Option<Route>, CannotTell> {
        let Some(bound) = self.bound()? else { return Ok(None) };
        // A flood shows that nothing survives far sooner than a search of single states does.
        if self.needed(health.get()..=health.get(), Some(&bound), &mut Trail::default())?.is_none()
        {
            return Ok(None);
        }
        Ok(self.route(health, None, u32::MAX, &bound)?.map(|(route, _)| route))
    }

    pub fn twists(&mut self, health: Option<Health>) -> Result<Option<u32>, CannotTell> {
        let Some(health) = self.health_flown(health)? else { return Ok(None) };
        self.twists_at(health)
    }

    /// For a health that is known to win.
    pub fn twists_at(&mut self, health: Health) -> Result<Option<u32>, CannotTell> {
        twists(&mut self.search, self.start, health)
    }

    pub fn obvious_legs(&mut self, health: Health) -> Result<Vec<Route>, CannotTell> {
        Legs::new(health).routes(&mut self.search, self.start)
    }

    pub fn orders(
        &mut self,
        health: Health,
        most: usize,
    ) -> Result<Vec<Vec<Position>>, CannotTell> {
        let start = health.survives(self.start.damage).then_some(self.start).filter(|_| most > 0);
        let found = orders(&mut self.search, start.as_slice(), health, most)?;
        let board = &self.search.board;
        Ok(found.iter().map(|bays| bays.iter().map(|&bay| board.position(bay)).collect()).collect())
    }

    pub fn route_in_order(
        &mut self,
        health: Health,
        gains: &[Position],
    ) -> Result<Option<Route>, CannotTell> {
        let size = self.search.board.size;
        if !health.survives(self.start.damage) || !gains.iter().all(|&at| size.contains(at)) {
            return Ok(None);
        }
        let gains = Vec::from_iter(gains.iter().map(|&at| size.index_of(at)));
        let start = self.start;
        let find = |search: &mut Search<N>, precision| {
            route_in_order(search, start, health, &gains, precision)
        };
        if let Some(safest) =
            self.within_share(PLAIN_SHARE, |search| find(search, Precision::Exact))
        {
            return Ok(safest);
        }
        match find(&mut self.search, Precision::Rough)? {
            None => find(&mut self.search, Precision::Exact),
            found => Ok(found),
        }
    }

    pub fn idle(&mut self, health: Option<Health>) -> Result<Vec<Position>, CannotTell> {
        let bound = self.bound()?;
        let whole = bound.as_ref().map_or(Ok(None), |bound| self.solve_under(bound, health))?;
        let World { fire, unspent } = self.world();
        let board = &self.search.board;
        let (fittings, oil) = (board.fittings | board.solid_fuel, board.fuel - board.solid_fuel);
        // The mission's own bound holds without any of these, as it holds once they are spent.
        let keep_the_bound = board.fittings - board.valves;
        let mut idle = Vec::new();
        for bay in (fittings | oil.iter().take(1).collect()).iter() {
            let cleaned = if oil.has(bay) { oil } else { Bays::only(bay) };
            self.start.world = self.search.number(World { fire, unspent: unspent - cleaned });
            if self.has_figures_of(
                whole.as_ref(),
                bound.as_ref().filter(|_| keep_the_bound.has(bay)),
            )? {
                idle.push(self.search.board.position(bay));
            }
        }
        Ok(idle)
    }

    /// Whether the health needed and the optimal route's cost are those of `other`.
    fn has_figures_of(
        &mut self,
        other: Option<&Solution>,
        bound: Option<&Bound>,
    ) -> Result<bool, CannotTell> {
        let Some(&Solution { needed, health, cost, .. }) = other else {
            return Ok(self.health_flown(None)?.is_none());
        };
        Ok(match bound {
            Some(bound) => {
                self.needed(1..=needed.get(), Some(bound), &mut Trail::default())? == Some(needed)
                    && self.costs_under(bound, health, cost)?
            }
            None => {
                self.least_that_wins(1..=needed.get())? == Some(needed)
                    && self.costs(health, cost)?
            }
        })
    }

    fn needed(
        &mut self,
        mut healths: RangeInclusive<u32>,
        bound: Option<&Bound>,
        trail: &mut Trail<N>,
    ) -> Result<Option<Health>, CannotTell> {
        let start = self.start;
        if self.is_sealed() {
            return Ok(None);
        }
        if self.forbids_moves() {
            return needed(&mut self.search, start, healths, bound, trail);
        }
        if let Some(found) =
            self.if_quick(|search| needed(search, start, healths.clone(), bound, trail))
        {
            return Ok(found);
        }
        if !self.search.board.pads.is_empty() {
            // What is too little with pads that last is too little with those that do not.
            self.search.board.pads_last = true;
            let easier = self.within_share(LASTING_PADS_SHARE, |search| {
                needed(search, start, healths.clone(), None, &mut Trail::default())
            });
            self.search.board.pads_last = false;
            match easier {
                Some(None) => return Ok(None),
                Some(Some(least)) => healths = least.get()..=*healths.end(),
                None => {}
            }
        }
        needed(&mut self.search, start, healths, bound, trail)
    }

    fn burn_ahead(
        &mut self,
        health: Health,
        bound: Option<&Bound>,
    ) -> Result<Option<u32>, CannotTell> {
        let start = self.start;
        let flood = |search: &mut Search<N>| least_burn(search, start, health, bound);
        let quick = if self.forbids_moves() { None } else { self.if_quick(flood) };
        quick.map_or_else(|| flood(&mut self.search), Ok)
    }

    /// If so, the shortcuts for crowded missions do not hold.
    fn forbids_moves(&self) -> bool {
        self.search.board.restriction.allowed.is_some()
    }

    /// The answer of a flood with no shortcuts, if it comes soon. If not, all later floods take them.
    fn if_quick<T>(
        &mut self,
        flood: impl FnOnce(&mut Search<N>) -> Result<T, CannotTell>,
    ) -> Option<T> {
        let found =
            if self.search.is_crowded { None } else { self.within_share(PLAIN_SHARE, flood) };
        self.search.is_crowded = found.is_none();
        found
    }

    /// The answer of `flood`, if it takes no more than one part in `parts` of the budget.
    fn within_share<T>(
        &mut self,
        parts: usize,
        flood: impl FnOnce(&mut Search<N>) -> Result<T, CannotTell>,
    ) -> Option<T> {
        let whole = self.search.meter.budget;
        self.search.meter.allow_only(whole / parts);
        let found = flood(&mut self.search);
        self.search.meter.budget = whole;
        found.ok()
    }

    fn safest(
        &mut self,
        health: Health,
        bound: &Bound,
    ) -> Result<Option<(Route, Cost)>, CannotTell> {
        match self.burn_ahead(health, Some(bound))? {
            None => Ok(None),
            burn => self.route(health, burn, u32::MAX, bound),
        }
    }

    /// The route of a [`Goal`], and its cost with the damage that the drone starts with.
    fn route(
        &mut self,
        health: Health,
        least_burn: Option<u32>,
        most_moves: u32,
        bound: &Bound,
    ) -> Result<Option<(Route, Cost)>, CannotTell> {
        let world = self.world();
        let at_best = bound.ahead(bound.stops_in(world.unspent), self.search.board.start);
        let has_spare_burn = least_burn != Some(at_best.burn());
        let move_bound =
            has_spare_burn.then(|| Bound::fastest(&mut self.search, world)).transpose()?;
        let goal = Goal { health, least_burn, most_moves, bound, move_bound: move_bound.as_ref() };
        Ok(best_route(&mut self.search, self.start, goal)?.map(|(route, cost)| {
            (route, Cost { burn: cost.burn.saturating_add(self.start.damage), ..cost })
        }))
    }

    fn bound_if_many_fittings(&mut self) -> Result<Option<Bound>, CannotTell> {
        if self.search.board.fittings.len() > MANY_FITTINGS { self.bound() } else { Ok(None) }
    }

    /// `None` if something is sealed off.
    fn bound(&mut self) -> Result<Option<Bound>, CannotTell> {
        let world = self.world();
        (!self.is_sealed()).then(|| Bound::safest(&mut self.search, world)).transpose()
    }

    fn is_sealed(&self) -> bool {
        self.sealed_off().is_some()
    }

    pub(super) fn world(&self) -> World<N> {
        *self.search.world(self.start.world)
    }
}
