//! The data folders of each version, in `tests/fixtures`. Players have files like the released
//! ones, so those are never edited.
//!
//! `v1` is from the first release, and `missions-v1` holds the files that the second added.
//! `played-v1` was saved by the second in play, and `v2` is what that becomes. `played-v2` has the
//! fields that only version 2 can fill.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use jiff::civil::date;
use safewalk::{Difficulty, Health, Rules, Tile};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::Disk;
use super::saves::{has_won, open, win};
use crate::game::coach::Stars;
use crate::game::files::{Storage, tree};
use crate::game::flight::Flight;
use crate::game::levels::{LevelKey, campaign};
use crate::game::progress::{Change, Progress, Settings, Streak, ThemeName, Update};
use crate::game::saves::{SaveReport, SavedData};

const VERSION_1_FILES: [&str; 4] =
    ["progress.json", "missions.json", "expedition.json", "proofs.json"];

fn fixture(name: &str) -> PathBuf {
    Path::new("tests/fixtures").join(name)
}

fn copy_of(fixtures: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    for (path, text) in fixtures.iter().flat_map(|name| tree(&Disk, &fixture(name))) {
        let Some(text) = text else { continue };
        Disk.create(&folder.path().join(path), text.as_bytes()).unwrap();
    }
    folder
}

