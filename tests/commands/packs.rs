//! Pack codes, and `convert` with folders.

use std::fs;

use serde_json::json;

use crate::{Folder, ZIGZAG, run};

/// The code of [`NIGHT`], as a player may have stored it.
const CODE: &str = include_str!("../fixtures/pack-code.txt");

const NIGHT: [(&str, &str); 6] = [
    ("chapter.txt", "title: Night work\n"),
    ("1-zigzag.bay", ZIGZAG),
    ("2-cold/chapter.txt", "title: Go / no-go?\n"),
    (
        "2-cold/2.bay",
        "; A trap.\ntitle: ../Café\nauthor: Ada\nnote: Look.\nhealth: 1\nwinnable: no\n\n.#\n#.\n",
    ),
    ("2-cold/10-deep-end/a.bay", "title: Errand\nrules: mission\nhealth: 2\n\nS#B\n.~E\n"),
    ("3-last.bay", "...\n"),
];

#[test]
fn a_stored_code_unpacks_to_the_very_files() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("convert - --to bay --out new", CODE).status, 0);
    for (name, text) in NIGHT {
        assert_eq!(fs::read_to_string(folder.0.path().join("new").join(name)).unwrap(), text);
    }
    let again = folder.run("convert new --to pack", "").out;
    assert_eq!(again, Folder::with(&NIGHT).run("convert . --to pack", "").out);
    assert_eq!(again.lines().count(), 1);
}

#[test]
fn a_code_reads_wrapped_among_words_and_from_anywhere() {
    let rows = Vec::from_iter(CODE.trim().as_bytes().chunks(37).map(String::from_utf8_lossy));
    let quoted = format!("Ada wrote:\n> try {} and tell me\n", rows.join("\r\n> "));
    for text in [CODE.to_owned(), format!("`safewalk play {}`.", CODE.trim()), quoted] {
        let folder = Folder::with(&[("mail.txt", &text)]);
        for input in ["-", "mail.txt", &text] {
            let ran = folder.run_words(&["check", input, "--json"], &text);
            assert_eq!(ran.column("winnable"), json!([true, false, true, true]), "{}", ran.err);
        }
    }
    assert!(run("solve -", &CODE[..CODE.len() - 9]).err.contains("mistyped or cut short"));
    assert!(run("solve -", &format!("{CODE}\n[[0,1]]")).err.contains("one at a time"));
    assert!(run("solve -", &format!("{ZIGZAG}\n{CODE}")).err.contains("one at a time"));
    let mention = run("solve - --json", &format!("; From {CODE}{ZIGZAG}"));
    assert_eq!(mention.column("cols"), json!([5]));
}

#[test]
fn unpacking_overwrites_nothing() {
    let folder = Folder::with(&[("new/1-zigzag.bay", "##"), ("new/3-last.bay", "")]);
    let ran = folder.run("convert - --to bay --out new", CODE);
    assert!(ran.status == 2 && ran.err.matches("not overwritten").count() == 2, "{}", ran.err);
    assert_eq!(fs::read(folder.0.path().join("new/1-zigzag.bay")).unwrap(), b"##");
    assert_eq!(fs::read(folder.0.path().join("new/3-last.bay")).unwrap(), b"");
    assert_eq!(fs::read_dir(folder.0.path().join("new")).unwrap().count(), 2);
}

#[test]
fn another_copy_is_unpacked_whole_or_not_at_all() {
    let titles = |folder: &Folder| folder.run("convert new --to json", "").column("title");
    let [title, zigzag, .., last] = NIGHT;
    let (moved, changed) = (("9-zigzag.bay", ZIGZAG), ("3-last.bay", "title: End\n\n....\n"));
    for files in [&[title, zigzag][..], &[title, moved, last], &[title, zigzag, changed]] {
        let later = Folder::with(files);
        let (folder, code) = (Folder::with(&[]), later.run("convert . --to pack", "").out);
        folder.run("convert - --to bay --out new", CODE);
        assert_eq!(folder.run("convert - --to bay --out new", CODE).status, 0);
        let before = titles(&folder);
        let ran = folder.run("convert - --to bay --out new", &code);
        assert!(ran.status == 2 && ran.err.contains("add --replace"), "{}", ran.err);
        assert_eq!(titles(&folder), before);

        let ran = folder.run("convert - --to bay --out new --replace", &code);
        assert!(ran.status == 0 && ran.err.contains("Removed: "), "{}", ran.err);
        assert_eq!(folder.run("convert new --to pack", "").out, code);
        assert_eq!(folder.run("convert .deleted/new.1 --to json", "").column("title"), before);
    }
}

