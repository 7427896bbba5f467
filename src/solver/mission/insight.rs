//! What a mission is about: the ideas that it needs, and why it cannot be won.

use super::answers::Mission;
use super::bays::Bays;
use super::board::{Restriction, World};
use super::ideas::{BeganAs, row};
use super::search::Wave;
use crate::puzzle::{Health, Idea, Map, Position, Route};
use crate::solver::{CannotTell, IdeaUse, OutOfReach};

/// A mission, and what its level began with.
pub struct Insight<const N: usize> {
    mission: Mission<N>,
    began: BeganAs<N>,
}

impl<const N: usize> Mission<N> {
    /// `level` is the map that a mission in flight began as.
    pub fn insight(self, level: Option<&Map>) -> Insight<N> {
        let began = level.map_or_else(|| BeganAs::unflown(&self.search.board), BeganAs::in_level);
        Insight { mission: self, began }
    }
}

impl<const N: usize> Insight<N> {
    /// Those of `ideas` that are needed at the optimal route's health. `None` if no health wins.
    pub fn needed(
        &mut self,
        health: Option<Health>,
        ideas: &[Idea],
    ) -> Result<Option<Vec<Idea>>, CannotTell> {
        let Some(health) = self.mission.health_flown(health)? else { return Ok(None) };
        self.needed_at(health, ideas).map(Some)
    }

    /// The ideas that are needed with `health`, as the safest route uses them, the soonest first.
    pub fn uses(&mut self, health: Health) -> Result<Option<Vec<IdeaUse>>, CannotTell> {
        let Some(route) = self.mission.way_on(health)? else { return Ok(None) };
        let needed = self.needed_at(health, Idea::ALL)?;
        let mut uses: Vec<_> =
            needed.into_iter().filter_map(|idea| self.use_of(idea, &route)).collect();
        uses.sort_by_key(|used| used.first_move);
        Ok(Some(uses))
    }

    pub fn way_without(&mut self, idea: Idea, health: Health) -> Result<Option<Route>, CannotTell> {
        let search = &mut self.mission.search;
        search.restrict(row(idea, &search.board, self.began).restriction);
        self.mission.way_on(health)
    }

    pub fn needed_at(&mut self, health: Health, ideas: &[Idea]) -> Result<Vec<Idea>, CannotTell> {
        let mut needed = Vec::new();
        for &idea in ideas {
            let row = row(idea, &self.mission.search.board, self.began);
            if row.takes.iter().all(|bays| !bays.is_empty()) {
                self.mission.search.restrict(row.restriction);
                needed.extend((!self.mission.wins_with(health)?).then_some(idea));
            }
        }
        self.mission.search.restrict(Restriction::NONE);
        Ok(needed)
    }

    /// The moves of `route` that would be forbidden without `idea`, or would end otherwise.
    fn use_of(&mut self, idea: Idea, route: &Route) -> Option<IdeaUse> {
        let search = &mut self.mission.search;
        let row = row(idea, &search.board, self.began);
        let (mut drone, mut first_move, mut bays) = (self.mission.start, None, Bays::NONE);
        for (number, &direction) in (1..).zip(route.moves()) {
            let to = search.board.ahead(drone.bays.iter().next()?, direction)?;
            search.restrict(row.restriction);
            let without = search.move_one(drone, to).map(|wave| wave.world);
            search.restrict(Restriction::NONE);
            let next = search.move_one(drone, to)?;
            if without != Some(next.world) {
                first_move.get_or_insert(number);
                bays |= (row.concerns)(&search.move_of(drone), next.bays, self.began);
            }
            drone = next;
        }
        Some(IdeaUse { idea, first_move: first_move?, bays: self.positions(bays) })
    }

    /// Makes each beacon clean in turn, and leaves it so if the mission still cannot be won. Taking
    /// a beacon away never makes a mission harder, so one pass leaves none to spare.
    pub fn out_of_reach(
        &mut self,
        health: Option<Health>,
    ) -> Result<Option<OutOfReach>, CannotTell> {
        let healths = health.map_or(1..=u32::MAX, |health| health.get()..=health.get());
        if self.mission.least_that_wins(healths.clone())?.is_some() {
            return Ok(None);
        }
        let beacons = self.mission.search.board.beacons;
        for beacon in beacons.iter().map(Bays::only) {
            let (kept, World { fire, unspent }) = (self.mission.start, self.mission.world());
            let world = self.mission.search.number(World { fire, unspent: unspent - beacon });
            self.mission.start = Wave { world, ..kept };
            if self.mission.least_that_wins(healths.clone())?.is_some() {
                self.mission.start = kept;
            }
        }
        let needed = self.mission.health_flown(health)?;
        Ok(Some(OutOfReach {
            beacons: self.positions(self.mission.world().unspent & beacons),
            needed,
        }))
    }

    fn positions(&self, bays: Bays<N>) -> Vec<Position> {
        bays.iter().map(|bay| self.mission.search.board.position(bay)).collect()
    }
}
