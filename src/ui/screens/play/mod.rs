//! Flying a level, in any mode. When it ends the same screen becomes its debrief, and undo leads
//! back.

mod conclusion;
mod controls;
mod debrief;
mod gains;
mod in_flight;
mod replay;
pub mod rival;
mod sharing;
mod stars;
mod view;

use std::slice;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{CannotTell, Position, Puzzle, Tile};

use crate::game::coach::{Briefing, Effort, Hint, Review};
use crate::game::files::level_file;
use crate::game::flight::Act;
use crate::game::levels::{LevelFile, LevelKey};
use crate::game::progress::Player;
use crate::game::proof::Proof;
use crate::game::session::{Debrief, Overlay, Price, ProofReward, Revision, Session};
use crate::ui::dialogs::Question;
use crate::ui::event::Effect;
use crate::ui::jobs::{Job, Query};
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Next, Place, Screen, ScreenEvent};
use crate::ui::opening;
use crate::ui::shared::Shared;
use crate::ui::widgets::legend;
use crate::ui::widgets::stage::Stage;
use controls::{Controls, News, Steering};
use debrief::DebriefPage;
use in_flight::FlightPage;
pub use replay::Replay;
use view::FlightView;

pub struct Play {
    session: Session,
    view: FlightView,
    controls: Controls,
    debrief: Option<Debrief>,
    /// The barriers that the player has drawn since the level was opened.
    proof: Option<Proof>,
    /// The state of the flight that the view and the debrief were brought up to, and its moves.
    shown: (Revision, usize),
    briefing: Query<Effort, Result<Briefing, CannotTell>>,
    review: Query<Revision, Result<Review, CannotTell>>,
    /// The session that will take this one's place, after an edit of its level.
    successor: Option<Job<Result<Session, String>>>,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let moves = session.flight().trail().moves();
        Self {
            view: FlightView::new(session.level().map.clone()),
            controls: Controls::with(if moves > 0 { News::Resumed } else { News::Nothing }),
            debrief: Debrief::of(&session),
            proof: None,
            shown: (session.revision(), moves),
            briefing: Query::default(),
            review: Query::default(),
            successor: None,
            session,
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let is_about_rival = self.is_about_rival(action);
        let Self { session, view, controls, .. } = self;
        if controls.steer(action, session, view, shared) {
            return Next::Stay;
        }
        let price = match action {
            Action::Back => return self.leave(shared).then(Next::Tell(ScreenEvent::LevelLeft)),
            Action::Edit if session.mode().is_over_editor() => return self.leave(shared),
            _ if is_about_rival => rival::price(session, &shared.player),
            _ if session.flight().ending().is_some() => {
                controls::price_after_ending(action, session, &shared.player)
            }
            _ => controls::price(action, session, shared),
        };
        match price {
            Price::Free => self.act_at_once(action, shared),
            Price::Ask { title, line, yes } => {
                let question = Question::new(title, line).confirming(action, yes);
                Next::ask(question.ignoring(shared.opening_key))
            }
            Price::Refused(why) => {
                controls.news = News::Warning(why);
                Next::Stay
            }
        }
    }

    /// Once the solver's route is on the board, the replay is of that.
    fn is_about_rival(&self, action: Action) -> bool {
        let solvers = self.debrief.as_ref().and_then(|it| it.route(&self.session));
        action == Action::Replay && self.session.rival().is_some() && solvers.is_none()
    }

    fn act_at_once(&mut self, action: Action, shared: &mut Shared) -> Next {
        match self.session.flight().ending() {
            _ if self.is_about_rival(action) => rival::watch(&mut self.session, &mut shared.player),
            Some(_) => self.act_after_ending(action, shared),
            None => self.carry_out(action, shared),
        }
    }

