//! What the optimal route is like to fly.

use crate::puzzle::{Direction, Health, Map, Position, Route, State, Step, Tile};
use crate::solver::{CannotTell, Solver};

/// The states of a route, the start first.
pub struct Flight {
    steps: Vec<Step>,
}

/// A tempting way that fails by one health.
pub struct NearMiss {
    /// The bay after which it cannot be won.
    mistake: Position,
    /// The moves from there to the crash.
    pub hidden_for: u32,
    /// How much shorter it is than the optimal route.
    pub saves: u32,
}

impl Flight {
    pub fn new(map: &Map, health: Health, route: &Route) -> Self {
        let start = State::start(map, health);
        let onward = route.steps(&start.state);
        Self { steps: [start.clone()].into_iter().chain(onward).collect() }
    }

    fn state(&self, moves: usize) -> &State {
        &self.steps[moves].state
    }

    /// Whether move `number` enters a beacon, pad, valve or tinder.
    fn enters_fitting(&self, number: usize) -> bool {
        number > 0
            && self
                .state(number - 1)
                .map()
                .tile(self.state(number).at())
                .is_some_and(Tile::acts_once)
    }

    /// Moves back into a bay with no fitting entered since, which only pass the time.
    pub fn waits(&self) -> u32 {
        let is_wait = |&number: &usize| {
            let since = (0..number).rev().take_while(|&before| !self.enters_fitting(before + 1));
            since.into_iter().any(|before| self.state(before).at() == self.state(number).at())
        };
        (1..self.steps.len()).filter(is_wait).count() as u32
    }

    /// Moves into a bay for the third time or more.
    pub fn third_visits(&self) -> u32 {
        let visits = |number: usize| {
            let before = self.steps[..number].iter();
            before.filter(|step| step.state.at() == self.state(number).at()).count()
        };
        (1..self.steps.len()).filter(|&number| visits(number) >= 2).count() as u32
    }

    /// Moves straight back to the bay before.
    pub fn turns_back(&self) -> u32 {
        self.steps.windows(3).filter(|three| three[0].state.at() == three[2].state.at()).count()
            as u32
    }

    pub fn visits(&self, at: Position) -> usize {
        self.steps.iter().filter(|step| step.state.at() == at).count()
    }

    /// How many gains are at some time one move away, and lose if taken then.
    pub fn refusals(&self, solver: &Solver) -> Result<u32, CannotTell> {
        let mut refused = Vec::new();
        for pair in self.steps.windows(2) {
            for other in Direction::ALL.into_iter().filter_map(|way| pair[0].state.step(way)) {
                let at = other.state.at();
                let is_new = at != pair[1].state.at() && !refused.contains(&at);
                if is_new && other.is_gain() && !solver.can_win(&other.state)? {
                    refused.push(at);
                }
            }
        }
        Ok(refused.len() as u32)
    }

    /// The numbers of the moves that enter a fitting.
    pub fn stops(&self) -> impl Iterator<Item = u32> {
        (1..self.steps.len())
            .filter(|&number| self.enters_fitting(number))
            .map(|number| number as u32)
    }

    /// The health that is left over on reaching each pad, and at the win.
    pub fn spare_health(&self) -> u32 {
        let is_pad = |&number: &usize| {
            self.state(number).map().tile(self.state(number + 1).at()) == Some(Tile::Pad)
        };
        let last = self.steps.len() - 1;
        (0..last).filter(is_pad).chain([last]).map(|number| self.state(number).health() - 1).sum()
    }

    /// The shorter ways on, from the start and from each fitting, that fail by one health.
    pub fn near_misses(&self, solver: &Solver) -> Result<Vec<NearMiss>, CannotTell> {
        let mut misses: Vec<NearMiss> = Vec::new();
        for from in [0].into_iter().chain(self.stops().map(|stop| stop as usize)) {
            let route = solver.fastest_with_one_more(self.state(from))?.unwrap_or_default();
            let left = self.steps.len() - 1 - from;
            let Some(saves) = left.checked_sub(route.moves().len()) else { continue };
            let steps = Vec::from_iter(route.steps(self.state(from)));
            if steps.last().is_none_or(|last| !last.state.is_lost()) {
                continue;
            }
            let winnable = steps.partition_point(|step| solver.can_win(&step.state) == Ok(true));
            let mistake = steps[winnable].state.at();
            if misses.iter().all(|miss| miss.mistake != mistake) {
                let hidden_for = (steps.len() - 1 - winnable) as u32;
                misses.push(NearMiss { mistake, hidden_for, saves: saves as u32 });
            }
        }
        Ok(misses)
    }

    /// The first and last move of each leg at whose start every obvious leg loses.
    pub fn twisted_legs(&self, solver: &Solver) -> Result<Vec<(u32, u32)>, CannotTell> {
        let (mut twisted, mut start) = (Vec::new(), 0);
        for end in (1..self.steps.len()).filter(|&number| self.steps[number].is_gain()) {
            let mut is_twisted = true;
            for leg in solver.obvious_legs(self.state(start))? {
                let after = leg.steps(self.state(start)).last();
                if after.map_or(Ok(false), |after| solver.can_win(&after.state))? {
                    is_twisted = false;
                    break;
                }
            }
            twisted.extend(is_twisted.then_some((start as u32 + 1, end as u32)));
            start = end;
        }
        Ok(twisted)
    }
}
