//! Playing a level. When it ends the same screen becomes its debrief, and undo leads back.

mod debrief;
mod draw;
mod explain;
mod flying;
mod leaving;
mod offers;
mod scene;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{CannotTell, Position};

use crate::game::coach::{Briefing, Hint, Review};
use crate::game::flight::{Ending, Flight};
use crate::game::session::{Revision, Session};
use crate::ui::event::Pointer;
use crate::ui::jobs::{Inquiry, Job};
use crate::ui::keys::{Action, Context};
use crate::ui::look::{FRAME, Look};
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::camera::Camera;
use crate::ui::widgets::stage::Stage;
use debrief::Debrief;

/// What the last key did, for the line under the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum News {
    Nothing,
    Moved,
    Edge,
    FireAhead,
    NoCleanWay,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    Restarted,
    Rewound,
    Resumed,
    AllInView,
    Edited,
    EditsNotSaved,
}

/// What the keys are doing while the drone is in the air.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stance {
    Flying,
    /// Flying, with the burn from each bay on show.
    Surveying,
    /// Directions move the view, not the drone.
    Looking,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Flourish {
    Burn,
    Arrival,
}

/// A flourish under way. It only changes how things look, so no key waits for it.
#[derive(Debug, Clone, Copy)]
struct Motion {
    flourish: Flourish,
    /// From 0 to 1.
    progress: f32,
}

pub struct Play {
    session: Session,
    briefing: Inquiry<(), Result<Briefing, CannotTell>>,
    review: Inquiry<Revision, Result<Review, CannotTell>>,
    /// The state of the flight that the fields below were brought up to, and its moves.
    seen: (Revision, usize),
    /// `Some` exactly when the flight has ended.
    debrief: Option<Debrief>,
    stance: Stance,
    news: News,
    motion: Option<Motion>,
    camera: Camera,
    /// The session that will take this one's place, after an edit of its level.
    successor: Option<Job<Result<Session, String>>>,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let moves = session.flight().trail().moves();
        Self {
            briefing: Inquiry::default(),
            review: Inquiry::default(),
            seen: (session.revision(), moves),
            debrief: session.flight().ending().map(Debrief::new),
            stance: Stance::Flying,
            news: if moves > 0 { News::Resumed } else { News::Nothing },
            motion: None,
            camera: Camera::default(),
            successor: None,
            session,
        }
    }

    fn flight(&self) -> &Flight {
        self.session.flight()
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.session.level().map.size(), self.camera)
    }

    /// Makes a change of the player's own, and says which of the two things happened.
    fn change(
        &mut self,
        shared: &mut Shared,
        [done, refused]: [News; 2],
        change: impl FnOnce(&mut Flight) -> bool,
    ) {
        self.news = if self.session.change(&mut shared.player, change) { done } else { refused };
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        if self.stance == Stance::Looking && self.look_around(action, &shared.look) {
            return Next::Stay;
        }
        match action {
            Action::Back => return self.leave(shared),
            Action::Edit if self.session.is_trial() => return self.leave(shared),
            Action::Undo => self.change(shared, [News::Undone, News::NothingToUndo], Flight::undo),
            Action::Redo => self.change(shared, [News::Redone, News::NothingToRedo], Flight::redo),
            Action::Restart => {
                self.change(shared, [News::Restarted, News::Nothing], |flight| flight.rewind(0))
            }
            _ if self.debrief.is_some() => return self.act_in_debrief(action, shared),
            _ => match self.ask_first(action, shared) {
                Some(question) => return Next::ask(question),
                None => return self.act_in_flight(action, shared),
            },
        }
        Next::Stay
    }

    fn point(&mut self, pointer: Pointer, shared: &mut Shared) {
        let (view, cell) = (self.stage(shared.look.area).view, pointer.clicked());
        if let Pointer::Scroll(direction) = pointer {
            self.camera.pan(direction, &view);
        } else if let Some(at) = cell.and_then(|cell| view.bay_on_minimap(cell)) {
            self.camera.centre_on(at, &view);
        } else if let Some(to) = cell.and_then(|cell| view.bay_at(cell))
            && self.debrief.is_none()
        {
            self.fly_to(to, shared);
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.motion = self.motion.and_then(|Motion { flourish, progress }| {
            let seconds = if flourish == Flourish::Burn { 0.25 } else { 0.6 };
            let progress = progress + elapsed.as_secs_f32() / seconds;
            (progress < 1.0).then_some(Motion { flourish, progress })
        });
        if let Some(replay) = self.debrief.as_mut().and_then(|debrief| debrief.replay.as_mut()) {
            replay.tick(elapsed);
        }
    }

    /// Starts the searches that the session is waiting for, and gives it those that have finished.
    fn consult_solver(&mut self, shared: &mut Shared) {
        let Self { session, briefing, review, .. } = self;
        let wanted = session.briefing().is_awaited().then_some(());
        if let Some(answer) = briefing.pursue(wanted, || shared.spawn(session.briefing_work())) {
            session.brief(answer.into(), &mut shared.player);
        }
        while let Some(answer) =
            review.pursue(session.review_wanted(), || shared.spawn(session.review_work()))
        {
            session.hear(answer.into(), &mut shared.player);
        }
    }

    /// Follows a change of the flight, whether the player or a hint made it.
    fn catch_up(&mut self, shared: &Shared) {
        let (flight, (revision, moves)) = (self.session.flight(), self.seen);
        if revision == self.session.revision() {
            return;
        }
        let mut new_steps = flight.trail().steps().iter().skip(moves + 1);
        let flourish = match flight.ending() {
            Some(Ending::Crossed) => Some(Flourish::Arrival),
            _ => new_steps.any(|step| step.burned()).then_some(Flourish::Burn),
        };
        self.motion = flourish
            .filter(|_| shared.player.settings().motion)
            .map(|flourish| Motion { flourish, progress: 0.0 });
        self.debrief = flight.ending().map(Debrief::new);
        if self.debrief.is_some() {
            self.stance = Stance::Flying;
        }
        self.seen = (self.session.revision(), flight.trail().moves());
    }

    /// The bay that the view keeps in sight.
    fn focus(&self) -> Position {
        let pointed_at = match (&self.debrief, self.session.hint()) {
            (Some(debrief), _) => debrief.focus(&self.session),
            (None, Some(Hint::LostAt(mistake))) => Some(mistake.at),
            _ => None,
        };
        pointed_at.unwrap_or(self.flight().now().at())
    }
}

