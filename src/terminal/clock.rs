//! The elapsed time and the date, which the app gets as events.

use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, mem};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub fn today() -> Date {
    local_zone().unwrap_or_else(TimeZone::system).to_datetime(Timestamp::now()).date()
}

/// `TimeZone::system` first lists every zone that is installed, which delays the first frame.
fn local_zone() -> Option<TimeZone> {
    if env::var_os("TZ").is_some() {
        return None;
    }
    TimeZone::tzif("local", &fs::read("/etc/localtime").ok()?).ok()
}

pub struct Clock {
    last_tick: Instant,
    minute: u64,
}

impl Clock {
    pub fn start() -> Self {
        Self { last_tick: Instant::now(), minute: minute() }
    }

    /// What is left of a `wait` that began at the last tick.
    pub fn remaining(&self, wait: Duration) -> Duration {
        wait.saturating_sub(self.last_tick.elapsed())
    }

    /// The time since the last tick.
    pub fn tick(&mut self) -> Duration {
        let before = mem::replace(&mut self.last_tick, Instant::now());
        self.last_tick - before
    }

    /// The date, if it may have changed. Days begin on the minute, and time zones are slow to ask.
    pub fn new_date(&mut self) -> Option<Date> {
        let before = mem::replace(&mut self.minute, minute());
        (self.minute != before).then(today)
    }
}

/// By the wall clock, which unlike `Instant` runs on while a laptop sleeps.
fn minute() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 60
}
