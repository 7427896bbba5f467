//! How the files of earlier releases are read. Nothing else knows their shapes.
//!
//! A file is upgraded in memory, and its new version reaches the disk with the next save, as one
//! atomic write. So there is no half-way state, and a folder that cannot be written still opens.
//!
//! To change a format, add an upgrade to its list here and a sample to `tests/fixtures`.

use std::path::{Path, PathBuf};

use safewalk::Position;
use serde::Deserialize;
use serde_json::{Map, Value, from_value, json};

use super::document::{self, Document, DocumentError, Upgrade};
use crate::game::editor::SavedDraft;
use crate::game::files::Storage;
use crate::game::progress::expedition::{FIRST_SPARES, FLOORS, FloorLog, POINTS_A_SPARE, Prize};
use crate::game::progress::{Progress, Settings};

impl Document for Settings {
    const UPGRADES: &[Upgrade] = &[settings_1_to_2];

    fn blank() -> Option<Self> {
        Some(Self::default())
    }
}

impl Document for SavedDraft {
    const UPGRADES: &[Upgrade] = &[with_new_keys];

    fn blank() -> Option<Self> {
        None
    }
}

impl Document for Progress {
    const UPGRADES: &[Upgrade] = &[progress_1_to_2];

    fn blank() -> Option<Self> {
        Some(Self::default())
    }

    /// Version 1 was four files, any of which may be missing or damaged. The other three stay on
    /// disk, and are not read once `progress.json` has a later version.
    fn read(
        storage: &dyn Storage,
        path: &Path,
        damage: &mut Vec<String>,
    ) -> Result<Option<Self>, DocumentError> {
        let mut files = Map::new();
        let mut add_file = |name: &str, json: Value| {
            // Each is tried alone, to tell which is damaged.
            let (_, is_whole) = Self::decode(1, json!({ name: json }));
            files.insert(name.to_owned(), json);
            (Some(None), is_whole)
        };
        let decode = |version, json| match version {
            1 => add_file("progress", json),
            _ => {
                let (progress, is_whole) = Self::decode(version, json);
                (Some(progress), is_whole)
            }
        };
        if let Some(Some(whole)) = document::read(storage, path, Self::VERSION, damage, decode)? {
            return Ok(Some(whole));
        }
        for name in ["missions", "expedition", "proofs"] {
            let path = path.with_file_name(format!("{name}.json"));
            document::read(storage, &path, 1, damage, |_, json| add_file(name, json))?;
        }
        Ok(if files.is_empty() { None } else { Self::decode(1, files.into()).0 })
    }
}

/// Version 1 had one choice of rules for three modes.
fn settings_1_to_2(mut json: Value) -> Value {
    if let Some(fields) = json.as_object_mut()
        && let Some(rules) = fields.remove("rules")
    {
        fields.extend(["quick", "go_no_go", "daily"].map(|mode| (mode.to_owned(), rules.clone())));
    }
    json
}

/// `files` has the contents of each file of version 1, by name.
fn progress_1_to_2(files: Value) -> Value {
    let files = with_new_keys(files);
    let file = |name, blank| files.get(name).cloned().unwrap_or(blank);
    let blank =
        json!({"results": {}, "dailies": {}, "go_no_go": {"now": 0, "best": 0}, "parked": []});
    let (classic, missions) = (file("progress", blank.clone()), file("missions", blank));
    let by_rules = |key: &str| json!({"classic": classic[key], "mission": missions[key]});
    let list = |json: &Value| json.as_array().cloned().unwrap_or_else(|| vec![json.clone()]);
    // Where both files had a flight to continue, the classic one was offered.
    let to_continue = [classic["crossing"].clone(), missions["crossing"].clone()];
    let mut to_continue = to_continue.into_iter().filter(|flight| !flight.is_null());
    let current = to_continue.next();
    let others = [list(&classic["parked"]), list(&missions["parked"]), to_continue.collect()];
    json!({
        "results": by_rules("results"),
        "dailies": by_rules("dailies"),
        "go_no_go": by_rules("go_no_go"),
        "flights": {"current": current, "others": others.concat()},
        "met": missions.get("met").unwrap_or(&json!([])),
        "proofs": file("proofs", json!({"proved": []})),
        "expeditions": with_prizes(file("expedition", json!({"runs": [], "best": []}))),
    })
}

/// Version 1 had no points, so each of its floors pays as a plain one. It had parcels instead of
/// prizes: a run starts with a spare more for each that it has delivered, or still could.
fn with_prizes(mut logbook: Value) -> Value {
    fn entries(list: Option<&mut Value>) -> impl Iterator<Item = &mut Map<String, Value>> {
        list.and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_object_mut)
    }
    let earns_spare = |log: &mut Map<String, Value>| {
        let floor = log.get_mut("floor")?.as_object_mut()?;
        floor.extend([("ideas".into(), json!([])), ("prize".into(), json!(Prize::PLAIN))]);
        let (row, col) = from_value(floor.remove("parcel")?).ok()?;
        let log: FloorLog = from_value(log.clone().into()).ok()?;
        let is_aboard = log.flight().trail().positions().any(|at| at == Position::new(row, col));
        (log.flight().ending().is_none() || log.is_cleared() && is_aboard).then_some(())
    };
    for run in entries(logbook.get_mut("runs")) {
        let parcels = entries(run.get_mut("logs")).filter_map(earns_spare).count();
        run.insert("first_spares".into(), json!(FIRST_SPARES + parcels));
        run.insert("prefers_unsolved".into(), json!(false));
    }
    for record in entries(logbook.get_mut("best")) {
        let count =
            |key| record.get(key).and_then(|it| u8::deserialize(it).ok()).map_or(0, usize::from);
        let kept = if count("cleared") == FLOORS { count("spares") } else { 0 };
        let score = count("cleared") * Prize::PLAIN.points + kept * POINTS_A_SPARE;
        record.insert("score".into(), json!(score));
    }
    logbook
}

/// `json` with the keys of version 2, at every depth. Version 1 held a level with comments twice:
/// bare as `level`, and whole as `commented`.
fn with_new_keys(json: Value) -> Value {
    let new_key = |key: String| match &*key {
        "commented" => "level".to_owned(),
        "mode" => "kind".to_owned(),
        "origin" => "mode".to_owned(),
        "settled" => "is_counted".to_owned(),
        "stays" => "logs".to_owned(),
        "steps" => "acts".to_owned(),
        _ => key,
    };
    match json {
        Value::Array(items) => items.into_iter().map(with_new_keys).collect(),
        Value::Object(mut fields) => {
            if fields.contains_key("commented") {
                fields.remove("level");
            }
            fields.into_iter().map(|(key, field)| (new_key(key), with_new_keys(field))).collect()
        }
        other => other,
    }
}

/// Version 1 named the draft of a mission `ID.mission`. Renames such a file to `ID.json`, and
/// gives the path to read; `None` if `path` is no such file.
pub fn renamed_draft(storage: &dyn Storage, path: &Path) -> Option<PathBuf> {
    path.extension().filter(|&ending| ending == "mission")?;
    let renamed = path.with_extension("json");
    if storage.rename(path, &renamed).is_err() {
        // A game that was killed as a draft changed its rules left both, and the later one counts.
        let copy = || storage.replace(&renamed, &storage.read(path)?);
        if storage.modified(&renamed) > storage.modified(path) || copy().is_ok() {
            _ = storage.remove(path);
        }
    }
    Some(if storage.exists(&renamed) { renamed } else { path.to_owned() })
}