    fn carry_out(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Edit => return self.edit(shared),
            Action::Next if self.session.mode().can_skip() => return self.go_onward(shared),
            _ => self.controls.carry_out(action, &mut self.session, &self.view, shared),
        }
        Next::Stay
    }

    fn act_after_ending(&mut self, action: Action, shared: &mut Shared) -> Next {
        let (session, player) = (&mut self.session, &mut shared.player);
        let Some(debrief) = &mut self.debrief else {
            let goes_on = matches!(action, Action::Next | Action::Confirm);
            return if goes_on { self.go_onward(shared) } else { Next::Stay };
        };
        match action {
            Action::Move(direction) => self.view.pan(direction, &shared.look),
            Action::ShowRoute => debrief.toggle(Overlay::Safest, session, player),
            Action::CallImpossible if session.can_still_call() => {
                session.act(Act::Rewind(0), player);
                session.act(Act::CallImpossible, player);
            }
            Action::CallImpossible => debrief.toggle(Overlay::Barriers, session, player),
            Action::Survey => debrief.toggle(Overlay::Survey, session, player),
            Action::SwitchRoute if debrief.overlay() == Overlay::Fastest => {
                debrief.toggle(Overlay::Safest, session, player)
            }
            Action::SwitchRoute => debrief.toggle(Overlay::Fastest, session, player),
            Action::Replay | Action::StepOn | Action::StepBack => {
                match (debrief.open_replay(session, player), action) {
                    (Some(replay), Action::Replay) => replay.toggle(),
                    (Some(replay), Action::StepOn) => replay.step_on(),
                    (Some(replay), _) => replay.step_back(),
                    (None, _) => {}
                }
            }
            Action::Confirm if !session.is_done() => {
                return self.carry_out(Action::Restart, shared);
            }
            Action::Next | Action::Confirm => return self.go_onward(shared),
            Action::Prove => return self.prove(player).map_or(Next::Stay, Next::go),
            Action::Share => return sharing::share(session, shared),
            Action::WatchSolver => {
                if let Some(grid) = session.level().map.classic().cloned() {
                    session.take_revealing_help(player);
                    return Next::go(Place::Watch(grid, session.flight().now().full_health()));
                }
            }
            _ => return self.carry_out(action, shared),
        }
        Next::Stay
    }

    fn leave(&self, shared: &mut Shared) -> Next {
        self.session.save(&mut shared.player);
        Next::Back
    }

    fn go_onward(&self, shared: &mut Shared) -> Next {
        let back = self.leave(shared);
        back.then(match self.session.mode().next_level(self.session.level(), &mut shared.player) {
            Some(request) => Next::go(Place::Play(request)),
            None => Next::Tell(ScreenEvent::NextLevel),
        })
    }

    /// Goes on with the proof, from this game or an earlier one, or begins it.
    fn prove(&mut self, player: &Player) -> Option<Place> {
        let (level, health) = (self.session.level(), self.session.flight().now().full_health());
        let reward = ProofReward::of(&self.session, player)?;
        let saved = player.progress().proofs.begun(LevelKey::of(level).fingerprint);
        let proof = self.proof.clone().or_else(|| {
            let blank = Proof::new(level.map.classic()?.clone(), health)?;
            Some(blank.resumed(saved.unwrap_or(&Default::default())))
        })?;
        // The solver's answers make way for the player's own.
        self.debrief = Debrief::of(&self.session);
        Some(Place::Proof { title: level.title.clone(), proof, reward })
    }

    /// A level with a file of its own is read again, since that may have changed.
    fn edit(&mut self, shared: &mut Shared) -> Next {
        self.session.take_revealing_help(&mut shared.player);
        let level = self.session.level().clone();
        let Some(file) = self.session.mode().file().cloned() else {
            let has_unsaved_edits = self.controls.news == News::EditsNotSaved;
            return match shared.drafts.latest_left().filter(|_| has_unsaved_edits) {
                Some(draft) => opening::offer_draft(draft, false),
                None => opening::edit_copy(level, shared),
            };
        };
        Next::after_reading(
            move |files| match level_file::reopen(files, &file) {
                Ok(mut fresh) if file.seen.is_some() => {
                    (fresh.levels.swap_remove(0), fresh.origin.file)
                }
                _ => (level, Some(file)),
            },
            |(level, file), _| {
                let news = file.clone().map(|file| Next::saved(level.clone(), file));
                news.unwrap_or(Next::Stay).then(opening::edit(level, file))
            },
        )
    }

    fn follow_edit(&mut self, level: &Puzzle, file: &LevelFile, shared: &mut Shared) {
        if let Some(request) = self.session.after_edit(level, file, &mut shared.player) {
            self.successor = Some(shared.spawn(|solver| request.open(solver)));
        }
    }

    /// Starts the searches that the session is waiting for, and gives it those that have finished.
    fn consult_solver(&mut self, shared: &mut Shared) {
        let Self { session, briefing, review, .. } = self;
        while let Some(answer) =
            briefing.poll(session.briefing_wanted(), || shared.spawn(session.briefing_search()))
        {
            session.accept_briefing(answer.into(), &mut shared.player);
            if let Some(work) = session.mode().prepare(&mut shared.player) {
                shared.ask_for(Effect::Work(Box::new(|_| work())));
            }
        }
        while let Some(answer) =
            review.poll(session.review_wanted(), || shared.spawn(session.review_search()))
        {
            session.accept_review(answer.into(), &mut shared.player);
        }
    }

    /// Follows a change of the flight, whether the player or a hint made it.
    fn follow_flight(&mut self, has_motion: bool) {
        let (trail, (revision, moves)) = (self.session.flight().trail(), self.shown);
        if revision == self.session.revision() {
            return;
        }
        // A sketch may do something at every move. Elsewhere only the last move can, and undoing a
        // restart must not play the whole flight again.
        let first = if self.session.can_undo() { trail.moves() } else { moves + 1 };
        let is_forward = has_motion && trail.moves() > moves;
        self.view.animate(if is_forward { &trail.steps()[first..] } else { &[] });
        self.debrief = Debrief::of(&self.session);
        if self.session.flight().ending().is_some() {
            self.controls.steering = Steering::Drone;
        }
        self.shown = (self.session.revision(), trail.moves());
    }

    /// The bay that the view keeps in sight.
    fn focus(&self) -> Position {
        let session = &self.session;
        let pointed_at = match (&self.debrief, session.hint()) {
            (Some(debrief), _) => {
                debrief.solver_drone(session).or(session.losing_move().map(|it| it.at))
            }
            (None, Some(Hint::LostAt(mistake))) => self.controls.focus().or(Some(mistake.at)),
            (None, _) => self.controls.focus(),
        };
        pointed_at.unwrap_or(session.flight().now().at())
    }
}

