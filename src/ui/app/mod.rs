//! The whole game as a value: events go in, effects come out.

mod draw;
mod saving;
mod wait;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;
use safewalk::Text;

use super::dialogs::{Help, IdeasMet, Question};
use super::event::{Effect, Event};
use super::keys::{Action, Code, Context, Key};
use super::navigation::{Dialog, Next, Screen, ScreenEvent};
use super::opening::Launch;
use super::screens;
use super::shared::{Environment, Shared};
use super::theme::Depth;
use super::widgets::text::clip;
use crate::game::editor::Draft;
use crate::game::saves::{SavedData, Snapshot};
use saving::{Saving, quit_question};
use wait::{Awaited, Wait};

const MIN_WIDTH: u16 = 40;
const MIN_HEIGHT: u16 = 12;

/// After this long with no input the flames stop, so that an idle game sends nothing.
const IDLE_AFTER: Duration = Duration::from_secs(60);

fn is_too_small(area: Rect) -> bool {
    area.width < MIN_WIDTH || area.height < MIN_HEIGHT
}

pub struct App {
    shared: Shared,
    title: Box<dyn Screen>,
    /// The screens above the title; Esc goes down one.
    stack: Vec<Box<dyn Screen>>,
    dialog: Option<Box<dyn Dialog>>,
    is_asking_to_quit: bool,
    wait: Option<Wait>,
    saving: Saving,
    since_input: Duration,
    /// `None` after a click.
    last_key: Option<Key>,
}

impl App {
    /// Its first effects come with the first update.
    pub fn new(saved: SavedData, environment: Environment, launch: Launch) -> Self {
        let (mut shared, notices) = Shared::new(saved, environment);
        let next = launch.open(&mut shared);
        let mut app = Self {
            shared,
            title: screens::title(),
            stack: Vec::new(),
            dialog: None,
            is_asking_to_quit: false,
            wait: None,
            saving: Saving::new(notices),
            since_input: Duration::ZERO,
            last_key: None,
        };
        app.go(next);
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.handle(event);
        self.shared.take_effects()
    }

    /// The effects that put all work in progress on disk.
    pub fn save_work(&mut self) -> Vec<Effect> {
        self.keep_work();
        self.shared.take_effects()
    }

    /// Has screens take what was typed in their forms into their work, as the game ends unasked.
    pub fn interrupt(&mut self) {
        self.show(None);
        self.go(Next::Broadcast(ScreenEvent::Interrupted));
    }

    /// How long until the screen changes with no event but a tick; `None` for never.
    pub fn next_frame(&self) -> Option<Duration> {
        let waiting = self.wait.as_ref().and_then(Wait::until_shown);
        let pulse = self.do_flames_flicker().then(|| self.shared.look.until_next_pulse());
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

    /// The colours that it draws with.
    pub fn depth(&self) -> Depth {
        self.shared.look.depth
    }

    /// How many writes of levels and packs it knows to have failed.
    pub fn failed_writes(&self) -> usize {
        self.saving.latest.failed_writes
    }

    /// Whether keys are going into a text field.
    pub fn is_typing(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text())
    }

    fn do_flames_flicker(&self) -> bool {
        let look = &self.shared.look;
        let can_show = look.theme.palette.is_some() && !is_too_small(look.area);
        can_show && self.shared.player.settings().motion && self.since_input < IDLE_AFTER
    }

