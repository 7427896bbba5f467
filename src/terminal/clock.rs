//! The elapsed time and the date, which the app gets as events.

use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, mem};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

/// The time zone may change, and a timer stands still while a laptop sleeps.
const LONGEST_UNCHECKED: Duration = Duration::from_secs(60);

fn now() -> DateTime {
    local_zone().unwrap_or_else(TimeZone::system).to_datetime(Timestamp::now())
}

/// How long the date of `now` can be relied on.
fn date_lasts(now: Time) -> Duration {
    let until_midnight = now.duration_until(Time::MAX).unsigned_abs() + Duration::from_nanos(1);
    until_midnight.min(LONGEST_UNCHECKED)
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
    today: Date,
    /// When the date was last asked for, by the wall clock, and how long it was to last.
    checked: (SystemTime, Duration),
}

impl Clock {
    pub fn start() -> Self {
        let (checked_at, now) = (SystemTime::now(), now());
        Self {
            last_tick: Instant::now(),
            today: now.date(),
            checked: (checked_at, date_lasts(now.time())),
        }
    }

    pub fn today(&self) -> Date {
        self.today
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

    /// How long until the date may have changed.
    pub fn until_new_date(&self) -> Duration {
        let (at, lasts) = self.checked;
        at.elapsed().map_or(Duration::ZERO, |elapsed| lasts.saturating_sub(elapsed))
    }

    /// The date, if it has changed. Time zones are slow to ask, so it is looked up only when due.
    pub fn new_date(&mut self) -> Option<Date> {
        if !self.until_new_date().is_zero() {
            return None;
        }
        let before = mem::replace(self, Self { last_tick: self.last_tick, ..Self::start() });
        (self.today != before.today).then_some(self.today)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    #[test]
    fn the_date_is_looked_up_again_at_midnight() {
        let lasts = [time(23, 59, 53, 0), time(0, 0, 0, 0)].map(date_lasts);
        assert_eq!(lasts, [Duration::from_secs(7), LONGEST_UNCHECKED]);
    }
}
