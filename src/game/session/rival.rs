//! A route that came with the level, from a friend or the command line, to watch and to beat.

use std::cmp::Ordering;

use safewalk::Cost;

use super::{Caption, Session};
use crate::game::flight::{CheckedRoute, Ending};
use crate::game::progress::Player;
use crate::game::wording;

impl Session {
    /// It need not be a safe crossing.
    pub fn rival(&self) -> Option<&CheckedRoute> {
        self.rival.as_ref()
    }

    pub fn cost_to_beat(&self) -> Option<Cost> {
        self.rival()?.cost()
    }

    /// The mode's heading, with how the flight stands against the rival.
    pub fn caption(&self, player: &Player) -> Caption {
        let caption = self.mode.caption(self.level(), player);
        let Some(to_beat) = self.cost_to_beat() else { return caption };
        let standing = match (self.flight.ending(), self.flight.now().cost().cmp(&to_beat)) {
            (Some(Ending::Crossed), Ordering::Less) => "You beat",
            (Some(Ending::Crossed), Ordering::Equal) => "You matched",
            _ => "To beat:",
        };
        Caption { tally: format!("{standing} {}", wording::cost(to_beat)), ..caption }
    }

    /// Whether watching the rival would be the first help in a level with a star left to win.
    pub fn is_rival_a_spoiler(&self, player: &Player) -> bool {
        self.is_third_star_at_stake(player) && self.rival().is_some_and(CheckedRoute::shows_a_win)
    }

    /// Gives the rival to be watched, and counts that as help where it is.
    pub fn watch_rival(&mut self, player: &mut Player) -> Option<CheckedRoute> {
        if self.is_rival_a_spoiler(player) {
            self.take_help(player);
        }
        self.rival.clone()
    }
}
