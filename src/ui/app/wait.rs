//! Waiting for a level to be read or made.

use std::time::Duration;

use crate::ui::event::Event;
use crate::ui::jobs::Job;
use crate::ui::navigation::OnDone;

const SHOWN_AFTER: Duration = Duration::from_millis(200);

pub enum Awaited {
    Job(Job<OnDone>),
    /// A slow disk must not hold up play, so this wait ends before it would be shown.
    Refresh(Option<OnDone>),
}

pub struct Wait {
    awaited: Awaited,
    so_far: Duration,
    /// Input that came before the wait was shown. It is meant for the screen that follows.
    pub typed_ahead: Vec<Event>,
}

impl Wait {
    pub fn new(awaited: Awaited) -> Self {
        Self { awaited, so_far: Duration::ZERO, typed_ahead: Vec::new() }
    }

    /// Such a wait is never ended early, so that its outcome is always seen.
    pub fn is_for_write(&self) -> bool {
        matches!(&self.awaited, Awaited::Job(job) if job.is_write)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.so_far += elapsed;
    }

    /// What comes next, once the wait is over.
    pub fn poll(&mut self, is_refreshing: bool) -> Option<OnDone> {
        match &mut self.awaited {
            Awaited::Job(job) => job.answer(),
            Awaited::Refresh(next) => {
                next.take_if(|_| !is_refreshing || self.so_far >= SHOWN_AFTER)
            }
        }
    }

    /// `None` once it is shown.
    pub fn until_shown(&self) -> Option<Duration> {
        SHOWN_AFTER.checked_sub(self.so_far).filter(|left| !left.is_zero())
    }
}
