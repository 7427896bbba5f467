//! What is remembered of a player.

pub mod expedition;
mod flights;
mod in_hand;
pub mod mode_id;
mod player;
mod proofs;
mod roads;
mod routes;
mod settings;
mod spoilers;

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use jiff::civil::Date;
use safewalk::{Difficulty, Idea, Puzzle, PuzzleId, Rules, Text, Tile};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::coach::{Score, Stars};
use super::levels::{Fingerprint, LevelKey, LevelKind};
use expedition::{Logbook, Run};
use flights::Flights;
pub use flights::SavedFlight;
use in_hand::Activity;
pub use in_hand::InHand;
pub use mode_id::ModeId;
pub use player::{Player, Update};
pub use proofs::{ProofProgress, Proofs};
use routes::BestRoutes;
pub use routes::{OwnRoute, StoredRoute};
pub use settings::{Colours, Setting, Settings, ThemeName};
use spoilers::SpoilersByDay;
pub use spoilers::{Spoilers, SpoilersKey};

/// Progress is saved as changes to what is on disk, so two games at once lose nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Result(LevelKey, Score),
    /// The player has crossed this level so, which may be their best.
    Route(LevelKey, OwnRoute),
    Daily(LevelKind, Date, Stars),
    GoNoGo {
        level: LevelKey,
        is_right: bool,
    },
    Flight(Box<SavedFlight>),
    /// The flight in this level need not be continued.
    Finished(LevelKey),
    /// The player has opened this level of the pack of this name.
    Place(Text, LevelKey),
    /// Quick play has dealt this riddle.
    Dealt(PuzzleId),
    /// The player has seen what this fitting does.
    Met(Tile),
    /// The player has won a mission that needs this idea.
    MetIdea(Idea),
    Proof(LevelKey, ProofProgress),
    /// The game has given this much of a level away, on this date.
    Spoiled(Date, Fingerprint, Spoilers),
    /// How an expedition stands, on this date.
    Run(Run, Date),
}

impl Change {
    /// Whether applying this leaves nothing of `earlier`.
    pub fn outdates(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Flight(new), Self::Flight(old)) if old.log.is_of(&new.log.level))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

/// What is counted apart for classic levels and for missions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct ByRules<T> {
    classic: T,
    mission: T,
}

impl<T> ByRules<T> {
    fn get(&self, rules: Rules) -> &T {
        if rules == Rules::Classic { &self.classic } else { &self.mission }
    }

    fn get_mut(&mut self, rules: Rules) -> &mut T {
        if rules == Rules::Classic { &mut self.classic } else { &mut self.mission }
    }
}