impl Screen for Play {
    fn context(&self) -> Context {
        match (self.session.can_undo(), self.session.flight().ending()) {
            (true, None) => Context::Play,
            (true, Some(_)) => Context::Debrief,
            (false, None) => Context::NoUndo,
            (false, Some(_)) => Context::Results,
        }
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Action(action) => return self.act(action, shared),
            ScreenEvent::Confirmed(action) => return self.act_at_once(action, shared),
            ScreenEvent::Pointer(pointer) => {
                let clicked = self.view.point(pointer, &shared.look);
                if let Some(at) = clicked.filter(|_| self.session.flight().ending().is_none()) {
                    self.controls.click(at, &mut self.session, &mut shared.player);
                }
            }
            ScreenEvent::Tick(elapsed) => {
                self.view.tick(elapsed);
                if let Some(replay) = self.debrief.as_mut().and_then(|it| it.replay.as_mut()) {
                    replay.tick(elapsed);
                }
            }
            ScreenEvent::Saved(saved) => self.follow_edit(&saved.0, &saved.1, shared),
            ScreenEvent::DraftLeft => self.controls.news = News::EditsNotSaved,
            ScreenEvent::ProofLeft(proof) => self.proof = Some(*proof),
            ScreenEvent::Refreshed(before) => {
                if self.session.catch_up(&before, &mut shared.player) {
                    self.controls =
                        Controls::with(News::Remark("This flight has gone on in another window."));
                }
            }
            ScreenEvent::Paste(_)
            | ScreenEvent::NextLevel
            | ScreenEvent::LevelLeft
            | ScreenEvent::Closing
            | ScreenEvent::Interrupted => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let (Self { session, view, controls, .. }, stage) = (self, &self.view.stage(area));
        match &self.debrief {
            Some(debrief) => {
                DebriefPage::new(session, debrief, self.proof.as_ref(), shared)
                    .draw(view, stage, buffer);
            }
            None => {
                let context = self.context();
                FlightPage { session, controls, context, shared }.draw(view, stage, buffer);
            }
        }
        stage.view.middle_of(self.focus())
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        if let Some(Ok(session)) = self.successor.as_ref().and_then(Job::answer) {
            *self = Self::new(session);
            self.controls.news = News::Remark("This is the level as you saved it.");
        }
        let has_motion = shared.player.settings().motion;
        self.consult_solver(shared);
        self.follow_flight(has_motion);
        if let Some(debrief) = &mut self.debrief {
            debrief.poll(&mut self.session, &mut shared.player);
            if let Some(step) = debrief.newly_replayed(&self.session).filter(|_| has_motion) {
                self.view.animate(slice::from_ref(step));
            }
        }
        self.view.follow(self.focus(), &shared.look);
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        let is_replaying = self.debrief.as_ref().is_some_and(Debrief::is_playing);
        (self.view.is_moving() || is_replaying).then_some(FRAME)
    }

    fn stage(&self, area: Rect) -> Option<Stage> {
        Some(self.view.stage(area))
    }

    fn legend(&self) -> Vec<Tile> {
        legend::tiles_of(&self.session.level().map)
    }

    fn applies(&self, action: Action, shared: &Shared) -> bool {
        let (Self { session, controls, .. }, view) = (self, self.view.stage(shared.look.area).view);
        match &self.debrief {
            Some(debrief) => DebriefPage::new(session, debrief, self.proof.as_ref(), shared)
                .applies(action, &view),
            None => FlightPage { session, controls, context: self.context(), shared }
                .applies(action, &view),
        }
    }

    fn rewards(&self, shared: &Shared) -> Vec<&'static str> {
        stars::rewards(&self.session, &shared.player)
    }

    fn keep_work(&mut self, shared: &mut Shared) {
        if self.successor.is_none() {
            self.session.save(&mut shared.player);
        }
    }
}
