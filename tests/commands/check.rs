//! `check` on classic levels and packs.

use serde_json::json;

use crate::{Folder, ZIGZAG, run};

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
fn what_cannot_be_read_has_a_line_of_json_too() {
    let folder = Folder::with(&[("pack/1.bay", "helth: 2\n..\n"), ("pack/2.bay", ZIGZAG)]);
    let ran = folder.run("check pack missing.bay --json", "");
    assert_eq!((ran.status, ran.column("winnable")), (2, json!([null, true, null])));
    assert!(folder.0.path().join(ran.column("file")[0].as_str().unwrap()).is_file());
    let faults = json!([
        ["line 1, column 1: unknown key `helth`; did you mean `health`?"],
        [],
        ["no such file, and not an ID (like hard-7) or a share code"]
    ]);
    assert_eq!(ran.column("faults"), faults);
}

#[test]
fn other_files_in_a_pack_are_named_and_are_no_fault() {
    let folder = Folder::with(&[
        ("pack/1.bay", ZIGZAG),
        ("pack/2.txt", ZIGZAG),
        ("pack/README.md", "Have fun."),
        ("pack/.git/config", ""),
    ]);
    let ran = folder.run("check pack", "");
    let expected = "Skipped, as a pack holds only .bay files: pack/2.txt, pack/README.md\n\
        1 level checked: 0 faults, 0 warnings.\n";
    assert_eq!((ran.status, ran.err.replace('\\', "/").as_str()), (0, expected));
}

#[test]
fn the_output_of_an_example_is_its_declared_verdict() {
    for (health, output, status) in [(1, false, 0), (2, false, 1), (1, true, 1), (2, true, 0)] {
        let example = format!("Input: grid = [[0,1],[1,0]], health = {health}\nOutput: {output}");
        assert_eq!(run("check -", &example).status, status, "{example}");
    }
}
