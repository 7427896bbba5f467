//! Counting an ending, once.

use safewalk::Position;

use super::{Revision, Session};
use crate::game::coach::Score;
use crate::game::flight::Ending;
use crate::game::levels::LevelKey;
use crate::game::progress::{Change, Player};

/// An ending and what it earned. Seeing the route afterwards is help, but coming back to the same
/// ending by redo must not take its stars away.
pub(super) struct Scored {
    pub revision: Revision,
    pub score: Score,
    ending: Ending,
    bays: Vec<Position>,
}

impl Session {
    pub(super) fn count_ending(&mut self, player: &mut Player) {
        let Some(ending) = self.flight.ending().filter(|_| !self.briefing.is_awaited()) else {
            return;
        };
        let bays: Vec<_> = self.flight.trail().positions().collect();
        let score = match self.scored.take() {
            Some(scored) if scored.ending == ending && scored.bays == bays => scored.score,
            _ => self.award(player),
        };
        self.scored = Some(Scored { revision: self.revision, score, ending, bays });
        self.flight.tell_verdict();
        self.keep(player);
    }

    fn award(&mut self, player: &mut Player) -> Score {
        let (level, score) = (self.flight.level(), Score::of(&self.flight, self.briefing.known()));
        self.mode.ended(level, score, player);
        if score.is_solved() && self.mode.id().is_some() {
            player.record(Change::Result(LevelKey::of(level), score));
        }
        score
    }

    /// Whether there is nothing left to try: it is solved, or it cannot be won.
    pub fn is_done(&self) -> bool {
        self.flight.ending() == Some(Ending::Crossed) || self.is_winnable() == Some(false)
    }

    /// `None` while neither the flight nor the solver has settled it.
    pub fn is_winnable(&self) -> Option<bool> {
        let is_crossed = self.flight.ending() == Some(Ending::Crossed);
        let verdict = self.briefing.known().map(|briefing| briefing.verdict.is_winnable());
        verdict.or(is_crossed.then_some(true))
    }
}
