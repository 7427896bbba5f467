use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::files::{Listing, Memory, bundles, tree};

fn shelf() -> PathBuf {
    Memory::path("levels")
}

/// A level that no other `width` or `version` gives.
fn level(width: usize, version: usize) -> String {
    format!("title: Floor {width}\nhealth: {version}\n\n{}\n", ".".repeat(width + 1))
}

fn pack(title: &str, levels: impl IntoIterator<Item = String>) -> Bundle {
    let files = Memory::with(&[]);
    for (number, text) in (1..).zip(levels) {
        files.create(&Memory::path(format!("{number}-floor.bay")), text.as_bytes()).unwrap();
    }
    let listing = Listing::of(&files, &Memory::path(""));
    bundles::gather(&files, &listing, &mut Vec::new(), |_| ()).titled(title)
}

fn night(levels: &[(usize, usize)]) -> Bundle {
    pack("Night", levels.iter().map(|&(width, version)| level(width, version)))
}

fn texts(files: &Memory, folder: &Path) -> BTreeMap<PathBuf, String> {
    let all = tree(files, folder).into_iter().filter(|(path, _)| !is_hidden(path));
    all.filter_map(|(path, text)| Some((path, text?))).collect()
}

#[test]
fn a_pack_is_known_again_however_it_has_changed() {
    let files = &Memory::with(&[]);
    let folder = keep(files, &shelf(), &night(&[(1, 1), (2, 1), (3, 1)])).unwrap();
    replace(files, &folder, &night(&[(1, 1), (2, 1), (3, 2)])).unwrap();
    for (bundle, kinship) in [
        (night(&[(1, 1), (2, 1), (3, 2)]), Some(Kinship::Same)),
        (night(&[(1, 1), (2, 1), (3, 1)]), Some(Kinship::Older)),
        (night(&[(3, 5), (9, 1)]), Some(Kinship::OtherCopy)),
        (night(&[(1, 1), (2, 1), (4, 1)]).titled("Day"), Some(Kinship::OtherCopy)),
        (night(&[(7, 1)]), Some(Kinship::Namesake)),
        (night(&[(1, 1), (7, 1), (8, 1)]).titled("Day"), None),
    ] {
        assert_eq!(find(files, &shelf(), &bundle).map(|it| it.kinship), kinship, "{bundle:?}");
    }
}

#[test]
fn it_says_what_has_changed_and_what_becomes_of_edits() {
    let files = &Memory::with(&[]);
    let folder = keep(files, &shelf(), &night(&[(1, 1), (2, 1), (3, 1), (4, 1)])).unwrap();
    files.replace(&folder.join("1-floor.bay"), level(1, 7).as_bytes()).unwrap();
    files.replace(&folder.join("2-floor.bay"), level(2, 7).as_bytes()).unwrap();
    let found = find(files, &shelf(), &night(&[(5, 1), (1, 1), (2, 2), (4, 1)])).unwrap();
    assert_eq!(found.changes, ["New: Floor 5.", "Changed: Floor 2.", "Removed: Floor 3."]);
    let both = "The author changed or removed these, so yours stay on the side road \"From your copy\": Floor 2.";
    assert_eq!(found.own_work, ["Your edits stay: Floor 1.", both]);
}

#[test]
fn whatever_both_have_done_no_edit_is_lost_and_undo_brings_every_file_back() {
    for seed in 0..200 {
        let (mut rng, files) = (Xoshiro256PlusPlus::seed_from_u64(seed), &Memory::with(&[]));
        let folder = keep(files, &shelf(), &pack("Night", (1..=5).map(|it| level(it, 1)))).unwrap();
        if seed % 4 == 0 {
            files.remove(&folder.join(record::FILE)).unwrap();
        }
        let mut own = vec!["Notes.".to_owned()];
        files.create(&folder.join("art/notes.md"), b"Notes.").unwrap();
        for width in (1..=7).filter(|_| rng.random_bool(0.3)) {
            own.push(level(width, 7));
            let file = folder.join(format!("{width}-floor.bay"));
            files.replace(&file, level(width, 7).as_bytes()).unwrap();
        }
        let widths = Vec::from_iter((1..=8).filter(|&it| it == 8 || rng.random_bool(0.7)));
        let theirs = Vec::from_iter(widths.iter().map(|&it| (it, rng.random_range(1..=2))));

        let before = texts(files, &folder);
        replace(files, &folder, &night(&theirs)).unwrap();
        let after = Vec::from_iter(texts(files, &folder).into_values());
        let changed = theirs.iter().filter(|it| it.1 == 2).map(|&(width, it)| level(width, it));
        assert!(own.into_iter().chain(changed).all(|text| after.contains(&text)), "{seed}");
        let mut gone = (1..=5).filter(|&it| !theirs.contains(&(it, 1))).map(|it| level(it, 1));
        assert!(seed % 4 == 0 || gone.all(|text| !after.contains(&text)), "{seed}");

        assert_eq!(undo(files, &folder).unwrap(), None);
        assert_eq!(texts(files, &folder), before, "{seed}");
        assert_eq!(packs_in(files, &shelf()), [folder]);
    }
}

#[test]
fn an_undo_keeps_what_was_edited_since() {
    let files = &Memory::with(&[]);
    let folder = keep(files, &shelf(), &night(&[(1, 1)])).unwrap();
    replace(files, &folder, &night(&[(1, 2)])).unwrap();
    files.replace(&folder.join("1-floor.bay"), level(1, 7).as_bytes()).unwrap();
    assert_eq!(undo(files, &folder).unwrap().as_deref(), Some("Night (2)"));
    let read = |pack: &PathBuf| files.read(&pack.join("1-floor.bay")).unwrap();
    let kept = Vec::from_iter(packs_in(files, &shelf()).iter().map(read));
    assert_eq!(kept, [level(1, 1), level(1, 7)].map(String::into_bytes));
}

#[test]
fn an_own_level_follows_a_chapter_that_the_author_has_renamed() {
    let with_chapter = |name: &str| {
        let files = Memory::with(&[]);
        files.create(&Memory::path(name).join("1-floor.bay"), level(1, 1).as_bytes()).unwrap();
        let listing = Listing::of(&files, &Memory::path(""));
        bundles::gather(&files, &listing, &mut Vec::new(), |_| ()).titled("Night")
    };
    let files = &Memory::with(&[]);
    let folder = keep(files, &shelf(), &with_chapter("2-deep")).unwrap();
    files.create(&folder.join("2-deep/9-mine.bay"), level(5, 1).as_bytes()).unwrap();
    replace(files, &folder, &with_chapter("2-abyss")).unwrap();
    assert!(files.exists(&folder.join("2-abyss/9-mine.bay")), "{:?}", texts(files, &folder));
}

#[test]
fn a_stored_record_still_tells_an_edit_from_an_update() {
    let files = &Memory::with(&[]);
    let folder = keep(files, &shelf(), &night(&[(1, 1), (2, 1)])).unwrap();
    replace(files, &folder, &night(&[(1, 1), (2, 2)])).unwrap();
    let written = String::from_utf8(files.read(&folder.join(record::FILE)).unwrap()).unwrap();
    assert_eq!(written, include_str!("../../../tests/fixtures/received-v1.json"));
}
