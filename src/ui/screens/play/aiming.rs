//! Flying to a chosen bay by keyboard, as a click does.

use safewalk::{Position, Route};

use super::{Play, Stance};
use crate::game::flight::{Trail, autopilot};
use crate::ui::keys::Action;
use crate::ui::shared::Shared;

const RUN_LENGTH: usize = 5;

#[derive(Debug, Clone)]
pub struct Aim {
    pub at: Position,
    /// `None` if there is no harmless way.
    pub way: Option<Trail>,
}

impl Play {
    pub(super) fn aim_at(&mut self, at: Position) {
        let here = self.flight().trail().last();
        let route = autopilot::way_to(&here.state, at).filter(|_| at != here.state.at());
        let way =
            route.map(|moves| Trail::from_step(here.clone()).extended(&Route::from_iter(moves)));
        self.stance = Stance::Aiming(Box::new(Aim { at, way }));
    }

    /// Aims at the target after `current`, or else at the nearest.
    pub(super) fn aim_at_target(&mut self, current: Option<Position>) {
        let targets = autopilot::targets(self.flight().now());
        let next = targets.iter().position(|&at| Some(at) == current).map_or(0, |index| index + 1);
        if let Some(&at) = targets.get(next).or(targets.first()) {
            self.aim_at(at);
        }
    }

    /// Says whether `action` is used up. Any that is not puts the sights away.
    pub(super) fn steer_aim(&mut self, at: Position, action: Action, shared: &mut Shared) -> bool {
        let size = self.session.level().map.size();
        let moved = |way, bays| (0..bays).fold(at, |at, _| size.step(at, way).unwrap_or(at));
        self.stance = Stance::Flying;
        match action {
            Action::Move(way) => self.aim_at(moved(way, 1)),
            Action::Run(way) => self.aim_at(moved(way, RUN_LENGTH)),
            Action::NextTarget => self.aim_at_target(Some(at)),
            Action::Aim => {
                let moves = self.flight().trail().moves();
                self.fly_to(at, shared);
                // Spreading oil cut the flight short, and the same key goes on with it.
                let flight = self.flight();
                if flight.trail().moves() > moves
                    && flight.now().at() != at
                    && flight.ending().is_none()
                {
                    self.aim_at(at);
                }
            }
            Action::Back => {}
            _ => return false,
        }
        true
    }
}
