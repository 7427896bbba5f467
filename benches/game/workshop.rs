//! Each action of the workshop on a pack of `N-level.bay` files: `cargo bench --bench game workshop`.
//!
//! The first level is selected, so that adding one renames every file.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::common::{percentile, table};
use crate::{SAFEWALK, frame_with, start};

const COUNTS: [usize; 3] = [1_250, 2_500, 10_000];
const ROUNDS: usize = 3;

/// A name, the keys, and the text that shows that it is done. An empty name is not timed.
const ACTIONS: [(&str, &str, &str); 19] = [
    ("duplicate", "y", "Duplicated"),
    ("undo that", "u", "Undone"),
    ("redo that", "U", "Redone"),
    ("move down", "J", "Moved"),
    ("delete", "x", "Deleted"),
    ("", "r", "Rename the level"),
    ("rename", "s\r", "Renamed"),
    ("", "kkkkjN", "New chapter"),
    ("new chapter", "Part\r", "Added Part"),
    ("", "x", "Deleted Part"),
    ("", "kkkkj", "1-level.bay"),
    ("new level", "n", "Editor"),
    ("", "\x1b", "Workshop"),
    ("", "x", "Deleted"),
    ("edit", "e", "Editor"),
    ("", "\x1b", "Workshop"),
    ("play", "\r", "Moves 0"),
    ("", "\x1b", "Workshop"),
    ("share", "c", "Pack code"),
];

/// How long it takes to open the pack, to check it all, and then to do each action.
fn round(count: usize, folder: &Path) -> Vec<Duration> {
    let pack = folder.join("pack");
    _ = fs::remove_dir_all(&pack);
    fs::create_dir(&pack).unwrap();
    for number in 1..=count {
        let row = format!("{number:014b}").replace('0', ".").replace('1', "#");
        let level = format!("title: Level {number}\n\n{}", format!("{row}\n").repeat(8));
        fs::write(pack.join(format!("{number}-level.bay")), level).unwrap();
    }
    let clock = Instant::now();
    let mut pty = start(&[SAFEWALK, "edit", "pack"], "Workshop", folder);
    let mut times = vec![clock.elapsed()];
    frame_with(&mut pty, "0 faults");
    times.push(clock.elapsed());
    for (name, keys, text) in ACTIONS {
        let clock = Instant::now();
        frame_with(pty.send(keys), text);
        times.extend((!name.is_empty()).then(|| clock.elapsed()));
    }
    times
}

pub fn run(folder: &Path) {
    let medians = COUNTS.map(|count| {
        let rounds = [(); ROUNDS].map(|()| round(count, folder));
        let median = |action: usize| percentile(&mut rounds.each_ref().map(|it| it[action]), 0.5);
        Vec::from_iter((0..rounds[0].len()).map(median))
    });
    table("The workshop", &["action", "1,250 levels", "2,500", "10,000", "10,000 over 1,250"]);
    let names = ACTIONS.iter().map(|action| action.0).filter(|name| !name.is_empty());
    for (action, name) in ["open", "open and check all"].into_iter().chain(names).enumerate() {
        let times = medians.each_ref().map(|times| times[action]);
        let cells = times.map(|time| format!("{} ms", time.as_millis())).join(" | ");
        println!("| {name} | {cells} | {:.1} |", times[2].div_duration_f64(times[0]));
    }
}
