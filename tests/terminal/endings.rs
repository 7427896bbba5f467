//! However the game ends, it saves, gives the terminal back, and is gone.

use std::fs;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use crate::Desk;
use crate::pty::{self, Pty};

pub fn fly_two_moves(game: &mut Pty) {
    game.expect("Moves 0").send("jj").expect("Moves 2");
    assert!(game.parser.screen().alternate_screen() && is_raw(game));
}

fn is_raw(pty: &Pty) -> bool {
    let modes = pty.master.get_termios().unwrap().local_flags;
    !modes.iter_names().any(|(name, _)| name == "ICANON")
}

pub fn signal(game: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(game.child.id() as i32).unwrap(), signal).unwrap();
}

#[track_caller]
pub fn assert_restored(pty: &Pty) {
    let screen = pty.parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    assert!(!is_raw(pty));
    let output = String::from_utf8_lossy(&pty.output);
    assert!(output.rfind("\x1b[?1004l") > output.rfind("\x1b[?1004h"), "focus is still reported");
}

#[track_caller]
pub fn assert_continues(desk: &Desk) {
    desk.run(&[]).expect("Continue").send("\r").expect("Zigzag").expect("Moves 2");
}

#[track_caller]
fn assert_ends_well(status: u32, end: impl FnOnce(&mut Pty)) -> String {
    let desk = Desk::new();
    let mut command = desk.command(&["level.bay"]);
    command.env("SAFEWALK_TEST_PANIC", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut game = Pty::spawn(command, 80, 24);
    fly_two_moves(&mut game);
    end(&mut game);
    assert_eq!(game.finish(), status);
    assert_restored(&game);
    assert_continues(&desk);
    game.text()
}

#[test]
fn quit_and_control_c() {
    assert_ends_well(0, |game| _ = game.send("q"));
    assert_ends_well(0, |game| _ = game.send("\x03"));
}

#[test]
fn signals() {
    assert_ends_well(143, |game| signal(game, Signal::TERM));
    assert_ends_well(130, |game| signal(game, Signal::INT));
    assert_ends_well(129, |game| signal(game, Signal::HUP));
}

#[test]
fn a_signal_in_a_flood_of_keys() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay"]);
    fly_two_moves(&mut game);
    signal(game.send(&"lu".repeat(30_000)), Signal::TERM);
    assert_eq!(game.finish(), 143);
    assert_restored(&game);
    desk.run(&[]).expect("Continue");
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_leaves_its_message_in_view() {
    let left = assert_ends_well(101, |game| _ = game.send("\x1b[200~panic\x1b[201~"));
    assert!(left.contains("a panic was asked for"), "{left}");
}

#[test]
fn a_closed_window() {
    // In the last, the shell owns the terminal and stays, so the game gets no signal at all.
    for script in [
        "exec \"$0\" level.bay",
        "trap '' HUP; exec \"$0\" level.bay",
        "trap '' HUP; \"$0\" level.bay; exit $?",
    ] {
        let desk = Desk::new();
        let mut game = desk.shell(script);
        fly_two_moves(&mut game);
        assert_eq!(game.hang_up().status(), 129, "{script}");
        assert_continues(&desk);
    }
}

#[test]
fn unsaved_edits_survive_a_signal() {
    let desk = Desk::new();
    let mut editor = desk.run(&["edit", "level.bay"]);
    editor.expect("needs 1").send(" ").expect("needs 2");
    signal(&editor, Signal::TERM);
    assert_eq!(editor.finish(), 143);
    desk.run(&["edit", "level.bay"]).expect("Unsaved work").send("\r").expect("needs 2");
}

#[test]
fn a_dumb_terminal_is_refused_with_advice() {
    let desk = Desk::new();
    let mut game = desk.shell("TERM=dumb \"$0\"");
    assert_eq!(game.expect("needs a terminal").finish(), 2);
}

#[test]
fn a_change_to_a_pack_is_finished_before_the_game_ends_and_a_failure_is_told() {
    for (is_signalled, is_blocked, status) in
        [(false, false, 0), (false, true, 2), (true, false, 143)]
    {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for name in ["pack", "data"] {
            fs::create_dir(path(name)).unwrap();
        }
        fs::write(path("pack/1.bay"), "..").unwrap();
        if is_blocked {
            fs::write(path("pack/.deleted"), "a file in the way").unwrap();
        }
        // The write waits for this lock, which is held until the game has been told to end.
        let lock = fs::File::create(path("data/levels.lock")).unwrap();
        lock.lock().unwrap();
        let words = [env!("CARGO_BIN_EXE_safewalk"), "edit", "pack"];
        let mut game = Pty::spawn(pty::command(&words, folder.path()), 80, 24);
        game.expect("1 level").send("x").expect("Saving");
        if is_signalled {
            signal(&game, Signal::TERM)
        } else {
            _ = game.send("q")
        }
        while game.parser.screen().alternate_screen() {
            assert!(game.read(Duration::from_secs(60)));
        }
        lock.unlock().unwrap();
        assert_eq!(game.finish(), status);
        assert_eq!(game.text().contains("was not changed"), is_blocked);
        assert_eq!(path("pack/.deleted/1.bay.1").exists(), !is_blocked);
    }
}
