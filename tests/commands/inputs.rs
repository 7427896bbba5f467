//! What can be named as an input, and what is said of a bad one.

use serde_json::json;

use crate::{Folder, ZIGZAG, run};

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
fn a_file_name_cannot_command_the_terminal() {
    let name = "pack/a\u{202e}\u{9b}b.bay";
    let folder = Folder::with(&[(name, ZIGZAG)]);
    for line in [
        "check pack",
        "check pack --json",
        &format!("solve {name}"),
        &format!("solve {name} --json"),
    ] {
        let out = folder.run(line, "").out;
        assert!(out.contains("b.bay") && !out.contains(['\u{202e}', '\u{9b}']), "{line}: {out}");
    }
    let file = folder.run("check pack --json", "").column("file");
    assert!(folder.0.path().join(file[0].as_str().unwrap()).is_file());
}

#[test]
fn one_bad_line_is_shown_and_the_rest_still_run() {
    let lines = "{\"grid\":[[0,2]]}\n{\"grid\":[[0,1]],\"health\":2}\n{\"grid\":[[0],[0,1]]}\n";
    for line in ["solve - --json", "convert - --to json"] {
        let ran = run(line, lines);
        assert_eq!((ran.status, ran.column("health")), (2, json!([2])), "{line}");
        assert!(ran.err.contains("<stdin>:1:") && ran.err.contains("<stdin>:3:"), "{}", ran.err);
    }
    assert_eq!(run("solve - --json", lines).column("number"), json!([2]));
}

#[test]
fn what_the_reader_ignores_is_said_and_is_no_fault() {
    for line in ["solve -", "verify - rd", "check -", "convert - --to bay"] {
        let ran = run(line, "0,0,\n1,0,");
        let is_said = ran.err.contains("warning: <stdin>:1:4: the empty cells");
        assert!(ran.status == 0 && is_said, "{line}: {}", ran.err);
    }
}

#[test]
fn a_health_by_another_name_is_refused_unless_the_flag_settles_it() {
    let input = "grid = [[0,1]], hp = 1";
    for line in ["solve -", "verify - r", "check -", "convert - --to bay", "play -", "watch -"] {
        let ran = run(line, input);
        assert!(ran.status == 2 && ran.err.contains("<stdin>:1:17: `hp = 1` may be"), "{line}");
    }
    for line in ["solve -", "verify - r"] {
        assert_eq!([1, 2].map(|n| run(&format!("{line} --health {n}"), input).status), [1, 0]);
    }
    for line in ["play - --health 2", "watch - --health 2"] {
        assert!(run(line, input).err.contains("needs a terminal"), "{line}");
    }
}

#[test]
fn a_code_or_an_id_may_come_in_a_message() {
    let (folder, code) = (Folder::with(&[]), run("convert - --to code", ZIGZAG).out);
    for message in
        ["Ada: CODE", "safewalk play CODE", "Try this (CODE).", "safewalk play easy-1-3x9"]
    {
        let message = message.replace("CODE", code.trim());
        let ran = folder.run_words(&["solve", &message, "--json"], "");
        assert_eq!(ran.column("rows"), json!([3]), "{message}: {}", ran.err);
    }
    let ran = folder.run(&format!("solve pack/{}.bay", code.trim()), "");
    assert!(ran.err.contains("no such file"), "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn a_path_may_be_spelt_as_a_terminal_drops_it() {
    let folder = Folder::with(&[("my pack/a.bay", ZIGZAG)]);
    let url = format!("file://{}/my%20pack/a.bay", folder.0.path().display());
    for path in [r"my\ pack/a.bay", "'my pack/a.bay'", r"my\ pack", &url] {
        let ran = folder.run_words(&["check", path, "--json"], "");
        assert_eq!(ran.column("title"), json!(["Zigzag"]), "{path}: {}", ran.err);
    }
    assert!(
        folder.run(r"solve C:\levels\a.bay", "").err.contains(r"C:\levels\a.bay: no such file")
    );
}
