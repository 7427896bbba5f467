//! Waiting for a level to be read or made.

use std::time::Duration;

use super::App;
use crate::ui::event::Event;
use crate::ui::jobs::Job;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::OnDone;

/// A wait shorter than this is not shown.
const UNNOTICED: Duration = Duration::from_millis(200);

pub struct Wait {
    job: Job<OnDone>,
    so_far: Duration,
    /// Input that came too soon for the player to know of the wait, and is meant for what follows.
    typed_ahead: Vec<Event>,
}

impl Wait {
    pub fn new(job: Job<OnDone>) -> Self {
        Self { job, so_far: Duration::ZERO, typed_ahead: Vec::new() }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.so_far += elapsed;
    }

    /// `None` once it is shown.
    pub fn until_shown(&self) -> Option<Duration> {
        UNNOTICED.checked_sub(self.so_far).filter(|left| !left.is_zero())
    }
}

impl App {
    pub(super) fn while_waiting(&mut self, event: Event) {
        let Some(wait) = &mut self.wait else { return };
        let action = match event {
            Event::Key(key) => self.shared.look.keymap.action(Context::Question, key),
            _ => None,
        };
        match action {
            _ if wait.until_shown().is_some() => wait.typed_ahead.push(event),
            Some(Action::Back) => self.wait = None,
            Some(Action::Quit) => self.quit(),
            _ => {}
        }
    }

    pub(super) fn end_wait(&mut self) {
        let Some(on_done) = self.wait.as_ref().and_then(|wait| wait.job.answer()) else { return };
        let typed_ahead = self.wait.take().map(|wait| wait.typed_ahead).unwrap_or_default();
        let next = on_done(&mut self.shared);
        self.go(next);
        self.poll_screens();
        for event in typed_ahead {
            self.take(event);
        }
    }
}
