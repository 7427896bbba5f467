//! Flies a mission in the real game, in a pty, and writes what it shows to `docs/game.svg`:
//! `cargo build --release && cargo run --release --example picture`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/terminal/pty.rs"]
mod pty;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, Instant};
use std::{env, fs};

use pty::Pty;
use safewalk::{Puzzle, Solver};
use vt100::{Cell, Color, Screen};

const MISSION: &str = "\
rules: mission
title: Slow fuse
note: One beacon at each end of the floor, and a carton in the way.
health: 3

...V~CB
###.~.#
E..R~TS
B..R...
";

const FRAME: Duration = Duration::from_millis(110);

/// The frames before the first move, between two moves, and after the last.
const PAUSES: (usize, usize, usize) = (10, 3, 28);

const COLS: u16 = 80;
const ROWS: u16 = 24;

/// A cell is one unit wide and two high, so a half block is a square.
const UNIT: u16 = 10;

const PAGE: &str = "#0d1117";

/// Box-drawing glyphs are drawn as lines, so that they join in any font.
const ARMS: [(&str, &str); 4] = [("─╭╰", "h.5"), ("─╮╯", "h-.5"), ("│╭╮", "v1"), ("│╰╯", "v-1")];

/// Its ink and its paper.
fn colours(cell: &Cell) -> [String; 2] {
    let [ink, paper] = [cell.fgcolor(), cell.bgcolor()].map(|colour| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => PAGE.to_owned(),
    });
    if cell.inverse() { [paper, ink] } else { [ink, paper] }
}

/// The colours of its upper and lower halves.
fn halves(cell: &Cell) -> [String; 2] {
    let [ink, paper] = colours(cell);
    match cell.contents() {
        "▄" => [paper, ink],
        "█" => [ink.clone(), ink],
        _ => [paper.clone(), paper],
    }
}

fn is_lettered(cell: &Cell) -> bool {
    !matches!(cell.contents(), "" | " " | "▄" | "█")
}

/// What one frame paints over the last. Pixels of one colour share a path, to keep the file small.
#[derive(Default)]
struct Layer {
    /// Runs of pixels: column, row and length.
    pixels: BTreeMap<String, Vec<(u16, u16, u16)>>,
    glyphs: String,
}

impl Layer {
    fn between(before: Option<&Screen>, screen: &Screen) -> Self {
        let mut layer = Self::default();
        for (y, col) in (0..2 * ROWS).flat_map(|y| (0..COLS).map(move |col| (y, col))) {
            let (row, half) = (y / 2, usize::from(y % 2));
            let (cell, old) =
                (screen.cell(row, col).unwrap(), before.and_then(|old| old.cell(row, col)));
            if old == Some(cell) {
                continue;
            }
            let colour = &halves(cell)[half];
            let under = old.map_or(PAGE.to_owned(), |old| halves(old)[half].clone());
            if *colour != under || old.is_some_and(is_lettered) {
                layer.paint(colour, col, y);
            }
            if half == 0 && is_lettered(cell) {
                layer.letter(cell, col, y);
            }
        }
        layer
    }

    fn paint(&mut self, colour: &str, x: u16, y: u16) {
        let runs = self.pixels.entry(colour.to_owned()).or_default();
        match runs.last_mut() {
            Some((left, row, length)) if (*left + *length, *row) == (x, y) => *length += 1,
            _ => runs.push((x, y, 1)),
        }
    }

    fn letter(&mut self, cell: &Cell, x: u16, y: u16) {
        let ([ink, _], glyph) = (colours(cell), cell.contents());
        let arms = ARMS.iter().filter(|(glyphs, _)| glyphs.contains(glyph));
        let lines: String = arms.map(|(_, arm)| format!("M{x}.5 {y}.5{arm}")).collect();
        if lines.is_empty() {
            let glyph = glyph.replace('&', "&amp;").replace('<', "&lt;");
            let weight = if cell.bold() { " class='b'" } else { "" };
            _ = write!(
                self.glyphs,
                "<text x='{x}' y='{}' fill='{ink}'{weight}>{glyph}</text>",
                y + 1
            );
        } else {
            _ = write!(self.glyphs, "<path class='l' stroke='{ink}' d='{lines}'/>");
        }
    }

    fn svg(&self) -> String {
        let mut svg = String::new();
        for (colour, runs) in &self.pixels {
            let runs: String =
                runs.iter().map(|(x, y, length)| format!("M{x} {y}h{length}")).collect();
            _ = write!(svg, "<path stroke='{colour}' d='{runs}'/>");
        }
        svg + &self.glyphs
    }
}

/// The screen at each frame of a flight along the optimal route.
fn film() -> Vec<Screen> {
    let binary = env::current_exe().unwrap().parent().unwrap().with_file_name("safewalk");
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("demo.bay"), MISSION).unwrap();
    let level: Puzzle = MISSION.parse().unwrap();
    let route = Solver::new().solve(&level.map, level.health).unwrap().unwrap().route;

    let mut keys = vec![""; PAUSES.0];
    for &direction in route.moves() {
        keys.push(["l", "j", "h", "k"][direction as usize]);
        keys.extend([""; PAUSES.1 - 1]);
    }
    keys.extend([""; PAUSES.2]);

    let command = pty::command(&[binary.to_str().unwrap(), "demo.bay"], home.path());
    let mut game = Pty::spawn(command, COLS, ROWS);
    game.expect("Moves 0");
    let mut frames = Vec::new();
    for key in keys {
        game.send(key).read_until(Instant::now() + FRAME);
        frames.push(game.whole_frame().parser.screen().clone());
    }
    game.expect("Safe across!");
    frames
}

fn main() {
    let frames = film();
    let (width, height, seconds) =
        (COLS + 2, 2 * ROWS + 2, FRAME.as_secs_f32() * frames.len() as f32);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1 -1.5 {width} {height}' width='{}' \
         font-family='monospace' font-size='1.66' shape-rendering='crispEdges'>\n\
         <style>.b{{font-weight:bold}}.l{{stroke-width:.12}}</style>\n\
         <rect x='-1' y='-1.5' width='{width}' height='{height}' rx='1' fill='{PAGE}'/>\n{}\n",
        width * UNIT,
        Layer::between(None, &frames[0]).svg()
    );
    for (number, pair) in (1..).zip(frames.windows(2)) {
        // A viewer that cannot animate shows only the first frame.
        _ = writeln!(
            svg,
            "<g display='none'><animate attributeName='display' values='none;inline' keyTimes='0;{:.4}' \
             calcMode='discrete' dur='{seconds:.1}s' repeatCount='indefinite'/>{}</g>",
            number as f32 / frames.len() as f32,
            Layer::between(Some(&pair[0]), &pair[1]).svg()
        );
    }
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/game.svg"), svg + "</svg>\n").unwrap();
}
