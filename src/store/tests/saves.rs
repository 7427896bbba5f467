//! Each way that saving can go wrong.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use safewalk::Rules;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::Disk;
use crate::game::coach::{Score, Stars};
use crate::game::editor::{DraftId, SavedDraft};
use crate::game::files::{Folders, Memory, Storage};
use crate::game::levels::{Fingerprint, LevelKey};
use crate::game::progress::{Change, Setting, Update};
use crate::game::saves::{DataFolder, SaveReport, SavedData};
use crate::game::testing::level;

const WON: Score = Score { stars: Stars::TWO, fastest: true };

fn key(number: u8) -> LevelKey {
    LevelKey { rules: Rules::Classic, fingerprint: Fingerprint::of(&[number]) }
}

pub(super) fn win(data: &mut DataFolder, number: u8) -> SaveReport {
    data.add(Update::Progress(Change::Result(key(number), WON)));
    data.flush(&Disk)
}

pub(super) fn open(data: impl AsRef<Path>) -> (DataFolder, SavedData) {
    DataFolder::open(
        &Disk,
        &Folders { data: data.as_ref().into(), working: PathBuf::new(), home: None },
    )
}

pub(super) fn has_won(data: impl AsRef<Path>, numbers: impl IntoIterator<Item = u8>) -> bool {
    let progress = open(data).1.progress;
    numbers.into_iter().all(|number| progress.score(key(number)) == WON)
}

fn with_progress_file(text: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.json");
    fs::write(&file, text).unwrap();
    (folder, file)
}

#[test]
fn two_games_at_once_lose_no_result() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for numbers in [0..20, 20..40] {
            // However slow the machine, neither gives up waiting for the other.
            let mut data = open(&folder).0;
            data.lock_timeout = Duration::MAX;
            scope.spawn(move || {
                for number in numbers {
                    assert_eq!(win(&mut data, number), SaveReport::default());
                }
            });
        }
    });
    assert!(has_won(&folder, 0..40));
}

#[test]
fn a_damaged_save_is_kept_and_the_player_is_told() {
    let (folder, file) = with_progress_file("{\"version\":1,\"resu");
    let (mut data, saved) = open(&folder);
    assert!(saved.notices[0].contains("progress.damaged-1"), "{:?}", saved.notices);
    assert_eq!(win(&mut data, 1), SaveReport { notices: saved.notices, ..Default::default() });

    // Damage under a running game loses nothing that the game knows.
    fs::write(&file, "junk").unwrap();
    let report = win(&mut data, 2);
    assert!(report.notices[0].contains("progress.damaged-2") && report.failures.is_empty());
    assert!(has_won(&folder, [1, 2]));
    let kept =
        ["damaged-1", "damaged-2"].map(|end| fs::read_to_string(file.with_extension(end)).unwrap());
    assert_eq!(kept, ["{\"version\":1,\"resu", "junk"]);
}

