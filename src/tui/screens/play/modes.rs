//! The ways to play: how each begins, what its endings count for, and what comes next.

use jiff::civil::Date;
use safewalk::{Level, LevelId};

use super::{News, Play};
use crate::game::crossing::Crossing;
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

    pub fn resume(saved: SavedCrossing, shared: &mut Shared) -> Next {
        let crossing = Crossing::resume(saved.log);
        let news = if crossing.cost().moves > 0 { News::Resumed } else { News::Nothing };
        Self::open(crossing, saved.origin, news, shared)
    }

    /// A level from a list. Its saved crossing goes on, unless that has had help or been lost:
    /// choosing the level again is how the player gets a clean slate.
    pub fn pick(level: Level, origin: Origin, shared: &mut Shared) -> Next {
        let is_clean = |saved: &SavedCrossing| {
            saved.log.level == level && saved.log.help == 0 && !saved.log.verdict_told
        };
        match shared.progress.crossing.clone().filter(is_clean) {
            Some(saved) => Self::resume(SavedCrossing { origin, ..saved }, shared),
            None => Self::start(level, origin, shared),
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
        let saved = shared.progress.crossing.clone().filter(|saved| saved.origin == *origin)?;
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
        match &mut self.origin {
            Origin::Playtest => return,
            Origin::Daily { date, on_the_day: true } if is_solved => {
                shared.record(Change::Daily(*date, score.stars))
            }
            Origin::GoNoGo { settled: settled @ false } => {
                *settled = true;
                shared.record(Change::GoNoGo { right: is_solved && self.crossing.log().help == 0 });
            }
            _ => {}
        }
        if is_solved {
            shared.record(Change::Result(level_key(self.crossing.level()), score));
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
