//! What the keys do while the drone is in the air.

use safewalk::Position;

use super::{News, Play};
use crate::game::autopilot;
use crate::game::coach::next_hint;
use crate::game::crossing::Crossing;
use crate::game::origin::Origin;
use crate::tui::dialogs::{Answer, Dialog};
use crate::tui::keys::Action;
use crate::tui::screens::Next;
use crate::tui::shared::Shared;

impl Play {
    /// Keys that give the answer away lie beside the ones that move, so they ask first.
    pub(super) fn ask_first(&self, action: Action, shared: &Shared) -> Option<Next> {
        let is_streak_at_stake =
            self.origin == Origin::GoNoGo { settled: false } && shared.progress.go_no_go.now > 0;
        let (title, line, yes) = match action {
            Action::ShowRoute => {
                ("Give up?", "The solver will show you the optimal route.", "give up")
            }
            Action::CallImpossible => (
                "Call it impossible?",
                "The solver will judge whether any route from the start survives.",
                "call it",
            ),
            Action::Hint | Action::Survey | Action::Edit if is_streak_at_stake => {
                ("Take help?", "Help gives the answer away, so it ends your streak.", "take it")
            }
            Action::Edit => (
                "Open in the editor?",
                "The editor shows the optimal route, so this counts as help.",
                "open it",
            ),
            _ => return None,
        };
        Some(Next::Ask(Dialog::question(
            title,
            line,
            vec![(Action::Confirm, yes, Answer::Proceed(action))],
        )))
    }

    pub(super) fn act_in_flight(&mut self, action: Action, shared: &mut Shared) -> Next {
        let (grid, drone) = (self.crossing.grid(), self.crossing.drone());
        match action {
            Action::Move(direction) => {
                self.step(shared, [News::Moved, News::Edge], |crossing| crossing.fly([direction]))
            }
            Action::Run(direction) => {
                let moves = autopilot::run(grid, drone.at, direction);
                let obstacle = if grid.size().step(drone.at, direction).is_some() {
                    News::FireAhead
                } else {
                    News::Edge
                };
                self.step(shared, [News::Moved, obstacle], |crossing| crossing.fly(moves));
            }
            Action::Hint => {
                self.settle_round(false, shared);
                self.hint = Some(next_hint(&mut self.crossing, self.hint.as_ref()));
                (self.is_surveying, self.news) = (false, News::Moved);
                self.after_step(drone.burn, shared);
            }
            Action::Survey => {
                (self.is_surveying, self.hint) = (!self.is_surveying, None);
                if self.is_surveying {
                    self.count_help(shared);
                }
            }
            Action::Look => {
                let is_all_in_view = self.stage(shared.area()).view.minimap.is_none();
                self.news = if is_all_in_view { News::AllInView } else { News::Looking };
            }
            Action::ShowRoute => self.step(shared, [News::Nothing; 2], Crossing::give_up),
            Action::CallImpossible => {
                self.step(shared, [News::Nothing; 2], Crossing::call_impossible)
            }
            Action::Edit => return self.edit(shared),
            _ => {}
        }
        Next::Stay
    }

    /// Says whether `action` is used up. Any but a direction brings the view back to the drone.
    pub(super) fn look_around(&mut self, action: Action, shared: &Shared) -> bool {
        if let Action::Move(direction) | Action::Run(direction) = action {
            self.camera.pan(direction, &self.stage(shared.area()).view);
            return true;
        }
        self.news = News::Moved;
        self.camera.release();
        matches!(action, Action::Look | Action::Back | Action::Confirm)
    }

    pub(super) fn fly_to(&mut self, to: Position, shared: &mut Shared) {
        let from = self.crossing.drone().at;
        if from != to {
            let moves = autopilot::way_to(self.crossing.grid(), from, to).unwrap_or_default();
            self.step(shared, [News::Moved, News::NoCleanWay], |crossing| crossing.fly(moves));
        }
    }
}
