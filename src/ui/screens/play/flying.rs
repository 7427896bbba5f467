//! What the keys do while the drone is in the air.

use safewalk::{Direction, Position, State};

use super::{News, Play, Stance};
use crate::game::flight::{Flight, autopilot};
use crate::ui::dialogs::Question;
use crate::ui::keys::Action;
use crate::ui::look::Look;
use crate::ui::navigation::Next;
use crate::ui::shared::Shared;

impl Play {
    /// Keys that give the answer away lie beside the ones that move, so they ask first.
    pub(super) fn ask_first(&self, action: Action, shared: &Shared) -> Option<Question> {
        let (title, line, yes) = match (action, self.session.price_of_help(&shared.player)) {
            (Action::ShowRoute, _) => {
                ("Give up?", "The solver will show you the optimal route.", "give up")
            }
            (Action::CallImpossible, _) => (
                "Call it impossible?",
                "The solver will judge whether any route from the start survives.",
                "call it",
            ),
            (Action::Survey, _) if self.is_mission() => return None,
            (Action::Hint | Action::Survey | Action::Edit, Some(price)) => {
                ("Take help?", price, "take it")
            }
            (Action::Edit, None) => (
                "Open in the editor?",
                "The editor shows the optimal route, so this counts as help.",
                "open it",
            ),
            _ => return None,
        };
        Some(Question::new(title, line).confirming(action, yes))
    }

    pub(super) fn act_in_flight(&mut self, action: Action, shared: &mut Shared) -> Next {
        let now = self.flight().now();
        match action {
            Action::Move(direction) => {
                let obstacle = obstacle(now, direction);
                self.change(shared, [News::Moved, obstacle], |flight| flight.fly([direction]))
            }
            Action::Run(direction) => {
                let (moves, obstacle) = (autopilot::run(now, direction), obstacle(now, direction));
                self.change(shared, [News::Moved, obstacle], |flight| flight.fly(moves));
            }
            Action::Aim => self.aim_at(now.at()),
            Action::NextTarget => self.aim_at_target(None),
            Action::Survey if self.is_mission() => self.news = News::NoSurvey,
            Action::Hint => {
                self.session.ask_hint(&mut shared.player);
                self.stance = Stance::Flying;
                self.news = News::Nothing;
            }
            Action::Survey if matches!(self.stance, Stance::Surveying) => {
                self.stance = Stance::Flying
            }
            Action::Survey => {
                self.stance = Stance::Surveying;
                self.session.dismiss_hint();
                self.session.take_revealing_help(&mut shared.player);
            }
            Action::Look if self.stage(shared.look.area).view.is_whole() => {
                self.news = News::AllInView
            }
            Action::Look => self.stance = Stance::Looking,
            Action::ShowRoute => self.change(shared, [News::Nothing; 2], Flight::give_up),
            Action::CallImpossible => {
                self.change(shared, [News::Nothing; 2], Flight::call_impossible)
            }
            Action::Edit => return self.edit(shared),
            _ => {}
        }
        Next::Stay
    }

    /// Says whether `action` is used up. Any but a direction brings the view back to the drone.
    pub(super) fn look_around(&mut self, action: Action, look: &Look) -> bool {
        if let Action::Move(direction) | Action::Run(direction) = action {
            self.camera.pan(direction, &self.stage(look.area).view);
            return true;
        }
        self.stance = Stance::Flying;
        self.camera.release();
        matches!(action, Action::Look | Action::Back | Action::Aim)
    }

    pub(super) fn fly_to(&mut self, to: Position, shared: &mut Shared) {
        let now = self.flight().now();
        if now.at() != to {
            let moves = autopilot::way_to(now, to).unwrap_or_default();
            self.change(shared, [News::Moved, News::NoCleanWay], |flight| flight.fly(moves));
        }
    }
}

/// What stops a move or a run that way.
fn obstacle(now: &State, direction: Direction) -> News {
    match (now.step(direction), now.map().size().step(now.at(), direction)) {
        (Some(step), _) if step.burned() => News::FireAhead,
        (Some(_), _) => News::FittingAhead,
        (None, Some(_)) => News::Rack,
        (None, None) => News::Edge,
    }
}
