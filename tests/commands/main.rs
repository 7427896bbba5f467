//! The commands, as a script sees them.

mod check;
mod inputs;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod judge_source;
mod missions;
mod packs;
mod pipes;
mod routes;
mod solve;
mod usage;
mod writing;

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const SAFEWALK: &str = env!("CARGO_BIN_EXE_safewalk");

const ZIGZAG: &str = "title: Zigzag\nhealth: 2\n\n.#...\n.#.#.\n...#.\n";

struct Folder(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, line: &str, stdin: &str) -> Ran {
        self.run_words(&Vec::from_iter(line.split(' ')), stdin)
    }

    fn run_words(&self, words: &[&str], stdin: &str) -> Ran {
        Ran::of(self.command(words).write_stdin(stdin))
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(SAFEWALK);
        command.args(words).current_dir(&self.0).env("SAFEWALK_HOME", self.0.path());
        command.env_remove("CLICOLOR_FORCE");
        command
    }
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn column(&self, key: &str) -> Value {
        self.out.lines().map(|line| line.parse::<Value>().unwrap()[key].take()).collect()
    }
}

fn run(line: &str, stdin: &str) -> Ran {
    Folder::with(&[]).run(line, stdin)
}
