//! Waiting for a level to be read or made.

use std::time::Duration;

use crate::ui::event::Event;
use crate::ui::jobs::Job;
use crate::ui::navigation::OnDone;

const SHOWN_AFTER: Duration = Duration::from_millis(200);

pub struct Wait {
    pub job: Job<OnDone>,
    so_far: Duration,
    /// Input that came before the wait was shown. It is meant for the screen that follows.
    pub typed_ahead: Vec<Event>,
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
        SHOWN_AFTER.checked_sub(self.so_far).filter(|left| !left.is_zero())
    }
}
