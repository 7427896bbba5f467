//! Keys as different terminals, layouts and links deliver them. Whatever depends on the pauses
//! between bytes is tested beside the decoder, where time is an argument.

use std::fs;

use crate::Desk;
use crate::pty::Pty;

fn playing(desk: &Desk) -> Pty {
    let mut game = desk.run(&["level.bay"]);
    game.expect("Moves 0");
    game
}

fn in_a_form(desk: &Desk) -> Pty {
    let mut editor = desk.run(&["edit", "level.bay"]);
    editor.expect("needs 1").send("\r").expect("Ctrl-U").send("\x15");
    editor
}

#[test]
fn escape_alone_acts_with_no_key_after_it() {
    let desk = Desk::new();
    playing(&desk).send("\x1b[B").expect("Moves 1").send("\x1b").expect("Quick play");
}

#[test]
fn alt_or_option_with_an_arrow_does_not_leave_the_level() {
    let desk = Desk::new();
    playing(&desk).send("\x1b[1;3C\x1b\x1b[C\x1bf\x1bb\x1b[1;9Djj").expect("Moves 2");
}

#[test]
fn escape_and_a_quick_key_are_both_keys() {
    let desk = Desk::new();
    playing(&desk).send("?").expect("Help").send("\x1bj").expect("Moves 1");
}

#[test]
fn in_a_form_a_chord_moves_by_words_and_never_closes_it() {
    let desk = Desk::new();
    let mut editor = in_a_form(&desk);
    editor.send("one three\x1bb\x1b[1;3D\x1bftwo \x1bx\x1b\r\x05 fourx\x08 пять");
    editor.expect("one two three four пять").expect("Ctrl-U");
}

#[test]
fn a_paste_that_never_ends_gives_the_keys_back() {
    let desk = Desk::new();
    assert_eq!(playing(&desk).send("\x1b[200~..#\r..\x03").finish(), 0);
}

#[test]
fn capitals_other_layouts_and_other_terminals() {
    let desk = Desk::new();
    let mut game = playing(&desk);
    for (keys, moves) in [("о", 1), ("ξ", 2), ("\x08", 1), ("R", 0), ("\x1b[b", 2), ("К", 0)] {
        game.send(keys).expect(&format!("Moves {moves}"));
    }
    assert_eq!(game.send("Q").finish(), 0);
}

#[test]
fn shift_tab_can_be_bound_and_control_m_is_explained() {
    let desk = Desk::new();
    let data = desk.0.path().join("data");
    fs::create_dir(&data).unwrap();
    fs::write(data.join("keys.toml"), "restart = 'shift-tab'\nundo = 'ctrl-m'").unwrap();
    let mut game = desk.run(&["level.bay"]);
    game.expect("`ctrl-m` as Enter").send("\rjj").expect("Moves 2");
    game.send("u").expect("Moves 1").send("\x1b[Z").expect("Moves 0");
}

#[test]
fn control_l_repaints_what_another_program_wrote_over() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay", "--no-motion"]);
    game.expect("Can it be won?").whole_frame().parser.process(b"\x1b[2J\x1b[1;1Hstray");
    game.send("\x0c").expect("Zigzag").expect("help");
    assert!(!game.text().contains("stray"));
}
