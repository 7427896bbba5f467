//! What is remembered of a player.

use std::collections::BTreeMap;
use std::iter;

use jiff::civil::Date;
use safewalk::Level;
use serde::{Deserialize, Serialize};

use super::crossing::Log;
use super::file::Fingerprint;
use super::origin::Origin;
use super::score::{Score, Stars};
use super::verdict::health_in_play;

/// Enough that trying other levels loses nothing, and few enough to keep the save small.
const MOST_PARKED: usize = 20;

/// Stands for a level's grid and health, so that results survive a new title or file name.
pub fn level_key(level: &Level) -> Fingerprint {
    Fingerprint::of(format!("{}\n{}", health_in_play(level), level.grid).as_bytes())
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedCrossing {
    pub origin: Origin,
    pub log: Log,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    results: BTreeMap<Fingerprint, Score>,
    /// The daily levels solved on their day.
    dailies: BTreeMap<Date, Stars>,
    pub go_no_go: Streak,
    /// The crossing that Continue goes on with.
    pub crossing: Option<SavedCrossing>,
    /// Other unfinished ones, the latest last. Each goes on when its level is opened again.
    parked: Vec<SavedCrossing>,
}

/// Progress is saved as changes to what is on disk, so two games at once lose nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Result(Fingerprint, Score),
    Daily(Date, Stars),
    GoNoGo {
        right: bool,
    },
    Crossing(Box<SavedCrossing>),
    /// The crossing of this level need not be continued.
    Finished(Fingerprint),
}

impl Change {
    /// Whether applying this leaves nothing of `earlier`.
    pub fn outdates(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Crossing(new), Self::Crossing(old)) if new.log.level == old.log.level)
    }
}

impl Progress {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Result(key, score) => {
                self.results.insert(key, self.score(key).best_with(score));
            }
            Change::Daily(date, stars) => {
                self.dailies.insert(date, self.daily(date).max(stars));
            }
            Change::GoNoGo { right } => {
                let now = if right { self.go_no_go.now.saturating_add(1) } else { 0 };
                self.go_no_go = Streak { now, best: self.go_no_go.best.max(now) };
            }
            Change::Crossing(saved) => {
                self.forget(|old| old.log.level == saved.log.level);
                // A level that was only looked at does not take over Continue.
                let parked = if saved.log.is_untouched() {
                    Some(*saved)
                } else {
                    self.crossing.replace(*saved)
                };
                self.parked.extend(parked);
                self.parked.drain(..self.parked.len().saturating_sub(MOST_PARKED));
            }
            Change::Finished(key) => self.forget(|old| level_key(&old.log.level) == key),
        }
    }

    fn forget(&mut self, is_stale: impl Fn(&SavedCrossing) -> bool) {
        self.crossing.take_if(|saved| is_stale(saved));
        self.parked.retain(|saved| !is_stale(saved));
    }

    /// The latest unfinished crossing that `is_wanted`.
    pub fn unfinished(&self, is_wanted: impl Fn(&SavedCrossing) -> bool) -> Option<&SavedCrossing> {
        self.parked.iter().chain(&self.crossing).rfind(|saved| is_wanted(saved))
    }

    pub fn score(&self, key: Fingerprint) -> Score {
        self.results.get(&key).copied().unwrap_or_default()
    }

    pub fn daily(&self, date: Date) -> Stars {
        self.dailies.get(&date).copied().unwrap_or_default()
    }

    /// Days solved in a row. Today's may still be to come without breaking it.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_solved = |date: &Date| self.dailies.contains_key(date);
        let days = iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::super::testing::level;
    use super::*;

    #[test]
    fn results_follow_the_grid_and_health_alone() {
        let key = |text| level_key(&level(text));
        assert_eq!(key("title: One\nhealth: 2\n.#."), key("title: Two\n.#."));
        assert_ne!(key("health: 2\n.#."), key("health: 3\n.#."));
        assert_ne!(key("..\n.."), key("...."));
    }

    #[test]
    fn a_worse_result_takes_nothing_away() {
        let (key, mut progress) = (level_key(&level("..")), Progress::default());
        progress.apply(Change::Result(key, Score { stars: Stars::THREE, fastest: false }));
        progress.apply(Change::Result(key, Score { stars: Stars::ONE, fastest: true }));
        assert_eq!(progress.score(key), Score { stars: Stars::THREE, fastest: true });
    }

    #[test]
    fn a_daily_streak_lasts_until_a_whole_day_is_missed() {
        let mut progress = Progress::default();
        for day in [date(2026, 12, 28), date(2026, 12, 31), date(2027, 1, 1)] {
            progress.apply(Change::Daily(day, Stars::ONE));
        }
        assert_eq!([1, 2, 3].map(|day| progress.daily_streak(date(2027, 1, day))), [2, 2, 0]);
    }

    #[test]
    fn a_wrong_call_ends_the_streak_but_not_its_record() {
        let mut progress = Progress::default();
        for right in [true, true, false, true] {
            progress.apply(Change::GoNoGo { right });
        }
        assert_eq!(progress.go_no_go, Streak { now: 1, best: 2 });
    }
}
