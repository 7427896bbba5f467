//! The two textbook searches, replayed bay by bay.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::{Grid, Health};

use super::{Next, Screen};
use crate::game::playback::Playback;
use crate::game::search::{Method, Search};
use crate::game::wording::counted;
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::board;
use crate::tui::widgets::camera::Camera;
use crate::tui::widgets::footer::Offer;
use crate::tui::widgets::scene::{Mark, Scene, Shade};
use crate::tui::widgets::stage::Stage;

pub struct Watch {
    grid: Grid,
    health: Health,
    /// The one on the screen comes first.
    searches: [Search; 2],
    playback: Playback,
    camera: Camera,
}

impl Watch {
    pub fn new(grid: &Grid, health: Health, shared: &Shared) -> Self {
        let searches =
            [Method::Queue, Method::Heap].map(|method| Search::run(method, grid, health));
        // About ten seconds to cover the floor once.
        let mut playback =
            Playback::new(searches[0].recorded(), (grid.size().bays() as u32 / 10).max(4));
        playback.is_playing = shared.settings.motion;
        Self { grid: grid.clone(), health, searches, playback, camera: Camera::default() }
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.grid.size(), self.camera)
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

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::Move(direction) => {
                self.camera.pan(direction, &self.stage(shared.area()).view);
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

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        let (theme, stage, search) = (&shared.theme, self.stage(area), &self.searches[0]);
        let speed = Line::styled(
            format!("{} a second", counted(self.playback.speed(), "visit")),
            theme.dim(),
        );
        stage.draw_heading(
            &format!("The {} search", search.method),
            &format!("health {}", self.health),
            speed,
            buffer,
            theme,
        );
        let count = format!(
            "Visit {} of {}   Revisits {}",
            self.playback.position(),
            search.total,
            search.revisits()
        );
        Line::styled(count, Theme::strong(theme.good)).render(stage.status, buffer);

        let mut scene = Scene::of(&self.grid);
        scene.shading = Some(Box::new(|at| {
            search.seen(at).map(|seen| Shade::Figure {
                figure: seen.health,
                depth: self.health.get() - seen.health,
            })
        }));
        scene.mark(search.latest(), Mark::Ghost);
        board::draw(&scene, &stage.view, buffer, theme);

        stage.draw_message(
            [
                (self.report().as_str(), theme.plain()),
                ("Each bay shows the health that the search has there.", theme.dim()),
            ],
            buffer,
        );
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
        stage.draw_footer(&[&[play], &rest[..]].concat(), Context::Watch, buffer, shared);
    }

    fn settle(&mut self, shared: &mut Shared) {
        let before = self.searches[0].latest();
        self.searches[0].seek(self.playback.position());
        // The search jumps about, so the view moves only when a step has left it.
        let view = self.stage(shared.area()).view;
        if let Some(at) = self.searches[0].latest().filter(|&at| {
            Some(at) != before && !self.playback.is_playing && view.cells_of(at).is_none()
        }) {
            self.camera.follow(at, &view);
        }
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing
    }

    fn tick(&mut self, elapsed: Duration) {
        self.playback.tick(elapsed);
    }
}
