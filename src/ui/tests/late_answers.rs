//! Jobs that finish long after they were asked for.

use super::harness::{Harness, ZIGZAG, play};
use crate::ui::Launch;

#[test]
fn a_hint_for_a_bay_that_was_left_is_dropped() {
    let mut game = Harness::new(play(ZIGZAG));
    game.hold_jobs().press("space").fly("dd").shows("Moves 2").press("space");
    game.finish_job().hides("You can still win").finish_job().shows("Go right.");
}

#[test]
fn hints_pressed_before_the_answer_all_count() {
    let mut game = Harness::new(play(ZIGZAG));
    game.hold_jobs().press("space space space space").shows("Moves 0");
    game.release_jobs().shows("Moves 1").shows("the safest way on");
}

#[test]
fn a_level_can_be_won_before_the_solver_has_spoken() {
    let mut game = Harness::new(Launch::Title);
    game.hold_jobs().paste(ZIGZAG).finish_job().finish_job().hides("Par");
    game.fly("ddrruurrdd").shows("Safe across!").hides("★").press("o").release_jobs();
    game.shows("★★★").shows("║");
}

#[test]
fn the_review_of_an_ending_that_was_undone_is_dropped() {
    let mut game = Harness::new(play(ZIGZAG));
    game.hold_jobs().fly("rd").shows("The drone is lost.").press("r");
    game.fly("ddrruurrdd").release_jobs().shows("Perfect").hides("!!");
}

#[test]
fn the_editor_shows_only_the_verdict_on_its_latest_stroke() {
    let mut editor = Harness::new(Launch::Title);
    editor.paste("...").press("e enter").shows("needs 1");
    editor.hold_jobs().press("space l space").shows("at (0, 1)");
    editor.finish_job().hides("needs 2").release_jobs().shows("needs 3");
}

#[test]
fn keys_typed_ahead_of_a_level_reach_it() {
    let mut game = Harness::new(Launch::Title);
    game.hold_jobs().press("enter").fly("rr");
    assert!(!game.app.is_worth_drawing());
    game.release_jobs().shows("Moves 2");
}

#[test]
fn a_long_wait_is_shown_and_can_be_called_off() {
    let mut game = Harness::new(Launch::Title);
    game.hold_jobs().click("Quick play").wait(0.5).shows("Preparing").press("esc");
    game.release_jobs().hides("Preparing").hides("Health").shows("Quick play");
}

#[test]
fn a_mission_named_on_the_command_line_is_made_behind_the_waiting_line() {
    let mut game = Harness::held(Launch::Id("mission-easy-7".parse().unwrap()));
    game.wait(0.5).shows("Preparing").release_jobs().shows("mission-easy-7").shows("Health");
}
