//! The mistakes of a flight, and the best way on from where it is.

use safewalk::{CannotTell, Idea, IdeaUse, Position, Route, Solver, State, Step, Survey};

use super::Cause;
use super::searches::LESSER_BUDGET;
use crate::game::flight::Trail;

/// A move that made the best possible outcome worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// From 1.
    pub number: usize,
    /// The bay it entered.
    pub at: Position,
}

/// How things stand after the last move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Prospect {
    /// A way on that wins.
    Plan(Route),
    /// The first move after which no win existed.
    LostAt(Mistake),
    NeverWinnable,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub prospect: Prospect,
    /// Whether a plan is proved to be the safest.
    pub is_safest: bool,
    /// The move that lost the level if one did, or else each that wasted a burn.
    pub mistakes: Vec<Mistake>,
    /// Why the losing move lost a mission.
    pub cause: Option<Cause>,
    /// Those that a mission still needs, as the plan uses them. `None` if they are not known.
    pub ideas: Option<Vec<IdeaUse>>,
}

impl Review {
    pub fn of_plan(plan: Route, is_safest: bool) -> Self {
        Self {
            prospect: Prospect::Plan(plan),
            is_safest,
            mistakes: Vec::new(),
            cause: None,
            ideas: None,
        }
    }

    /// Only the way on, or the move that lost.
    pub fn in_flight(steps: &[Step], solver: &Solver) -> Result<Self, CannotTell> {
        let reviewer = Reviewer { steps, solver };
        let now = reviewer.state(steps.len() - 1);
        // Any way on is better than a long wait for the safest.
        let hurried = solver.clone().with_budget(LESSER_BUDGET);
        let safest = hurried.way_on(now);
        let is_safest = safest.is_ok();
        if let Some(plan) = safest.or_else(|_| solver.any_way_on(now))? {
            return Ok(Self::of_plan(plan, is_safest));
        }
        let mistake = reviewer.losing_move()?;
        let cause = mistake.filter(|_| now.map().classic().is_none()).and_then(|mistake| {
            Cause::of(reviewer.state(mistake.number - 1), &steps[mistake.number], &hurried)
        });
        let prospect = mistake.map_or(Prospect::NeverWinnable, Prospect::LostAt);
        Ok(Self { prospect, is_safest, mistakes: Vec::from_iter(mistake), cause, ideas: None })
    }

    pub fn for_hints(steps: &[Step], solver: &Solver) -> Result<Self, CannotTell> {
        let mut review = Self::in_flight(steps, solver)?;
        if let (Prospect::Plan(_), true) = (&review.prospect, review.is_safest) {
            let (level, now) = (steps[0].state.map(), &steps[steps.len() - 1].state);
            review.ideas =
                solver.clone().with_budget(LESSER_BUDGET).ideas_ahead(level, now).ok().flatten();
            // A firebreak also puts out what has caught, but that is not the thing to see.
            if let Some(ideas) = &mut review.ideas {
                ideas.sort_by_key(|used| (used.first_move, used.idea != Idea::Firebreak));
            }
        }
        Ok(review)
    }

    pub fn after_ending(steps: &[Step], solver: &Solver) -> Result<Self, CannotTell> {
        let mut review = Self::in_flight(steps, solver)?;
        if let (Prospect::Plan(_), true) = (&review.prospect, review.is_safest) {
            review.mistakes = Reviewer { steps, solver }.wasted_burns().unwrap_or_default();
        }
        Ok(review)
    }

    /// What the losing move of `trail` did wrong, in words that follow "Move 5".
    pub fn fault(&self, trail: &Trail) -> Option<String> {
        let (steps, number) = (trail.steps(), self.losing_move()?.number);
        Some(self.cause?.words(steps[0].state.map(), &steps[number - 1].state, steps.get(number)?))
    }

    pub fn losing_move(&self) -> Option<Mistake> {
        if let Prospect::LostAt(mistake) = self.prospect { Some(mistake) } else { None }
    }
}

struct Reviewer<'a> {
    steps: &'a [Step],
    solver: &'a Solver,
}

