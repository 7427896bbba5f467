//! Watching a route: the player's best, a friend's, or one from the command line.

use std::slice;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use safewalk::{Direction, Step, Tile, Unsafe};

use super::view::FlightView;
use crate::game::flight::playback::Playback;
use crate::game::flight::{CheckedRoute, Trail};
use crate::game::session::Caption;
use crate::game::wording::{self, step_news};
use crate::ui::board::{Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Next, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::Offer;
use crate::ui::widgets::legend;
use crate::ui::widgets::page::Page;
use crate::ui::widgets::text::Message;

/// Moves a second. A long route plays faster, so that it takes about `MOST_SECONDS`.
const SPEED: u32 = 4;
const MOST_SECONDS: u32 = 20;

pub struct Replay {
    caption: Caption,
    route: CheckedRoute,
    steps: Vec<Step>,
    /// The steps that are on the board.
    shown: Trail,
    playback: Playback,
    view: FlightView,
}

impl Replay {
    pub fn new(caption: Caption, route: CheckedRoute, is_playing: bool) -> Self {
        let steps = Vec::from_iter(route.steps());
        let moves = steps.len() - 1;
        let mut playback = Playback::new(moves, SPEED.max(moves as u32 / MOST_SECONDS));
        playback.is_playing = is_playing && moves > 0;
        let (shown, view) =
            (Trail::from_step(steps[0].clone()), FlightView::new(route.map().clone()));
        Self { caption, route, steps, shown, playback, view }
    }

    /// Why the route fails, once the replay has come to where it does.
    fn failure(&self) -> Option<&Unsafe> {
        self.route.outcome().err().filter(|_| self.playback.is_at_end())
    }

    fn scene(&self) -> Scene<'_> {
        let (mut scene, now, map) =
            (self.view.scene(&self.shown), self.shown.now(), self.route.map());
        if !self.playback.is_at_end() {
            scene.mark_warnings(now);
        }
        scene.mark([now.at()], if now.is_lost() { Mark::Wreck } else { Mark::Drone });
        match self.failure() {
            Some(
                &(Unsafe::IntoRack { from, direction, .. }
                | Unsafe::IntoCarton { from, direction, .. }),
            ) => scene.mark(map.size().step(from, direction), Mark::Mistake),
            Some(&Unsafe::BeaconLeft { at, .. }) => scene.mark([at], Mark::Target),
            _ => {}
        }
        scene
    }

    fn message(&self, theme: &Theme) -> Message {
        let (step, now) = (self.shown.last(), self.shown.now());
        Message(match self.failure() {
            Some(why) => vec![
                (format!("Not safe: {why}."), Theme::strong(theme.danger)),
                (self.route.broken_rule().unwrap_or_default(), theme.plain()),
            ],
            None if self.playback.is_at_end() => {
                let line = format!("Safe across: {}.", wording::cost(now.cost()));
                vec![(line, Theme::strong(theme.ink(Ink::Exit)))]
            }
            None if step.burned() => {
                vec![(format!("Burned. {} health left.", now.health()), theme.danger.into())]
            }
            // A classic route may pass over the exit, of which there is no news.
            None if now.is_won() => Vec::new(),
            None => vec![(step_news(step), theme.plain())],
        })
    }

    fn offers(&self) -> Vec<Offer> {
        let play = match (self.playback.is_playing, self.playback.is_at_end()) {
            (true, _) => "pause",
            (false, false) => "play",
            (false, true) => "again",
        };
        let rest = [Action::Move(Direction::Right), Action::Back, Action::Help].map(Offer::from);
        [&[Offer::labelled(Action::Replay, play)], &rest[..]].concat()
    }
}

impl Screen for Replay {
    fn context(&self) -> Context {
        Context::Replay
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        let playback = &mut self.playback;
        match event {
            ScreenEvent::Action(action) => match action {
                Action::Back => return Next::Back,
                Action::Replay => playback.toggle(),
                Action::StepOn | Action::Move(Direction::Right) => playback.step_on(),
                Action::StepBack | Action::Move(Direction::Left) => playback.step_back(),
                Action::Move(Direction::Up) => playback.pause_at(0),
                Action::Move(Direction::Down) => playback.pause_at(self.steps.len() - 1),
                Action::Run(direction) => self.view.pan(direction, &shared.look),
                Action::Faster => playback.faster(),
                Action::Slower => playback.slower(),
                _ => {}
            },
            ScreenEvent::Pointer(pointer) => _ = self.view.point(pointer, &shared.look),
            ScreenEvent::Tick(elapsed) => {
                self.view.tick(elapsed);
                playback.tick(elapsed);
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let (look, stage, now) = (&shared.look, &self.view.stage(area), self.shown.now());
        let (cost, length) = (now.cost(), self.route.route().moves().len());
        let figures = Line::raw(format!(" Burn {}   Move {} of {length}", cost.burn, cost.moves));
        let page = Page {
            caption: self.caption.clone(),
            status: self.view.status(now, true, figures, stage, &look.theme),
            scene: self.scene(),
            message: self.message(&look.theme),
            offers: self.offers(),
            context: Context::Replay,
        };
        page.draw(stage, buffer, look);
        page.draw_legend(stage, buffer, look);
        stage.view.middle_of(now.at())
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        let (before, position) = (self.shown.moves(), self.playback.position());
        if position != before {
            self.shown.cut(position);
            for step in self.steps.iter().take(position + 1).skip(before + 1) {
                self.shown.push(step.clone());
            }
            let is_animated = position > before && shared.player.settings().motion;
            self.view.animate(if is_animated { slice::from_ref(self.shown.last()) } else { &[] });
        }
        self.view.follow(self.shown.now().at(), &shared.look);
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        (self.playback.is_playing || self.view.is_moving()).then_some(FRAME)
    }

    fn legend(&self) -> Vec<Tile> {
        legend::tiles_of(self.route.map())
    }
}
