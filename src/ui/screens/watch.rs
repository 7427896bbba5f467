//! The three textbook searches, replayed bay by bay beside the bays that wait.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::{Frontier, Health, Map, Position};

use crate::game::coach::textbook::SearchReplay;
use crate::game::flight::playback::Playback;
use crate::game::session::Caption;
use crate::game::wording::counted;
use crate::ui::board::{Camera, Mark, Scene, Shade};
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Next, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::Offer;
use crate::ui::widgets::page::Page;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Message, Spread, clip};

pub struct Watch {
    map: Map,
    health: Health,
    /// The one on the screen comes first.
    searches: [SearchReplay; 3],
    playback: Playback,
    camera: Camera,
}

impl Watch {
    pub fn new(searches: [SearchReplay; 3], map: Map, health: Health, is_playing: bool) -> Self {
        // About ten seconds to cover the floor once.
        let mut playback =
            Playback::new(searches[0].length(), (map.size().bays() as u32 / 10).max(4));
        playback.is_playing = is_playing;
        Self { map, health, searches, playback, camera: Camera::default() }
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::with_panel(area, self.map.size(), self.camera)
    }

    fn report(&self) -> String {
        let [search, others @ ..] = &self.searches;
        if !self.playback.is_at_end() {
            let rule = match search.frontier {
                Frontier::Queue => {
                    "First in, first out. It goes back to a bay only with more health than before."
                }
                Frontier::Heap => {
                    "It always goes on from the bay with the most health, so it never goes back."
                }
                _ => "Clean bays join the front, scorched ones the back: a heap's order, unsorted.",
            };
            return rule.to_owned();
        }
        let ending = search
            .health_left
            .map_or("It never arrives".to_owned(), |left| format!("It arrives with {left} health"));
        let [second, third] = others
            .each_ref()
            .map(|other| format!("{} {}", other.names().1.to_lowercase(), other.total));
        format!("{ending}, after {} ({second}, {third}).", counted(search.total, "visit"))
    }

    /// The queue, heap or deque itself: as a list in a panel, or else along the last row.
    fn draw_waiting(
        &self,
        waiting: &[(Position, u32)],
        stage: &Stage,
        buffer: &mut Buffer,
        theme: &Theme,
    ) {
        let title = format!("{} of {}, next first", self.searches[0].names().1, waiting.len());
        let Some(panel) = stage.panel else {
            let entries = waiting
                .iter()
                .take(30)
                .map(|(at, health)| format!(" {},{}:{health}", at.row, at.col));
            let line =
                clip(&format!("{title}:{}", String::from_iter(entries)), stage.message[1].width);
            return Line::styled(line, theme.ink(Ink::Route)).render(stage.message[1], buffer);
        };
        let room = usize::from(panel.height).saturating_sub(2);
        let entries = waiting.iter().take(room).map(|(at, health)| {
            let place = Span::styled(format!("{:11}", at.to_string()), theme.ink(Ink::Route));
            Line::from_iter([place, Span::raw(format!("health {health}"))])
        });
        let more = (waiting.len() > room)
            .then(|| Line::styled(format!("and {} more", waiting.len() - room), theme.dim()));
        let lines =
            [Line::styled(title, Theme::strong(theme.text))].into_iter().chain(entries).chain(more);
        Paragraph::new(Vec::from_iter(lines)).render(panel, buffer);
    }
}

impl Screen for Watch {
    fn context(&self) -> Context {
        Context::Watch
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        if let ScreenEvent::Tick(elapsed) = event {
            self.playback.tick(elapsed);
        }
        let ScreenEvent::Action(action) = event else { return Next::Stay };
        match action {
            Action::Back => return Next::Back,
            Action::Move(direction) => {
                self.camera.pan(direction, &self.stage(shared.look.area).view)
            }
            Action::Replay => self.playback.toggle(),
            Action::StepOn => self.playback.step_on(),
            Action::StepBack => self.playback.step_back(),
            Action::Faster => self.playback.faster(),
            Action::Slower => self.playback.slower(),
            Action::Restart => self.playback.restart(self.searches[0].length()),
            Action::SwitchRoute => {
                self.searches.rotate_left(1);
                self.playback.restart(self.searches[0].length());
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        use Action::{Back, Faster, Help, Replay, Slower, StepOn, SwitchRoute};

        let (look, stage, search) = (&shared.look, self.stage(area), &self.searches[0]);
        let (theme, waiting) = (&look.theme, search.waiting());
        let mut scene = Scene::of(&self.map);
        scene.shading = Some(Box::new(|at| {
            search
                .seen(at)
                .map(|health| Shade::Number { number: health, depth: self.health.get() - health })
        }));
        scene.mark(waiting.iter().map(|&(at, _)| at), Mark::Target);
        scene.mark(search.latest(), Mark::Ghost);
        let (visit, total, revisits) = (self.playback.position(), search.total, search.revisits());
        let count = format!("Visit {visit} of {total}   Revisits {revisits} ");
        let pause = if self.playback.is_playing { "pause" } else { "play" };
        let mut offers = vec![Offer::labelled(Replay, pause)];
        offers.extend([SwitchRoute, Back, StepOn, Faster, Slower, Help].map(Offer::from));
        let caption = Caption {
            name: search.names().0.to_owned(),
            place: format!("health {}", self.health),
            tally: format!("{} a second", counted(self.playback.speed(), "visit")),
        };
        let status = Spread::new(Line::styled(count, Theme::strong(theme.good)), "");
        let (message, context) = (Message(Vec::new()), Context::Watch);
        Page { caption, status, scene, message, offers, context }.draw(&stage, buffer, look);
        // Without a panel, the waiting bays take the second row.
        let rows = if stage.panel.is_some() { stage.message_area() } else { stage.message[0] };
        let legend = "Each visited bay shows its health there. The marked bays are waiting.";
        Message(vec![(self.report(), theme.plain()), (legend.to_owned(), theme.dim())])
            .render(rows, buffer);
        self.draw_waiting(&waiting, &stage, buffer, theme);
        stage.view.middle_of(search.latest()?)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        let before = self.searches[0].latest();
        self.searches[0].seek(self.playback.position());
        // The search jumps about, so the view moves only when a step has left it.
        let view = self.stage(shared.look.area).view;
        let has_left = |&at: &Position| Some(at) != before && view.cells_of(at).is_none();
        if let Some(at) =
            self.searches[0].latest().filter(has_left).filter(|_| !self.playback.is_playing)
        {
            self.camera.follow(at, &view);
        }
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        self.playback.is_playing.then_some(FRAME)
    }
}
