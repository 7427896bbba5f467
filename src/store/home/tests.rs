//! Each way that saving can go wrong, and the files of each released version.

use std::path::Path;
use std::thread;

use jiff::civil::date;
use safewalk::Difficulty;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::campaign::campaign;
use crate::game::crossing::Crossing;
use crate::game::file::Fingerprint;
use crate::game::progress::Streak;
use crate::game::score::{Score, Stars};
use crate::game::settings::ThemeName;

const WON: Score = Score { stars: Stars::TWO, fastest: true };

fn key(number: u8) -> Fingerprint {
    Fingerprint::of(&[number])
}

fn win(number: u8) -> Change {
    Change::Result(key(number), WON)
}

fn open(folder: &TempDir) -> (Home, Saved) {
    Home::open(folder.path().to_owned())
}

fn with_progress_file(text: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.json");
    fs::write(&file, text).unwrap();
    (folder, file)
}

/// Players have these files, so the fixtures may be added to but never changed.
#[test]
fn version_1_opens_whole() {
    let (fixture, folder) = (Path::new("tests/fixtures/v1"), tempdir().unwrap());
    fs::create_dir(folder.path().join("drafts")).unwrap();
    for name in ["progress.json", "settings.json", "keys.toml", "drafts/15747784882311428478.json"]
    {
        fs::copy(fixture.join(name), folder.path().join(name)).unwrap();
    }
    let (_, Saved { progress, settings, drafts, keys, notices }) = open(&folder);
    assert_eq!(notices, [""; 0]);

    let mut stored: Value =
        fs::read_to_string(fixture.join("progress.json")).unwrap().parse().unwrap();
    stored.as_object_mut().unwrap().remove("version");
    assert_eq!(serde_json::to_value(&progress).unwrap(), stored, "something was not read");
    assert_eq!(progress.score(campaign().entries()[0].key).stars, Stars::THREE);
    assert_eq!(progress.daily(date(2026, 12, 25)), Stars::THREE);
    assert_eq!(progress.go_no_go, Streak { now: 2, best: 5 });
    let crossing = Crossing::resume(progress.crossing.unwrap().log);
    assert_eq!((crossing.cost().moves, crossing.health_left(), crossing.log().help), (7, 1, 2));

    let (theme, difficulty) = (ThemeName::Daylight, Difficulty::Hard);
    assert_eq!(settings, Settings { theme, ascii: true, motion: false, difficulty });
    assert_eq!((&*drafts[0].level.title, drafts[0].file.is_some()), ("Half done", true));
    assert!(keys.contains("hint"));
}

#[test]
fn two_games_at_once_lose_no_result() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for numbers in [0..20, 20..40] {
            let (mut home, _) = open(&folder);
            scope.spawn(move || numbers.for_each(|number| home.record(win(number)).unwrap()));
        }
    });
    let (_, saved) = open(&folder);
    assert!((0..40).all(|number| saved.progress.score(key(number)) == WON));
}

#[test]
fn a_damaged_save_is_kept_and_the_player_is_told() {
    let (folder, file) = with_progress_file("{\"version\":1,\"resu");
    let (mut home, saved) = open(&folder);
    assert!(saved.notices[0].contains("progress.damaged-1"), "{:?}", saved.notices);
    home.record(win(1)).unwrap();

    // Damage under a running game loses nothing that the game knows.
    fs::write(&file, "junk").unwrap();
    assert!(matches!(home.record(win(2)), Err(Trouble::SetAside(_))));
    let (_, saved) = open(&folder);
    assert_eq!([1, 2].map(|number| saved.progress.score(key(number))), [WON; 2]);
    let kept =
        ["damaged-1", "damaged-2"].map(|end| fs::read_to_string(file.with_extension(end)).unwrap());
    assert_eq!(kept, ["{\"version\":1,\"resu", "junk"]);
}

#[test]
fn a_newer_save_is_never_written() {
    let newer = r#"{"version":2,"results":"in some later shape"}"#;
    let (folder, file) = with_progress_file(newer);
    let (mut home, saved) = open(&folder);
    assert!(saved.notices[0].contains("newer Safewalk"), "{:?}", saved.notices);
    assert!(matches!(home.record(win(1)), Err(Trouble::Newer(_))));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_result_that_could_not_be_written_goes_with_the_next() {
    let folder = tempdir().unwrap();
    let (mut home, lock) = (open(&folder).0, folder.path().join("lock"));
    home.record(win(1)).unwrap();
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    assert!(home.record(win(2)).is_err());
    fs::remove_dir(&lock).unwrap();
    home.record(win(3)).unwrap();
    assert_eq!([1, 2, 3].map(|number| open(&folder).1.progress.score(key(number))), [WON; 3]);
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let folder = tempdir().unwrap();
    let held = fs::File::create(folder.path().join("lock")).unwrap();
    held.lock().unwrap();
    open(&folder).0.record(win(1)).unwrap();
    assert_eq!(open(&folder).1.progress.score(key(1)), WON);
}

#[test]
fn results_are_caught_up_once_the_folder_can_be_written() {
    // A file in the way stops even a user whom permissions do not.
    let (_folder, obstacle) = with_progress_file("");
    let (mut home, _) = Home::open(obstacle.join("data"));
    assert!(matches!(home.record(win(1)), Err(Trouble::Unusable(..))));

    fs::remove_file(&obstacle).unwrap();
    home.record(win(2)).unwrap();
    let (_, saved) = Home::open(obstacle.join("data"));
    assert_eq!([1, 2].map(|number| saved.progress.score(key(number))), [WON; 2]);
}
