//! All that the solver has to say of a level, whatever the player does in it.

use safewalk::{
    Barriers, CannotTell, Cost, Idea, Map, OutOfReach, Position, Puzzle, Solver, State, Survey,
    barriers,
};

use super::{Effort, Searches, Verdict};
use crate::game::flight::Trail;

#[derive(Debug, Clone)]
pub struct Briefing {
    pub verdict: Verdict,
    /// The verdict's best route, flown.
    pub safest: Option<Trail>,
    /// The fastest route, where it is shorter than the safest.
    pub fastest: Option<Trail>,
    /// Those that a winnable mission needs, as far as they are known.
    pub ideas: Vec<Idea>,
    /// Why a mission cannot be won.
    pub out_of_reach: Option<OutOfReach>,
    /// A beacon or the exit that racks cut off.
    pub sealed_off: Option<Position>,
    /// Only a classic level has these two.
    pub barriers: Option<Barriers>,
    pub survey: Option<Survey>,
    /// False if more effort might find more.
    pub is_final: bool,
}

impl Briefing {
    pub fn of(level: &Puzzle, solver: &Solver, effort: Effort) -> Result<Self, CannotTell> {
        let (map, mut searches) = (&level.map, Searches::new(solver, effort));
        let verdict = Verdict::of(level, &mut searches)?;
        // It is measured against par.
        let fastest = verdict.par().and_then(|par| {
            let search = |solver: &Solver| solver.fastest(map, verdict.health);
            let route = searches.find("fastest route", search)??;
            let trail = Trail::starting(map, verdict.health).extended(&route);
            (trail.now().cost().moves < par.moves).then_some(trail)
        });
        let health = Some(verdict.health);
        let (ideas, out_of_reach) = match verdict.is_winnable {
            true => (searches.find("ideas", |it| it.ideas(map, health)).flatten(), None),
            false => (None, searches.find("reason", |it| it.out_of_reach(map, health)).flatten()),
        };
        Ok(Self {
            ideas: ideas.unwrap_or_default(),
            out_of_reach,
            safest: verdict.best.as_ref().map(|best| best.trail(map)),
            verdict,
            fastest,
            sealed_off: map.sealed_off(),
            barriers: map.classic().map(barriers),
            survey: map.classic().map(Survey::new),
            // The limits of a classic search do not depend on the effort.
            is_final: searches.are_final() || map.classic().is_some(),
        })
    }

    /// The burn from the bay at `at` to the exit, if the health of `drone` survives it. The drone
    /// has already paid for its own bay.
    pub fn burn_from(&self, at: Position, drone: &State) -> Option<u32> {
        let own = u32::from(at != drone.at() && drone.map().is_scorched(at));
        let burn = own + self.survey.as_ref()?.cost_from(at)?.burn;
        (burn < drone.health()).then_some(burn)
    }

    /// The bays that show why the mission on `map` cannot be won.
    pub fn bays_to_blame(&self, map: &Map) -> Vec<Position> {
        match (self.sealed_off, &self.out_of_reach) {
            (Some(at), _) => vec![at],
            (None, Some(reason)) if reason.beacons.is_empty() => vec![map.exit()],
            (None, Some(reason)) => reason.beacons.clone(),
            (None, None) => Vec::new(),
        }
    }

    pub fn fastest_cost(&self) -> Option<Cost> {
        self.fastest.as_ref().map(|trail| trail.now().cost())
    }
}
