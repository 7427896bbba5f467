//! All that the solver has to say of a level, whatever the player does in it.

use safewalk::{Barriers, CannotTell, Cost, Position, Puzzle, Solver, State, Survey, barriers};

use super::Verdict;
use crate::game::flight::Trail;

#[derive(Debug, Clone)]
pub struct Briefing {
    pub verdict: Verdict,
    /// The optimal route, flown with enough health to finish it.
    pub safest: Option<Trail>,
    /// The fastest route, where it is shorter than the safest.
    pub fastest: Option<Trail>,
    /// A beacon or the exit that racks cut off.
    pub sealed_off: Option<Position>,
    /// Only a classic level has these two.
    pub barriers: Option<Barriers>,
    pub survey: Option<Survey>,
}

impl Briefing {
    pub fn of(level: &Puzzle, solver: &Solver) -> Result<Self, CannotTell> {
        let (map, verdict) = (&level.map, Verdict::of(level, solver)?);
        let safest = verdict
            .optimal
            .as_ref()
            .map(|optimal| Trail::starting(map, optimal.health).extended(&optimal.route));
        // The verdict is worth having even where this harder search passes its budget.
        let fastest = solver
            .fastest(map, verdict.health)
            .unwrap_or_default()
            .map(|route| Trail::starting(map, verdict.health).extended(&route))
            .filter(|fastest| safest.as_ref().is_some_and(|way| fastest.moves() < way.moves()));
        let (barriers, survey) = (map.classic().map(barriers), map.classic().map(Survey::new));
        Ok(Self { verdict, safest, fastest, sealed_off: map.sealed_off(), barriers, survey })
    }

    /// The burn from the bay at `at` to the exit, if the health of `drone` survives it. The drone
    /// has already paid for its own bay.
    pub fn burn_from(&self, at: Position, drone: &State) -> Option<u32> {
        let own = u32::from(at != drone.at() && drone.map().is_scorched(at));
        let burn = own + self.survey.as_ref()?.cost_from(at)?.burn;
        (burn < drone.health()).then_some(burn)
    }

    pub fn fastest_cost(&self) -> Option<Cost> {
        self.fastest.as_ref().map(|trail| trail.now().cost())
    }
}