    fn screen(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.title).as_ref()
    }

    fn handle(&mut self, event: Event) {
        if let Event::Key(chord) = event
            && let Some(key) = chord.after_escape().filter(|_| !self.is_typing())
        {
            // There Esc drops a sketch, and the key after it would be a move that has no undo.
            if self.dialog.is_none() && self.screen().context() == Context::NoUndo {
                return;
            }
            self.handle(Event::Key(Key::new(Code::Esc)));
            return self.handle(Event::Key(key));
        }
        if let Event::Key(key @ Key::REPAINT) = event {
            self.shared.ask_for(Effect::Repaint);
            let action = self.shared.look.keymap.action(self.screen().context(), key);
            if action.is_none() || self.dialog.is_some() {
                return;
            }
        }
        if matches!(event, Event::Key(_) | Event::Pointer(_) | Event::Paste(_)) {
            self.saving.note_input();
            self.since_input = Duration::ZERO;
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
            Event::Pointer(_) | Event::Paste(_) if is_too_small(self.shared.look.area) => {}
            Event::Pointer(_) if self.dialog.is_some() => {}
            Event::Pointer(pointer) => {
                if pointer.clicked().is_some() {
                    self.note_key(None);
                }
                self.go(Next::Tell(ScreenEvent::Pointer(pointer)))
            }
            Event::Paste(text) => match &mut self.dialog {
                Some(dialog) => dialog.paste(&text),
                None => self.go(Next::Tell(ScreenEvent::Paste(text))),
            },
            Event::UnreadablePaste => {
                let cause =
                    "That text is not UTF-8. Set the terminal to UTF-8, and paste it again.";
                self.go(Next::ask(Question::new("Not pasted", cause)));
            }
            Event::Resize(size) => self.shared.look.area = size.into(),
            Event::WideGlyphs => {
                self.shared.look.is_ascii = self.shared.player.settings().is_ascii(false);
                self.shared.ask_for(Effect::Repaint);
            }
            Event::Focus(true) => {
                self.since_input = Duration::ZERO;
                self.shared.start_refresh();
            }
            Event::Focus(false) => self.since_input = IDLE_AFTER,
            Event::Today(today) => self.shared.player.today = today,
            Event::Tick(elapsed) => self.tick(elapsed),
            Event::Worked => self.end_wait(),
            Event::Written(report) => {
                self.saving.note_report(report);
                self.end_refresh();
                self.end_wait();
            }
        }
        self.poll_screens();
        if self.dialog.is_none()
            && self.wait.is_none()
            && let Some(notices) = self.saving.take_notices()
        {
            self.go(Next::ask(Question::notice("Notice", notices)));
        }
        // A save that was under way when quit was pressed has left nothing to ask about.
        if self.is_asking_to_quit && self.unsaved_name().is_none() && self.unused_text().is_none() {
            self.go(Next::Exit { discarding: false });
        }
    }

    fn note_key(&mut self, key: Option<Key>) {
        self.last_key = key;
        self.shared.opening_key.take_if(|opening| Some(*opening) != key);
    }

    fn key(&mut self, key: Key) {
        self.note_key(Some(key));
        let context = self.screen().context();
        let action = self.shared.look.keymap.action(context, key);
        // The player cannot see what a key would do, so only quit works.
        if is_too_small(self.shared.look.area) {
            if action == Some(Action::Quit) && self.dialog.is_none() {
                self.quit();
            }
        } else if let Some(dialog) = &mut self.dialog {
            match dialog.key(key, &mut self.shared) {
                None => {}
                Some(Next::Quit) => self.quit(),
                Some(next) => {
                    self.shared.opening_key = Some(key);
                    self.show(None);
                    self.go(next);
                }
            }
        } else {
            match action {
                Some(Action::Quit) => self.quit(),
                Some(Action::Help) => self.go(Next::ask(Help::of(self.screen(), &self.shared))),
                Some(Action::IdeasMet) => self.go(IdeasMet::open(&self.shared)),
                Some(action) => self.go(Next::Tell(ScreenEvent::Action(action))),
                None => {}
            }
        }
    }

    fn show(&mut self, dialog: Option<Box<dyn Dialog>>) {
        if let Some(old) = &self.dialog {
            old.close(&mut self.shared);
        }
        self.dialog = dialog;
        if let Some(new) = &mut self.dialog {
            new.open(&self.shared);
        }
        self.is_asking_to_quit = false;
    }

    fn go(&mut self, next: Next) {
        let shared = &mut self.shared;
        match next {
            Next::Stay => {}
            Next::Go(place) => {
                let next = screens::open(*place, shared);
                self.go(next);
            }
            Next::Push(screen) => {
                shared.opening_key = self.last_key;
                self.stack.push(screen)
            }
            Next::Back => {
                self.stack.pop();
                let next = self.stack.last_mut().unwrap_or(&mut self.title).resume(shared);
                self.go(next);
            }
            Next::Ask(dialog) => self.show(Some(dialog)),
            Next::Tell(event) => {
                let next = self.stack.last_mut().unwrap_or(&mut self.title).handle(event, shared);
                self.go(next);
            }
            Next::Broadcast(event) => {
                let tell = |screen: &mut Box<dyn Screen>| screen.handle(event.clone(), shared);
                let steps = self.stack.iter_mut().map(tell).collect();
                self.go(Next::All(steps));
            }
            Next::Wait(job) => self.wait = Some(Wait::new(Awaited::Job(shared.start(job)))),
            Next::Refresh(on_done) => {
                shared.start_refresh();
                self.wait = Some(Wait::new(Awaited::Refresh(Some(on_done))));
            }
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
        if self.do_flames_flicker() {
            self.shared.look.clock += elapsed;
        }
        self.since_input = self.since_input.saturating_add(elapsed);
        self.go(Next::Tell(ScreenEvent::Tick(elapsed)));
        if let Some(wait) = &mut self.wait {
            wait.tick(elapsed);
            self.end_wait();
        }
        if self.saving.tick(elapsed) {
            self.keep_work();
            self.shared.start_refresh();
        }
    }

    fn while_waiting(&mut self, event: Event) {
        let Some(wait) = &mut self.wait else { return };
        let action = match event {
            Event::Key(key) => self.shared.look.keymap.action(Context::Question, key),
            _ => None,
        };
        match action {
            _ if wait.until_shown().is_some() => wait.typed_ahead.push(event),
            Some(Action::Back) if !wait.is_for_write() => self.wait = None,
            Some(Action::Quit) => self.quit(),
            _ => {}
        }
    }

    fn end_refresh(&mut self) {
        let Some(Snapshot { progress, drafts, notices }) = self.shared.take_snapshot() else {
            return;
        };
        self.saving.tell(notices);
        self.shared.drafts.refresh(drafts);
        if let Some(before) = self.shared.player.refresh(progress) {
            self.go(Next::Broadcast(ScreenEvent::Refreshed(Arc::new(before))));
        }
    }

    fn end_wait(&mut self) {
        let is_refreshing = self.shared.is_refreshing();
        let Some(on_done) = self.wait.as_mut().and_then(|wait| wait.poll(is_refreshing)) else {
            return;
        };
        let typed_ahead = self.wait.take().map(|wait| wait.typed_ahead).unwrap_or_default();
        let next = on_done(&mut self.shared);
        self.go(next);
        self.poll_screens();
        for event in typed_ahead {
            self.handle(event);
        }
    }

    fn keep_work(&mut self) {
        for screen in &mut self.stack {
            screen.keep_work(&mut self.shared);
        }
        if self.saving.is_failing() {
            // Every write tries again whatever has failed.
            self.shared.write(|_, _| ());
        }
    }

    /// The level to ask about before quitting: one in an editor, or a draft that is not on disk.
    fn unsaved_name(&self) -> Option<Text> {
        let drafts = &self.shared.drafts;
        let left = drafts.latest_left().filter(|_| self.saving.latest.is_draft_at_risk);
        drafts.open().first().map(|(_, name)| name.clone()).or(left.map(Draft::name))
    }

    /// A line about text that was typed in a form and never entered.
    fn unused_text(&self) -> Option<String> {
        let (field, typed) = self.shared.unfinished.iter().find(|(_, typed)| typed.is_work)?;
        Some(format!(
            "The {} \"{}\" was typed but never entered, and would be lost. To keep it, cancel and open its form again.",
            field.label.to_lowercase(),
            clip(&typed.text, 40)
        ))
    }

    fn quit(&mut self) {
        self.wait.take_if(|wait| !wait.is_for_write());
        self.keep_work();
        let can_ask = !self.is_asking_to_quit && !is_too_small(self.shared.look.area);
        if !can_ask {
            self.interrupt();
        } else if self.is_typing() {
            self.show(None);
        }
        let can_keep_draft = !self.saving.latest.is_draft_at_risk;
        let question = quit_question(self.unsaved_name(), can_keep_draft, self.unused_text());
        let Some(question) = question.filter(|_| can_ask) else { return self.exit(false) };
        self.go(Next::ask(question));
        self.is_asking_to_quit = true;
    }

    fn exit(&mut self, discarding: bool) {
        if discarding {
            for (id, _) in self.shared.drafts.open().to_vec() {
                self.shared.discard_draft(id);
            }
        }
        self.go(Next::Broadcast(ScreenEvent::Closing));
        if discarding {
            // Their work was kept as the question was asked, and must not be kept again.
            self.stack.clear();
        }
        self.is_asking_to_quit = false;
        self.shared.ask_for(Effect::Quit);
    }
}
