//! The title screen, and the first minutes behind it.

use safewalk::Rules;

use super::harness::{Harness, ZIGZAG};
use crate::game::levels::campaign;
use crate::ui::Launch;

#[test]
fn the_key_that_opened_a_level_spends_nothing_however_long_it_is_held() {
    for way_in in ["", "down enter", "down down", "up up", "up enter"] {
        let mut game = Harness::new(Launch::Title);
        game.press(way_in).press("space space space");
        let asked = game.screen();
        assert_eq!(game.press("space space space").wait(5.0).press("space").screen(), asked);
        game.press("esc").shows("Health").hides("Help used");
    }
}

#[test]
fn help_is_one_answer_away_and_any_other_key_ends_the_asking() {
    Harness::new(Launch::Title).press("space space enter").shows("Help used: 1");
    Harness::new(Launch::Title).press("space right space").shows("Help used: 1");
    Harness::new(Launch::Title).press("enter space").shows("Help used: 1");
    Harness::new(Launch::Title).press("enter ? space space esc").hides("Help used");
}

#[test]
fn a_held_key_for_the_next_level_skips_none() {
    let mut game = Harness::new(Launch::Title);
    game.press("enter o enter n n n n").shows("Skip this level?");
    game.press("esc").shows(&campaign().entries()[1].name);
}

#[test]
fn continue_goes_on_with_whatever_was_played_last() {
    let mut game = Harness::new(Launch::Title);
    game.paste(ZIGZAG).fly("d").press("esc").click("Expedition").press("enter space enter esc");
    let mut game = game.restart(Launch::Title);
    game.shows("expedition, floor 1/12").press("enter").shows("Spares 2").press("esc");
    game.paste(ZIGZAG)
        .fly("d")
        .press("esc")
        .hides("expedition,")
        .click("Continue")
        .shows("Moves 2");
    game.fly("rrrr").press("esc").shows("expedition,");
    game.click("Campaign").press("enter esc esc").shows("Start").shows("on floor 1/12");
}

#[test]
fn riddles_lead_and_each_mode_remembers_its_own_choice() {
    let mut game = Harness::new(Launch::Title);
    game.press("down down").shows("A riddle is").press("enter").shows("riddle-easy-1").press("esc");
    assert_eq!(game.screen().matches("‹ easy riddle ›").count(), 2);
    game.press("down").click("‹").shows("› Quick play").shows("A classic floor has only fire");
    game.press("up up up enter right");
    let mut game = game.restart(Launch::Title);
    game.shows("‹ expert classic ›").shows("‹ easy riddle ›").click("More").shows("‹ mission ›");
    game.press("esc").shows("› More");
}

#[test]
fn the_one_choice_of_an_earlier_release_goes_to_each_mode() {
    let settings =
        [("data/settings.json", r#"{"version":1,"difficulty":"hard","rules":"classic"}"#)];
    Harness::with_files(&settings, Launch::Title)
        .shows("‹ hard classic ›")
        .shows("‹ easy classic ›");
}

#[test]
fn the_main_road_offers_a_riddle_early_and_waits() {
    let (mut game, mut road) = (Harness::new(Launch::Title), campaign().main_road());
    game.press("enter");
    let last = road.by_ref().take(10).find(|_| game.press("r n").screen().contains("a riddle?"));
    assert_eq!(campaign().entries()[last.unwrap()].key.rules, Rules::Mission);
    game.press("enter").shows("riddle-easy-").press("esc enter");
    game.shows(&campaign().entries()[road.next().unwrap()].name).shows("Health");
}