impl Screen for Play {
    fn context(&self) -> Context {
        if self.debrief.is_some() { Context::Debrief } else { Context::Play }
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        match input {
            Input::Action(action) => return self.act(action, shared),
            Input::Confirmed(action) => return self.act_in_flight(action, shared),
            Input::Pointer(pointer) => self.point(pointer, shared),
            Input::Tick(elapsed) => self.tick(elapsed),
            Input::Saved(saved) => self.follow_edit(&saved.0, &saved.1, shared),
            Input::DraftLeft => self.news = News::EditsNotSaved,
            Input::Paste(_) | Input::Onward => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let stage = self.stage(area);
        self.draw_on(&stage, buffer, shared);
        stage.view.middle_of(self.focus())
    }

    fn settle(&mut self, shared: &mut Shared) -> Next {
        if let Some(Ok(session)) = self.successor.as_ref().and_then(Job::answer) {
            *self = Self { news: News::Edited, ..Self::new(session) };
        }
        self.consult_solver(shared);
        self.catch_up(shared);
        if let Some(debrief) = &mut self.debrief {
            debrief.unveil(&mut self.session, &mut shared.player);
        }
        self.camera.follow(self.focus(), &self.stage(shared.look.area).view);
        Next::Stay
    }

    fn next_frame(&self, _: &Look) -> Option<Duration> {
        (self.motion.is_some() || self.debrief.as_ref().is_some_and(Debrief::is_playing))
            .then_some(FRAME)
    }

    fn keep_work(&mut self, shared: &mut Shared) {
        if self.successor.is_none() {
            self.session.keep(&mut shared.player);
        }
    }
}
