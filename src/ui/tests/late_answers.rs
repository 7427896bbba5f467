//! Jobs that finish long after they were asked for.

use super::authoring::editing;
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
    game.shows("★★★").shows("┃");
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

/// It needs 6 health, and its optimal route is past the solver's budget.
fn without_par() -> String {
    include_str!("../../../tests/fixtures/crowded/no-par.bay").replace("health: 3", "health: 6")
}

#[test]
fn a_verdict_does_not_wait_for_par_and_no_route_is_called_optimal_without_it() {
    let mut game = Harness::held(play(&without_par()));
    game.finish_job().finish_job().press("x enter").shows("Wrong call").shows("was winnable");
    game.press("u").release_jobs().hides("Par").press("o").shows("any route it finds").press("esc");
    game.press("space space space").shows("a winning way on");
    game.press(&"space ".repeat(500)).shows("Safe across!").shows("★★☆").hides("ptimal");
    game.shows("No par is proved, and the solver found no better route.");
}

#[test]
fn the_editor_gives_the_verdict_first_and_the_route_after() {
    let mut editor = editing("crowded.bay", "rules: mission\nS.E");
    editor.hold_jobs().paste(&without_par()).finish_job().finish_job().press("right");
    editor.shows("Winnable  health 6, needs 6, par …").shows("Looking for the optimal route");
    editor.release_jobs().shows("needs 6, par unknown").shows("too many routes to prove one");
}
