//! The commands, as a script sees them.

use std::fs;
use std::io::Read;
use std::process::{self, Stdio};

use assert_cmd::Command;
use serde_json::{Value, json};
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
        let mut command = Command::new(SAFEWALK);
        command.args(line.split(' ')).current_dir(&self.0).env("SAFEWALK_HOME", self.0.path());
        let output = command.env_remove("CLICOLOR_FORCE").write_stdin(stdin).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    fn column(&self, key: &str) -> Value {
        self.out.lines().map(|line| line.parse::<Value>().unwrap()[key].take()).collect()
    }
}

fn run(line: &str, stdin: &str) -> Ran {
    Folder::with(&[]).run(line, stdin)
}

#[test]
fn solve_prints_a_line_of_json_a_puzzle() {
    let ran = run("solve - --json --fastest --front --proof", "[[1,0,0],[0,1,0],[0,0,1]]\n2");
    let expected = concat!(
        r#"{"rows":3,"cols":3,"health":2,"winnable":false,"least_burn":2,"health_needed":3,"#,
        r#""safest":{"burn":2,"moves":4,"route":"rrdD"},"fastest":null,"#,
        r#""front":[{"burn":2,"moves":4}],"barriers":[[[0,0]],[[2,2]]]}"#,
    );
    assert_eq!((ran.status, ran.out.trim(), ran.err.as_str()), (1, expected, ""));
}

#[test]
fn without_a_health_there_is_no_verdict() {
    let ran = run("solve - --json", ".#.");
    assert_eq!((ran.status, ran.column("winnable")), (0, json!([null])));
    let ran = run("solve - --json --health 1", ".#.");
    assert_eq!((ran.status, ran.column("winnable")), (1, json!([false])));
}

#[test]
fn solve_draws_for_people() {
    let ran = run("solve - --fastest --front --proof", "health: 3\n.#...#.\n.#.#.#.\n...#.#.");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn a_grid_too_large_to_draw_is_summarised() {
    let ran = run("solve -", &format!("{}\n", ".".repeat(3_000)).repeat(3));
    assert!(ran.out.contains("too large to draw") && ran.out.len() < 400, "{}", ran.out);
}

#[test]
fn one_bad_file_is_shown_and_the_rest_still_run() {
    let folder = Folder::with(&[("good.bay", ZIGZAG), ("bad.bay", "title: Oops\nhelth: 2\n..\n")]);
    let ran = folder.run("solve bad.bay good.bay missing.bay --json", "");
    assert_eq!((ran.status, ran.column("winnable")), (2, json!([true])));
    insta::assert_snapshot!(ran.err);
}

#[test]
fn an_existing_file_wins_over_an_id() {
    assert_eq!(run("solve easy-1 --json", "").column("rows"), json!([8]));
    let folder = Folder::with(&[("easy-1", "..")]);
    assert_eq!(folder.run("solve easy-1 --json", "").column("rows"), json!([1]));
}

#[test]
fn verify_says_where_a_route_fails() {
    let verify = |route| run(&format!("verify - {route}"), ZIGZAG);
    assert_eq!(["2d2r2u2r2d", "rd", "2d?"].map(|route| verify(route).status), [0, 1, 2]);
    assert_eq!(verify("rd").out, "Not safe: move 2 burns the last health, at (1, 1).\n");
}

#[test]
fn generate_names_its_levels_and_overwrites_nothing() {
    let ran = run("generate --difficulty easy --seed 4 --count 2 --unwinnable --to json", "");
    assert_eq!(ran.column("id"), json!(["easy-4-short", "easy-5-short"]));
    assert_eq!(run("solve - --json", &ran.out).column("winnable"), json!([false, false]));

    let folder = Folder::with(&[("pack/easy-2.bay", ZIGZAG)]);
    let ran = folder.run("generate --difficulty easy --seed 1 --count 3 --out pack", "");
    assert!(ran.status == 2 && ran.err.contains("not overwritten"), "{}", ran.err);
    let grades = folder.run("check pack --json", "").column("title");
    assert_eq!((grades.as_array().unwrap().len(), &grades[1]), (3, &json!("Zigzag")));
}

#[test]
fn check_reports_a_whole_pack_in_one_run() {
    let folder = Folder::with(&[
        ("pack/10.bay", ZIGZAG),
        ("pack/9.bay", ZIGZAG),
        ("pack/traps/meant.bay", "health: 1\nwinnable: no\n.#."),
        ("pack/traps/slip.bay", "health: 1\n.##."),
        ("pack/traps/soft.bay", "health: 99\n.."),
    ]);
    let ran = folder.run("check pack", "");
    insta::assert_snapshot!(format!("{}{}", ran.out, ran.err).replace('\\', "/"));
    assert_eq!(ran.status, 1);
    assert_eq!(folder.run("check pack/9.bay pack/traps/meant.bay", "").status, 0);
    assert_eq!(folder.run("check pack/9.bay -", "..\n.").status, 2);
}

#[test]
fn a_file_name_cannot_command_the_terminal() {
    let name = "pack/a\u{202e}\u{9b}b.bay";
    let folder = Folder::with(&[(name, ZIGZAG)]);
    for line in ["check pack", "check pack --json", &format!("solve {name}")] {
        let out = folder.run(line, "").out;
        assert!(out.contains("b.bay") && !out.contains(['\u{202e}', '\u{9b}']), "{line}: {out}");
    }
    let file = folder.run("check pack --json", "").column("file");
    assert!(folder.0.path().join(file[0].as_str().unwrap()).is_file());
}

#[test]
fn a_level_comes_back_from_every_form() {
    for form in ["bay", "json", "leetcode", "code"] {
        let written = run(&format!("convert - --to {form}"), ZIGZAG).out;
        assert!(
            run("convert - --to bay", &written).out.ends_with("health: 2\n\n.#...\n.#.#.\n...#.\n")
        );
    }
    let code = run("convert - --to code", ZIGZAG).out;
    assert_eq!(run(&format!("verify {} ddrruurrdd", code.trim()), "").status, 0);
}

#[test]
fn the_game_needs_a_terminal() {
    for line in ["play", "daily", "edit", "easy-1"] {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains("safewalk solve"), "{line}: {}", ran.err);
    }
}

#[test]
fn a_likely_slip_gets_advice() {
    for (line, advice) in [("slove x.bay", "did you mean `solve`?"), ("solve [[0]]", "pipe it in")]
    {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains(advice), "{line}: {}", ran.err);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = process::Command::new(SAFEWALK);
    command.args(["generate", "--difficulty", "easy", "--count", "1000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_manual_and_the_completions_know_every_flag() {
    for line in ["man", "completions bash", "completions zsh", "completions fish"] {
        let text = run(line, "").out.replace("\\-", "-");
        assert!(
            ["unwinnable", "no-motion", "proof"].iter().all(|flag| text.contains(flag)),
            "{line}"
        );
    }
}
