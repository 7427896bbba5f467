//! What is written for a frame, and where it leaves the cursor.

use crate::Desk;
use crate::pty::{Pty, wait_for};

/// The rest of the cursor's row, from the cursor on.
fn at_cursor(game: &mut Pty) -> String {
    let screen = game.whole_frame().parser.screen();
    let (row, column) = screen.cursor_position();
    screen.rows(column, screen.size().1.get() - column).nth(row.into()).unwrap()
}

#[test]
fn the_hidden_cursor_follows_the_drone() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay", "--no-motion"]);
    let mut after = |keys, text| {
        let screen = game.send(keys).expect(text).whole_frame().parser.screen();
        assert!(screen.hide_cursor());
        screen.cursor_position()
    };
    let (start, below, beside) =
        (after("", "Moves 0"), after("jj", "Moves 2"), after("l", "Moves 3"));
    assert!(below.0 > start.0 && below.1 == start.1, "{start:?} {below:?}");
    assert!(beside.0 == below.0 && beside.1 > below.1, "{below:?} {beside:?}");
}

#[test]
fn the_cursor_rests_on_the_selection_and_on_a_dialog_and_shows_in_a_form() {
    let desk = Desk::new();
    let mut game = desk.run(&["--no-motion"]);
    assert!(at_cursor(game.expect("Start")).contains("Start"));

    let mut editor = desk.run(&["edit", "level.bay", "--no-motion"]);
    editor.expect("needs 1").send("c").expect("sw1");
    assert!(at_cursor(&mut editor).starts_with("sw1") && editor.parser.screen().hide_cursor());
    editor.send("\r\r").expect("Ctrl-U").send("\x01!").expect("!Zigzag");
    assert!(at_cursor(&mut editor).starts_with("Zigzag") && !editor.parser.screen().hide_cursor());
}

#[test]
fn only_a_change_is_written_and_it_is_marked_as_one_frame() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay", "--no-motion"]);
    game.expect("Can it be won?").send("j").expect("Moves 1").whole_frame();
    assert!(String::from_utf8_lossy(&game.output).contains("\x1b[?1004h"), "focus is not reported");
    game.output.clear();

    // An unbound key, the focus going and coming, and the mouse passing over. Waiting for the save
    // keeps them from sharing a frame with the next move.
    game.send("%\x1b[O\x1b[I\x1b[<35;9;9M");
    wait_for("the save", || desk.0.path().join("data/progress.json").exists().then_some(()));
    game.send("j").expect("Moves 2").whole_frame();
    let output = String::from_utf8_lossy(&game.output);
    assert!(output.starts_with("\x1b[?2026h"), "{output:?}");
    assert_eq!(["\x1b[?2026h", "\x1b[?2026l"].map(|mark| output.matches(mark).count()), [1, 1]);
}