#[test]
fn a_damaged_entry_costs_nothing_else() {
    let whole = fs::read_to_string("tests/fixtures/v2/progress.json").unwrap();
    let json: Value = whole.parse().unwrap();
    for (list, entry) in [
        ("/results/classic", "1886802693159254829"),
        ("/flights/others", "1"),
        ("/expeditions/runs", "0"),
        ("/met", "1"),
    ] {
        let (mut damaged, mut rest) = (json.clone(), json.clone());
        *damaged.pointer_mut(&format!("{list}/{entry}")).unwrap() = json!({"stars": "many"});
        match rest.pointer_mut(list).unwrap() {
            Value::Array(items) => _ = items.remove(entry.parse().unwrap()),
            fields => _ = fields.as_object_mut().unwrap().remove(entry),
        }
        let (folder, file) = with_progress_file(&damaged.to_string());
        let ((mut data, saved), _) = (open(&folder), open(&folder));
        assert!(saved.notices[0].contains("damaged-1") && saved.notices.len() == 1);
        assert_eq!(data.flush(&Disk).failures, [""; 0]);
        let read = |path| fs::read_to_string(path).unwrap().parse::<Value>().unwrap();
        assert_eq!([read(file.with_extension("damaged-1")), read(file.clone())], [damaged, rest]);
        assert!(!file.with_extension("damaged-2").exists() && open(&folder).1.notices.is_empty());
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_the_entries_before_the_cut() {
    let whole = fs::read("tests/fixtures/v2/progress.json").unwrap();
    let open_with = |bytes: &[u8]| {
        let (storage, data) = (Memory::default(), Memory::path(""));
        storage.create(&data.join("progress.json"), bytes).unwrap();
        DataFolder::open(&storage, &Folders { data, working: PathBuf::new(), home: None }).1
    };
    let sizes = Vec::from_iter((0..whole.len()).step_by(7).map(|cut| {
        let saved = open_with(&whole[..cut]);
        assert_eq!(saved.notices.len(), 1);
        let size = json!(saved.progress).to_string().len();
        assert!(size + 500 > cut, "more than an entry is lost at {cut}");
        size
    }));
    assert!(sizes.is_sorted());
    assert_eq!(open_with(&[&whole, &b"\0junk"[..]].concat()).progress, open_with(&whole).progress);
}

#[test]
fn a_damaged_draft_is_set_aside_once_and_a_hidden_file_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join("drafts").join(name);
    for name in ["1.json", "._1.json"] {
        Disk.create(&path(name), b"junk").unwrap();
    }
    assert_eq!([(); 2].map(|()| open(&folder).1.notices.len()), [1, 0]);
    assert!(path("1.damaged-1").exists() && path("._1.json").exists());
}

#[test]
fn a_damaged_setting_costs_no_other() {
    let folder = tempdir().unwrap();
    let text = r#"{"version":1,"theme":"neon","motion":false}"#;
    fs::write(folder.path().join("settings.json"), text).unwrap();
    assert!(!open(&folder).1.settings.motion);
}

#[test]
fn a_file_that_a_newer_game_writes_meanwhile_is_not_overwritten() {
    for newer in [r#"{"version":999}"#, r#"{"version":999,"cut":"sho"#] {
        let folder = tempdir().unwrap();
        let (mut data, file) = (open(&folder).0, folder.path().join("progress.json"));
        win(&mut data, 1);
        fs::write(&file, newer).unwrap();
        assert!(win(&mut data, 2).failures[0].contains("newer Safewalk"));
        assert_eq!(fs::read_to_string(file).unwrap(), newer);
    }
}

#[test]
fn own_keys_are_decoded_as_levels_are() {
    let (folder, text) = (tempdir().unwrap(), "\u{feff}hint = 'ж'");
    let with_keys = |bytes: Vec<u8>| {
        fs::write(folder.path().join("keys.toml"), bytes).unwrap();
        open(&folder).1
    };
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(with_keys(bytes).keys, "hint = 'ж'");
    }
    let saved = with_keys(b"hint = '\xe6'".into());
    assert!(saved.keys.is_empty() && saved.notices[0].contains("save the file as UTF-8"));
}

#[test]
fn a_newer_file_is_never_written_and_does_not_stop_the_others() {
    let newer = r#"{"version":999,"results":"in some later shape"}"#;
    let (folder, file) = with_progress_file(newer);
    let (mut data, saved) = open(&folder);
    assert!(saved.notices[0].contains("newer Safewalk"), "{:?}", saved.notices);
    data.add(Update::Setting(Setting::Motion(false)));
    assert!(win(&mut data, 1).failures[0].contains("newer Safewalk"));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
    assert!(!open(&folder).1.settings.motion);
}

#[test]
fn a_result_that_could_not_be_written_goes_with_the_next() {
    let folder = tempdir().unwrap();
    let (mut data, lock) = (open(&folder).0, folder.path().join("lock"));
    win(&mut data, 1);
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    assert_eq!(win(&mut data, 2).failures.len(), 1);
    fs::remove_dir(&lock).unwrap();
    assert_eq!(win(&mut data, 3), SaveReport::default());
    assert!(has_won(&folder, [1, 2, 3]));
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let folder = tempdir().unwrap();
    let held = fs::File::create(folder.path().join("lock")).unwrap();
    held.lock().unwrap();
    let mut data = open(&folder).0;
    data.lock_timeout = Duration::from_millis(5);
    win(&mut data, 1);
    assert!(has_won(&folder, [1]));
}

#[test]
fn results_are_caught_up_once_the_folder_can_be_written() {
    // A file in the way stops even a user whom permissions do not.
    let (_folder, obstacle) = with_progress_file("");
    let (mut data, _) = open(obstacle.join("data"));
    assert!(win(&mut data, 1).failures[0].starts_with("Cannot save"));

    fs::remove_file(&obstacle).unwrap();
    assert_eq!(data.flush(&Disk), SaveReport::default());
    assert!(has_won(obstacle.join("data"), [1]));
}

#[test]
fn a_live_draft_is_hidden_from_a_second_game_and_written_again_if_it_goes() {
    let folder = tempdir().unwrap();
    let draft = SavedDraft { id: DraftId(7), level: level(".#"), file: None };
    let mut first = open(&folder).0;
    first.drafts.keep(&Disk, draft.clone());
    first.flush(&Disk);
    assert_eq!(open(&folder).1.drafts, []);

    fs::remove_file(folder.path().join("drafts/7.json")).unwrap();
    first.drafts.keep(&Disk, draft.clone());
    first.flush(&Disk);
    drop(first);
    assert_eq!(open(&folder).1.drafts, [draft]);
}
