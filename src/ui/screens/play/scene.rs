//! What is on the board in play and in the debrief.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;
use safewalk::{Position, State};

use super::debrief::Debrief;
use super::{Flourish, Motion, Play, Stance};
use crate::game::coach::Hint;
use crate::game::session::Exhibit;
use crate::ui::look::Look;
use crate::ui::widgets::board::Board;
use crate::ui::widgets::camera::View;
use crate::ui::widgets::scene::{Mark, Scene, Shade, Shading};

impl Play {
    pub(super) fn draw_board(&self, view: &View, buffer: &mut Buffer, look: &Look) {
        let whole = self.flight().trail();
        let replayed = self.debrief.as_ref().and_then(|debrief| debrief.replayed(whole));
        let so_far = replayed.map(|moves| whole.up_to(moves));
        let trail = so_far.as_ref().unwrap_or(whole);
        let now = trail.now();

        let mut scene = Scene::of(now.map());
        scene.trail = Some(trail);
        let mistakes = match &self.debrief {
            Some(debrief) => self.show_debrief(debrief, &mut scene),
            None => self.show_advice(&mut scene),
        };
        let drone = match self.motion {
            // The flash of a burn shows first.
            Some(Motion { flourish: Flourish::Burn, .. }) if replayed.is_none() => Mark::Burning,
            _ if mistakes.contains(&now.at()) => Mark::AtFault,
            _ if now.is_lost() => Mark::Wreck,
            _ => Mark::Drone,
        };
        if let Some(Motion { flourish: Flourish::Arrival, progress }) = self.motion {
            scene.shading = Some(ripple(now.map().exit(), progress));
        }
        scene.mark(mistakes, Mark::Mistake);
        scene.mark([now.at()], drone);
        let ghost = self.debrief.as_ref().and_then(|debrief| debrief.ghost(&self.session));
        scene.mark(ghost, Mark::Ghost);
        Board { scene: &scene, view, look }.render(view.extent(), buffer);
    }

    /// Gives the bays of the mistakes to mark.
    fn show_advice<'a>(&'a self, scene: &mut Scene<'a>) -> Vec<Position> {
        if self.stance == Stance::Surveying {
            scene.shading = self.survey(self.flight().now());
        }
        match self.session.hint() {
            Some(Hint::NextMove { direction, to, .. }) => {
                scene.mark([*to], Mark::Arrow(*direction))
            }
            Some(Hint::Stretch(bays)) => scene.mark(bays.iter().copied(), Mark::Target),
            Some(Hint::Route(way)) => scene.route = Some(way),
            Some(Hint::LostAt(mistake)) => return vec![mistake.at],
            _ => {}
        }
        Vec::new()
    }

    /// Gives the bays of the mistakes to mark.
    fn show_debrief<'a>(&'a self, debrief: &Debrief, scene: &mut Scene<'a>) -> Vec<Position> {
        scene.route = debrief.way(&self.session);
        match debrief.exhibit() {
            Exhibit::Barriers => {
                let briefing = self.session.briefing().known();
                scene.barriers = briefing.and_then(|briefing| briefing.barriers.as_ref());
            }
            Exhibit::Survey => scene.shading = self.survey(&self.flight().trail().steps()[0].state),
            _ if debrief.replay.is_some() => {}
            _ => return self.session.mistakes().iter().map(|mistake| mistake.at).collect(),
        }
        Vec::new()
    }

    fn survey<'a>(&'a self, from: &'a State) -> Option<Shading<'a>> {
        let briefing = self.session.briefing().known()?;
        Some(Box::new(move |at| {
            Some(match briefing.burn_from(at, from) {
                Some(burn) => Shade::Figure { figure: burn, depth: burn },
                None => Shade::Struck,
            })
        }))
    }
}

/// A ring of light that spreads from the exit.
fn ripple<'a>(exit: Position, progress: f32) -> Shading<'a> {
    let distance = move |at: Position| {
        (exit.row.abs_diff(at.row) as f32).hypot(exit.col.abs_diff(at.col) as f32)
    };
    let reach = distance(Position::START).min(40.0) + 1.0;
    Box::new(move |at| {
        ((distance(at) - progress * reach).abs() < 0.5 + reach / 16.0).then_some(Shade::Glow)
    })
}
