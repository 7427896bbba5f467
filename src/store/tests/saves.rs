//! Each way that saving can go wrong.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use safewalk::Rules;
use tempfile::{TempDir, tempdir};

use super::Disk;
use crate::game::coach::{Score, Stars};
use crate::game::editor::{DraftId, SavedDraft};
use crate::game::files::Folders;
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
    assert_eq!(win(&mut data, 1), SaveReport::default());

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
    first.drafts.keep(draft.clone());
    first.flush(&Disk);
    assert_eq!(open(&folder).1.drafts, []);

    fs::remove_file(folder.path().join("drafts/7.json")).unwrap();
    first.drafts.keep(draft.clone());
    first.flush(&Disk);
    drop(first);
    assert_eq!(open(&folder).1.drafts, [draft]);
}