impl Reviewer<'_> {
    fn state(&self, moves: usize) -> &State {
        &self.steps[moves].state
    }

    fn mistake(&self, number: usize) -> Mistake {
        Mistake { number, at: self.state(number).at() }
    }

    /// A lost flight stays lost, so the losing move is found by halving. `None` if the level
    /// could never be won.
    fn losing_move(&self) -> Result<Option<Mistake>, CannotTell> {
        let (mut open, mut lost) = (0, self.steps.len() - 1);
        if lost == 0 || self.solver.any_way_on(self.state(open))?.is_none() {
            return Ok(None);
        }
        while open + 1 < lost {
            let middle = open.midpoint(lost);
            match self.solver.any_way_on(self.state(middle))? {
                Some(_) => open = middle,
                None => lost = middle,
            }
        }
        Ok(Some(self.mistake(lost)))
    }

    /// Each move that raised the least burn of the whole flight. That never falls, so a stretch
    /// with the same figure at both ends holds none.
    fn wasted_burns(&self) -> Result<Vec<Mistake>, CannotTell> {
        let survey = self.state(0).map().classic().map(Survey::new);
        let outlook = |moves| self.least_burn_through(self.state(moves), survey.as_ref());
        let last = self.steps.len() - 1;
        let mut stretches = vec![((0, outlook(0)?), (last, outlook(last)?))];
        let mut wasted = Vec::new();
        while let Some((from @ (first, before), to @ (last, after))) = stretches.pop() {
            if before == after {
                continue;
            }
            if first + 1 == last {
                wasted.push(self.mistake(last));
            } else {
                let middle = (first.midpoint(last), outlook(first.midpoint(last))?);
                stretches.extend([(middle, to), (from, middle)]);
            }
        }
        Ok(wasted)
    }

    /// One survey answers for every bay of a classic level, however long the flight.
    fn least_burn_through(
        &self,
        state: &State,
        survey: Option<&Survey>,
    ) -> Result<u32, CannotTell> {
        if let Some(ahead) = survey.and_then(|survey| survey.cost_from(state.at())) {
            return Ok(state.cost().burn + ahead.burn);
        }
        let plan = self.solver.way_on(state)?.unwrap_or_default();
        Ok(plan.steps(state).last().map_or(state.cost(), |end| end.state.cost()).burn)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::seq::IndexedRandom;
    use safewalk::{Direction, Map};

    use super::*;
    use crate::game::flight::{Act, Flight};
    use crate::game::testing::{flight, flight_of, fly, random_levels};

    /// Tries every state that can be reached, without the solver.
    fn can_win(state: &State, seen: &mut HashSet<(Position, u32, Map)>) -> bool {
        let mut steps = Direction::ALL.into_iter().filter_map(|direction| state.step(direction));
        seen.insert((state.at(), state.health(), state.map().clone()))
            && (state.is_won() || steps.any(|step| can_win(&step.state, seen)))
    }

    fn review(game: &Flight) -> Review {
        Review::after_ending(game.trail().steps(), &Solver::new()).unwrap()
    }

    #[test]
    fn the_losing_move_is_the_first_after_which_no_win_exists() {
        let mut losses = 0;
        for (level, mut rng) in random_levels(300) {
            let mut game = flight_of(level);
            let mut first_lost = None;
            for _ in 0..40 {
                game.act(Act::fly(Direction::ALL.choose(&mut rng).copied()));
                if !can_win(game.now(), &mut HashSet::new()) {
                    first_lost.get_or_insert(game.trail().moves());
                }
                assert_eq!(review(&game).losing_move().map(|mistake| mistake.number), first_lost);
            }
            losses += u32::from(first_lost.is_some());
        }
        assert!(losses > 60);
    }

    #[test]
    fn only_needless_burns_are_marked() {
        let mut game = flight("health: 9\n.#.#.\n...#.");
        fly(&mut game, "rrrrlrd");
        let numbers =
            review(&game).mistakes.iter().map(|mistake| mistake.number).collect::<Vec<_>>();
        assert_eq!((numbers, review(&game).losing_move()), (vec![1, 5], None));
    }
}
