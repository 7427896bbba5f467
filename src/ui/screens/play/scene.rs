//! What is on the board in play and in the debrief.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;
use safewalk::{Rules, State};

use super::debrief::Debrief;
use super::{Play, Stance};
use crate::game::coach::Hint;
use crate::game::flight::Trail;
use crate::game::session::Exhibit;
use crate::ui::board::{Board, Mark, Scene, Shade, Shading, View};
use crate::ui::look::Look;

impl Play {
    pub(super) fn is_mission(&self) -> bool {
        self.session.level().map.rules() == Rules::Mission
    }

    /// The flight whose board and meter are shown. Two drones cannot share a board that each
    /// would change, so a mission's replay is the solver's alone.
    pub(super) fn shown_trail(&self) -> Cow<'_, Trail> {
        let own = self.flight().trail();
        let Some(debrief) = &self.debrief else { return Cow::Borrowed(own) };
        let trail = debrief.way(&self.session).filter(|_| self.is_mission()).unwrap_or(own);
        debrief.replayed(trail).map_or(Cow::Borrowed(own), |moves| Cow::Owned(trail.up_to(moves)))
    }

    pub(super) fn draw_board(&self, trail: &Trail, view: &View, buffer: &mut Buffer, look: &Look) {
        let mut scene = Scene::after(trail);
        scene.animations = &self.animations;
        scene.trail = Some(trail);
        match &self.debrief {
            Some(debrief) => self.show_debrief(debrief, trail.now(), &mut scene),
            None => self.show_flight(trail.now(), &mut scene),
        }
        Board { scene: &scene, view, look }.render(view.extent(), buffer);
    }

    fn show_flight<'a>(&'a self, now: &'a State, scene: &mut Scene<'a>) {
        scene.mark_warnings(now);
        scene.mark([now.at()], Mark::Drone);
        match (&self.stance, self.session.hint()) {
            (Stance::Aiming(aim), _) => {
                scene.route = aim.way.as_ref();
                scene.mark([aim.at], Mark::Target);
            }
            (Stance::Surveying, _) => scene.shading = self.survey(now),
            (_, Some(Hint::NextMove { direction, to, .. })) => {
                scene.mark([*to], Mark::Arrow(*direction))
            }
            (_, Some(Hint::Stretch(bays))) => scene.mark(bays.iter().copied(), Mark::Target),
            (_, Some(Hint::NextGain { at, .. })) => scene.mark([*at], Mark::Target),
            (_, Some(Hint::Leg(way))) => {
                scene.route = Some(way);
                scene.mark([way.now().at()], Mark::Target);
            }
            (_, Some(Hint::Route(way))) => scene.show_route(way),
            (_, Some(Hint::LostAt(mistake))) => scene.mark([mistake.at], Mark::Mistake),
            _ => {}
        }
    }

    fn show_debrief<'a>(&'a self, debrief: &Debrief, now: &State, scene: &mut Scene<'a>) {
        let (session, way) = (&self.session, debrief.way(&self.session));
        if let (Some(way), true) = (way, self.is_mission() && debrief.replay.is_some()) {
            scene.trail = None;
            scene.route = Some(way);
            scene.mark_warnings(now);
            return scene.mark([now.at()], Mark::Ghost);
        }
        scene.mark([now.at()], if now.is_lost() { Mark::Wreck } else { Mark::Drone });
        if let Some(way) = way {
            // A route makes sense only on the board that it sets out over.
            scene.map = scene.initial;
            scene.show_route(way);
        }
        match debrief.exhibit() {
            Exhibit::Barriers => {
                scene.barriers =
                    session.briefing().known().and_then(|briefing| briefing.barriers.as_ref());
            }
            Exhibit::Survey => scene.shading = self.survey(&self.flight().trail().steps()[0].state),
            _ if debrief.replay.is_some() => scene.mark(debrief.ghost(session), Mark::Ghost),
            _ => {
                scene.proof = session.proof();
                scene.mark(session.mistakes().iter().map(|mistake| mistake.at), Mark::Mistake);
                scene.mark(
                    session.briefing().known().and_then(|briefing| briefing.sealed_off),
                    Mark::Target,
                );
            }
        }
    }

    fn survey<'a>(&'a self, from: &'a State) -> Option<Shading<'a>> {
        let briefing = self.session.briefing().known()?;
        Some(Box::new(move |at| {
            Some(match briefing.burn_from(at, from) {
                Some(burn) => Shade::Number { number: burn, depth: burn },
                None => Shade::OutOfReach,
            })
        }))
    }
}
