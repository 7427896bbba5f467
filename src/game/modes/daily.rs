//! One level for each date, and a streak of days.

use jiff::civil::{Date, Weekday};
use safewalk::{Difficulty, Puzzle, PuzzleId, Rules};

use super::quick;
use crate::game::coach::{Briefing, Score};
use crate::game::flight::{Flight, Log, tries};
use crate::game::levels::generated;
use crate::game::progress::mode_id::{Daily, ModeId};
use crate::game::progress::{Change, Player, SavedFlight};
use crate::game::session::{Caption, LevelRequest, Mode};

/// Harder through the week. The seed is the date's digits.
pub fn level_id(rules: Rules, date: Date) -> PuzzleId {
    let difficulty = match date.weekday() {
        Weekday::Monday => Difficulty::Easy,
        Weekday::Tuesday | Weekday::Wednesday => Difficulty::Medium,
        Weekday::Thursday | Weekday::Friday => Difficulty::Hard,
        Weekday::Saturday | Weekday::Sunday => Difficulty::Expert,
    };
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    PuzzleId::new(rules, difficulty, digits.unsigned_abs())
}

/// Such as `hard`, or `hard mission`.
fn kind(rules: Rules, date: Date) -> String {
    let difficulty = level_id(rules, date).difficulty;
    if rules == Rules::Classic { difficulty.to_string() } else { format!("{difficulty} {rules}") }
}

/// Goes on with a daily. One that has been begun on its day counts whenever it is finished.
pub(super) fn resume(mut mode: Daily, log: Log, player: &Player) -> LevelRequest {
    mode.on_the_day |= mode.date == player.today;
    LevelRequest::resumed(mode, log)
}

pub fn request(rules: Rules, date: Date, player: &Player) -> LevelRequest {
    let is_it = |saved: &SavedFlight| matches!(&saved.mode, ModeId::Daily(it) if it.date == date);
    if let Some(SavedFlight { mode: ModeId::Daily(mode), log }) =
        player.progress().unfinished(rules, is_it)
    {
        return resume(mode.clone(), log.clone(), player);
    }
    let mode = Daily { date, on_the_day: date == player.today };
    LevelRequest::made(move |_| Ok((mode, generated(level_id(rules, date))?)))
}

impl Mode for Daily {
    fn id(&self) -> Option<ModeId> {
        Some(ModeId::Daily(self.clone()))
    }

    fn caption(&self, level: &Puzzle, player: &Player) -> Caption {
        let place = format!("Daily {}, {}", self.date, kind(level.map.rules(), self.date));
        let tally = format!("Streak {}", player.progress().daily_streak(player.today));
        Caption { tally, ..Caption::of(level, &place) }
    }

    fn next_level(&self, level: &Puzzle, player: &mut Player) -> Option<LevelRequest> {
        Some(quick::request_under(level.map.rules(), player))
    }

    fn ended(&mut self, level: &Puzzle, score: Score, player: &mut Player) {
        if (self.on_the_day || self.date == player.today) && score.is_solved() {
            player.record(Change::Daily(level.map.rules(), self.date, score.stars));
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
        let (kind, tries) = (kind(flight.level().map.rules(), date), tries::summary(flight));
        Some(format!("Safewalk {date} ({kind}) {score} {how}{help}, streak {streak}. {tries}"))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::coach::Stars;
    use crate::game::flight::Act;
    use crate::game::testing::{Game, player};

    #[test]
    fn the_week_gets_harder() {
        let ids =
            [21, 22, 23, 24, 25, 26, 27].map(|day| level_id(Rules::Classic, date(2026, 12, day)));
        assert!(ids.is_sorted_by_key(|id| id.difficulty));
        assert_eq!([ids[0].to_string(), ids[6].to_string()], ["easy-20261221", "expert-20261227"]);
    }

    #[test]
    fn giving_up_and_coming_back_is_no_first_try() {
        let player = player();
        let mut game = Game::new(request(Rules::Classic, player.today, &player), player);
        game.hint().act(Act::GiveUp);
        game.session.save(&mut game.player);
        game.open(request(Rules::Classic, game.player.today, &game.player));
        game.undo().fly_optimal();
        assert_eq!(game.session.score().unwrap().stars, Stars::TWO);
        assert!(game.session.result(&game.player).unwrap().contains("par with help"));
    }

    #[test]
    fn a_daily_mission_leads_on_to_another_mission() {
        let player = player();
        let mut game = Game::new(request(Rules::Mission, player.today, &player), player);
        let next = game.session.mode().next_level(game.session.level(), &mut game.player).unwrap();
        assert_eq!(game.open(next).session.level().map.rules(), Rules::Mission);
    }

    #[test]
    fn the_result_is_relative_to_par_and_only_its_own_day_counts() {
        let player = player();
        let mut game = Game::new(request(Rules::Classic, player.today, &player), player);
        let first = game.optimal().moves()[0];
        game.fly([first, first.opposite()]).fly_optimal();
        let result = game.session.result(&game.player).unwrap();
        assert!(
            result.starts_with("Safewalk 2026-12-21 (easy) ★★☆ par +2, streak 1. 1 try: ▲"),
            "{result}"
        );

        game.open(request(Rules::Classic, date(2026, 12, 20), &game.player)).fly_optimal();
        assert_eq!(game.player.progress().daily_streak(game.player.today), 1);
    }
}
