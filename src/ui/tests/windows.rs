//! Two games at once on one data folder.

use super::harness::{Harness, ZIGZAG, play};
use super::proving::WALLS;
use crate::ui::{Event, Launch};

/// Has another window fly [`ZIGZAG`] on, take a hint, and close.
fn fly_elsewhere(game: &Harness, route: &str) {
    game.second_window(play(ZIGZAG)).fly(route).press("space").wait(1.0);
}

fn with_draft() -> Harness {
    let mut editor = Harness::new(Launch::Title);
    editor.choose("Editor").press("space");
    editor.restart(Launch::Title)
}

#[test]
fn a_window_on_the_title_opens_a_flight_as_another_left_it() {
    let ways: [fn(&mut Harness) -> &mut Harness; 2] =
        [|game| game.click("Continue"), |game| game.paste(ZIGZAG)];
    for open in ways {
        let mut game = Harness::new(play(ZIGZAG));
        game.fly("d").press("esc");
        fly_elsewhere(&game, "dr");
        open(&mut game).shows("Moves 3").shows("Help used: 1");
    }
}

#[test]
fn a_slow_disk_does_not_hold_up_a_level_which_catches_up_later() {
    let mut game = Harness::new(Launch::Title);
    fly_elsewhere(&game, "dd");
    game.hold_writes().paste(ZIGZAG).wait(0.2).shows("Moves 0").release_jobs().shows("Moves 2");
}

#[test]
fn a_window_in_the_picker_does_too() {
    let mut game = Harness::new(Launch::Title);
    game.click("Campaign").second_window(Launch::Title).press("enter").fly("rr").press("space esc");
    game.press("enter").shows("Moves 2").shows("Help used: 1");
}

#[test]
fn a_flight_follows_another_window_when_it_gets_the_keyboard_back() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("d").wait(1.0);
    fly_elsewhere(&game, "dr");
    game.send(Event::Focus(true)).shows("another window").shows("Moves 3");
    game.fly("ruurrdd").shows("★★☆");
}

#[test]
fn an_idle_flight_saves_nothing_over_another_and_one_that_moves_keeps_its_help() {
    for (route, moves) in [("", "Moves 3"), ("d", "Moves 2")] {
        let mut game = Harness::new(play(ZIGZAG));
        game.fly("d").wait(1.0);
        fly_elsewhere(&game, "dr");
        game.fly(route);
        game.restart(play(ZIGZAG)).shows(moves).shows("Help used: 1");
    }
}

#[test]
fn help_in_another_window_costs_a_star_here() {
    let mut game = Harness::new(play(ZIGZAG));
    fly_elsewhere(&game, "d");
    game.fly("dd").wait(1.0).fly("rruurrdd").shows("★★☆");
}

#[test]
fn a_debrief_does_not_forget_a_flight_that_another_window_has_begun() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("ddrruurrdd");
    fly_elsewhere(&game, "d");
    game.send(Event::Focus(true)).shows("★★★").press("esc").click("Continue").shows("Moves 1");
}

#[test]
fn an_idle_proof_does_not_erase_one_that_another_window_has_drawn() {
    let mut game = Harness::new(play(WALLS));
    game.press("x enter space").second_window(play(WALLS)).press("x enter space h space j j esc");
    game.send(Event::Focus(true));
    game.restart(play(WALLS)).press("x enter space").shows("Barriers 1/2");
}

#[test]
fn a_draft_belongs_to_a_window_only_while_its_editor_is_open() {
    let mut game = with_draft();
    let mut other = game.second_window(Launch::Title);
    other.click("Unsaved level").press("enter").shows("needs 2");
    game.click("Unsaved level").hides("never saved").hides("Unsaved level");

    other.press("down space esc");
    let left = other.click("Unsaved level").press("enter").screen();
    other.press("esc");
    game.send(Event::Focus(true)).click("Unsaved level").press("enter");
    assert_eq!(game.screen(), left);
}

#[test]
fn an_offer_of_a_draft_that_has_gone_stale_is_refused() {
    for (elsewhere, key, refusal, is_kept) in [
        ("enter", "enter", "has this draft open", true),
        ("enter", "delete", "has this draft open", true),
        ("enter down space esc", "delete", "edited in another window", true),
        ("delete", "enter", "saved or discarded", false),
    ] {
        let mut game = with_draft();
        let mut other = game.click("Unsaved level").second_window(Launch::Title);
        other.click("Unsaved level").press(elsewhere);
        game.press(key).shows(refusal);
        drop(other);
        assert_eq!(game.restart(Launch::Title).screen().contains("Unsaved level"), is_kept);
    }
}
