//! The ways to play, and what is remembered of them.

use jiff::civil::date;
use safewalk::{Difficulty, find_safe_walk, from_share_code};

use super::harness::{Harness, ZIGZAG, play};
use crate::game::files::Memory;
use crate::game::levels::LevelKind;
use crate::ui::Event;
use crate::ui::Launch;

/// Takes hints until the level is over.
fn win_with_help(game: &mut Harness) -> &mut Harness {
    game.press(&"space ".repeat(200)).shows("Safe across!")
}

#[test]
fn continue_resumes_at_the_same_move_with_its_history() {
    let mut game = Harness::new(Launch::Title);
    game.press("enter").fly("rrrdd").press("space u");
    let mut game = game.restart(Launch::Title);
    game.shows("Continue").press("enter").shows("Moves 4").shows("Help used: 1");
    game.press("U").fly("rddrrrr").shows("★★☆").press("n").shows("Through the fire");
}

#[test]
fn the_first_ending_settles_go_or_no_go() {
    let mut game = Harness::new(Launch::Title);
    game.choose("Go or no-go");
    let mut streaks = vec![0];
    for round in 0..6 {
        game.hides("Par").press("x enter c esc");
        let level = from_share_code(&game.clipboard).unwrap();
        let is_winnable =
            find_safe_walk(&level.grid.to_rows(), level.health.unwrap().get()).unwrap();
        let streak = if is_winnable { 0 } else { streaks[round] + 1 };
        game.press("u x enter").shows(&format!("Streak {streak},")).press("n");
        streaks.push(streak);
    }
    assert!(streaks.contains(&1) && streaks[1..].contains(&0), "both kinds are dealt: {streaks:?}");
}

#[test]
fn help_ends_a_streak_at_once_and_a_round_cannot_be_dodged() {
    let mut game = Harness::new(Launch::Title);
    let round = game.choose("Go or no-go").screen();
    game.press("esc").paste(ZIGZAG).fly("d").press("esc").choose("Go or no-go");
    assert_eq!(game.screen(), round);

    let is_called_rightly = |_| game.press("x enter n").screen().contains("Streak 1,");
    assert!((0..30).any(is_called_rightly), "every level was winnable");
    game.press("space").shows("it ends your streak").press("enter").shows("Streak 0, best 1");
}

#[test]
fn trying_another_level_loses_no_crossing() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("dd").press("esc").paste("easy-1").fly("r").press("esc").choose("Go or no-go");
    let mut game = game.restart(play(ZIGZAG));
    game.shows("Moves 2").press("esc").click("Continue").shows("easy-1").shows("Moves 1");
}

#[test]
fn a_daily_counts_if_it_is_begun_on_its_day() {
    let (today, tomorrow) = (date(2026, 12, 21), date(2026, 12, 22));
    let begun = |day| {
        let mut game = Harness::new(Launch::Daily(LevelKind::Classic, Some(day)));
        game.press("space space space space esc").send(Event::Today(tomorrow));
        game
    };
    win_with_help(begun(today).click("Continue")).shows("Streak 1");
    win_with_help(begun(tomorrow).press("up up up right enter").shows("Help used"))
        .shows("Streak 1");
    win_with_help(begun(date(2026, 12, 20)).click("Continue")).shows("Streak 0");
}

#[test]
fn continue_remembers_a_pack_that_has_no_folder() {
    let code = include_str!("../../../tests/fixtures/pack-code.txt");
    for (text, to_play) in [(code, "esc enter"), ("[[[0,0,0]],[[0,0,0,0]]]", "enter")] {
        let mut game = Harness::new(Launch::Title);
        let second = game.paste(text).press(to_play).press("esc down enter").screen();
        game.press("esc up enter space");
        for _ in 0..2 {
            game = game.restart(Launch::Title);
            game.click("Continue").shows("Help used");
        }
        assert_eq!(game.press("o enter n").screen(), second);
        assert!(!game.has("data/levels"));
    }
}

#[test]
fn the_daily_streak_counts_levels_solved_on_their_day() {
    let mut game = Harness::new(Launch::Daily(LevelKind::Classic, None));
    win_with_help(game.shows("Daily 2026-12-21, easy")).press("c esc");
    assert_eq!(game.clipboard, "Safewalk 2026-12-21 (easy) ★★☆ par with help, streak 1. 1 try: ▲»");
    game.send(Event::Today(date(2026, 12, 22))).press("esc down down down right");
    game.shows("› Daily").press("right enter").shows("medium mission");
    win_with_help(&mut game).shows("Streak 2");
    game.send(Event::Today(date(2026, 1, 6))).press("esc right enter").shows("medium riddle");
    win_with_help(game.hides("n skip")).shows("Streak 1");
    game.restart(Launch::Daily(LevelKind::Riddle, Some(date(2026, 1, 10)))).shows("expert riddle");

    let mut game = Harness::new(Launch::Daily(LevelKind::Classic, Some(date(2026, 12, 20))));
    win_with_help(&mut game).shows("Streak 0");
}

#[test]
fn a_riddle_can_be_skipped_and_keeps_its_flight_and_its_stars() {
    let mut game = Harness::new(Launch::Riddle(Difficulty::Medium));
    game.shows("Riddle 1, medium").shows("Solved 0/").shows("n skip");
    game.press("space n").shows("riddle-medium-2");
    let mut game = game.restart(Launch::Title);
    game.click("Continue").shows("riddle-medium-1").shows("Help used: 1");
    win_with_help(&mut game).shows("★★☆");

    let mut game = game.restart(Launch::Title);
    game.choose("Go or no-go").press("n").shows("can be skipped");
    game.press("esc esc up up up right")
        .shows("Quick play        ‹ medium riddle")
        .click("Quick play");
    game.shows("riddle-medium-3").shows("Solved 1/");
}

#[test]
fn a_folder_plays_as_a_pack_and_results_follow_the_content() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("ddrruurrdd");
    game.write("pack/1.bay", &ZIGZAG.replace("Zigzag", "Renamed"));
    game.write("pack/2-the-end/last.bay", "..");
    game.write("pack/3.bay", "..\n.");
    let pack = Memory::path("pack");

    game.press("esc").paste(pack.to_str().unwrap()).shows("not 2").press("esc");
    game.press("left")
        .shows("Renamed")
        .shows("★ 3/6")
        .shows("The end")
        .press("right enter")
        .fly("r");
    game.press("n").shows("the end of pack").shows("★ 6/6");
}

#[test]
fn levels_with_one_title_are_told_apart_by_their_files() {
    let mut game = Harness::new(Launch::Title);
    for name in ["one.bay", "two.bay"] {
        game.write(name, ZIGZAG);
    }
    let pack = Memory::path("");
    game.paste(pack.to_str().unwrap()).shows("one Zigzag").press("right").shows("two Zigzag");
}

#[test]
fn the_menu_keeps_its_place() {
    let mut game = Harness::new(Launch::Title);
    game.click("Quick play").press("space space space space esc").shows("› Quick play");
}

#[test]
fn the_searches_can_be_watched_without_playing() {
    let grid = crate::game::testing::grid(".#\n..");
    let mut game = Harness::new(Launch::Watch(grid, safewalk::Health::needed_for(1)));
    game.press(".").shows("Queue of 2").press("f .").shows("Heap of 2").press("f .");
    game.shows("0-1 BFS").shows("Deque of 2").shows("(1, 0)     health 2");
}

#[test]
fn escape_never_quits() {
    assert!(!Harness::new(play(ZIGZAG)).press("esc esc esc").has_quit);
    assert!(Harness::new(play(ZIGZAG)).fly("d").press("q").has_quit);
}
