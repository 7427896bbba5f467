//! What the debrief may show, and when showing it is help.

use super::Session;
use crate::game::coach::Mistake;
use crate::game::flight::Ending;
use crate::game::progress::Player;

/// The one thing drawn over the board after an ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exhibit {
    /// Only the player's own flight, so a retry is not spoiled.
    Flight,
    Safest,
    Fastest,
    Barriers,
    Survey,
}

impl Exhibit {
    fn reveals_barriers(self) -> bool {
        matches!(self, Self::Barriers | Self::Survey)
    }
}

impl Session {
    pub fn can_exhibit(&self, exhibit: Exhibit) -> bool {
        let Some(briefing) = self.briefing.known() else { return exhibit == Exhibit::Flight };
        match exhibit {
            Exhibit::Flight => true,
            Exhibit::Safest => briefing.safest.is_some(),
            Exhibit::Fastest => briefing.shortcut.is_some(),
            Exhibit::Barriers => briefing.barriers.is_some(),
            Exhibit::Survey => briefing.survey.is_some(),
        }
    }

    /// What the debrief opens with; `None` until the ending has been scored. What is shown unasked
    /// is never help, so the route is kept back wherever seeing it would spoil another try.
    pub fn first_exhibit(&mut self, player: &mut Player) -> Option<Exhibit> {
        self.score()?;
        let (cost, par) = (self.flight.now().cost(), self.par());
        let is_only_slow = par.is_some_and(|par| cost.burn == par.burn && cost.moves > par.moves);
        let first = match self.flight.ending()? {
            Ending::GaveUp if self.exhibit(Exhibit::Safest, player) => Exhibit::Safest,
            // The barriers are the player's to find, but the level has nothing left to give away.
            Ending::Lost | Ending::CalledImpossible if self.is_winnable() == Some(false) => {
                self.answer_shown = Some(self.revision);
                Exhibit::Flight
            }
            Ending::GaveUp if self.is_winnable() == Some(false) => Exhibit::Barriers,
            Ending::Crossed if is_only_slow => Exhibit::Safest,
            _ => Exhibit::Flight,
        };
        if first == Exhibit::Flight || !self.can_exhibit(first) {
            return Some(Exhibit::Flight);
        }
        self.answer_shown = Some(self.revision);
        self.are_barriers_revealed |= first.reveals_barriers();
        Some(first)
    }

    /// The player asks for `wanted`, which is help unless this ending has shown an answer already.
    /// False if there is no such thing to show.
    pub fn exhibit(&mut self, wanted: Exhibit, player: &mut Player) -> bool {
        let can_exhibit = self.can_exhibit(wanted);
        self.are_barriers_revealed |= can_exhibit && wanted.reveals_barriers();
        if can_exhibit && wanted != Exhibit::Flight && self.answer_shown != Some(self.revision) {
            self.answer_shown = Some(self.revision);
            self.take_help(player);
        }
        can_exhibit
    }

    /// The moves to mark. Burns that bought the fastest route are no mistakes.
    pub fn mistakes(&self) -> &[Mistake] {
        let review = self.review().filter(|_| !self.score().is_some_and(|score| score.fastest));
        review.map_or(&[], |review| &review.mistakes)
    }
}
