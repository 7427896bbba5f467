//! The whole game as a value: events go in, effects come out.

mod attention;
mod draw;
mod saving;
mod wait;

use std::time::Duration;

use ratatui::layout::Rect;

use super::dialogs::{Help, Question};
use super::event::{Effect, Event};
use super::keys::{Action, Code, Context, Key};
use super::navigation::{Dialog, Input, Next, Screen};
use super::opening::Launch;
use super::screens;
use super::shared::{Environment, Shared};
use crate::store::Saved;
use attention::Attention;
use saving::Saving;
use wait::Wait;

const MIN_WIDTH: u16 = 40;
const MIN_HEIGHT: u16 = 12;

fn is_too_small(area: Rect) -> bool {
    area.width < MIN_WIDTH || area.height < MIN_HEIGHT
}

pub struct App {
    shared: Shared,
    title: Box<dyn Screen>,
    /// The screens above the title; Esc goes down one.
    stack: Vec<Box<dyn Screen>>,
    dialog: Option<Box<dyn Dialog>>,
    /// Whether that dialog is the question before quitting.
    is_leaving: bool,
    wait: Option<Wait>,
    saving: Saving,
    attention: Attention,
}

impl App {
    /// Its first effects come with the first update.
    pub fn new(saved: Saved, environment: Environment, launch: Launch) -> Self {
        let (mut shared, notices) = Shared::new(saved, environment);
        let next = launch.open(&mut shared);
        let mut app = Self {
            shared,
            title: screens::title(),
            stack: Vec::new(),
            dialog: None,
            is_leaving: false,
            wait: None,
            saving: Saving::new(notices),
            attention: Attention::default(),
        };
        app.go(next);
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.take(event);
        self.shared.take_effects()
    }

    /// The effects that put all work in progress on disk.
    pub fn save_work(&mut self) -> Vec<Effect> {
        self.keep_work();
        self.shared.take_effects()
    }

    /// How long until the screen changes with no event but a tick; `None` for never.
    pub fn next_frame(&self) -> Option<Duration> {
        let waiting = self.wait.as_ref().and_then(Wait::until_shown);
        let pulse = self.is_alive().then(|| self.shared.look.until_next_pulse());
        waiting.or(self.screen().next_frame()).or(pulse)
    }

    /// How long the app can go without a tick; `None` for ever.
    pub fn next_tick(&self) -> Option<Duration> {
        [self.next_frame(), self.screen().next_tick(), self.saving.until_due()]
            .into_iter()
            .flatten()
            .min()
    }

    /// False for a moment between two screens, when a frame would only be a flicker.
    pub fn is_worth_drawing(&self) -> bool {
        self.wait.as_ref().is_none_or(|wait| wait.until_shown().is_none())
    }

