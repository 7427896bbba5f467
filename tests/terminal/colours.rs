//! A terminal is sent only what it can show.

use crate::Desk;
use crate::pty::Pty;

/// All that is written for a level and its debrief.
fn output(settings: &[(&str, &str)], flags: &[&str]) -> String {
    let desk = Desk::new();
    let mut command = desk.command(&[&["level.bay"], flags].concat());
    settings.iter().for_each(|(name, value)| command.env(name, value));
    let mut game = Pty::spawn(command, 80, 24);
    game.expect("Moves 0")
        .send("lj")
        .expect("was winnable")
        .send("o")
        .expect("replay")
        .send("q")
        .finish();
    String::from_utf8(game.output).unwrap()
}

/// Whether it has RGB, palette and basic colours.
fn kinds(output: &str) -> [bool; 3] {
    ["8;2;", "8;5;", "\x1b[31"].map(|mark| output.contains(mark))
}

#[test]
fn each_depth_gets_its_own_colours() {
    assert_eq!(kinds(&output(&[], &[])), [true, false, false]);
    assert_eq!(kinds(&output(&[("COLORTERM", "")], &[])), [false, true, false]);
    assert_eq!(kinds(&output(&[("COLORTERM", ""), ("TERM", "linux")], &[])), [false, false, true]);
}

#[test]
fn without_colour_the_board_is_still_there() {
    let output = output(&[("NO_COLOR", "1")], &[]);
    assert_eq!(kinds(&output), [false; 3]);
    assert!(output.contains('▲') && output.contains("EXIT"));
}

#[test]
fn ascii_mode_writes_nothing_else() {
    assert!(output(&[], &["--ascii"]).is_ascii());
}

#[test]
fn vte_is_not_a_vt100() {
    let term = |name| kinds(&output(&[("COLORTERM", ""), ("TERM", name)], &[]));
    assert_eq!([term("vte-256color"), term("vt220")], [[false, true, false], [false; 3]]);
}

#[test]
fn a_terminal_without_utf8_gets_ascii_unless_told_otherwise() {
    for setting in
        [("LC_ALL", "C"), ("LANG", "de_DE.ISO-8859-1"), ("TERM", "linux"), ("TERM", "vt100")]
    {
        assert!(output(&[setting], &[]).is_ascii(), "{setting:?}");
    }
    assert!(!output(&[], &[]).is_ascii());
    assert!(!output(&[("LANG", "C"), ("LC_CTYPE", "en_GB.utf8")], &[]).is_ascii());
    assert!(!output(&[("TERM", "linux")], &["--unicode"]).is_ascii());
}

#[test]
fn unicode_is_remembered_once_it_is_chosen() {
    let desk = Desk::new();
    let open_settings = || {
        let mut game = desk.shell("LC_ALL=C exec \"$0\"");
        game.expect("Settings").click("Settings").expect("Glyphs");
        game
    };
    open_settings().expect("< ASCII >").send("jl").expect("‹ Unicode ›").send("q").finish();
    open_settings().expect("‹ Unicode ›");
}
