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
        game.expect("More").click("More").expect("Settings").click("Settings").expect("Glyphs");
        game
    };
    open_settings().expect("< ASCII >").send("jl").expect("‹ Unicode ›").send("q").finish();
    open_settings().expect("‹ Unicode ›");
}

#[test]
fn the_flag_overrules_the_environment() {
    let chosen = |depth| kinds(&output(&[("NO_COLOR", "1")], &["--colours", depth]));
    assert_eq!(chosen("rgb"), [true, false, false]);
    assert_eq!(chosen("256"), [false, true, false]);
    assert_eq!(chosen("16"), [false, false, true]);
    assert_eq!(kinds(&output(&[], &["--colours", "none"])), [false; 3]);
}

#[test]
fn the_setting_shows_at_once_and_is_remembered() {
    let desk = Desk::new();
    let mut game = desk.run(&[]);
    game.expect("More")
        .click("More")
        .expect("Settings")
        .click("Settings")
        .expect("‹ auto ›")
        .send("jjll")
        .expect("‹ 256 ›");
    game.whole_frame().output.clear();
    game.send("l").expect("‹ 16 ›").send("q").finish();
    assert_eq!(kinds(&String::from_utf8_lossy(&game.output)), [false, false, true]);
    let mut game = desk.run(&[]);
    game.expect("Quick play").send("q").finish();
    assert_eq!(kinds(&String::from_utf8_lossy(&game.output)), [false, false, true]);
}

#[test]
fn a_terminal_that_draws_glyphs_wide_gets_ascii() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay"]);
    game.expect("Moves 0").whole_frame();
    assert!(String::from_utf8_lossy(&game.output).contains("\x1b[6n"));
    game.send("\x1b[2;5Rj").expect("Moves 1").whole_frame();
    assert!(!game.text().is_ascii());
    game.send("\x1b[2;9Rj").expect("Moves 2").whole_frame();
    assert!(game.text().is_ascii(), "{}", game.text());
}

#[test]
fn a_zero_does_not_force_colour_on_a_command() {
    for (value, is_coloured) in [("0", false), ("1", true)] {
        let script = format!(
            "(export CLICOLOR_FORCE={value}; \"$0\" solve level.bay no; \"$0\" -h) 2>&1 | cat"
        );
        let desk = Desk::new();
        let mut shell = desk.shell(&script);
        shell.finish();
        assert_eq!(shell.output.contains(&0x1b), is_coloured, "{value}");
    }
}
