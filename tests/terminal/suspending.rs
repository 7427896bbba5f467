//! The game under a shell's job control.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::Desk;
use crate::endings::{assert_continues, assert_restored, fly_two_moves, signal};
use crate::pty::Pty;

/// Starts the game as a job. Once it has stopped, a line typed at the shell runs `then`.
fn as_job(desk: &Desk, then: &str) -> (Pty, Pid) {
    let start = "set -m; sh -c 'echo $$ >pid; exec \"$0\" level.bay' \"$0\"";
    let mut shell = desk.shell(&format!("{start}; echo at the shell; read line; {then}"));
    fly_two_moves(&mut shell);
    let pid = fs::read_to_string(desk.0.path().join("pid")).unwrap();
    (shell, Pid::from_raw(pid.trim().parse().unwrap()).unwrap())
}

#[track_caller]
fn assert_plays_on(shell: &mut Pty) {
    shell.send("\r").expect("Zigzag").send("l").expect("Moves 3");
    assert_eq!(shell.send("q").finish(), 0);
    assert_restored(shell);
}

#[test]
fn control_z_and_fg() {
    for then in ["fg", "bg; fg", "bg; sleep 1; fg"] {
        let desk = Desk::new();
        let (mut shell, _) = as_job(&desk, then);
        assert_restored(shell.send("\x1a").expect("at the shell"));
        assert_plays_on(&mut shell);
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_too() {
    let desk = Desk::new();
    let (mut shell, game) = as_job(&desk, "fg");
    kill_process(game, Signal::TSTP).unwrap();
    assert_restored(shell.expect("at the shell"));
    assert_plays_on(&mut shell);
}

#[test]
fn a_stopped_game_can_be_killed() {
    for stop in [Signal::TSTP, Signal::STOP] {
        let desk = Desk::new();
        // An interactive shell's `kill %1` wakes the job as well, as `bg` does.
        let (mut shell, game) = as_job(&desk, "kill %1; bg; wait %1; echo status $?");
        kill_process(game, stop).unwrap();
        // A game stopped within an escape sequence costs the shell its first letter.
        shell.expect("the shell").send("\n").expect("status 143");
        assert!(!shell.parser.screen().alternate_screen());
        assert_continues(&desk);
    }
}

#[test]
fn work_is_on_disk_before_the_game_stops() {
    let desk = Desk::new();
    let (mut shell, game) = as_job(&desk, "true");
    shell.send("\x1a").expect("at the shell");
    kill_process(game, Signal::KILL).unwrap();
    assert_continues(&desk);
}

#[test]
fn with_no_shell_to_bring_it_back_the_game_goes_on() {
    let desk = Desk::new();
    let mut game = desk.run(&["level.bay"]);
    fly_two_moves(&mut game);
    let entries = |game: &Pty| String::from_utf8_lossy(&game.output).matches("[?1049h").count();
    signal(&game, Signal::TSTP);
    while entries(&game) < 2 {
        assert!(game.read(crate::pty::HANG_TIMEOUT));
    }
    game.send("l").expect("Moves 3");
}
