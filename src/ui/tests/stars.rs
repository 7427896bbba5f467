//! What costs a star, for how long, and what the game says of it.

use jiff::civil::date;

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use super::proving::WALLS;
use super::screens::visit;
use crate::game::levels::LevelKind;
use crate::ui::{Event, Launch};

const PAR: &str = "ddrruurrdd";

fn overnight(game: &mut Harness) -> &mut Harness {
    game.send(Event::Today(date(2026, 12, 22)))
}

fn footer(game: &Harness) -> String {
    game.screen().trim_end().lines().last().unwrap().trim().to_owned()
}

#[test]
fn a_wrong_call_is_help_and_what_a_crash_tells_is_not() {
    let mut called = visit(Some(ZIGZAG), "x");
    called.shows("counts as help").press("enter").shows("Wrong call.");
    called.press("u").shows("Help used: 1").fly(PAR).shows("★★☆").shows("unaided tomorrow");
    visit(Some(ZIGZAG), "l j r").hides("Help used").fly(PAR).shows("★★★");
}

#[test]
fn a_wrong_call_is_a_try_in_the_daily() {
    let mut game = Harness::new(Launch::Daily(LevelKind::Classic, None));
    game.press("x enter u");
    while !game.screen().contains("was winnable") {
        game.press("space");
    }
    assert!(game.press("c").clipboard.contains("2 tries"), "{}", game.clipboard);
}

#[test]
fn a_call_earns_less_the_more_was_known_and_the_game_says_why() {
    visit(Some(WALLS), "x enter").shows("★★☆").shows("Prove it with Space for ★★★");
    visit(Some(WALLS), "space x enter").shows("★☆☆").shows("You had help");
    let mut crashed = visit(Some(WALLS), "l l");
    crashed.shows("was not winnable").press("x").shows("★☆☆").shows("An earlier ending told you");
}

#[test]
fn help_outlasts_leaving_and_quitting_but_not_the_night() {
    let mut game = visit(Some(ZIGZAG), "");
    game.fly("du").fly(PAR).press("o esc");
    let mut game = game.restart(play(ZIGZAG));
    game.shows("third star waits until tomorrow").fly(PAR).shows("★★☆").press("esc");
    overnight(&mut game).paste(ZIGZAG).hides("Help used").fly(PAR).shows("★★★");
}

#[test]
fn a_flight_that_was_helped_stays_so_until_it_starts_again() {
    let mut game = visit(Some(ZIGZAG), "space j j");
    overnight(&mut game).fly("rruurrdd").shows("★★☆");
    game.press("r").hides("Help used").press("j u u").shows("Moves 0").fly(PAR).shows("★★★");
}

#[test]
fn another_window_or_another_title_washes_nothing_away() {
    let mut game = visit(Some(ZIGZAG), "space");
    game.wait(5.0);
    let renamed = ZIGZAG.replace("Zigzag", "Other");
    game.second_window(play(&renamed)).fly(PAR).shows("★★☆");
}

#[test]
fn every_other_way_to_the_answer_asks_while_a_star_is_at_stake() {
    for key in ["p", ".", "f", "x", "v", "t", "e"] {
        let mut game = visit(Some(ZIGZAG), "");
        game.fly("du").fly(PAR).press(key).shows("Take help?");
        game.press("esc r").hides("Help used").fly(PAR).shows("★★★").press(key).hides("Take help?");
    }
}

#[test]
fn nothing_round_the_board_tells_whether_a_shared_level_can_be_won() {
    let around_the_board = |level: &str, keys| {
        let screen = visit(Some(level), keys).screen();
        let words = screen.chars().filter(|c| c.is_alphabetic());
        String::from_iter(words)
    };
    let mission = |health| DEPOT.replace("health: 3", &format!("health: {health}"));
    let pairs = [
        ["health: 3\n.##.".to_owned(), "health: 2\n.##.".to_owned()],
        ["health: 3\n.##.".to_owned(), "winnable: no\nhealth: 2\n.##.".to_owned()],
        [mission(3), mission(2)],
        ["medium-5".to_owned(), "medium-5-short".to_owned()],
    ];
    for ([can, cannot], keys) in pairs.iter().flat_map(|pair| [(pair, ""), (pair, "?")]) {
        assert_eq!(around_the_board(can, keys), around_the_board(cannot, keys), "{cannot}");
    }
}

#[test]
fn the_first_debrief_offers_little_and_its_help_only_what_applies() {
    let mut game = Harness::new(Launch::Title);
    game.press("enter right");
    while !game.screen().contains("was winnable") {
        game.press("space");
    }
    assert!(
        footer(&game).split("  ").filter(|it| !it.is_empty()).count() <= 5,
        "{}",
        game.screen()
    );
    game.press("?").shows("next level").hides("prove").hides("barriers").hides("ideas");
    visit(Some(DEPOT), "?").shows("next fitting").hides("survey");
    visit(Some(WALLS), "x enter ?").shows("prove a right call");
}
