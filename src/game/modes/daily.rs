//! One level for each date, and a streak of days.

use jiff::civil::{Date, Weekday};
use safewalk::{Difficulty, Puzzle, PuzzleId};

use super::quick;
use crate::game::coach::{Briefing, Score};
use crate::game::flight::{Flight, Log, tries};
use crate::game::levels::{FIRST_EDITION, LevelKind, generated};
use crate::game::progress::mode_id::{Daily, ModeId};
use crate::game::progress::{Change, Player, SavedFlight};
use crate::game::session::{Caption, LevelRequest, Mode};

/// The Monday of `riddle-easy-1`.
const FIRST_MONDAY: Date = Date::constant(2026, 1, 5);

/// Harder through the week. A seed is the date's digits, and riddles come in their order.
pub fn level_id(kind: LevelKind, date: Date) -> PuzzleId {
    let (difficulty, days_a_week, days_before) = match date.weekday() {
        Weekday::Monday => (Difficulty::Easy, 1, 0),
        Weekday::Tuesday => (Difficulty::Medium, 2, 0),
        Weekday::Wednesday => (Difficulty::Medium, 2, 1),
        Weekday::Thursday => (Difficulty::Hard, 2, 0),
        Weekday::Friday => (Difficulty::Hard, 2, 1),
        Weekday::Saturday => (Difficulty::Expert, 2, 0),
        Weekday::Sunday => (Difficulty::Expert, 2, 1),
    };
    if kind == LevelKind::Riddle {
        let weeks = (date - FIRST_MONDAY).get_days().div_euclid(7);
        let index = (weeks * days_a_week + days_before).rem_euclid(FIRST_EDITION.into());
        return PuzzleId::riddle(difficulty, u64::from(index.unsigned_abs()) + 1);
    }
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    PuzzleId::new(kind.rules(), difficulty, digits.unsigned_abs())
}

impl Daily {
    fn kind(&self, level: &Puzzle) -> LevelKind {
        if self.is_riddle { LevelKind::Riddle } else { level.map.rules().into() }
    }

    /// Such as `hard`, or `hard mission`.
    fn label(&self, level: &Puzzle) -> String {
        let kind = self.kind(level);
        let difficulty = level_id(kind, self.date).difficulty;
        if kind == LevelKind::Classic {
            difficulty.to_string()
        } else {
            format!("{difficulty} {kind}")
        }
    }
}

/// Goes on with a daily. One that has been begun on its day counts whenever it is finished.
pub(super) fn resume(mut mode: Daily, log: Log, player: &Player) -> LevelRequest {
    mode.on_the_day |= mode.date == player.today;
    LevelRequest::resumed(mode, log)
}

pub fn request(kind: LevelKind, date: Date, player: &Player) -> LevelRequest {
    let (id, progress) = (level_id(kind, date), player.progress());
    let is_it = |saved: &SavedFlight| matches!(&saved.mode, ModeId::Daily(it) if it.date == date && it.is_riddle == id.is_riddle);
    if let Some(SavedFlight { mode: ModeId::Daily(mode), log }) =
        progress.unfinished(id.rules, is_it)
    {
        return resume(mode.clone(), log.clone(), player);
    }
    let mode = Daily { date, on_the_day: date == player.today, is_riddle: id.is_riddle };
    // Quick play deals the same riddles, and a level has room for only one saved flight.
    let riddle = id.is_riddle.then(|| generated(id).ok()).flatten();
    match riddle.and_then(|riddle| progress.flight_in(&riddle)) {
        Some(saved) => LevelRequest::resumed(mode, saved.log.clone()),
        None => LevelRequest::made(move |_| Ok((mode, generated(id)?))),
    }
}

impl Mode for Daily {
    fn id(&self) -> Option<ModeId> {
        Some(ModeId::Daily(self.clone()))
    }

    fn caption(&self, level: &Puzzle, player: &Player) -> Caption {
        let place = format!("Daily {}, {}", self.date, self.label(level));
        let tally = format!("Streak {}", player.progress().daily_streak(player.today));
        Caption { tally, ..Caption::of(level, &place) }
    }

    fn next_level(&self, level: &Puzzle, player: &mut Player) -> Option<LevelRequest> {
        Some(quick::request_under(level.map.rules(), player))
    }

    fn ended(&mut self, level: &Puzzle, score: Score, player: &mut Player) {
        if (self.on_the_day || self.date == player.today) && score.is_solved() {
            player.record(Change::Daily(self.kind(level), self.date, score.stars));
        }
    }

    fn counts_tries(&self) -> bool {
        true
    }

