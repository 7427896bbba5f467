//! Each way that saving can go wrong, and the files of each released version.

use std::path::{Path, PathBuf};
use std::thread;

use jiff::civil::date;
use safewalk::{Difficulty, Health};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::coach::{Score, Stars};
use crate::game::editor::DraftId;
use crate::game::flight::Flight;
use crate::game::levels::{Fingerprint, LevelKey, campaign};
use crate::game::progress::{Streak, ThemeName};
use crate::game::testing::level;

const WON: Score = Score { stars: Stars::TWO, fastest: true };

fn key(number: u8) -> LevelKey {
    LevelKey { rules: Rules::Classic, fingerprint: Fingerprint::of(&[number]) }
}

fn win(home: &mut Home, number: u8) -> Report {
    home.add(Update::Progress(Change::Result(key(number), WON)));
    home.flush()
}

fn open(data: impl AsRef<Path>) -> (Home, Saved) {
    Home::open(&Folders { data: data.as_ref().into(), working: PathBuf::new(), home: None })
}

fn has_won(data: impl AsRef<Path>, numbers: impl IntoIterator<Item = u8>) -> bool {
    let progress = open(data).1.progress;
    numbers.into_iter().all(|number| progress.score(key(number)) == WON)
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
    assert_eq!(serde_json::to_value(&progress.classic).unwrap(), stored, "something was not read");
    assert_eq!(progress.score(campaign().entries()[0].key).stars, Stars::THREE);
    assert_eq!(progress.daily(Rules::Classic, date(2026, 12, 25)), Stars::THREE);
    assert_eq!(progress.go_no_go(Rules::Classic), Streak { now: 2, best: 5 });
    let flight = Flight::resume(progress.latest().unwrap().log.clone(), Health::needed_for(1));
    assert_eq!((flight.trail().moves(), flight.now().health(), flight.log().help), (7, 1, 2));

    let Settings { theme, ascii, motion, difficulty, .. } = settings;
    assert_eq!(
        (theme, ascii, motion, difficulty),
        (ThemeName::Daylight, true, false, Difficulty::Hard)
    );
    assert_eq!((&*drafts[0].level.title, drafts[0].file.is_some()), ("Half done", true));
    assert!(keys.contains("hint"));
}

#[test]
fn version_1_of_missions_expeditions_and_proofs_opens_whole() {
    let (fixture, folder) = (Path::new("tests/fixtures/missions-v1"), tempdir().unwrap());
    let stored = ["missions.json", "expedition.json", "proofs.json"].map(|name| {
        fs::copy(fixture.join(name), folder.path().join(name)).unwrap();
        let mut stored: Value = fs::read_to_string(fixture.join(name)).unwrap().parse().unwrap();
        stored.as_object_mut().unwrap().remove("version");
        stored
    });
    let Progress { missions, expeditions, proofs, .. } = open(&folder).1.progress;
    assert_eq!([json!(missions), json!(expeditions), json!(proofs)], stored);
    assert_eq!(expeditions.unfinished(None).map(|run| (run.seed(), run.spares())), Some((21, 2)));
}

#[test]
fn two_games_at_once_lose_no_result() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for numbers in [0..20, 20..40] {
            // However slow the machine, neither gives up waiting for the other.
            let mut home = Home { patience: Duration::from_secs(600), ..open(&folder).0 };
            scope.spawn(move || {
                for number in numbers {
                    assert_eq!(win(&mut home, number), Report::default());
                }
            });
        }
    });
    assert!(has_won(&folder, 0..40));
}

#[test]
fn a_damaged_save_is_kept_and_the_player_is_told() {
    let (folder, file) = with_progress_file("{\"version\":1,\"resu");
    let (mut home, saved) = open(&folder);
    assert!(saved.notices[0].contains("progress.damaged-1"), "{:?}", saved.notices);
    assert_eq!(win(&mut home, 1), Report::default());

    // Damage under a running game loses nothing that the game knows.
    fs::write(&file, "junk").unwrap();
    let report = win(&mut home, 2);
    assert!(report.notices[0].contains("progress.damaged-2") && report.failures.is_empty());
    assert!(has_won(&folder, [1, 2]));
    let kept =
        ["damaged-1", "damaged-2"].map(|end| fs::read_to_string(file.with_extension(end)).unwrap());
    assert_eq!(kept, ["{\"version\":1,\"resu", "junk"]);
}

#[test]
fn a_newer_file_is_never_written_and_does_not_stop_the_others() {
    let newer = r#"{"version":2,"results":"in some later shape"}"#;
    let (folder, file) = with_progress_file(newer);
    let (mut home, saved) = open(&folder);
    assert!(saved.notices[0].contains("newer Safewalk"), "{:?}", saved.notices);
    home.add(Update::Setting(Setting::Motion(false)));
    assert!(win(&mut home, 1).failures[0].contains("newer Safewalk"));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
    assert!(!open(&folder).1.settings.motion);
}

#[test]
fn a_result_that_could_not_be_written_goes_with_the_next() {
    let folder = tempdir().unwrap();
    let (mut home, lock) = (open(&folder).0, folder.path().join("lock"));
    win(&mut home, 1);
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    assert_eq!(win(&mut home, 2).failures.len(), 1);
    fs::remove_dir(&lock).unwrap();
    assert_eq!(win(&mut home, 3), Report::default());
    assert!(has_won(&folder, [1, 2, 3]));
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let folder = tempdir().unwrap();
    let held = fs::File::create(folder.path().join("lock")).unwrap();
    held.lock().unwrap();
    win(&mut Home { patience: Duration::from_millis(5), ..open(&folder).0 }, 1);
    assert!(has_won(&folder, [1]));
}

#[test]
fn results_are_caught_up_once_the_folder_can_be_written() {
    // A file in the way stops even a user whom permissions do not.
    let (_folder, obstacle) = with_progress_file("");
    let (mut home, _) = open(obstacle.join("data"));
    assert!(win(&mut home, 1).failures[0].starts_with("Cannot save"));

    fs::remove_file(&obstacle).unwrap();
    assert_eq!(home.flush(), Report::default());
    assert!(has_won(obstacle.join("data"), [1]));
}

#[test]
fn a_live_draft_is_hidden_from_a_second_game_and_written_again_if_it_goes() {
    let folder = tempdir().unwrap();
    let draft = KeptDraft { id: DraftId(7), level: level(".#"), file: None };
    let mut first = open(&folder).0;
    first.drafts.keep(draft.clone());
    first.flush();
    assert_eq!(open(&folder).1.drafts, []);

    fs::remove_file(folder.path().join("drafts/7.json")).unwrap();
    first.drafts.keep(draft.clone());
    first.flush();
    drop(first);
    assert_eq!(open(&folder).1.drafts, [draft]);
}