#[test]
fn replace_leaves_a_folder_of_other_things_alone() {
    let folder = Folder::with(&[("new/mine.bay", "#."), ("new/notes.txt", "Mine.")]);
    let ran = folder.run("convert - --to bay --out new --replace", CODE);
    assert!(ran.status == 2 && ran.err.contains("holds no copy"), "{}", ran.err);
    assert_eq!(fs::read_dir(folder.0.path().join("new")).unwrap().count(), 2);
}

#[test]
fn several_inputs_keep_their_order_and_pack_the_same_again() {
    let folder = Folder::with(&[("z.json", "[[0,0]]"), ("more/a.bay", "..."), ("z.bay", "....")]);
    let code = folder.run("convert z.json more z.bay - --to pack", ZIGZAG).out;
    folder.run("convert - --to bay --out new", &code);
    assert_eq!(folder.run("check new --json", "").column("cols"), json!([2, 3, 4, 5]));
    assert_eq!(folder.run("convert new --to pack", "").out, code);
}

#[test]
fn nothing_in_a_folder_is_left_out_in_silence() {
    let folder = Folder::with(&[("1.bay", "0,1,"), ("2.txt", ZIGZAG)]);
    for form in ["json", "pack"] {
        let said = folder.run(&format!("convert . --to {form}"), "").err;
        assert!(said.contains("the empty cells") && said.contains("2.txt: skipped"), "{said}");
    }
}

#[test]
fn a_pack_code_survives_markdown_and_being_quoted_again() {
    let code = run("generate --difficulty easy --seed 1 --count 9 --to pack", "").out;
    let escaped = code.trim().replace('_', "\\_").replace('-', "\\-");
    assert_ne!(escaped, code.trim());
    let reply = format!("{escaped}\n\nAda wrote:\n> {}\n> {}", &code[..40], &code[40..]);
    assert_eq!(run("convert - --to pack", &reply).out, code);
    let other = run("generate --difficulty easy --seed 1 --to pack", "").out;
    assert!(run("solve -", &(code + &other)).err.contains("one at a time"));
}

#[test]
fn a_chapter_title_in_another_encoding_is_a_fault() {
    let folder = Folder::with(&[("1.bay", ZIGZAG)]);
    std::fs::write(folder.0.path().join("chapter.txt"), b"title: \xd1\xea\xeb").unwrap();
    for line in ["check .", "convert . --to pack"] {
        let ran = folder.run(line, "");
        assert!(ran.status == 2 && ran.err.contains("save the file as UTF-8"), "{}", ran.err);
    }
}

#[test]
fn out_takes_every_form_and_a_bad_file_is_named() {
    let folder = Folder::with(&[("in/1.5.bay", ZIGZAG), ("in/2.bay", "..\n.2")]);
    for (form, file) in
        [("bay", "1.5.bay"), ("json", "1.5.json"), ("code", "1.5.txt"), ("pack", "in.txt")]
    {
        let ran = folder.run(&format!("convert in --to {form} --out {form}"), "");
        assert!(ran.status == 2 && ran.err.contains("2.bay:2:2"), "{}", ran.err);
        assert_eq!(
            folder.run(&format!("solve {form}/{file} --json"), "").column("cols"),
            json!([5])
        );
    }
    assert_eq!(folder.run("convert in --to json", "").column("title"), json!(["Zigzag"]));
    let made = run("generate --difficulty easy --seed 1 --count 2 --to pack", "").out;
    assert_eq!(made, run("convert easy-1 easy-2 --to pack", "").out);
}
