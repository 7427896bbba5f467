//! A reader that stops reading.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use crate::SAFEWALK;

const WINNABLE: &str = "{\"grid\":[[0,1]],\"health\":2}\n";
const UNWINNABLE: &str = "{\"grid\":[[0,1]],\"health\":1}\n";

/// The status of a command whose output nobody ever reads. It must end without a word.
fn status_unread(line: &str, stdin: &str) -> i32 {
    let (reader, closed) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(SAFEWALK);
    command.args(line.split(' ')).stdin(Stdio::piped()).stdout(closed).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{line}");
    output.status.code().unwrap()
}

#[test]
fn a_verdict_that_is_known_sets_the_status() {
    for line in ["solve -", "solve - --json", "verify - r", "check -", "check - --json"] {
        let statuses = [WINNABLE, UNWINNABLE].map(|level| status_unread(line, level));
        assert_eq!(statuses, [0, 1], "{line}");
    }
}

#[test]
fn a_verdict_still_to_come_is_never_taken_for_a_yes() {
    let levels = WINNABLE.repeat(2_000) + UNWINNABLE;
    let lines = ["solve -", "solve - --json", "check -", "check - --json", "convert - --to bay"];
    assert_eq!(lines.map(|line| status_unread(line, &levels)), [141, 141, 1, 1, 0]);
}

#[test]
fn generating_stops_quietly() {
    let mut command = Command::new(SAFEWALK);
    command.args(["generate", "--difficulty", "easy", "--seed", "1", "--count", "1000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
