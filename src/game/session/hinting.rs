//! Climbing the ladder of hints. Its top flies the drone, or rewinds it.

use safewalk::Route;

use super::Session;
use crate::game::coach::{Answer, Hint, Mistake, Prospect, Review};
use crate::game::progress::Player;

impl Session {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn is_hint_awaited(&self) -> bool {
        self.hints_owed > 0
    }

    pub fn ask_hint(&mut self, player: &mut Player) {
        self.take_help(player);
        self.hints_owed += 1;
        self.give_hints(player);
    }

    pub fn dismiss_hint(&mut self) {
        self.hint = None;
        self.hints_owed = 0;
    }

    pub(super) fn give_hints(&mut self, player: &mut Player) {
        while self.hints_owed > 0 && !self.review.is_awaited() {
            self.hints_owed -= 1;
            self.hint = Some(match self.review().map(|review| review.prospect.clone()) {
                Some(Prospect::Plan(plan)) => self.lead_on(plan, player),
                Some(Prospect::LostAt(mistake)) => self.lead_back(mistake, player),
                Some(Prospect::NeverWinnable) => Hint::NeverWinnable,
                None => Hint::CannotTell,
            });
            if self.flight.ending().is_some() {
                self.dismiss_hint();
            }
        }
    }

    fn lead_on(&mut self, mut plan: Route, player: &mut Player) -> Hint {
        if let (Some(Hint::Route(_)), Some((&first, rest))) =
            (&self.hint, plan.moves().split_first())
        {
            plan = rest.iter().copied().collect();
            self.flight.fly([first]);
            self.moved_on(player);
            // The rest of a best plan is a best plan, so there is nothing to search for.
            if self.flight.ending().is_none() {
                let prospect = Prospect::Plan(plan.clone());
                self.review = Answer::Known(Review { prospect, mistakes: Vec::new() });
            }
        }
        Hint::above(self.hint.as_ref(), self.flight.trail().last(), &plan)
    }

    fn lead_back(&mut self, mistake: Mistake, player: &mut Player) -> Hint {
        if !matches!(self.hint, Some(Hint::LostAt(_))) {
            return Hint::LostAt(mistake);
        }
        self.flight.rewind(mistake.number - 1);
        self.moved_on(player);
        Hint::Rewound(mistake)
    }
}
