//! One level being played: a flight, the mode it counts for, and what the coach has said of it.
//!
//! A session never searches. It says what it is waiting for, and is told the answer.

mod debrief;
pub mod first_sight;
mod mode;
mod proof_reward;
mod rival;

use safewalk::{CannotTell, Cost, Health, Position, Puzzle, Solver};

use super::coach::{
    Answer, Briefing, Effort, Hint, Mistake, Prospect, Review, Score, Shortfall, Stars,
};
use super::flight::{Act, CheckedRoute, Ending, Flight, Log};
use super::levels::{LevelFile, LevelKey};
use super::progress::{Change, OwnRoute, Player, Progress, SavedFlight, Spoilers, SpoilersKey};
pub use debrief::{Debrief, Overlay, Stake};
pub use mode::{BackgroundWork, Caption, LevelRequest, Mode, Moment, Price, Purchase, Supplies};
pub use proof_reward::ProofReward;

/// Names one state of a flight, so that an answer about an earlier one is known as stale.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// An ending and what it earned. Seeing the route afterwards is help, but coming back to the same
/// ending by redo must not take its stars away.
struct Scored {
    revision: Revision,
    score: Score,
    shortfall: Option<Shortfall>,
    ending: Ending,
    bays: Vec<Position>,
}

pub struct Session {
    flight: Flight,
    /// Both keys read the whole floor, which is too slow for every frame.
    key: LevelKey,
    spoilers_key: SpoilersKey,
    mode: Box<dyn Mode>,
    rival: Option<CheckedRoute>,
    revision: Revision,
    briefing: Answer<Briefing>,
    /// `None` once the briefing is final.
    next_effort: Option<Effort>,
    /// Of the flight as it is now.
    review: Answer<Review>,
    hint: Option<Hint>,
    /// Presses of the hint key that wait for the review.
    hints_owed: u32,
    last_scored: Option<Scored>,
}

impl Session {
    pub fn new(flight: Flight, mode: Box<dyn Mode>) -> Self {
        let (map, health) = (&flight.level().map, flight.now().full_health());
        Self {
            rival: mode.rival().and_then(|route| route.checked(map, health)),
            key: LevelKey::of(flight.level()),
            spoilers_key: Spoilers::key(flight.level()),
            flight,
            mode,
            revision: Revision::default(),
            briefing: Answer::Awaited,
            next_effort: Some(Effort::Quick),
            review: Answer::Awaited,
            hint: None,
            hints_owed: 0,
            last_scored: None,
        }
    }

    pub fn flight(&self) -> &Flight {
        &self.flight
    }

    pub fn key(&self) -> LevelKey {
        self.key
    }

    pub fn level(&self) -> &Puzzle {
        self.flight.level()
    }

