use safewalk::Direction;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::*;
use crate::game::workshop::Change;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        atomic::create(&folder.path().join(name), text.as_bytes()).unwrap();
    }
    folder
}

fn files_in(folder: &TempDir) -> Vec<(PathBuf, String)> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let file = |path: &Path| {
        Some((path.strip_prefix(folder).ok()?.to_owned(), fs::read_to_string(path).ok()?))
    };
    entries.filter_map(|entry| file(entry.path())).collect()
}

fn plan(folder: &TempDir, at: &str, change: Change) -> Plan {
    survey(folder.path(), Text::default()).plan(at.as_ref(), change).unwrap()
}

const NUMBERS: [(&str, &str); 4] =
    [("1.bay", "."), ("2.bay", ".."), ("4.bay", "no level"), ("5-art/map.png", "picture")];

#[test]
fn a_reorder_that_is_killed_at_any_step_leaves_every_level_in_the_pack() {
    let whole = plan(&folder_with(&NUMBERS), "1.bay", Change::Shift(Direction::Down));
    assert_eq!(whole.steps.len(), 4);
    for taken in 0..=whole.steps.len() {
        let folder = folder_with(&NUMBERS);
        carry_out(folder.path(), &Plan { steps: whole.steps[..taken].into(), ..whole.clone() })
            .unwrap();
        let listed = Listing::of(folder.path()).levels;
        let mut texts =
            Vec::from_iter(listed.iter().flat_map(|file| fs::read_to_string(&file.path)));
        texts.sort();
        assert_eq!(texts, [".", "..", "no level"]);
        assert!(folder.path().join("5-art/map.png").exists());
    }
}

#[test]
fn a_reorder_that_meets_a_new_file_puts_everything_back() {
    let folder = folder_with(&[("1-a.bay", "."), ("2-b.bay", "..")]);
    let plan = plan(&folder, "1-a.bay", Change::Shift(Direction::Down));
    fs::write(folder.path().join("2-a.bay"), "...").unwrap();
    let before = files_in(&folder);
    assert_eq!(carry_out(folder.path(), &plan), Err("2-a.bay is in the way".to_owned()));
    assert_eq!(files_in(&folder), before);
}

#[test]
fn a_title_and_a_deletion_are_undone_to_the_byte() {
    let files =
        [("a/Chapter.txt", "Notes.\ntitle: Old\n"), ("a/1.bay", "; Mine.\n\n..\n"), ("b.bay", "?")];
    let (folder, title) = (folder_with(&files), Change::Rename(Text::new("New")));
    let before = files_in(&folder);
    for (at, change) in
        [("", &title), ("a", &title), ("a/1.bay", &title), ("b.bay", &Change::Delete)]
    {
        let plan = plan(&folder, at, change.clone());
        carry_out(folder.path(), &plan).unwrap();
        assert_ne!(files_in(&folder), before);
        carry_out(folder.path(), &plan.reversed()).unwrap();
        assert_eq!(files_in(&folder), before);
    }
    assert!(!folder.path().join(BIN).exists());
}

#[cfg(unix)]
#[test]
fn a_relative_link_is_reordered_but_not_moved_to_where_it_would_dangle() {
    let folder = folder_with(&[(".lib/x.bay", "."), ("1-a/1.bay", ".."), ("3-b.bay", "...")]);
    std::os::unix::fs::symlink(".lib/x.bay", folder.path().join("2-x.bay")).unwrap();
    let before = files_in(&folder);
    let into_chapter = plan(&folder, "2-x.bay", Change::Shift(Direction::Up));
    assert!(carry_out(folder.path(), &into_chapter).unwrap_err().contains("lead nowhere"));
    assert_eq!(files_in(&folder), before);
    carry_out(folder.path(), &plan(&folder, "2-x.bay", Change::Shift(Direction::Down))).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("3-x.bay")).unwrap(), ".");
}
