//! The real binary through an 80x24 pty, beside a bare ratatui loop: `cargo bench --bench game`.
//!
//! A time runs from writing a key to having read the whole frame that answers it. What the solver
//! has to add comes in a later frame.

mod bare;
#[path = "../common/mod.rs"]
mod common;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/terminal/pty.rs"]
mod pty;
mod usage;
mod workshop;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use common::{arguments, percentile, table};
use pty::Pty;
use safewalk::{Puzzle, Solver, generate_puzzle};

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

fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

/// The safest route but for its last move, which would end the level.
fn flight(level: &Puzzle) -> Vec<Step> {
    let route = Solver::new().solve(&level.map, level.health).unwrap().unwrap().route;
    let keys = route.moves().iter().map(|&direction| ["l", "j", "h", "k"][direction as usize]);
    let steps = (1..route.moves().len()).zip(keys);
    steps.map(|(number, key)| (key.to_owned(), format!("Moves {number} "))).collect()
}

/// A key at the start of a flight, and after 25,000 moves.
fn long_flight(folder: &Path) {
    fs::write(folder.join("open.bay"), format!("{}\n", ".".repeat(30)).repeat(15)).unwrap();
    let mut pty = start(&[SAFEWALK, "open.bay"], "Moves 0", folder);
    let pacing = |from: usize| {
        let steps = (from + 1..=from + 200).zip(["l", "h"].into_iter().cycle());
        Vec::from_iter(steps.map(|(number, key)| (key.to_owned(), format!("Moves {number} "))))
    };
    let (first, ..) = time_steps(&mut pty, &pacing(0));
    for moves in (400..=25_000).step_by(200) {
        pty.send(&"lh".repeat(100)).expect(&format!("Moves {moves} "));
    }
    let (last, ..) = time_steps(&mut pty, &pacing(25_000));
    println!(
        "\nAfter 25,000 moves a key takes {:.1} times as long as at first.",
        last.div_duration_f64(first)
    );
}

fn overview(name: &str, words: &[&str], steps: &[Step], folder: &Path) {
    let mut starts = [(); 21].map(|()| {
        let clock = Instant::now();
        let _pty = start(words, "Moves 0", folder);
        clock.elapsed()
    });
    let mut pty = start(words, "Moves 0", folder);
    let (median, high, bytes) = time_steps(&mut pty, steps);

    pty.read_until(Instant::now() + Duration::from_secs(1));
    let (pid, written) = (pty.child.id(), pty.output.len());
    let before = usage::cpu_time(pid);
    pty.read_until(Instant::now() + IDLE);
    let share = |(after, before): (Duration, Duration)| (after - before).div_duration_f64(IDLE);
    let cpu = usage::cpu_time(pid).zip(before).map(|times| format!("{:.1}%", 100.0 * share(times)));
    let rate = (pty.output.len() - written) as f64 / IDLE.as_secs_f64() / 1e3;
    let memory = usage::peak_megabytes(pid).map(|megabytes| format!("{megabytes:.1} MB"));
    println!(
        "| {name} | {} | {} | {} | {bytes} | {}, {rate:.1} kB/s | {} |",
        millis(percentile(&mut starts, 0.5)),
        millis(median),
        millis(high),
        cpu.unwrap_or_default(),
        memory.unwrap_or_default(),
    );
}

fn heavy_keys(size: &str, folder: &Path) {
    let file = format!("{size}.bay");
    let row = |work: &str, command, opening: &str, steps: &[Step]| {
        let mut pty = start(&[SAFEWALK, command, &file], "? help", folder);
        pty.send(opening);
        pty.read_until(Instant::now() + Duration::from_millis(300));
        let (median, high, _) = time_steps(&mut pty, steps);
        println!("| {work} | {size} | {} | {} |", millis(median), millis(high));
    };
    // A move between hints makes each need a new search, and the time runs to its answer.
    let hints = [("lr", "Restarted"), (" ", "You can still win")].repeat(50);
    let steps = hints.into_iter().map(|(keys, text)| (keys.to_owned(), text.to_owned()));
    row("a move or a fresh hint", "play", "", &Vec::from_iter(steps));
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
    if arguments() == ["workshop"] {
        return workshop::run(folder.path());
    }
    let ids = [
        ("50x50", "expert-8-50x50"),
        ("256x256", "expert-8-256x256"),
        ("6x8", "mission-medium-1"),
        ("7x11", "mission-expert-1"),
    ];
    let [level, _, medium, expert] = ids.map(|(size, id)| {
        let level = generate_puzzle(id.parse().unwrap()).unwrap();
        fs::write(folder.path().join(format!("{size}.bay")), level.to_string()).unwrap();
        level
    });

    let columns = [
        "program",
        "first frame",
        "key, median",
        "key, 99th",
        "bytes a key: median, mean",
        "idle: a core, output",
        "memory",
    ];
    table("Flying a level", &columns);
    let (own_path, steps) = (env::current_exe().unwrap(), flight(&level));
    overview("a 6x8 mission", &[SAFEWALK, "6x8.bay"], &flight(&medium), folder.path());
    overview("a 7x11 mission", &[SAFEWALK, "7x11.bay"], &flight(&expert), folder.path());
    overview("a 50x50 classic level", &[SAFEWALK, "50x50.bay"], &steps, folder.path());
    overview(
        "the same, `--no-motion`",
        &[SAFEWALK, "50x50.bay", "--no-motion"],
        &steps,
        folder.path(),
    );
    overview("bare ratatui loop", &[own_path.to_str().unwrap(), "bare"], &steps, folder.path());

    long_flight(folder.path());

    table("Keys that ask the solver", &["key", "level", "median", "99th percentile"]);
    for size in ["50x50", "256x256"] {
        heavy_keys(size, folder.path());
    }
    workshop::run(folder.path());
}
