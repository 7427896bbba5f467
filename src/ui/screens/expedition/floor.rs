//! How a floor of the expedition looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Direction, Rules};

use super::{Expedition, Page};
use crate::game::flight::Trail;
use crate::game::progress::expedition::{Attempt, Floor, Outcome};
use crate::game::wording::step_news;
use crate::ui::board::{Board, Camera, Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::navigation::Screen;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::legend::Legend;
use crate::ui::widgets::meter::Meter;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Message, Spread};

impl Expedition {
    pub(super) fn stage(&self, area: Rect) -> Option<Stage> {
        let map = &self.run.logs().last()?.floor().level.map;
        let lay_out = if map.rules() == Rules::Mission { Stage::with_panel } else { Stage::new };
        Some(lay_out(area, map.size(), Camera::default()))
    }

    pub(super) fn draw_floor(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        look: &Look,
    ) -> Option<Position> {
        let (floor, attempt, stage) =
            (self.run.logs().last()?.floor(), self.run.attempt()?, self.stage(area)?);
        let (theme, now) = (&look.theme, attempt.trail.now());
        let plan = self.way_on.get(now).and_then(Option::as_ref).filter(|_| attempt.is_guided());
        let hint = plan.map(|plan| Trail::from_step(attempt.trail.last().clone()).extended(plan));

        let mut scene = Scene::after(&attempt.trail);
        scene.animations = &self.animations;
        scene.trail = Some(&attempt.trail);
        scene.mark_warnings(now);
        scene.mark(floor.parcel().filter(|_| !attempt.has_parcel()), Mark::Parcel);
        scene.mark([now.at()], if now.is_lost() { Mark::Wreck } else { Mark::Drone });
        if let Some(sketch) = &self.sketch {
            scene.route = Some(sketch.line());
            scene.mark([sketch.tip()], Mark::Target);
        } else if let Some(hint) = &hint {
            scene.show_route(hint);
        }
        Board { scene: &scene, view: &stage.view, look }.render(area, buffer);
        let legend = Legend { tiles: &self.legend(), is_small: stage.view.zoom == 1, look };
        legend.render(stage.panel.unwrap_or(Rect::ZERO), buffer);

        let (number, spares) = self.standing();
        let place = format!("{}, {}", floor.level.title, floor.kind());
        let corner = match self.sketch {
            Some(_) => "Sketching".to_owned(),
            None => format!("Expedition {}", self.run.seed()),
        };
        Heading { name: &number, place: &place, corner: &corner, theme }
            .render(stage.heading, buffer);
        let meter = Meter { state: now, change: self.animations.meter(), theme };
        let mut left = meter.line(stage.meter_room());
        let label = left.spans[0].width() as u16;
        left.extend(meter.beacons(&floor.level.map));
        let parcel = attempt.has_parcel().then(|| Span::styled(" Parcel aboard  ", theme.good));
        let colour = if self.run.spares() == 0 { theme.danger } else { theme.accent };
        let right = Line::from_iter(
            parcel.into_iter().chain([Span::styled(format!(" {spares} "), theme.solid(colour))]),
        );
        Spread::new(left, right).keeping(label).render(stage.status, buffer);

        self.message(floor, attempt, look).render(stage.message_area(), buffer);
        key_line(&self.floor_offers(), self.context(), stage.footer.width, look)
            .render(stage.footer, buffer);
        stage.view.middle_of(self.sketch.as_ref().map_or(now.at(), |sketch| sketch.tip()))
    }

    fn message(&self, floor: &Floor, attempt: &Attempt, look: &Look) -> Message {
        let (theme, step) = (&look.theme, attempt.trail.last());
        let key = |action| look.keymap.key_name(Context::Expedition, action);
        let ending = |words: &str, colour| {
            (format!("{words} This level was winnable."), Theme::strong(colour))
        };
        let first = match (attempt.outcome(), &self.news) {
            (Outcome::Cleared, _) if attempt.has_delivered() => {
                ending("Floor cleared, and the parcel earns a spare!", theme.ink(Ink::Exit))
            }
            (Outcome::Cleared, _) => ending("Floor cleared!", theme.ink(Ink::Exit)),
            (Outcome::Lost, _) => ending("The drone is lost.", theme.danger),
            (Outcome::GivenUp, _) => ending("You gave up.", theme.danger),
            (_, Some(news)) => (news.clone(), Theme::strong(theme.warning)),
            _ if self.sketch.is_some() => {
                let line = "A sketch shows where the drone would go, not what would happen to it.";
                (line.to_owned(), Theme::strong(theme.ink(Ink::Route)))
            }
            _ if attempt.is_guided() && self.way_on.get(&step.state) == Some(&None) => {
                ("From here no way wins without a spare.".to_owned(), Theme::strong(theme.danger))
            }
            _ if attempt.is_guided() => {
                let line = "The line is the way on. Take any numbered bays in their order.";
                (line.to_owned(), Theme::strong(theme.ink(Ink::Route)))
            }
            _ if attempt.trail.moves() == 0 && floor.parcel().is_some() => {
                let line = "The box with a ribbon is a parcel. Bring it to the exit for a spare.";
                (line.to_owned(), Theme::strong(theme.good))
            }
            _ if step.burned() => (
                format!("Burned. {} health left.", step.state.health()),
                Theme::strong(theme.danger),
            ),
            _ if Some(step.state.at()) == floor.parcel() => {
                ("You have the parcel.".to_owned(), theme.plain())
            }
            _ => (step_news(step), theme.plain()),
        };
        let note = match attempt.outcome() {
            Outcome::Open if self.sketch.is_some() => String::new(),
            Outcome::Open if attempt.trail.moves() == 0 => format!(
                "No undo. It can be won without a spare; {} sketches a route first.",
                key(Action::Aim)
            ),
            Outcome::Open => format!("No undo. {} sketches a route first.", key(Action::Aim)),
            _ => String::new(),
        };
        Message(vec![first, (note, theme.dim())])
    }

    fn floor_offers(&self) -> Vec<Offer> {
        let arrows = Action::Move(Direction::Up);
        let mut offers = match (self.page(), &self.sketch) {
            (Page::Aftermath, _) => vec![Action::Confirm.into(), Action::Back.into()],
            (_, Some(_)) => vec![
                Offer::labelled(arrows, "sketch"),
                Offer::labelled(Action::Aim, "fly it"),
                Action::Undo.into(),
                Offer::labelled(Action::Back, "wipe"),
            ],
            (_, None) => {
                let actions = [
                    arrows,
                    Action::Aim,
                    Action::Hint,
                    Action::Restart,
                    Action::Back,
                    Action::ShowRoute,
                ];
                actions.map(Offer::from).to_vec()
            }
        };
        offers.push(Action::Help.into());
        offers
    }
}
