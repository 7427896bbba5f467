//! The whole game as a value: events go in, effects come out.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use safewalk::{Level, Text};

use super::ascii;
use super::dialogs::{Answer, Dialog, Reply};
use super::events::Event;
use super::jobs::Outcome;
use super::keys::{Action, Key};
use super::screens::{Editor, Next, Play, Screen, Title, opening};
use super::shared::{Effect, Shared};
use crate::game::draft::Draft;
use crate::game::file::LevelFile;
use crate::store::packs::Playable;

const MIN_WIDTH: u16 = 40;
const MIN_HEIGHT: u16 = 12;

const FRAME: Duration = Duration::from_millis(33);

/// How long after a change it is saved. Every orderly exit saves at once, so this only bounds what
/// a power cut or a SIGKILL can take.
const AUTOSAVE: Duration = Duration::from_millis(500);

fn is_too_small(area: Rect) -> bool {
    area.width < MIN_WIDTH || area.height < MIN_HEIGHT
}

/// Where the game opens.
pub enum Launch {
    Title,
    Play(Playable),
    Daily(Option<Date>),
    Edit(Level, Option<LevelFile>),
}

pub struct App {
    shared: Shared,
    title: Box<dyn Screen>,
    /// The screens above the title; Esc goes down one.
    stack: Vec<Box<dyn Screen>>,
    dialog: Option<Dialog>,
    until_autosave: Option<Duration>,
    /// Each notice is shown once, however often its cause recurs.
    told: HashSet<String>,
    can_keep_drafts: bool,
    last_key: Option<KeyCode>,
}

impl App {
    pub fn new(mut shared: Shared, launch: Launch) -> Self {
        let next = match launch {
            Launch::Title => Next::Stay,
            Launch::Play(playable) => opening::play(playable, &mut shared),
            Launch::Daily(date) => {
                Play::daily(date.unwrap_or(shared.surroundings.today), &mut shared)
            }
            Launch::Edit(level, file) => Editor::open(level, file, &mut shared),
        };
        let title = Box::new(Title::default());
        let mut app = Self {
            shared,
            title,
            stack: Vec::new(),
            dialog: None,
            until_autosave: None,
            told: HashSet::new(),
            can_keep_drafts: true,
            last_key: None,
        };
        app.go(next);
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if matches!(event, Event::Key(_) | Event::Mouse(_) | Event::Paste(_)) {
            self.until_autosave.get_or_insert(AUTOSAVE);
        }
        match event {
            Event::Key(key) => self.key(key),
            Event::Mouse(_) | Event::Paste(_) if is_too_small(self.shared.area()) => {}
            Event::Mouse(mouse) if self.dialog.is_none() => {
                self.on_screen(|screen, shared| screen.mouse(mouse, shared))
            }
            Event::Mouse(_) => {}
            Event::Paste(text) => match &mut self.dialog {
                Some(dialog) => dialog.paste(&text),
                None => self.on_screen(|screen, shared| screen.paste(&text, shared)),
            },
            Event::Resize(size) => {
                self.shared.surroundings.size = size;
                self.go(Next::Stay);
            }
            Event::NewDay(today) => self.shared.surroundings.today = today,
            Event::Tick(elapsed) => self.tick(elapsed),
            Event::Done(outcome) => self.done(*outcome),
        }
        self.show_notices();
        mem::take(&mut self.shared.effects)
    }

    /// The effects that put all work in progress on disk.
    pub fn save_work(&mut self) -> Vec<Effect> {
        self.autosave();
        mem::take(&mut self.shared.effects)
    }

    pub fn is_moving(&self) -> bool {
        self.screen().is_moving()
    }

    /// How long the app can wait for an event before it needs a tick; `None` for ever.
    pub fn patience(&self) -> Option<Duration> {
        if self.is_moving() { Some(FRAME) } else { self.until_autosave }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let (area, buffer) = (frame.area(), frame.buffer_mut());
        buffer.set_style(area, self.shared.theme.plain());
        if is_too_small(area) {
            let notice =
                format!("Too small: Safewalk needs {MIN_WIDTH}x{MIN_HEIGHT}. Nothing is lost.");
            return Paragraph::new(notice).wrap(Wrap { trim: true }).render(area, buffer);
        }
        self.screen().draw(area, buffer, &self.shared);
        let cursor =
            self.dialog.as_ref().and_then(|dialog| dialog.draw(area, buffer, &self.shared));
        if self.shared.settings.ascii {
            ascii::translate(buffer);
        }
        if let Some(cursor) = cursor {
            frame.set_cursor_position(cursor);
        }
    }

