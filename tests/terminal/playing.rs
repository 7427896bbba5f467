//! Whole games, with the bytes that real keys and mice send.

use std::fs;

use crate::Desk;

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

#[test]
fn a_first_run_is_played_to_a_win_and_remembered() {
    let desk = Desk::new();
    let mut game = desk.run(&[]);
    game.expect("Start").send("\r").expect("Lift-off").expect("Health 2/2");
    game.send(&[RIGHT, RIGHT, RIGHT, DOWN, DOWN].concat()).send("ljjdddd");
    game.expect("Safe across!").expect("★★★").expect("This level was winnable");
    assert_eq!(game.send("n").expect("Through the fire").send("q").finish(), 0);
    desk.run(&[]).expect("★ 3/");
}

#[test]
fn a_loss_is_undone_and_won() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay"]);
    game.expect("Health 2/2").send("l").expect("Health 1/2").send("j").expect("Health 0/2");
    game.expect("The drone is lost.").expect("This level was winnable");
    game.send("uu").expect("Health 2/2").send("jjllkklljj").expect("Safe across!");
}

#[test]
fn an_unwinnable_level_shows_its_proof() {
    let desk = Desk::new();
    let mut game = desk.run(&["play", "easy-1-short"]);
    game.expect("Health").send("x").expect("Call it impossible?").send("\r");
    game.expect("Right call!").expect("This level was not winnable");
    game.send("x").expect("Take help?").send("\r").expect("Every route crosses");
}

#[test]
fn a_level_can_come_down_a_pipe() {
    let desk = Desk::new();
    let mut game = desk.shell("cat level.bay | \"$0\" play -");
    assert_eq!(game.expect("Zigzag").send("jj").expect("Moves 2").send("q").finish(), 0);
}

#[test]
fn a_window_too_small_loses_nothing() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay"]);
    game.expect("Moves 0").send("jj").expect("Moves 2");
    game.resize(20, 5).expect("Too small").resize(160, 48).expect("Moves 2");
}

#[test]
fn a_paste_is_a_level_and_not_a_burst_of_keys() {
    let desk = Desk::new();
    let row = ".".repeat(60) + "\r";
    let paste = format!("\x1b[200~title: quick quiz\r{}\x1b[201~", row.repeat(40));
    let mut game = desk.run(&[]);
    game.expect("Start").send(&paste).expect("quick quiz").expect("Moves 0");
    game.send("x").expect("Call it impossible?").send("\r").expect("0 burn, 98 moves");
}

#[test]
fn a_level_is_painted_with_the_mouse_saved_and_copied() {
    let desk = Desk::new();
    let mut editor = desk.run(&["edit", "wall", "--size", "2x3"]);
    editor.expect("needs 1").send("\x1b[<0;41;9M\x1b[<32;41;16M\x1b[<0;41;16m").expect("needs 2");
    editor.send("\x13").expect("Saved wall.bay");
    assert_eq!(fs::read_to_string(desk.0.path().join("wall.bay")).unwrap(), ".#.\n.#.\n");

    editor.send("c").expect("sw1");
    assert!(String::from_utf8_lossy(&editor.output).contains("\x1b]52;c;c3cx"), "not copied");
}
