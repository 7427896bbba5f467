//! What the screen shows while the drone is in the air.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Direction, State};

use super::advice::Advice;
use super::controls::{Controls, Steering};
use super::view::FlightView;
use crate::game::coach::Hint;
use crate::game::session::{Caption, HintStyle, Session, Supplies};
use crate::ui::board::{Mark, Scene, Shade, Shading, View};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::widgets::footer::{Offer, wanted};
use crate::ui::widgets::legend::{self, Legend};
use crate::ui::widgets::page::Page;
use crate::ui::widgets::stage::Stage;

pub struct FlightPage<'a> {
    pub session: &'a Session,
    pub controls: &'a Controls,
    pub context: Context,
    pub shared: &'a Shared,
}

impl<'a> FlightPage<'a> {
    pub fn draw(&self, view: &'a FlightView, stage: &Stage, buffer: &mut Buffer) {
        let Self { session, controls, context, shared } = *self;
        let (look, drone) = (&shared.look, session.flight().now());
        Page {
            caption: self.caption(),
            status: view.status(drone, true, self.figures(), stage, &look.theme),
            scene: self.scene(view),
            message: Advice { session, controls, context, shared }.message(stage),
            offers: self.offers(&stage.view),
            context,
        }
        .draw(stage, buffer, look);
        let tiles = &legend::tiles_of(&session.level().map);
        Legend { tiles, is_small: stage.view.zoom == 1, look }
            .render(stage.panel.unwrap_or(Rect::ZERO), buffer);
    }

    fn scene(&self, view: &'a FlightView) -> Scene<'a> {
        let (session, now) = (self.session, self.session.flight().now());
        let mut scene = view.scene(session.flight().trail());
        scene.mark_warnings(now);
        let parcel = session.mode().supplies().filter(|it| !it.has_parcel).and_then(|it| it.parcel);
        scene.mark(parcel, Mark::Parcel);
        scene.mark([now.at()], if now.is_lost() { Mark::Wreck } else { Mark::Drone });
        scene.mark(self.controls.focus(), Mark::Target);
        match (&self.controls.steering, &self.controls.sketch, session.hint()) {
            (Steering::Aim(aim), ..) => scene.route = aim.way.as_ref(),
            (Steering::DroneOverSurvey, ..) => scene.shading = survey(session, now),
            (_, Some(sketch), _) => scene.route = Some(sketch.line()),
            (.., Some(hint)) => show_hint(hint, &mut scene),
            (.., None) => {}
        }
        scene
    }

    fn caption(&self) -> Caption {
        let session = self.session;
        let mut caption = session.mode().caption(session.level(), &self.shared.player);
        let help = session.flight().log().help;
        if self.controls.sketch.is_some() {
            caption.tally = "Sketching".to_owned();
        } else if help > 0 && session.mode().supplies().is_none() {
            caption.tally = format!("Help used: {help}   {}", caption.tally).trim().to_owned();
        }
        caption
    }

    fn figures(&self) -> Line<'static> {
        let (session, theme) = (self.session, &self.shared.look.theme);
        let spans = match session.mode().supplies() {
            Some(Supplies { spares, has_parcel, .. }) => {
                let colour = if spares == 0 { theme.danger } else { theme.accent };
                [
                    has_parcel.then(|| Span::styled(" Parcel aboard  ", theme.good)),
                    Some(Span::styled(format!(" Spares {spares} "), theme.solid(colour))),
                ]
            }
            None => {
                let par = session.par().filter(|_| !session.is_in_doubt());
                [
                    Some(Span::raw(format!(" Moves {}", session.flight().now().cost().moves))),
                    par.map(|par| Span::styled(format!("   Par {}", par.moves), theme.dim())),
                ]
            }
        };
        spans.into_iter().flatten().collect()
    }

    /// The keys that matter now, most important first.
    fn offers(&self, view: &View) -> Vec<Offer> {
        let (session, arrows) = (self.session, Action::Move(Direction::Up));
        let labelled = |keys: &[(Action, &'static str)]| {
            let offers = keys.iter().map(|&(action, label)| Offer::labelled(action, label));
            offers.chain([Action::Help.into()]).collect()
        };
        match &self.controls.steering {
            _ if session.flight().ending().is_some() => {
                [Action::Confirm, Action::Back, Action::Help].map(Offer::from).to_vec()
            }
            Steering::Aim(_) => labelled(&[
                (Action::Aim, "fly"),
                (arrows, "aim"),
                (Action::NextTarget, "next target"),
                (Action::Back, "cancel"),
            ]),
            Steering::Camera => labelled(&[(arrows, "look"), (Action::Look, "back to the drone")]),
            _ if self.controls.sketch.is_some() => labelled(&[
                (arrows, "sketch"),
                (Action::Aim, "fly it"),
                (Action::Undo, "take back"),
                (Action::Back, "wipe"),
            ]),
            steering => {
                let (hint, is_over_editor) = (session.hint(), session.mode().is_over_editor());
                let is_hopeless = matches!(hint, Some(Hint::NeverWinnable));
                let has_more = session.mode().hint_style() == HintStyle::Ladder
                    && !matches!(hint, None | Some(Hint::NeverWinnable | Hint::CannotTell));
                let is_surveying = matches!(steering, Steering::DroneOverSurvey);
                wanted([
                    (is_over_editor, Offer::labelled(Action::Back, "editor")),
                    (true, arrows.into()),
                    (session.is_in_doubt() || is_hopeless, Action::CallImpossible.into()),
                    (is_surveying, Offer::labelled(Action::Survey, "hide survey")),
                    (!session.can_undo(), Action::Aim.into()),
                    (true, Offer::labelled(Action::Hint, if has_more { "more" } else { "hint" })),
                    (session.can_undo(), Action::Undo.into()),
                    (session.flight().is_mission(), Offer::labelled(Action::NextTarget, "fly to")),
                    (!view.is_whole(), Action::Look.into()),
                    (view.grid.bays() > 1_000, Action::Run(Direction::Up).into()),
                    (true, Action::Restart.into()),
                    (true, Action::ShowRoute.into()),
                    (!is_over_editor, Action::Back.into()),
                    (true, Action::Help.into()),
                ])
            }
        }
    }
}

fn show_hint<'a>(hint: &'a Hint, scene: &mut Scene<'a>) {
    match hint {
        Hint::NextMove { direction, to, .. } => scene.mark([*to], Mark::Arrow(*direction)),
        Hint::Stretch(bays) => scene.mark(bays.iter().copied(), Mark::Target),
        Hint::NextGain { at, .. } => scene.mark([*at], Mark::Target),
        Hint::Leg(way) => {
            scene.route = Some(way);
            scene.mark([way.now().at()], Mark::Target);
        }
        Hint::Route(way) | Hint::Guide(way) => scene.show_route(way),
        Hint::LostAt(mistake) => scene.mark([mistake.at], Mark::Mistake),
        Hint::Rewound(_) | Hint::NeverWinnable | Hint::CannotTell => {}
        Hint::NoWayOn | Hint::NotCharged => {}
    }
}

/// The burn from each bay to the exit, for `drone`.
pub fn survey<'a>(session: &'a Session, drone: &'a State) -> Option<Shading<'a>> {
    let briefing = session.briefing().known()?;
    Some(Box::new(move |at| {
        let burn = briefing.burn_from(at, drone);
        Some(burn.map_or(Shade::OutOfReach, |burn| Shade::Number { number: burn, depth: burn }))
    }))
}
