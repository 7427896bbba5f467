//! One level for each date.

use jiff::civil::{Date, Weekday};
use safewalk::{Difficulty, LevelId};

use super::crossing::Crossing;
use super::score::Score;

/// Harder through the week. The seed is the date's digits.
pub fn level_id(date: Date) -> LevelId {
    let difficulty = match date.weekday() {
        Weekday::Monday => Difficulty::Easy,
        Weekday::Tuesday | Weekday::Wednesday => Difficulty::Medium,
        Weekday::Thursday | Weekday::Friday => Difficulty::Hard,
        Weekday::Saturday | Weekday::Sunday => Difficulty::Expert,
    };
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    LevelId::new(difficulty, digits.unsigned_abs())
}

/// A line to show others. It gives away neither the route, nor its burn, nor its length.
pub fn result_line(date: Date, crossing: &Crossing, score: Score, streak: usize) -> String {
    let (cost, par) = (crossing.cost(), crossing.par());
    let how = if !crossing.is_solved() {
        "not crossed".to_owned()
    } else if cost.burn > par.burn {
        format!("+{} burn", cost.burn - par.burn)
    } else if cost.moves > par.moves {
        format!("par +{}", cost.moves - par.moves)
    } else {
        "par".to_owned()
    };
    format!("Safewalk {date} ({}) {score} {how}, streak {streak}", level_id(date).difficulty)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::super::testing::{crossing, fly};
    use super::*;

    #[test]
    fn the_week_gets_harder() {
        let ids = [21, 22, 23, 24, 25, 26, 27].map(|day| level_id(date(2026, 12, day)));
        assert!(ids.is_sorted_by_key(|id| id.difficulty));
        assert_eq!([ids[0].to_string(), ids[6].to_string()], ["easy-20261221", "expert-20261227"]);
    }

    #[test]
    fn the_result_line_is_relative_to_par() {
        let mut game = crossing("..#.");
        fly(&mut game, "rlrrr");
        let line = result_line(date(2026, 12, 21), &game, Score::of(&game, None), 4);
        assert_eq!(line, "Safewalk 2026-12-21 (easy) ★★☆ par +2, streak 4");
    }
}
