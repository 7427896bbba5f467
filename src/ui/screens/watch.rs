//! The two textbook searches, replayed bay by bay.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::{Health, Map};

use crate::game::coach::textbook::{Method, Search};
use crate::game::flight::playback::Playback;
use crate::game::wording::counted;
use crate::ui::board::{Board, Camera, Mark, Scene, Shade};
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Message};

pub struct Watch {
    map: Map,
    health: Health,
    /// The one on the screen comes first.
    searches: [Search; 2],
    playback: Playback,
    camera: Camera,
}

impl Watch {
    pub fn new(searches: [Search; 2], map: Map, health: Health, is_playing: bool) -> Self {
        // About ten seconds to cover the floor once.
        let mut playback =
            Playback::new(searches[0].recorded(), (map.size().bays() as u32 / 10).max(4));
        playback.is_playing = is_playing;
        Self { map, health, searches, playback, camera: Camera::default() }
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.map.size(), self.camera)
    }

    fn report(&self) -> String {
        let [search, other] = &self.searches;
        if !self.playback.is_at_end() {
            return match search.method {
                Method::Queue => {
                    "First in, first out. It goes back to a bay only with more health than before."
                }
                Method::Heap => {
                    "It always goes on from the bay with the most health, so it never goes back."
                }
            }
            .to_owned();
        }
        let ending = search.health_left.map_or("It never reaches the exit".to_owned(), |left| {
            format!("It arrives with {left} health")
        });
        format!(
            "{ending}, after {}. The {} search takes {}.",
            counted(search.total, "visit"),
            other.method,
            other.total
        )
    }
}

impl Screen for Watch {
    fn context(&self) -> Context {
        Context::Watch
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        if let Input::Tick(elapsed) = input {
            self.playback.tick(elapsed);
        }
        let Input::Action(action) = input else { return Next::Stay };
        match action {
            Action::Back => return Next::Back,
            Action::Move(direction) => {
                self.camera.pan(direction, &self.stage(shared.look.area).view);
                return Next::Stay;
            }
            Action::Replay => self.playback.toggle(),
            Action::StepOn => self.playback.step_on(),
            Action::StepBack => self.playback.step_back(),
            Action::Faster => self.playback.faster(),
            Action::Slower => self.playback.slower(),
            Action::Restart => self.playback.restart(self.searches[0].recorded()),
            Action::SwitchRoute => {
                self.searches.reverse();
                self.playback.restart(self.searches[0].recorded());
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let (look, stage, search) = (&shared.look, self.stage(area), &self.searches[0]);
        let theme = &look.theme;
        Heading {
            name: &format!("The {} search", search.method),
            place: &format!("health {}", self.health),
            corner: &format!("{} a second", counted(self.playback.speed(), "visit")),
            theme,
        }
        .render(stage.heading, buffer);
        let count = format!(
            "Visit {} of {}   Revisits {}",
            self.playback.position(),
            search.total,
            search.revisits()
        );

        let mut scene = Scene::of(&self.map);
        scene.shading = Some(Box::new(|at| {
            search.seen(at).map(|seen| Shade::Figure {
                figure: seen.health,
                depth: self.health.get() - seen.health,
            })
        }));
        scene.mark(search.latest(), Mark::Ghost);
        Board { scene: &scene, view: &stage.view, look }.render(area, buffer);
        Line::styled(count, Theme::strong(theme.good)).render(stage.status, buffer);

        let legend = "Each bay shows the health that the search has there.".to_owned();
        Message(vec![(self.report(), theme.plain()), (legend, theme.dim())])
            .render(stage.message_area(), buffer);
        let play = Offer::labelled(
            Action::Replay,
            if self.playback.is_playing { "pause" } else { "play" },
        );
        let rest = [
            Action::SwitchRoute,
            Action::Back,
            Action::StepOn,
            Action::Faster,
            Action::Slower,
            Action::Help,
        ]
        .map(Offer::from);
        key_line(&[&[play], &rest[..]].concat(), Context::Watch, stage.footer.width, look)
            .render(stage.footer, buffer);
        stage.view.middle_of(search.latest()?)
    }

    fn settle(&mut self, shared: &mut Shared) -> Next {
        let before = self.searches[0].latest();
        self.searches[0].seek(self.playback.position());
        // The search jumps about, so the view moves only when a step has left it.
        let view = self.stage(shared.look.area).view;
        if let Some(at) = self.searches[0].latest().filter(|&at| {
            Some(at) != before && !self.playback.is_playing && view.cells_of(at).is_none()
        }) {
            self.camera.follow(at, &view);
        }
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        self.playback.is_playing.then_some(FRAME)
    }
}