/// Without its version, with the keys of today, and with each level whole.
fn contents(file: PathBuf) -> Value {
    fn keep_comments(json: &mut Value) {
        if let Some(fields) = json.as_object_mut() {
            fields.remove("commented").map(|whole| fields.insert("level".into(), whole));
            fields.values_mut().for_each(keep_comments);
        }
        json.as_array_mut().into_iter().flatten().for_each(keep_comments);
    }
    let mut text = fs::read_to_string(file).unwrap();
    for (old, new) in [
        (r#""origin":{"mode""#, r#""mode":{"kind""#),
        (r#""settled""#, r#""is_counted""#),
        (r#""stays""#, r#""logs""#),
        (r#""steps""#, r#""acts""#),
    ] {
        text = text.replace(old, new);
    }
    let mut json: Value = text.parse().unwrap();
    json.as_object_mut().unwrap().remove("version");
    keep_comments(&mut json);
    json
}

/// Whether `new` is `old` with nothing but keys added. A null holds nothing to keep.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, old)| holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

/// Whether all that the version 1 file at `path` holds is in `progress`.
fn is_in(progress: &Progress, path: PathBuf) -> bool {
    let (name, new) = (path.file_stem().unwrap().to_str().unwrap().to_owned(), json!(progress));
    let old = contents(path);
    let rules = match &*name {
        "expedition" => return holds(&new["expeditions"], &old),
        "proofs" => return new["proofs"] == old,
        "missions" => "mission",
        _ => "classic",
    };
    let is_kept = |flight: &Value| {
        let Value::Array(others) = &new["flights"]["others"] else { panic!("{new}") };
        flight.is_null() || new["flights"]["current"] == *flight || others.contains(flight)
    };
    old.as_object().unwrap().iter().all(|(key, value)| match &**key {
        "crossing" => is_kept(value),
        "parked" => value.as_array().unwrap().iter().all(is_kept),
        "met" => new["met"] == *value,
        key => new[key][rules] == *value,
    })
}

#[test]
fn the_first_release_opens_whole() {
    let (_, SavedData { progress, settings, drafts, keys, notices }) = open(copy_of(&["v1"]));
    assert_eq!(notices, [""; 0]);
    assert!(is_in(&progress, fixture("v1/progress.json")));
    assert_eq!(progress.score(campaign().entries()[0].key).stars, Stars::THREE);
    assert_eq!(progress.daily(Rules::Classic.into(), date(2026, 12, 25)), Stars::THREE);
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
fn of_two_flights_to_continue_the_classic_one_is_offered_and_the_other_is_kept() {
    let progress = open(copy_of(&["v1", "missions-v1"])).1.progress;
    assert_eq!(&*progress.latest().unwrap().log.level.title, "Through the fire");
    let mission = &progress.unfinished(Rules::Mission, |_| true).unwrap().log.level;
    assert!(mission.to_string().starts_with("; a sample\n"));
    let run = progress.expeditions.unfinished(None).unwrap();
    assert_eq!((run.seed(), run.spares()), (21, 2));
}

#[test]
fn a_run_with_parcels_keeps_its_floors_and_its_spares_and_the_best_runs_get_a_score() {
    let level = "rules: mission\nhealth: 1\n\nS#E\n...\n...\n";
    let stay =
        |acts| json!({"floor": {"level": level, "grade": "hard", "parcel": [2, 0]}, "acts": acts});
    let delivered = || stay(json!([{"fly": "ddurru"}]));
    let delivered_after_a_burn = stay(json!([{"fly": "dduu"}, {"spared": "r"}, {"fly": "r"}]));
    let (left_behind, in_flight) = (stay(json!([{"fly": "drru"}])), stay(json!([{"fly": "d"}])));
    let stays = [delivered(), delivered(), delivered_after_a_burn, left_behind, in_flight];
    let best = [("1", 12, 4), ("2", 7, 1)].map(|(seed, cleared, spares)| {
        json!({"seed": seed, "cleared": cleared, "spares": spares, "date": "2026-12-25"})
    });
    let old = json!({"version": 1, "runs": [{"seed": "7", "stays": stays}], "best": best});
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("expedition.json"), old.to_string()).unwrap();

    let SavedData { progress, notices, .. } = open(&folder).1;
    let run = progress.expeditions.unfinished(None).unwrap();
    assert_eq!((run.cleared(), run.spares(), run.score(), notices.len()), (4, 6, 30, 0));
    assert_eq!(run.logs()[4].flight().trail().moves(), 1);
    assert!(progress.expeditions.best().iter().map(|record| record.score).eq([140, 70]));
}

#[test]
fn each_file_of_version_1_opens_whole_whichever_others_are_missing_or_damaged() {
    let wrong_shape = r#"{"version":1,"results":{"x":1},"dailies":{},"parked":[],
        "go_no_go":{"now":0,"best":0},"runs":3,"proved":[[]]}"#;
    for fixtures in [&["v1", "missions-v1"][..], &["played-v1"]] {
        let whole = copy_of(fixtures);
        for (lost, damage) in (0..16).flat_map(|lost| [(lost, None), (lost, Some(wrong_shape))]) {
            let (folder, mut kept) = (copy_of(fixtures), Vec::new());
            for (bit, name) in VERSION_1_FILES.into_iter().enumerate() {
                match damage {
                    _ if lost >> bit & 1 == 0 => kept.push(name),
                    Some(text) => fs::write(folder.path().join(name), text).unwrap(),
                    None => fs::remove_file(folder.path().join(name)).unwrap(),
                }
            }
            let (mut data, before) = open(&folder);
            assert_eq!(before.notices.len(), damage.map_or(0, |_| 4 - kept.len()));
            for name in kept {
                assert!(is_in(&before.progress, whole.path().join(name)), "{name}");
            }
            let (mut expected, change) = (before.progress, Change::Met(Tile::Valve));
            expected.apply(&change);
            data.add(Update::Progress(change));
            assert_eq!(
                data.flush(&Disk),
                SaveReport { notices: before.notices, ..Default::default() }
            );
            assert_eq!(open(&folder).1.progress, expected);
        }
    }
}

#[test]
fn version_1_becomes_version_2_which_opens_whole() {
    let [old, new] = ["played-v1", "v2"].map(|name| open(copy_of(&[name])).1);
    assert_eq!(json!(new.progress), contents(fixture("v2/progress.json")));
    assert_eq!((old.progress, old.settings), (new.progress, new.settings));
    assert_eq!((old.drafts.len(), new.drafts.len()), (2, 2));
    for draft in old.drafts {
        assert!(draft.level.to_string().starts_with("; ") && new.drafts.contains(&draft));
    }
}

#[test]
fn what_only_version_2_holds_opens_whole() {
    let saved = open(copy_of(&["played-v2"])).1;
    assert_eq!(json!(saved.progress), contents(fixture("played-v2/progress.json")));
    assert!(saved.notices.is_empty() && saved.progress.has_route(campaign().entries()[0].key));
}

#[test]
fn an_upgrade_that_is_cut_off_changes_nothing_and_one_that_ends_is_not_done_again() {
    let folder = copy_of(&["played-v1"]);
    let ((mut data, saved), lock) = (open(&folder), folder.path().join("lock"));
    let finished = Change::Finished(LevelKey::of(&saved.progress.latest().unwrap().log.level));
    fs::create_dir(&lock).unwrap();
    let before = tree(&Disk, folder.path());
    data.add(Update::Progress(finished.clone()));
    assert_eq!(data.flush(&Disk).failures.len(), 1);
    assert_eq!(tree(&Disk, folder.path()), before);
    assert!(VERSION_1_FILES.iter().all(|name| is_in(&saved.progress, folder.path().join(name))));

    fs::remove_dir(&lock).unwrap();
    assert_eq!(data.flush(&Disk), SaveReport::default());
    let mut expected = saved.progress;
    expected.apply(&finished);
    assert_eq!(open(&folder).1.progress, expected);
}

#[test]
fn a_file_of_version_1_that_cannot_be_read_yet_is_not_left_behind() {
    let folder = copy_of(&["played-v1"]);
    let missions = folder.path().join("missions.json");
    fs::remove_file(&missions).and_then(|()| fs::create_dir(&missions)).unwrap();
    let mut data = open(&folder).0;
    assert!(win(&mut data, 1).failures[0].contains("missions.json"));

    fs::remove_dir(&missions).unwrap();
    fs::copy(fixture("played-v1/missions.json"), &missions).unwrap();
    assert_eq!(data.flush(&Disk), SaveReport::default());
    assert!(has_won(&folder, [1]) && is_in(&open(&folder).1.progress, missions));
}

#[test]
fn old_files_do_not_take_the_place_of_what_a_running_game_knows() {
    let folder = copy_of(&["played-v1"]);
    let mut data = open(&folder).0;
    win(&mut data, 1);
    fs::write(folder.path().join("progress.json"), "junk").unwrap();
    win(&mut data, 2);
    assert!(has_won(&folder, [1, 2]));
}

#[test]
fn games_that_upgrade_at_once_lose_nothing() {
    let (folder, alone) = (copy_of(&["played-v1"]), copy_of(&["played-v1"]));
    let play = |folder: &TempDir, number| {
        let (mut data, saved) = open(folder);
        data.lock_timeout = Duration::MAX;
        assert_eq!((win(&mut data, number), saved.notices), (SaveReport::default(), Vec::new()));
    };
    thread::scope(|scope| {
        for number in 0..8 {
            let folder = &folder;
            scope.spawn(move || play(folder, number));
            play(&alone, number);
        }
    });
    let [together, alone] = [&folder, &alone].map(|folder| open(folder).1);
    assert_eq!((together.progress, together.drafts.len()), (alone.progress, 2));
}

#[test]
fn of_a_draft_in_both_kinds_of_file_the_later_counts() {
    for (earlier, title) in [("json", "Top up"), ("mission", "Classic")] {
        let folder = copy_of(&["played-v1"]);
        let file = |ending| folder.path().join(format!("drafts/749206050161040922.{ending}"));
        let classic =
            json!({"version": 1, "id": "749206050161040922", "level": "title: Classic\n.."});
        fs::write(file("json"), classic.to_string()).unwrap();
        let earlier = fs::File::options().write(true).open(file(earlier)).unwrap();
        earlier.set_modified(std::time::UNIX_EPOCH).unwrap();
        let drafts = open(&folder).1.drafts;
        assert!(drafts.len() == 2 && drafts.iter().any(|draft| &*draft.level.title == title));
        assert!(!file("mission").exists());
    }
}
