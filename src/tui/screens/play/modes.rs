//! The ways to play: how each begins, what its endings count for, and what comes next.

use jiff::civil::Date;
use safewalk::{Level, LevelId};

use super::{News, Play};
use crate::game::crossing::{Crossing, Ending};
use crate::game::origin::Origin;
use crate::game::progress::{Change, SavedCrossing, level_key};
use crate::game::score::{Score, Stars};
use crate::game::{daily, go_no_go};
use crate::store::input::Input;
use crate::tui::dialogs::Dialog;
use crate::tui::screens::Next;
use crate::tui::shared::Shared;

impl Play {
    pub fn start(level: Level, origin: Origin, shared: &mut Shared) -> Next {
        Self::open(Crossing::new(level), origin, News::Nothing, shared)
    }

    pub fn resume(SavedCrossing { mut origin, log }: SavedCrossing, shared: &mut Shared) -> Next {
        if let Origin::Daily { date, on_the_day } = &mut origin {
            *on_the_day = *date == shared.surroundings.today;
        }
        let crossing = Crossing::resume(log);
        let news = if crossing.cost().moves > 0 { News::Resumed } else { News::Nothing };
        Self::open(crossing, origin, news, shared)
    }

    /// A level that the player chose. If it was left in mid-air it goes on; if not, it starts
    /// with a clean slate.
    pub fn pick(level: Level, origin: Origin, shared: &mut Shared) -> Next {
        let saved = shared.progress.unfinished(|saved| saved.log.level == level);
        match saved.map(|saved| Crossing::resume(saved.log.clone())) {
            Some(crossing) if crossing.cost().moves > 0 && crossing.ending().is_none() => {
                Self::open(crossing, origin, News::Resumed, shared)
            }
            _ => Self::start(level, origin, shared),
        }
    }

    pub fn quick(id: LevelId, shared: &mut Shared) -> Next {
        Self::generated(id, Origin::Quick { id }, shared)
    }

    pub fn daily(date: Date, shared: &mut Shared) -> Next {
        let origin = Origin::Daily { date, on_the_day: date == shared.surroundings.today };
        Self::resumed_from(&origin, shared)
            .unwrap_or_else(|| Self::generated(daily::level_id(date), origin, shared))
    }

    pub fn go_no_go(shared: &mut Shared) -> Next {
        let origin = Origin::GoNoGo { settled: false };
        Self::resumed_from(&origin, shared).unwrap_or_else(|| {
            let level = go_no_go::deal(&mut shared.rng, shared.progress.go_no_go.now);
            Self::start(level, origin, shared)
        })
    }

    fn resumed_from(origin: &Origin, shared: &mut Shared) -> Option<Next> {
        let saved = shared.progress.unfinished(|saved| saved.origin == *origin)?.clone();
        Some(Self::resume(saved, shared))
    }

    fn generated(id: LevelId, origin: Origin, shared: &mut Shared) -> Next {
        match Input::from_id(id) {
            Ok(mut input) => Self::start(input.levels.swap_remove(0), origin, shared),
            Err(error) => Next::Ask(Dialog::refusal(&error)),
        }
    }

    pub(super) fn next_level(&self, shared: &mut Shared) -> Next {
        let next = match self.origin {
            Origin::Pack { .. } => return Next::Onward,
            Origin::Playtest => return Next::Pop,
            Origin::GoNoGo { .. } => Self::go_no_go(shared),
            Origin::Quick { mut id } => {
                (id.seed, id.unwinnable) = (shared.random_id(id.difficulty).seed, false);
                Self::quick(id, shared)
            }
            Origin::Daily { .. } | Origin::Single { .. } => {
                Self::quick(shared.random_id(shared.settings.difficulty), shared)
            }
        };
        Next::Pop.then(next)
    }

    pub(super) fn count_ending(&mut self, score: Score, shared: &mut Shared) {
        let is_solved = score.stars > Stars::NONE;
        match &self.origin {
            Origin::Playtest => return,
            Origin::Daily { date, on_the_day: true } if is_solved => {
                shared.record(Change::Daily(*date, score.stars))
            }
            Origin::GoNoGo { .. } => self.settle_round(is_solved, shared),
            _ => {}
        }
        if is_solved {
            shared.record(Change::Result(level_key(self.crossing.level()), score));
        }
    }

    pub(super) fn keep_crossing(&self, shared: &mut Shared) {
        let log = self.crossing.log();
        // A round of go or no-go is kept from the start, so that leaving it does not deal another.
        let is_open_round = self.origin == Origin::GoNoGo { settled: false };
        if self.origin == Origin::Playtest || log.is_untouched() && !is_open_round {
            return;
        }
        let saved = SavedCrossing { origin: self.origin.for_saving(), log: log.clone() };
        let kept = shared.progress.unfinished(|kept| kept.log.level == log.level);
        // A loss can still be undone; any other ending leaves nothing to go on with.
        match self.crossing.ending() {
            None | Some(Ending::Lost) if kept != Some(&saved) => {
                shared.record(Change::Crossing(Box::new(saved)))
            }
            None | Some(Ending::Lost) => {}
            Some(_) if kept.is_some() => shared.record(Change::Finished(level_key(&log.level))),
            Some(_) => {}
        }
    }

    /// Counts a round of go or no-go towards the streak, the first time only.
    pub(super) fn settle_round(&mut self, right: bool, shared: &mut Shared) {
        if let Origin::GoNoGo { settled: settled @ false } = &mut self.origin {
            *settled = true;
            shared.record(Change::GoNoGo { right });
        }
    }

    pub(super) fn share(&self, score: Score, shared: &mut Shared) -> Next {
        let Origin::Daily { date, .. } = self.origin else {
            return Next::Ask(Dialog::share_code(self.crossing.level(), shared));
        };
        let line = daily::result_line(
            date,
            &self.crossing,
            score,
            shared.progress.daily_streak(shared.surroundings.today),
        );
        Next::Ask(Dialog::copy("Your result", &line, "It gives nothing away.", shared))
    }
}
