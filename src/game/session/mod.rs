//! One level being played: a flight, the mode it counts for, and what the coach has said of it.
//!
//! A session never searches. It says what it is waiting for, and is told the answer.

mod ending;
mod exhibit;
mod hinting;
mod meeting;
mod mode;
mod proving;
mod request;

use safewalk::{CannotTell, Cost, Puzzle, Solver};

use super::coach::{Answer, Briefing, Hint, Review, Score};
use super::flight::{Ending, Flight, Log};
use super::levels::{LevelFile, LevelKey};
use super::progress::{Change, Player, SavedFlight};
use super::proof::Proof;
use ending::Scored;
pub use exhibit::Exhibit;
pub use mode::{Caption, Chore, Mode, Onward};
pub use proving::Prize;
pub use request::LevelRequest;

/// Names one state of a flight, so that an answer about an earlier one is known as stale.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision(u64);

pub struct Session {
    flight: Flight,
    mode: Box<dyn Mode>,
    revision: Revision,
    briefing: Answer<Briefing>,
    /// Of the flight as it is now.
    review: Answer<Review>,
    hint: Option<Hint>,
    /// Presses of the hint key that wait for the review.
    hints_owed: u32,
    /// The last ending that was counted.
    scored: Option<Scored>,
    /// The ending at which one of the solver's answers was put on the board.
    answer_shown: Option<Revision>,
    proof: Option<Proof>,
    are_barriers_revealed: bool,
}

impl Session {
    pub fn new(flight: Flight, mode: Box<dyn Mode>) -> Self {
        // A saved flight does not say what its help showed.
        let are_barriers_revealed = flight.log().help > 0;
        Self {
            flight,
            mode,
            revision: Revision::default(),
            briefing: Answer::Awaited,
            review: Answer::Awaited,
            hint: None,
            hints_owed: 0,
            scored: None,
            answer_shown: None,
            proof: None,
            are_barriers_revealed,
        }
    }

    pub fn flight(&self) -> &Flight {
        &self.flight
    }

    pub fn level(&self) -> &Puzzle {
        self.flight.level()
    }

    pub fn briefing(&self) -> &Answer<Briefing> {
        &self.briefing
    }

    /// The cost of the optimal route, once that is known.
    pub fn par(&self) -> Option<Cost> {
        self.briefing.known()?.verdict.par()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.known()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Makes a change of the player's own, which starts the ladder of hints again. False if the
    /// flight refused it.
    pub fn change(
        &mut self,
        player: &mut Player,
        change: impl FnOnce(&mut Flight) -> bool,
    ) -> bool {
        let has_changed = change(&mut self.flight);
        if has_changed {
            self.hint = None;
            self.hints_owed = 0;
            self.moved_on(player);
        }
        has_changed
    }

    fn moved_on(&mut self, player: &mut Player) {
        self.revision.0 += 1;
        self.review = Answer::Awaited;
        self.note_fittings_met(player);
        self.count_ending(player);
    }

    /// The search for the briefing.
    pub fn briefing_work(
        &self,
    ) -> impl FnOnce(&Solver) -> Result<Briefing, CannotTell> + Send + use<> {
        let mut level = self.level().clone();
        level.health = Some(self.flight.now().full_health());
        move |solver| Briefing::of(&level, solver)
    }

    pub fn brief(&mut self, briefing: Answer<Briefing>, player: &mut Player) {
        self.briefing = briefing;
        self.count_ending(player);
    }

    /// The state of the flight that a review is wanted for, if one is.
    pub fn review_wanted(&self) -> Option<Revision> {
        let is_needed = self.hints_owed > 0 || self.flight.ending().is_some();
        (is_needed && self.review.is_awaited()).then_some(self.revision)
    }

    pub fn review_work(&self) -> impl FnOnce(&Solver) -> Result<Review, CannotTell> + Send + use<> {
        let steps = self.flight.trail().steps().to_vec();
        let review =
            if self.flight.ending().is_some() { Review::after_ending } else { Review::in_flight };
        move |solver| review(&steps, solver)
    }

    pub fn hear(&mut self, review: Answer<Review>, player: &mut Player) {
        self.review = review;
        self.give_hints(player);
    }

    /// Counts a look at the solver's answers that the player asked for.
    pub fn take_help(&mut self, player: &mut Player) {
        self.flight.count_help();
        self.mode.helped(self.flight.level(), player);
    }

    /// What help would cost besides a star, if anything.
    pub fn price_of_help(&self, player: &Player) -> Option<&'static str> {
        self.mode.price_of_help(self.level(), player)
    }

    /// Whether the player must judge if the level can be won, so that par would be a clue.
    pub fn is_in_doubt(&self) -> bool {
        let is_impossible = self.is_winnable() == Some(false);
        self.mode.is_in_doubt() || !self.level().is_meant_to_be_winnable() || is_impossible
    }

    /// Whether it is a trial of one level, over the editor that has it.
    pub fn is_draft(&self) -> bool {
        self.mode.is_over_editor()
    }

    pub fn caption(&self, player: &Player) -> Caption {
        self.mode.caption(self.level(), player)
    }

    pub fn file(&self) -> Option<&LevelFile> {
        self.mode.file()
    }

    /// What to play instead, now that the editor has written `level` to `file`; `None` to play on.
    pub fn after_edit(
        &self,
        level: &Puzzle,
        file: &LevelFile,
        player: &mut Player,
    ) -> Option<LevelRequest> {
        let mode = self.mode.edited(file).filter(|_| level != self.level())?;
        if self.file().is_some() {
            player.record(Change::Finished(LevelKey::of(self.level())));
        }
        // The editor has shown its route.
        let mut log = Log::new(level.clone());
        log.help = 1;
        Some(LevelRequest::from_log(mode, log))
    }

    /// Work to do in the background, so that the next level is ready when it is wanted.
    pub fn prepare(&self, player: &mut Player) -> Option<Chore> {
        self.mode.prepare(player)
    }

    pub fn onward(&self, player: &mut Player) -> Onward {
        self.mode.onward(self.level(), player)
    }

    /// A line to show others, in a mode that has one.
    pub fn result(&self, player: &Player) -> Option<String> {
        self.mode.result(&self.flight, self.briefing.known()?, self.score()?, player)
    }

    /// Saves the flight if there is something to go on with, and forgets it if not.
    pub fn keep(&self, player: &mut Player) {
        let log = self.flight.log();
        let is_worth_saving = !log.is_untouched() || self.mode.is_binding();
        let Some(mode) = self.mode.id().filter(|_| is_worth_saving) else { return };
        let rules = log.level.map.rules();
        let kept = player.progress().unfinished(rules, |kept| kept.log.level == log.level);
        // A loss can still be undone, and an ending that is not yet scored must not be lost.
        let may_go_on = |score: Score| {
            self.flight.ending() == Some(Ending::Lost)
                || self.mode.counts_tries() && !score.is_solved()
        };
        let is_over = self.score().is_some_and(|score| !may_go_on(score));
        if is_over {
            if kept.is_some() {
                player.record(Change::Finished(LevelKey::of(&log.level)));
            }
            return;
        }
        let saved = SavedFlight { origin: mode.for_saving(), log: log.clone() };
        if kept != Some(&saved) {
            player.record(Change::Flight(Box::new(saved)));
        }
    }

    /// What the ending earned; `None` in flight, and until the briefing has come.
    pub fn score(&self) -> Option<Score> {
        self.scored.as_ref().filter(|scored| scored.revision == self.revision).map(|it| it.score)
    }
}

#[cfg(test)]
mod tests;
