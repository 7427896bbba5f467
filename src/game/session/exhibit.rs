//! What the debrief may show, and when showing it is help.

use super::Session;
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

    /// What the debrief opens with; `None` until the ending has been scored.
    pub fn first_exhibit(&mut self, player: &mut Player) -> Option<Exhibit> {
        self.score()?;
        let wanted = match self.flight.ending()? {
            Ending::GaveUp => Exhibit::Safest,
            _ if self.is_winnable() == Some(false) => Exhibit::Barriers,
            Ending::Lost => Exhibit::Flight,
            Ending::Crossed | Ending::CalledImpossible => Exhibit::Safest,
        };
        Some(if self.exhibit(Exhibit::Flight, wanted, player) { wanted } else { Exhibit::Flight })
    }

    /// The player asks for `wanted` in place of `shown`. False if there is no such thing.
    pub fn exhibit(&mut self, shown: Exhibit, wanted: Exhibit, player: &mut Player) -> bool {
        let can_exhibit = self.can_exhibit(wanted);
        if can_exhibit && shown == Exhibit::Flight && wanted != Exhibit::Flight {
            self.take_help(player);
        }
        can_exhibit
    }
}
