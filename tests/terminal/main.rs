//! The real binary on a pseudo-terminal.

#![cfg(unix)]

mod colours;
mod endings;
mod frames;
mod keys;
mod playing;
mod pty;
mod suspending;

use std::fs;

use portable_pty::CommandBuilder;
use pty::Pty;
use tempfile::TempDir;

const SAFEWALK: &str = env!("CARGO_BIN_EXE_safewalk");

/// The safest route is `ddrruurrdd`, with no burn.
const LEVEL: &str = "title: Zigzag\nhealth: 2\n\n.#...\n.#.#.\n...#.\n";

/// A working folder that holds `level.bay`, and the game's data.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::write(desk.0.path().join("level.bay"), LEVEL).unwrap();
        desk
    }

    fn command(&self, arguments: &[&str]) -> CommandBuilder {
        pty::command(&[&[SAFEWALK], arguments].concat(), self.0.path())
    }

    fn run(&self, arguments: &[&str]) -> Pty {
        Pty::spawn(self.command(arguments), 80, 24)
    }

    /// In `script`, `$0` is the binary.
    fn shell(&self, script: &str) -> Pty {
        Pty::spawn(pty::command(&["sh", "-c", script, SAFEWALK], self.0.path()), 80, 24)
    }
}
