//! The real binary through an 80x24 pty, beside a bare ratatui loop: `cargo bench --bench game`.
//!
//! A time runs from writing a key to having read the whole frame that answers it.

mod bare;
#[path = "../common/mod.rs"]
mod common;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/terminal/pty.rs"]
mod pty;
mod usage;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use common::{arguments, percentile, table};
use pty::Pty;
use safewalk::{Form, Level, generate, safest_route, write_level};

const SAFEWALK: &str = env!("CARGO_BIN_EXE_safewalk");

/// The game ends a frame with a synchronized-update mark, and the bare loop by hiding the cursor.
const FRAME_ENDS: [&[u8]; 2] = [b"\x1b[?2026l", b"\x1b[0m\x1b[?25l"];

const IDLE: Duration = Duration::from_secs(3);

/// Keys, and the text that shows they have been answered.
type Step = (String, String);

fn frame_with(pty: &mut Pty, text: &str) {
    pty.expect(text);
    while !FRAME_ENDS.iter().any(|end| pty.output.ends_with(end)) && pty.read(IDLE) {}
}

fn start(words: &[&str], first_text: &str, folder: &Path) -> Pty {
    _ = fs::remove_dir_all(folder.join("data"));
    let mut pty = Pty::spawn(pty::command(words, folder), 80, 24);
    frame_with(&mut pty, first_text);
    pty
}

/// The median and 99th percentile of a step, and the median and mean bytes written for it.
fn time_steps(pty: &mut Pty, steps: &[Step]) -> (Duration, Duration, String) {
    let step = |(keys, text): &Step| {
        let (start, written) = (Instant::now(), pty.output.len());
        frame_with(pty.send(keys), text);
        (start.elapsed(), pty.output.len() - written)
    };
    let (mut times, mut bytes): (Vec<_>, Vec<_>) = steps.iter().map(step).unzip();
    bytes.sort_unstable();
    let bytes =
        format!("{}, {}", bytes[bytes.len() / 2], bytes.iter().sum::<usize>() / bytes.len());
    (percentile(&mut times, 0.5), percentile(&mut times, 0.99), bytes)
}

/// The safest route but for its last move, which would end the level.
fn flight(level: &Level) -> Vec<Step> {
    let route = safest_route(&level.grid);
    let keys = route.moves().iter().map(|&direction| ["l", "j", "h", "k"][direction as usize]);
    let steps = (1..route.moves().len()).zip(keys);
    steps.map(|(number, key)| (key.to_owned(), format!("Moves {number} "))).collect()
}

fn overview(name: &str, words: &[&str], steps: &[Step], folder: &Path) {
    let mut starts = [(); 21].map(|()| {
        let clock = Instant::now();
        let _pty = start(words, "Moves 0", folder);
        clock.elapsed()
    });
    let mut pty = start(words, "Moves 0", folder);
    let (median, high, bytes) = time_steps(&mut pty, steps);

    while pty.read(Duration::from_secs(1)) {}
    let (pid, written) = (pty.child.id(), pty.output.len());
    let before = usage::cpu_time(pid);
    while pty.read(IDLE) {}
    let idle =
        usage::cpu_time(pid).zip(before).map(|(after, before)| format!("{:.1?}", after - before));
    let memory = usage::peak_megabytes(pid).map(|megabytes| format!("{megabytes:.1} MB"));
    println!(
        "| {name} | {:.1?} | {median:.0?} | {high:.1?} | {bytes} | {}, {} bytes | {} |",
        percentile(&mut starts, 0.5),
        idle.unwrap_or_default(),
        pty.output.len() - written,
        memory.unwrap_or_default(),
    );
}

fn heavy_keys(size: &str, folder: &Path) {
    let file = format!("{size}.bay");
    let row = |work: &str, command, opening: &str, steps: &[Step]| {
        let mut pty = start(&[SAFEWALK, command, &file], "? help", folder);
        pty.send(opening);
        while pty.read(Duration::from_millis(200)) {}
        let (median, high, _) = time_steps(&mut pty, steps);
        println!("| {work} | {size} | {median:.1?} | {high:.1?} |");
    };
    let hints = (1..100).map(|count| (" ".to_owned(), format!("Help used: {count}")));
    row("hint", "play", "", &Vec::from_iter(hints));
    let endings = (0..30).map(|round| match round % 2 {
        0 => ("ux\r".to_owned(), "Wrong call".to_owned()),
        _ => ("uo\r".to_owned(), "You gave up".to_owned()),
    });
    row("opening the debrief", "play", "", &Vec::from_iter(endings));

    // With the pen down, each move paints a bay and asks the solver again.
    let across = (1..50).map(|col| ("l".to_owned(), format!("at (0, {col})")));
    let down = (1..50).map(|row| ("j".to_owned(), format!("at ({row}, 49)")));
    let stroke = Vec::from_iter(across.chain(down));
    for (overlay, keys) in [("route", "2 "), ("barriers", "v2 "), ("leaks", "vv2 ")] {
        row(&format!("editor stroke, showing the {overlay}"), "edit", keys, &stroke);
    }
}

fn main() {
    if arguments() == ["bare"] {
        return bare::run();
    }
    let folder = tempfile::tempdir().unwrap();
    let [level, _] = ["50x50", "256x256"].map(|size| {
        let level = generate(format!("expert-8-{size}").parse().unwrap()).unwrap();
        fs::write(folder.path().join(format!("{size}.bay")), write_level(&level, Form::Bay))
            .unwrap();
        level
    });

    let idle = format!("idle for {IDLE:?}");
    let columns = [
        "program",
        "first frame",
        "key, median",
        "key, 99th",
        "bytes a key: median, mean",
        &idle,
        "memory",
    ];
    table("Flying a 50x50 level", &columns);
    let (own_path, steps) = (env::current_exe().unwrap(), flight(&level));
    overview("safewalk", &[SAFEWALK, "50x50.bay"], &steps, folder.path());
    overview("bare ratatui loop", &[own_path.to_str().unwrap(), "bare"], &steps, folder.path());

    table("Keys that ask the solver", &["key", "level", "median", "99th percentile"]);
    ["50x50", "256x256"].into_iter().for_each(|size| heavy_keys(size, folder.path()));
}
