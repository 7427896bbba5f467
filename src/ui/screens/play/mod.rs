//! Playing a level. When it ends the same screen becomes its debrief, and undo leads back.

mod advice;
mod aiming;
mod debrief;
mod draw;
mod flying;
mod gains;
mod leaving;
mod lesson;
mod offers;
mod proving;
mod scene;
mod settling;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{CannotTell, Position, Tile};

use crate::game::coach::{Briefing, Hint, Review};
use crate::game::fittings;
use crate::game::flight::Flight;
use crate::game::session::{Revision, Session};
use crate::ui::board::{Animations, Camera};
use crate::ui::event::Pointer;
use crate::ui::jobs::{Job, Query};
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::stage::Stage;
use aiming::Aim;
use debrief::Debrief;

/// What the last key did, for the line under the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum News {
    Nothing,
    Moved,
    Edge,
    Rack,
    FireAhead,
    FittingAhead,
    NoSurvey,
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
#[derive(Debug, Clone)]
enum Stance {
    Flying,
    /// Flying, with the burn from each bay on show.
    Surveying,
    /// Directions move the view, not the drone.
    Looking,
    /// Directions choose a bay to fly to.
    Aiming(Box<Aim>),
}

pub struct Play {
    session: Session,
    briefing: Query<(), Result<Briefing, CannotTell>>,
    review: Query<Revision, Result<Review, CannotTell>>,
    /// The state of the flight that the fields below were brought up to, and its moves.
    seen: (Revision, usize),
    /// `Some` exactly when the flight has ended.
    debrief: Option<Debrief>,
    stance: Stance,
    news: News,
    animations: Animations,
    camera: Camera,
    /// The session that will take this one's place, after an edit of its level.
    successor: Option<Job<Result<Session, String>>>,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let moves = session.flight().trail().moves();
        Self {
            briefing: Query::default(),
            review: Query::default(),
            seen: (session.revision(), moves),
            debrief: session.flight().ending().map(Debrief::new),
            stance: Stance::Flying,
            news: if moves > 0 { News::Resumed } else { News::Nothing },
            animations: Animations::default(),
            camera: Camera::default(),
            successor: None,
            session,
        }
    }

    fn flight(&self) -> &Flight {
        self.session.flight()
    }

    fn stage(&self, area: Rect) -> Stage {
        let lay_out = if self.is_mission() { Stage::with_panel } else { Stage::new };
        lay_out(area, self.session.level().map.size(), self.camera)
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
        let is_used_up = match &self.stance {
            Stance::Looking => self.look_around(action, &shared.look),
            Stance::Aiming(aim) => self.steer_aim(aim.at, action, shared),
            Stance::Flying | Stance::Surveying => false,
        };
        if is_used_up {
            return Next::Stay;
        }
        match action {
            Action::Back => return self.leave(shared),
            Action::Edit if self.session.is_draft() => return self.leave(shared),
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
            if let Stance::Aiming(_) = self.stance {
                self.stance = Stance::Flying;
            }
            self.fly_to(to, shared);
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.animations.tick(elapsed);
        if let Some(replay) = self.debrief.as_mut().and_then(|debrief| debrief.replay.as_mut()) {
            replay.tick(elapsed);
        }
    }

    /// The bay that the view keeps in sight.
    fn focus(&self) -> Position {
        let pointed_at = match (&self.debrief, &self.stance, self.session.hint()) {
            (Some(debrief), ..) => debrief.focus(&self.session),
            (_, Stance::Aiming(aim), _) => Some(aim.at),
            (_, _, Some(Hint::LostAt(mistake))) => Some(mistake.at),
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
            Input::ProofLeft(proof) => self.session.keep_proof(*proof),
            Input::Paste(_) | Input::NextLevel => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let stage = self.stage(area);
        self.draw_on(&stage, buffer, shared);
        stage.view.middle_of(self.focus())
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        self.keep_up(shared);
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        (!self.animations.is_empty() || self.debrief.as_ref().is_some_and(Debrief::is_playing))
            .then_some(FRAME)
    }

    fn legend(&self) -> Vec<Tile> {
        // Fire is known already, and is left out where all six fittings need the room.
        let map = &self.session.level().map;
        let fire = map
            .bays_of(Tile::Scorched)
            .next()
            .filter(|_| self.is_mission())
            .map(|_| Tile::Scorched);
        fittings::on(map).chain(fire).take(fittings::kinds().count()).collect()
    }

    fn keep_work(&mut self, shared: &mut Shared) {
        if self.successor.is_none() {
            self.session.keep(&mut shared.player);
        }
    }
}