/// Its shape is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    results: ByRules<BTreeMap<Fingerprint, Score>>,
    /// The daily levels solved on their day.
    dailies: ByRules<BTreeMap<Date, Stars>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    daily_riddles: BTreeMap<Date, Stars>,
    go_no_go: ByRules<Streak>,
    /// The levels that have counted towards a go or no-go streak, which two games must not both do.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    rounds: BTreeSet<Fingerprint>,
    /// The level last played in each pack, by the pack's name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    places: BTreeMap<String, Fingerprint>,
    /// The number of the riddle that quick play dealt last, by the name of its difficulty.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    riddles_dealt: BTreeMap<String, u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    activity: Option<Activity>,
    flights: Flights,
    /// The symbols of the fittings that need no more explaining.
    met: BTreeSet<char>,
    /// The names of the ideas that have been met.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    ideas: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "SpoilersByDay::is_empty")]
    spoilers: SpoilersByDay,
    pub proofs: Proofs,
    pub expeditions: Logbook,
    /// Last, so that a file that breaks off among them has lost nothing else.
    #[serde(default, skip_serializing_if = "routes::are_none")]
    routes: BestRoutes,
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        self.activity = Activity::of(change).or(self.activity);
        match change {
            Change::Result(key, score) => {
                let best = self.results.get_mut(key.rules).entry(key.fingerprint).or_default();
                *best = best.best_with(*score);
                if self.places.values().any(|&place| place == key.fingerprint) {
                    self.flights.pass_over(*key);
                }
            }
            Change::Route(key, route) => self.keep_if_best(*key, route),
            Change::Daily(kind, date, stars) => {
                let dailies = match kind {
                    LevelKind::Riddle => &mut self.daily_riddles,
                    _ => self.dailies.get_mut(kind.rules()),
                };
                let best = dailies.entry(*date).or_default();
                *best = (*best).max(*stars);
            }
            Change::GoNoGo { level, .. } if self.rounds.contains(&level.fingerprint) => {}
            Change::GoNoGo { level, is_right } => {
                self.rounds.insert(level.fingerprint);
                let streak = self.go_no_go.get_mut(level.rules);
                streak.now = if *is_right { streak.now.saturating_add(1) } else { 0 };
                streak.best = streak.best.max(streak.now);
            }
            Change::Flight(flight) => self.flights.save(SavedFlight::clone(flight)),
            Change::Finished(key) => {
                self.flights.remove(|flight| LevelKey::of(&flight.log.level) == *key)
            }
            Change::Place(pack, key) => _ = self.places.insert(pack.to_string(), key.fingerprint),
            Change::Dealt(id) => _ = self.riddles_dealt.insert(id.difficulty.to_string(), id.seed),
            Change::Met(tile) => _ = self.met.insert(tile.symbol()),
            Change::MetIdea(idea) => _ = self.ideas.insert(idea.to_string()),
            Change::Proof(key, proof) => self.proofs.note(key.fingerprint, proof),
            Change::Spoiled(date, level, more) => self.spoilers.add(*date, *level, *more),
            Change::Run(run, date) => self.expeditions.note(run, *date),
        }
    }

    /// The flight that Continue goes on with.
    pub fn latest(&self) -> Option<&SavedFlight> {
        self.flights.current.as_ref()
    }

    /// The latest unfinished flight under `rules` that `is_wanted`.
    pub fn unfinished(
        &self,
        rules: Rules,
        is_wanted: impl Fn(&SavedFlight) -> bool,
    ) -> Option<&SavedFlight> {
        let mut flights = self.flights.others.iter().chain(self.latest());
        flights.rfind(|flight| flight.log.level.map.rules() == rules && is_wanted(flight))
    }

    pub fn flight_in(&self, level: &Puzzle) -> Option<&SavedFlight> {
        self.unfinished(level.map.rules(), |flight| flight.log.is_of(level))
    }

    /// The best that has been earned. A proof is worth every star, however its level was called.
    pub fn score(&self, key: LevelKey) -> Score {
        let best = self.results.get(key.rules).get(&key.fingerprint).copied().unwrap_or_default();
        if self.is_proved(key) { Score { stars: Stars::THREE, ..best } } else { best }
    }

    pub fn is_proved(&self, key: LevelKey) -> bool {
        self.proofs.proved.contains(&key.fingerprint)
    }

    /// A test of whether a level under `rules` has been solved, which a job can take with it.
    pub fn solved(&self, rules: Rules) -> impl Fn(&Puzzle) -> bool + Send + use<> {
        let solved: BTreeSet<_> = self.results.get(rules).keys().copied().collect();
        move |level| solved.contains(&LevelKey::of(level).fingerprint)
    }

    pub fn has_met(&self, fitting: Tile) -> bool {
        self.met.contains(&fitting.symbol())
    }

    pub fn has_met_idea(&self, idea: Idea) -> bool {
        self.ideas.contains(&idea.to_string())
    }

    pub fn go_no_go(&self, rules: Rules) -> Streak {
        *self.go_no_go.get(rules)
    }

    /// The number of the riddle that quick play dealt last, or 0.
    pub fn last_dealt(&self, difficulty: Difficulty) -> u64 {
        self.riddles_dealt.get(&difficulty.to_string()).copied().unwrap_or(0)
    }

    fn dailies(&self, kind: LevelKind) -> &BTreeMap<Date, Stars> {
        match kind {
            LevelKind::Riddle => &self.daily_riddles,
            _ => self.dailies.get(kind.rules()),
        }
    }

    pub fn daily(&self, kind: LevelKind, date: Date) -> Stars {
        self.dailies(kind).get(&date).copied().unwrap_or_default()
    }

    /// Days in a row with any daily solved. Today's may still be to come without breaking it.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_solved = |date: &Date| {
            LevelKind::VARIANTS.iter().any(|&kind| self.dailies(kind).contains_key(date))
        };
        let days = iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::flight::Log;
    use crate::game::testing::level;

    #[test]
    fn a_worse_result_takes_nothing_away() {
        let (key, mut progress) = (LevelKey::of(&level("..")), Progress::default());
        progress.apply(&Change::Result(key, Score { stars: Stars::THREE, fastest: false }));
        progress.apply(&Change::Result(key, Score { stars: Stars::ONE, fastest: true }));
        assert_eq!(progress.score(key), Score { stars: Stars::THREE, fastest: true });
    }

    #[test]
    fn no_flight_is_dropped_and_continue_is_the_last_that_was_flown() {
        let flown = |width: usize| {
            let rules = if width.is_multiple_of(2) { "classic" } else { "mission" };
            let mut log = Log::new(level(&format!("rules: {rules}\n{}", ".".repeat(width))));
            log.help = u32::from(width < 31);
            SavedFlight { mode: ModeId::Single(Default::default()), log }
        };
        let mut progress = Progress::default();
        for flight in (2..32).map(flown) {
            progress.apply(&Change::Flight(Box::new(flight)));
        }
        assert_eq!(progress.latest(), Some(&flown(30)));
        progress.apply(&Change::Finished(LevelKey::of(&flown(30).log.level)));
        assert_eq!((progress.latest(), progress.flights.others.len()), (None, 29));
        assert_eq!(progress.unfinished(Rules::Classic, |_| true), Some(&flown(28)));
    }

    #[test]
    fn no_unfinished_proof_or_expedition_is_dropped() {
        let key = |width| LevelKey::of(&level(&".".repeat(width)));
        let (drawn, mut progress) =
            (serde_json::from_str("[[[0,1]]]").unwrap(), Progress::default());
        let begun = ProofProgress::Begun(drawn);
        for number in 1..100 {
            progress.apply(&Change::Proof(key(number), begun.clone()));
            progress.apply(&Change::Run(Run::new(number as u64), date(2027, 1, 1)));
        }
        assert!(progress.proofs.begun(key(1).fingerprint).is_some());
        assert!(progress.expeditions.unfinished(Some(1)).is_some());
    }

    #[test]
    fn a_daily_streak_lasts_until_a_whole_day_is_missed() {
        let mut progress = Progress::default();
        for (kind, day) in [
            (LevelKind::Classic, date(2026, 12, 28)),
            (LevelKind::Riddle, date(2026, 12, 30)),
            (LevelKind::Classic, date(2026, 12, 31)),
            (LevelKind::Mission, date(2027, 1, 1)),
        ] {
            progress.apply(&Change::Daily(kind, day, Stars::ONE));
        }
        assert_eq!([1, 2, 3].map(|day| progress.daily_streak(date(2027, 1, day))), [3, 3, 0]);
    }

    #[test]
    fn a_wrong_call_ends_the_streak_but_not_its_record() {
        let (rules, mut progress) = (Rules::Classic, Progress::default());
        // The last round is answered in a second game too.
        for (width, is_right) in [(2, true), (3, true), (4, false), (5, true), (5, true)] {
            let level = LevelKey::of(&level(&".".repeat(width)));
            progress.apply(&Change::GoNoGo { level, is_right });
        }
        assert_eq!(progress.go_no_go(rules), Streak { now: 1, best: 2 });
        assert_eq!(progress.go_no_go(Rules::Mission), Streak::default());
    }
}
