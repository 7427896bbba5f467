//! How the files of earlier releases are read. Nothing else knows their shapes.
//!
//! A file is upgraded in memory, and its new version reaches the disk with the next save, as one
//! atomic write. So there is no half-way state, and a folder that cannot be written still opens.
//!
//! To change a format, add an upgrade to its list here and a sample to `tests/fixtures`.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::document::{self, Document, DocumentError, Upgrade};
use crate::game::editor::SavedDraft;
use crate::game::files::Storage;
use crate::game::progress::{Progress, Settings};

impl Document for Settings {
    const UPGRADES: &[Upgrade] = &[];
}

impl Document for SavedDraft {
    const UPGRADES: &[Upgrade] = &[|draft| Ok(with_one_level(draft))];
}

impl Document for Progress {
    const UPGRADES: &[Upgrade] = &[progress_1_to_2];

    /// Version 1 was four files, any of which may be missing or damaged. The other three stay on
    /// disk, and are not read once `progress.json` has a later version.
    fn read(
        storage: &dyn Storage,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Result<Option<Self>, DocumentError> {
        let mut parts = Map::new();
        let mut add_part = |name: &str, json: Value| {
            // Each is tried alone, so that one that is damaged takes no other with it.
            Self::upgraded(1, json!({ name: json }))?;
            parts.insert(name.to_owned(), json);
            Ok(None)
        };
        let parse = |version, json| match version {
            1 => add_part("progress", json),
            _ => Self::upgraded(version, json).map(Some),
        };
        if let Some(whole) = document::read(storage, path, Self::VERSION, notices, parse)?.flatten()
        {
            return Ok(Some(whole));
        }
        for name in ["missions", "expedition", "proofs"] {
            let path = path.with_file_name(format!("{name}.json"));
            document::read(storage, &path, 1, notices, |_, json| add_part(name, json))?;
        }
        let joined = (!parts.is_empty()).then(|| Self::upgraded(1, parts.into()));
        joined.transpose().map_err(|error| DocumentError::Io(path.to_owned(), error.into()))
    }
}

/// The files of version 1, by name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ProgressV1 {
    progress: RulesV1,
    missions: RulesV1,
    expedition: Option<Value>,
    proofs: Option<Value>,
}

/// The progress under one set of rules.
#[derive(Default, Deserialize)]
struct RulesV1 {
    results: Map<String, Value>,
    dailies: Map<String, Value>,
    go_no_go: Option<Value>,
    crossing: Option<Value>,
    parked: Vec<Value>,
    #[serde(default)]
    met: Vec<char>,
}

fn progress_1_to_2(files: Value) -> serde_json::Result<Value> {
    let ProgressV1 { progress: classic, missions, expedition, proofs } =
        serde_json::from_value(files)?;
    let streak = |streak: Option<Value>| streak.unwrap_or(json!({"now": 0, "best": 0}));
    // Where both files had a flight to continue, the classic one was offered.
    let mut to_continue = classic.crossing.into_iter().chain(missions.crossing);
    let current = to_continue.next().map(with_one_level);
    let others = classic.parked.into_iter().chain(missions.parked).chain(to_continue);
    Ok(json!({
        "results": {"classic": classic.results, "mission": missions.results},
        "dailies": {"classic": classic.dailies, "mission": missions.dailies},
        "go_no_go": {"classic": streak(classic.go_no_go), "mission": streak(missions.go_no_go)},
        "flights": {"current": current, "others": Vec::from_iter(others.map(with_one_level))},
        "met": missions.met,
        "proofs": proofs.unwrap_or(json!({"proved": []})),
        "expeditions": expedition.unwrap_or(json!({"runs": [], "best": []})),
    }))
}

/// In version 1, a draft or a flight's log held a level with comments twice: bare as `level`, and
/// whole as `commented`.
fn with_one_level(mut json: Value) -> Value {
    if let Some(log) = json.get_mut("log") {
        *log = with_one_level(log.take());
    } else if let Some(whole) = json.as_object_mut().and_then(|json| json.remove("commented")) {
        json["level"] = whole;
    }
    json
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