    /// It gives away neither the route nor its length.
    fn result(
        &self,
        flight: &Flight,
        briefing: &Briefing,
        score: Score,
        player: &Player,
    ) -> Option<String> {
        let (cost, par) = (flight.now().cost(), briefing.verdict.par()?);
        let how = if !score.is_solved() {
            "not crossed".to_owned()
        } else if cost.burn > par.burn {
            format!("+{} burn", cost.burn - par.burn)
        } else if cost.moves > par.moves {
            format!("par +{}", cost.moves - par.moves)
        } else {
            "par".to_owned()
        };
        let help = if score.is_solved() && flight.log().help > 0 { " with help" } else { "" };
        let (date, streak) = (self.date, player.progress().daily_streak(player.today));
        let label = self.label(flight.level());
        let tries = if self.is_riddle { tries::endings(flight) } else { tries::summary(flight) };
        Some(format!("Safewalk {date} ({label}) {score} {how}{help}, streak {streak}. {tries}"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;
    use safewalk::Rules;

    use super::*;
    use crate::game::coach::Stars;
    use crate::game::flight::Act;
    use crate::game::testing::{Game, player};

    #[test]
    fn the_week_gets_harder() {
        let ids = [21, 22, 23, 24, 25, 26, 27]
            .map(|day| level_id(LevelKind::Classic, date(2026, 12, day)));
        assert!(ids.is_sorted_by_key(|id| id.difficulty));
        assert_eq!([ids[0].to_string(), ids[6].to_string()], ["easy-20261221", "expert-20261227"]);
    }

    #[test]
    fn a_date_keeps_its_riddle() {
        let id = |date| level_id(LevelKind::Riddle, date).to_string();
        let week = [21, 22, 23, 24, 25, 26, 27].map(|day| id(date(2026, 12, day))).join(" ");
        assert_eq!(
            week.replace("riddle-", ""),
            "easy-51 medium-101 medium-102 hard-101 hard-102 expert-101 expert-102"
        );
        assert_eq!(id(date(2026, 1, 4)), "riddle-expert-150");
    }

    #[test]
    fn no_riddle_comes_again_until_all_of_its_difficulty_have() {
        for first in [Date::MIN, date(2025, 6, 1), date(9990, 1, 1)] {
            for &difficulty in Difficulty::ALL {
                let ids = first.series(1.day()).map(|date| level_id(LevelKind::Riddle, date));
                let numbers = ids.filter(|id| id.difficulty == difficulty).map(|id| id.seed);
                assert_eq!(HashSet::<_>::from_iter(numbers.take(150)), (1..=150).collect());
            }
        }
    }

    #[test]
    fn the_riddle_is_apart_from_the_mission_and_its_result_hides_the_burns() {
        let (player, today) = (player(), player().today);
        let mut game = Game::new(request(LevelKind::Mission, today, &player), player);
        game.hint();
        game.session.save(&mut game.player);
        game.open(request(LevelKind::Riddle, today, &game.player)).fly_optimal();
        assert_eq!(
            game.session.result(&game.player).unwrap(),
            "Safewalk 2026-12-21 (easy riddle) ★★★ par, streak 1. 1 try: »"
        );
        let stars = |kind| game.player.progress().daily(kind, today);
        assert_eq!([LevelKind::Riddle, LevelKind::Mission].map(stars), [Stars::THREE, Stars::NONE]);
    }

    #[test]
    fn a_riddle_begun_in_quick_play_goes_on_as_the_daily() {
        let (player, today) = (player(), player().today);
        let id = level_id(LevelKind::Riddle, today);
        let mut game = Game::new(quick::named(id, generated(id).unwrap(), &player), player);
        game.hint();
        game.session.save(&mut game.player);
        game.open(request(LevelKind::Riddle, today, &game.player)).fly_optimal();
        assert!(game.session.result(&game.player).unwrap().contains("with help, streak 1"));
    }

    #[test]
    fn giving_up_and_coming_back_is_no_first_try() {
        let player = player();
        let mut game = Game::new(request(LevelKind::Classic, player.today, &player), player);
        game.hint().act(Act::GiveUp);
        game.session.save(&mut game.player);
        game.open(request(LevelKind::Classic, game.player.today, &game.player));
        game.undo().fly_optimal();
        assert_eq!(game.session.score().unwrap().stars, Stars::TWO);
        assert!(game.session.result(&game.player).unwrap().contains("par with help"));
    }

    #[test]
    fn a_daily_mission_leads_on_to_another_mission() {
        let player = player();
        let mut game = Game::new(request(LevelKind::Mission, player.today, &player), player);
        let next = game.session.mode().next_level(game.session.level(), &mut game.player).unwrap();
        assert_eq!(game.open(next).session.level().map.rules(), Rules::Mission);
    }

    #[test]
    fn the_result_is_relative_to_par_and_only_its_own_day_counts() {
        let player = player();
        let mut game = Game::new(request(LevelKind::Classic, player.today, &player), player);
        let first = game.optimal().moves()[0];
        game.fly([first, first.opposite()]).fly_optimal();
        let result = game.session.result(&game.player).unwrap();
        assert!(
            result.starts_with("Safewalk 2026-12-21 (easy) ★★☆ par +2, streak 1. 1 try: ▲"),
            "{result}"
        );

        game.open(request(LevelKind::Classic, date(2026, 12, 20), &game.player)).fly_optimal();
        assert_eq!(game.player.progress().daily_streak(game.player.today), 1);
    }
}
