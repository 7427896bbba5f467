//! What is remembered of a player.

mod book;
pub mod expedition;
pub mod mode_id;
mod player;
mod proofs;
mod settings;

use std::collections::BTreeSet;
use std::iter;

use jiff::civil::Date;
use safewalk::{Puzzle, Rules, Tile};

use super::coach::{Score, Stars};
use super::levels::{LevelKey, Pack};
pub use book::{Book, SavedFlight, Streak};
use expedition::Logbook;
pub use mode_id::ModeId;
pub use player::{Player, Update};
pub use proofs::{ProofProgress, Proofs};
pub use settings::{Setting, Settings, ThemeName};

/// Progress is saved as changes to what is on disk, so two games at once lose nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Result(LevelKey, Score),
    Daily(Rules, Date, Stars),
    GoNoGo {
        rules: Rules,
        is_right: bool,
    },
    Flight(Box<SavedFlight>),
    /// The flight in this level need not be continued.
    Finished(LevelKey),
    /// The player has seen what this fitting does.
    Met(Tile),
}

impl Change {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Result(key, _) | Self::Finished(key) => key.rules,
            Self::Daily(rules, ..) | Self::GoNoGo { rules, .. } => *rules,
            Self::Met(_) => Rules::Mission,
            Self::Flight(saved) => saved.log.level.map.rules(),
        }
    }

    /// Whether applying this leaves nothing of `earlier`.
    pub fn outdates(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Flight(new), Self::Flight(old)) if new.log.level == old.log.level)
    }
}

/// Each book has a file of its own, so that a release that knows no missions never meets one.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Progress {
    pub classic: Book,
    pub missions: Book,
    pub expeditions: Logbook,
    pub proofs: Proofs,
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        self.classic.apply(Rules::Classic, change);
        self.missions.apply(Rules::Mission, change);
    }

    fn book(&self, rules: Rules) -> &Book {
        if rules == Rules::Classic { &self.classic } else { &self.missions }
    }

    /// The flight that Continue goes on with.
    pub fn latest(&self) -> Option<&SavedFlight> {
        self.classic.latest.as_ref().or(self.missions.latest.as_ref())
    }

    /// The latest unfinished flight that `is_wanted`.
    pub fn unfinished(
        &self,
        rules: Rules,
        is_wanted: impl Fn(&SavedFlight) -> bool,
    ) -> Option<&SavedFlight> {
        let book = self.book(rules);
        book.parked.iter().chain(&book.latest).rfind(|saved| is_wanted(saved))
    }

    pub fn score(&self, key: LevelKey) -> Score {
        self.book(key.rules).results.get(&key.fingerprint).copied().unwrap_or_default()
    }

    /// The first level of `pack` with no stars yet.
    pub fn first_unsolved(&self, pack: &Pack) -> Option<usize> {
        pack.entries().iter().position(|entry| !self.score(entry.key).is_solved())
    }

    /// Such as `★ 12/150`.
    pub fn tally(&self, pack: &Pack) -> String {
        let stars = pack.entries().iter().map(|entry| self.score(entry.key).stars.count());
        format!("★ {}/{}", stars.sum::<usize>(), pack.entries().len() * Stars::THREE.count())
    }

    pub fn is_proved(&self, key: LevelKey) -> bool {
        self.proofs.proved.contains(&key.fingerprint)
    }

    /// A test of whether a level under `rules` has been solved, which a job can take with it.
    pub fn solved(&self, rules: Rules) -> impl Fn(&Puzzle) -> bool + Send + use<> {
        let solved: BTreeSet<_> = self.book(rules).results.keys().copied().collect();
        move |level| solved.contains(&LevelKey::of(level).fingerprint)
    }

    pub fn has_met(&self, fitting: Tile) -> bool {
        self.missions.met.contains(&fitting.symbol())
    }

    pub fn go_no_go(&self, rules: Rules) -> Streak {
        self.book(rules).go_no_go
    }

    pub fn daily(&self, rules: Rules, date: Date) -> Stars {
        self.book(rules).dailies.get(&date).copied().unwrap_or_default()
    }

    /// Days in a row with either daily solved. Today's may still be to come without breaking it.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_solved = |date: &Date| {
            Rules::ALL.iter().any(|&rules| self.book(rules).dailies.contains_key(date))
        };
        let days = iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::testing::level;

    #[test]
    fn a_worse_result_takes_nothing_away() {
        let (key, mut progress) = (LevelKey::of(&level("..")), Progress::default());
        progress.apply(&Change::Result(key, Score { stars: Stars::THREE, fastest: false }));
        progress.apply(&Change::Result(key, Score { stars: Stars::ONE, fastest: true }));
        assert_eq!(progress.score(key), Score { stars: Stars::THREE, fastest: true });
    }

    #[test]
    fn a_daily_streak_lasts_until_a_whole_day_is_missed() {
        let mut progress = Progress::default();
        for (rules, day) in [
            (Rules::Classic, date(2026, 12, 28)),
            (Rules::Classic, date(2026, 12, 31)),
            (Rules::Mission, date(2027, 1, 1)),
        ] {
            progress.apply(&Change::Daily(rules, day, Stars::ONE));
        }
        assert_eq!([1, 2, 3].map(|day| progress.daily_streak(date(2027, 1, day))), [2, 2, 0]);
    }

    #[test]
    fn a_wrong_call_ends_the_streak_but_not_its_record() {
        let (rules, mut progress) = (Rules::Classic, Progress::default());
        for is_right in [true, true, false, true] {
            progress.apply(&Change::GoNoGo { rules, is_right });
        }
        assert_eq!(progress.go_no_go(rules), Streak { now: 1, best: 2 });
        assert_eq!(progress.go_no_go(Rules::Mission), Streak::default());
    }
}