    pub fn mode(&self) -> &dyn Mode {
        &*self.mode
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// A flight that cannot be undone has no second try, and so no par and no debrief.
    pub fn can_undo(&self) -> bool {
        self.mode.can_undo()
    }

    /// False if the mode or the flight refuses it.
    pub fn act(&mut self, act: Act, player: &mut Player) -> bool {
        if !self.mode.accept(&act, player) {
            return false;
        }
        // Undo must not lead from a clean flight back into the one that was helped.
        let (log, known) = (self.flight.log(), self.spoilers(player));
        if log.help > known.help || log.verdict_told && !known.verdict {
            let mut fresh = Flight::resume(Log::new(log.level.clone()), self.health());
            self.last_scored = None;
            return fresh.act(act) && self.replace_flight(fresh, player);
        }
        self.change(player, |flight| flight.act(act))
    }

    fn health(&self) -> Health {
        self.flight.now().full_health()
    }

    fn replace_flight(&mut self, new: Flight, player: &mut Player) -> bool {
        self.change(player, |flight| {
            *flight = new;
            true
        })
    }

    pub fn undo(&mut self, player: &mut Player) -> bool {
        self.can_undo() && self.change(player, Flight::undo)
    }

    pub fn redo(&mut self, player: &mut Player) -> bool {
        self.can_undo() && self.change(player, Flight::redo)
    }

    /// Any change starts the ladder of hints again.
    fn change(&mut self, player: &mut Player, change: impl FnOnce(&mut Flight) -> bool) -> bool {
        let has_changed = change(&mut self.flight);
        if has_changed {
            self.dismiss_hint();
            self.revision.0 += 1;
            self.review = Answer::Awaited;
            self.note_spoilers_in_flight(player);
            first_sight::note_fittings_seen(&self.flight, player);
            self.record_result(player);
        }
        has_changed
    }

    pub fn briefing(&self) -> &Answer<Briefing> {
        &self.briefing
    }

    /// A quick briefing comes first, so that the verdict does not wait for the best route.
    pub fn briefing_wanted(&self) -> Option<Effort> {
        self.next_effort.filter(|_| self.can_undo())
    }

    pub fn briefing_search(
        &self,
    ) -> impl FnOnce(&Solver) -> Result<Briefing, CannotTell> + Send + use<> {
        let (mut level, effort) = (self.level().clone(), self.next_effort.unwrap_or(Effort::Full));
        level.health = Some(self.health());
        move |solver| Briefing::of(&level, solver, effort)
    }

    pub fn accept_briefing(&mut self, briefing: Answer<Briefing>, player: &mut Player) {
        let is_final = self.next_effort == Some(Effort::Full)
            || briefing.known().is_some_and(|briefing| briefing.is_final);
        self.next_effort = (!is_final).then_some(Effort::Full);
        if is_final || briefing.known().is_some() {
            self.briefing = briefing;
        }
        self.record_result(player);
    }

    /// Whether the optimal route is past the solver's budget, so that no route may be called so.
    pub fn lacks_par(&self) -> bool {
        self.briefing.known().map_or(!self.briefing.is_awaited(), |it| it.verdict.lacks_par())
    }

    /// The cost of the optimal route, once that is known.
    pub fn par(&self) -> Option<Cost> {
        self.briefing.known()?.verdict.par()
    }

    /// `None` while neither the flight nor the solver has shown which.
    pub fn is_winnable(&self) -> Option<bool> {
        let is_crossed = self.flight.ending() == Some(Ending::Crossed);
        let verdict = self.briefing.known().map(|briefing| briefing.verdict.is_winnable);
        verdict.or(is_crossed.then_some(true))
    }

    /// Whether there is nothing left to try: it is solved, or it cannot be won.
    pub fn is_done(&self) -> bool {
        self.flight.ending() == Some(Ending::Crossed) || self.is_winnable() == Some(false)
    }

    /// Whether the player must judge if the level can be won, so that par would be a clue.
    pub fn is_in_doubt(&self, player: &Player) -> bool {
        if !self.mode.is_in_doubt() || self.cost_to_beat().is_some() {
            return false;
        }
        let known = self.spoilers(player);
        let is_told = known.verdict || known.help > 0 || self.mode.is_over_editor();
        !is_told || self.is_winnable() == Some(false)
    }

    /// Whether it ended in another way than the right call, which can still be made.
    pub fn can_still_call(&self) -> bool {
        let can_fly_again = match self.flight.ending() {
            Some(Ending::Lost) => self.flight.trail().moves() > 0,
            ending => ending == Some(Ending::GaveUp),
        };
        can_fly_again && self.is_winnable() == Some(false)
    }

    /// The state of the flight that a review is wanted for, if one is.
    pub fn review_wanted(&self) -> Option<Revision> {
        let is_needed = match self.flight.ending() {
            Some(_) => self.can_undo(),
            None => self.is_hint_awaited() || self.is_guided(),
        };
        (is_needed && self.review.is_awaited()).then_some(self.revision)
    }

    pub fn review_search(
        &self,
    ) -> impl FnOnce(&Solver) -> Result<Review, CannotTell> + Send + use<> {
        let steps = self.flight.trail().steps().to_vec();
        let review =
            if self.flight.ending().is_some() { Review::after_ending } else { Review::for_hints };
        move |solver| review(&steps, solver)
    }

    pub fn accept_review(&mut self, review: Answer<Review>, player: &mut Player) {
        self.review = review;
        self.give_hints(player);
    }

    pub fn is_plan_safest(&self) -> bool {
        self.review.known().is_some_and(|review| review.is_safest)
    }

    pub fn losing_move(&self) -> Option<Mistake> {
        self.review.known()?.losing_move()
    }

    /// What the losing move did wrong, where one thing is to blame.
    pub fn fault(&self) -> Option<String> {
        self.review.known()?.fault(self.flight.trail())
    }

    /// The moves to mark. Burns that bought the fastest route are no mistakes.
    pub fn mistakes(&self) -> &[Mistake] {
        let is_fastest = self.score().is_some_and(|score| score.fastest);
        self.review.known().filter(|_| !is_fastest).map_or(&[], |review| &review.mistakes)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn is_hint_awaited(&self) -> bool {
        self.hints_owed > 0
    }

    pub fn ask_hint(&mut self, player: &mut Player) {
        if self.mode.rungs().is_none() {
            self.take_help(player);
        }
        self.hints_owed += 1;
        self.give_hints(player);
    }

    pub fn dismiss_hint(&mut self) {
        self.hint = None;
        self.hints_owed = 0;
    }

    fn is_guided(&self) -> bool {
        self.mode.rungs().is_some_and(|rungs| !rungs.held.is_empty())
    }

    fn give_hints(&mut self, player: &mut Player) {
        while self.is_hint_awaited() && !self.review.is_awaited() {
            self.hints_owed -= 1;
            match (self.review.known().cloned(), self.mode.rungs()) {
                (None, _) => self.hint = Some(Hint::CannotTell),
                (Some(review), None) => self.climb_ladder(&review, player),
                (Some(review), Some(rungs)) => match rungs.next(&review) {
                    Some(rung) => {
                        self.mode.buy(rung, player);
                        player.spoil(self.spoilers_key, Spoilers::ROUTE);
                    }
                    None => return self.hint = Some(Hint::NotCharged),
                },
            }
        }
        if let (Some(review), Some(rungs)) = (self.review.known(), self.mode.rungs())
            && self.is_guided()
        {
            self.hint = rungs.hint(review, self.flight.trail().last());
        }
    }

    fn climb_ladder(&mut self, review: &Review, player: &mut Player) {
        let (hint, act) = Hint::after(self.hint.as_ref(), review, self.flight.trail().last());
        let owed = self.hints_owed;
        let has_acted = act.is_some_and(|act| self.act(act, player));
        if self.flight.ending().is_some() {
            return self.dismiss_hint();
        }
        (self.hint, self.hints_owed) = (Some(hint), owed);
        // The rest of a best plan is a best plan, so there is nothing to search for.
        if let (Prospect::Plan(plan), true) = (&review.prospect, has_acted) {
            let rest = plan.moves().iter().skip(1).copied().collect();
            self.review = Answer::Known(Review::of_plan(rest, review.is_safest));
        }
    }

    /// What counts against this flight: all that was given away today, and what it was flown with.
    /// An earlier day's help is shed at the start, except by a daily. A playtest has only its own.
    pub fn spoilers(&self, player: &Player) -> Spoilers {
        let log = self.flight.log();
        let own = Spoilers { help: log.help, verdict: log.verdict_told, barriers: false };
        let is_at_start = self.flight.trail().moves() == 0 && self.flight.ending().is_none();
        match self.mode.id() {
            None => own,
            Some(_) if is_at_start && !self.mode.counts_tries() => {
                player.spoilers(self.spoilers_key)
            }
            Some(_) => own.with(player.spoilers(self.spoilers_key)),
        }
    }

    /// Whether a retry today would fall short for the same help, and one tomorrow would not.
    pub fn is_spoiled_until_tomorrow(&self, player: &Player) -> bool {
        let today = player.spoilers(self.spoilers_key);
        let is_spoiled = today.help > 0 || today.verdict && self.is_winnable() == Some(false);
        is_spoiled && self.mode.id().is_some() && !self.mode.counts_tries()
    }

    fn note_spoilers_in_flight(&mut self, player: &Player) {
        let Spoilers { help, verdict, .. } = self.spoilers(player);
        self.flight.learn(help, verdict);
    }

    fn spoil(&mut self, more: Spoilers, player: &mut Player) {
        self.flight.learn(more.help, more.verdict);
        player.spoil(self.spoilers_key, more);
    }

    /// Counts a look at the solver's answers that the player asked for.
    fn take_help(&mut self, player: &mut Player) {
        let help = self.spoilers(player).help.saturating_add(1);
        self.spoil(Spoilers { help, ..Spoilers::NONE }, player);
        self.mode.helped(self.flight.level(), player);
    }

    /// Counts help that shows where the barriers are: the survey, the searches or the editor.
    pub fn take_revealing_help(&mut self, player: &mut Player) {
        self.spoil(Spoilers::BARRIERS, player);
        self.take_help(player);
    }

    fn scored(&self) -> Option<&Scored> {
        self.last_scored.as_ref().filter(|it| it.revision == self.revision)
    }

    /// What the ending earned; `None` in flight, and until the solver has judged it.
    pub fn score(&self) -> Option<Score> {
        self.scored().map(|it| it.score)
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        self.scored()?.shortfall
    }

    /// The most stars that the player has for this level. A playtest or a daily stands alone.
    pub fn stars_held(&self, player: &Player) -> Stars {
        match self.mode.id().filter(|_| !self.mode.counts_tries()) {
            Some(_) => player.progress().score(self.key).stars,
            None => self.score().unwrap_or_default().stars,
        }
    }

    /// Whether seeing a winning route would be the first help, with a star still left to win.
    fn is_third_star_at_stake(&self, player: &Player) -> bool {
        self.spoilers(player).help == 0 && self.stars_held(player) < Stars::THREE
    }

    fn record_result(&mut self, player: &mut Player) {
        // Only a crossing waits for par. Any other ending counts as soon as its verdict is on show.
        let can_judge = |&ending: &Ending| {
            self.next_effort.is_none() || ending != Ending::Crossed && self.is_winnable().is_some()
        };
        let Some(ending) = self.flight.ending().filter(can_judge) else { return };
        let bays: Vec<_> = self.flight.trail().positions().collect();
        let same = self.last_scored.take().filter(|it| it.ending == ending && it.bays == bays);
        let (score, shortfall) =
            same.map_or_else(|| self.award(ending, player), |it| (it.score, it.shortfall));
        self.last_scored = Some(Scored { revision: self.revision, score, shortfall, ending, bays });
        self.spoil(Spoilers::VERDICT, player);
        self.save(player);
        let was_saved =
            self.mode.id().is_some() && player.progress().flight_in(self.level()).is_some();
        if was_saved && !self.can_go_on() {
            player.record(Change::Finished(self.key));
        }
    }

    fn award(&mut self, ending: Ending, player: &mut Player) -> (Score, Option<Shortfall>) {
        self.note_spoilers_in_flight(player);
        let level = self.flight.level();
        let (score, shortfall) = Score::of(&self.flight, self.briefing.known());
        self.mode.ended(level, score, player);
        if score.is_solved() && self.mode.id().is_some() {
            player.record(Change::Result(self.key, score));
            if let Some(route) = self.own_route() {
                let was_helped = self.flight.log().help > 0;
                player.record(Change::Route(self.key, OwnRoute { route, was_helped }));
            }
            player.meet_ideas(self.briefing.known().map_or(&[], |briefing| &briefing.ideas));
        }
        // An ending that was saved with its help has been counted already.
        let is_counted = self.revision == Revision::default() && self.flight.log().help > 0;
        if self.is_help(ending) && !is_counted {
            self.take_help(player);
        }
        (score, shortfall)
    }

    /// Giving up or a wrong call asks the solver where the flight went wrong. A crash does not ask.
    fn is_help(&self, ending: Ending) -> bool {
        matches!(ending, Ending::GaveUp | Ending::CalledImpossible)
            && self.is_winnable() == Some(true)
    }

    /// The route just flown, if it has won.
    pub fn own_route(&self) -> Option<CheckedRoute> {
        let has_won = self.flight.ending() == Some(Ending::Crossed);
        has_won.then(|| CheckedRoute::of_trail(self.flight.trail()))
    }

    /// A line to show others, in a mode that has one.
    pub fn result(&self, player: &Player) -> Option<String> {
        self.mode.result(&self.flight, self.briefing.known()?, self.score()?, player)
    }

    /// A loss can still be undone, and an ending that is not yet scored must not be lost.
    fn can_go_on(&self) -> bool {
        self.score().is_none_or(|score| {
            self.flight.ending() == Some(Ending::Lost)
                || self.mode.counts_tries() && !score.is_solved()
        })
    }

    /// Saves the flight if there is something to go on with.
    pub fn save(&self, player: &mut Player) {
        let log = self.flight.log();
        let is_worth_saving =
            self.can_go_on() && (!log.is_untouched() || self.mode.saves_at_once());
        let Some(mode) = self.mode.id().filter(|_| is_worth_saving) else { return };
        let new = Box::new(SavedFlight { mode: mode.for_saving(), log: log.clone() });
        if player.progress().flight_in(&log.level) != Some(&new) {
            player.record(Change::Flight(new));
        }
    }

    /// Follows what another game has saved of this level since progress was `before`. True if its
    /// flight has taken this one's place, which had nothing unsaved.
    pub fn catch_up(&mut self, before: &Progress, player: &mut Player) -> bool {
        let log_in = |progress: &Progress| {
            progress.flight_in(self.level()).map(|it| it.log.in_level(self.level()))
        };
        let (old, new) = (log_in(before), log_in(player.progress()));
        let is_foreign = |new: &Log| self.mode.id().is_some() && Some(new) != old.as_ref();
        let Some(new) = new.filter(is_foreign) else { return false };
        let own = self.flight.log();
        if own.has_same_acts(&new) {
            self.flight.learn(new.help, new.verdict_told);
            return false;
        }
        let has_unsaved = Some(own) != old.as_ref() && !own.is_untouched();
        !has_unsaved && self.replace_flight(Flight::resume(new, self.health()), player)
    }

    /// What to play instead, now that the editor has written `level` to `file`; `None` to play on.
    pub fn after_edit(
        &self,
        level: &Puzzle,
        file: &LevelFile,
        player: &mut Player,
    ) -> Option<LevelRequest> {
        let mode = self.mode.edited(file).filter(|_| level != self.level())?;
        if self.mode.file().is_some() {
            player.record(Change::Finished(self.key));
        }
        player.spoil(Spoilers::key(level), Spoilers::ALL);
        let mut log = Log::new(level.clone());
        log.help = 1;
        Some(LevelRequest::from_log(mode, log))
    }
}

#[cfg(test)]
mod tests;