    fn screen(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.title).as_ref()
    }

    fn on_screen(&mut self, handle: impl FnOnce(&mut Box<dyn Screen>, &mut Shared) -> Next) {
        let next = handle(self.stack.last_mut().unwrap_or(&mut self.title), &mut self.shared);
        self.go(next);
    }

    fn key(&mut self, event: KeyEvent) {
        // Esc and a quick key after it arrive as Alt and that key. With Control it is AltGr.
        if event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT {
            self.key(KeyCode::Esc.into());
            return self.key(KeyEvent::new(event.code, event.modifiers - KeyModifiers::ALT));
        }
        // An arrow split by a slow link ends in `[` and a capital, which would be a run.
        let is_split_arrow = self.last_key.replace(event.code) == Some(KeyCode::Char('['))
            && matches!(event.code, KeyCode::Char('A'..='D'));
        let key = Key::from(event);
        let action = self.shared.keymap.action(self.screen().context(), key);
        match key {
            Key::INTERRUPT => self.quit(),
            Key::SUSPEND => {
                self.autosave();
                self.shared.effects.push(Effect::Suspend);
            }
            // Keys pressed blind must not change anything.
            _ if is_too_small(self.shared.area()) => {
                if action == Some(Action::Quit) && self.dialog.is_none() {
                    self.shared.effects.push(Effect::Quit);
                }
            }
            _ if self.dialog.as_ref().is_some_and(|dialog| dialog.gives_way_to(action, event)) => {
                self.dialog_key(KeyCode::Enter.into());
                if self.dialog.is_none() {
                    self.key(event);
                }
            }
            _ if self.dialog.is_some() => self.dialog_key(event),
            _ if is_split_arrow => {}
            _ => match action {
                Some(Action::Quit) => self.quit(),
                Some(Action::Help) => self.dialog = Some(Dialog::help(self.screen().context())),
                Some(action) => self.on_screen(|screen, shared| screen.act(action, shared)),
                None => {}
            },
        }
    }

    fn dialog_key(&mut self, event: KeyEvent) {
        let Some(mut dialog) = self.dialog.take() else { return };
        match dialog.key(event, &self.shared) {
            Reply::Stay => self.dialog = Some(dialog),
            Reply::Close => {}
            Reply::Quit if dialog.is_about_quitting() => self.shared.effects.push(Effect::Quit),
            Reply::Quit => self.quit(),
            Reply::Answer(Answer::Quit) => self.shared.effects.push(Effect::Quit),
            Reply::Answer(Answer::DiscardAndQuit) => {
                for screen in self.stack.drain(..) {
                    screen.discard(&mut self.shared);
                }
                self.shared.effects.push(Effect::Quit);
            }
            Reply::Answer(answer) => {
                let screen = self.stack.last_mut().unwrap_or(&mut self.title);
                match screen.answer(answer, &mut self.shared) {
                    Ok(next) => self.go(next),
                    Err(cause) => self.dialog = Some(dialog.refused(cause)),
                }
            }
        }
    }

    fn quit(&mut self) {
        let is_asking = self.dialog.as_ref().is_some_and(Dialog::is_about_quitting);
        match self.unsaved_name() {
            Some(name) if !is_asking && !is_too_small(self.shared.area()) => {
                self.dialog = Some(Dialog::quit(&name, self.can_keep_drafts))
            }
            _ => self.shared.effects.push(Effect::Quit),
        }
    }

    /// A level whose edits are worth a question. A draft that was left is, only if it is not on disk.
    fn unsaved_name(&self) -> Option<Text> {
        let left = self.shared.drafts.last().filter(|_| !self.can_keep_drafts).map(Draft::name);
        self.stack.iter().find_map(|screen| screen.unsaved_name()).or(left)
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Ask(dialog) => self.dialog = Some(dialog),
            Next::Push(screen) => self.stack.push(screen),
            Next::Pop => self.pop(),
            Next::Quit => self.quit(),
            Next::Onward => {
                self.pop();
                self.on_screen(|screen, shared| screen.onward(shared));
            }
            Next::All(steps) => steps.into_iter().for_each(|step| self.go(step)),
        }
        self.stack.last_mut().unwrap_or(&mut self.title).settle(&mut self.shared);
    }

    fn pop(&mut self) {
        if let Some(screen) = self.stack.pop() {
            screen.close(&mut self.shared);
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        if self.is_moving() {
            self.on_screen(|screen, _| {
                screen.tick(elapsed);
                Next::Stay
            });
        }
        self.until_autosave = self.until_autosave.map(|left| left.saturating_sub(elapsed));
        if self.until_autosave == Some(Duration::ZERO) {
            self.autosave();
        }
    }

    fn autosave(&mut self) {
        self.until_autosave = None;
        self.stack.iter_mut().for_each(|screen| screen.save_work(&mut self.shared));
    }

    fn done(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Notice(notice) => self.shared.notices.push(notice),
            Outcome::DraftNotKept(notice) => {
                self.can_keep_drafts = false;
                self.shared.notices.push(notice);
            }
            // The player has gone elsewhere while the files were read.
            Outcome::Opened(..) if !self.stack.is_empty() => {}
            Outcome::Opened(opened, purpose) => {
                let next = opening::opened(opened, purpose, &mut self.shared);
                self.go(next);
            }
            Outcome::Saved(..) | Outcome::Graded(..) => {
                let steps = self
                    .stack
                    .iter_mut()
                    .map(|screen| screen.hear(&outcome, &mut self.shared))
                    .collect();
                self.go(Next::All(steps));
                // A quit pressed on the heels of a save has nothing left to ask about.
                if self.dialog.as_ref().is_some_and(Dialog::is_about_quitting)
                    && self.unsaved_name().is_none()
                {
                    self.shared.effects.push(Effect::Quit);
                }
            }
        }
    }

    fn show_notices(&mut self) {
        if self.dialog.is_none() {
            let news: Vec<_> = self
                .shared
                .notices
                .drain(..)
                .filter(|notice| self.told.insert(notice.clone()))
                .collect();
            self.dialog = (!news.is_empty()).then(|| Dialog::notice("Notice", news));
        }
    }
}