    /// Whether keys are going into a text field.
    pub fn is_typing(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text())
    }

    /// Whether flames flicker.
    fn is_alive(&self) -> bool {
        let look = &self.shared.look;
        let can_show = look.theme.palette.is_some() && !is_too_small(look.area);
        can_show && self.shared.player.settings().motion && self.attention.is_held()
    }

    fn screen(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.title).as_ref()
    }

    fn take(&mut self, event: Event) {
        if let Event::Key(chord) = event
            && let Some(key) = chord.after_escape().filter(|_| !self.is_typing())
        {
            // There Esc drops a sketch, and the key after it would be a move that has no undo.
            if self.dialog.is_none() && self.screen().context() == Context::Expedition {
                return;
            }
            self.take(Event::Key(Key::new(Code::Esc)));
            return self.take(Event::Key(key));
        }
        let is_blind = is_too_small(self.shared.look.area);
        if matches!(event, Event::Key(_) | Event::Pointer(_) | Event::Paste(_)) {
            self.saving.note_input();
            self.attention = Attention::default();
        }
        match event {
            Event::Key(Key::INTERRUPT) => self.quit(),
            Event::Key(Key::SUSPEND) => {
                self.keep_work();
                self.shared.ask_for(Effect::Suspend);
            }
            Event::Key(_) | Event::Pointer(_) | Event::Paste(_) if self.wait.is_some() => {
                self.while_waiting(event)
            }
            Event::Key(key) => self.key(key),
            Event::Pointer(_) | Event::Paste(_) if is_blind => {}
            Event::Pointer(_) if self.dialog.is_some() => {}
            Event::Pointer(pointer) => self.go(Next::Tell(Input::Pointer(pointer))),
            Event::Paste(text) => match &mut self.dialog {
                Some(dialog) => dialog.paste(&text),
                None => self.go(Next::Tell(Input::Paste(text))),
            },
            Event::Resize(size) => self.shared.look.area = size.into(),
            Event::Focus(has_focus) => self.attention = Attention::with_focus(has_focus),
            Event::Today(today) => self.shared.player.today = today,
            Event::Tick(elapsed) => self.tick(elapsed),
            Event::Worked => self.end_wait(),
            Event::Written(report) => {
                self.saving.hear(report);
                self.end_wait();
            }
        }
        self.poll_screens();
        if self.dialog.is_none()
            && self.wait.is_none()
            && let Some(news) = self.saving.take_news()
        {
            self.go(Next::ask(Question::notice("Notice", news)));
        }
        // A quit pressed on the heels of a save has nothing left to ask about.
        if self.is_leaving && self.unsaved_name().is_none() {
            self.go(Next::Exit { discarding: false });
        }
    }

    fn key(&mut self, key: Key) {
        let context = self.screen().context();
        let action = self.shared.look.keymap.action(context, key);
        // Keys pressed blind must not change anything.
        if is_too_small(self.shared.look.area) {
            if action == Some(Action::Quit) && self.dialog.is_none() {
                self.quit();
            }
        } else if let Some(dialog) = &mut self.dialog {
            match dialog.key(key, &mut self.shared) {
                None => {}
                Some(Next::Quit) => self.quit(),
                Some(next) => {
                    self.show(None);
                    self.go(next);
                }
            }
        } else {
            match action {
                Some(Action::Quit) => self.quit(),
                Some(Action::Help) => {
                    self.go(Next::ask(Help::new(context, self.screen().legend())))
                }
                Some(action) => self.go(Next::Tell(Input::Action(action))),
                None => {}
            }
        }
    }

    fn show(&mut self, dialog: Option<Box<dyn Dialog>>) {
        self.dialog = dialog;
        self.is_leaving = false;
    }

    fn go(&mut self, next: Next) {
        let shared = &mut self.shared;
        match next {
            Next::Stay => {}
            Next::Go(place) => {
                let next = screens::open(*place, shared);
                self.go(next);
            }
            Next::Push(screen) => self.stack.push(screen),
            Next::Back => _ = self.stack.pop(),
            Next::Ask(dialog) => self.show(Some(dialog)),
            Next::Tell(input) => {
                let next = self.stack.last_mut().unwrap_or(&mut self.title).handle(input, shared);
                self.go(next);
            }
            Next::Broadcast(input) => {
                let hear = |screen: &mut Box<dyn Screen>| screen.handle(input.clone(), shared);
                let steps = self.stack.iter_mut().map(hear).collect();
                self.go(Next::All(steps));
            }
            Next::Wait(job) => self.wait = Some(Wait::new(shared.start(job))),
            Next::All(steps) => {
                for step in steps {
                    self.go(step);
                    self.poll_screens();
                }
            }
            Next::Quit => self.quit(),
            Next::Exit { discarding } => self.exit(discarding),
        }
    }

    fn poll_screens(&mut self) {
        let steps: Vec<_> =
            self.stack.iter_mut().map(|screen| screen.poll(&mut self.shared)).collect();
        for step in steps.into_iter().filter(|step| !matches!(step, Next::Stay)) {
            self.go(step);
            self.poll_screens();
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        if self.is_alive() {
            self.shared.look.clock += elapsed;
        }
        self.attention.tick(elapsed);
        self.go(Next::Tell(Input::Tick(elapsed)));
        if let Some(wait) = &mut self.wait {
            wait.tick(elapsed);
        }
        if self.saving.is_due_after(elapsed) {
            self.keep_work();
        }
    }
}
