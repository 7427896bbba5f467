//! Plays the real game in a pty and writes what it shows to `docs/game.svg`:
//! `cargo build --release && cargo run --release --example picture`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/terminal/pty.rs"]
mod pty;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;
use std::{env, fs};

use pty::Pty;
use vt100::{Cell, Color, Screen};

const LEVEL: &str = "hard-11";

/// A flight that goes wrong, then the optimal route. Each key has the seconds before it.
const SCRIPT: [(&str, f32); 2] = [("ljjlllklkllljjllllllllllllljjjjjjjjj", 0.16), ("o", 1.6)];

/// How long the first and the last frame are shown.
const HOLD: (f32, f32) = (1.2, 5.0);

const COLS: u16 = 80;
const ROWS: u16 = 24;
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

/// Box-drawing glyphs are drawn as lines, so that they join in any font.
const ARMS: [(&str, &str); 4] = [
    ("─╭╰├┬┴┼═╔╚╠╦╩╬", "h5.5"),
    ("─╮╯┤┬┴┼═╗╝╣╦╩╬", "h-5.5"),
    ("│╭╮├┤┬┼║╔╗╠╣╦╬", "v10.5"),
    ("│╰╯├┤┴┼║╚╝╠╣╩╬", "v-10.5"),
];

fn colours(cell: &Cell) -> (String, String) {
    let [ink, paper] = [cell.fgcolor(), cell.bgcolor()].map(|colour| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => "#0d1117".to_owned(),
    });
    if cell.inverse() { (paper, ink) } else { (ink, paper) }
}

/// Shapes of one kind and colour share an element, which keeps the file small.
#[derive(Default)]
struct Layer {
    paths: BTreeMap<(u8, String), String>,
    /// Each with its place and its style.
    words: Vec<(u16, u16, String, String)>,
}

impl Layer {
    fn add(&mut self, cell: &Cell, x: u16, y: u16) {
        let ((ink, paper), glyph) = (colours(cell), cell.contents());
        let mut path = |depth, style: String, shape: String| {
            *self.paths.entry((depth, style)).or_default() += &shape;
        };
        let block = |top: u16| format!("M{x} {}h{WIDTH}V{}H{x}", y + top, y + HEIGHT);
        let (centre, fill) =
            (format!("M{} {}", x + WIDTH / 2, y + HEIGHT / 2), format!("fill='{ink}'"));
        path(0, format!("fill='{paper}'"), block(0));
        match glyph {
            "" | " " => {}
            "█" => path(1, fill, block(0)),
            "▁" => path(1, fill, block(HEIGHT - 3)),
            "░" => {
                path(1, fill, block(0));
                path(2, "fill='url(#soot)'".to_owned(), block(0));
            }
            "·" => path(1, format!("stroke='{ink}' stroke-width='2'"), centre + "h2"),
            _ if ARMS.iter().any(|(glyphs, _)| glyphs.contains(glyph)) => {
                let width = if ("═"..="╬").contains(&glyph) { 4 } else { 2 };
                for (_, arm) in ARMS.iter().filter(|(glyphs, _)| glyphs.contains(glyph)) {
                    path(
                        2,
                        format!("stroke='{ink}' stroke-width='{width}'"),
                        format!("{centre}{arm}"),
                    );
                }
            }
            _ => {
                let style = fill + if cell.bold() { " font-weight='bold'" } else { "" };
                match self.words.last_mut() {
                    Some((left, top, own, word))
                        if (*left + word.chars().count() as u16 * WIDTH, *top, &*own)
                            == (x, y, &style) =>
                    {
                        word.push_str(glyph)
                    }
                    _ => self.words.push((x, y, style, glyph.to_owned())),
                }
            }
        }
    }

    /// What `screen` has that `before` did not.
    fn of_changes(screen: &Screen, before: Option<&Screen>) -> String {
        let mut layer = Self::default();
        for (row, col) in (0..ROWS).flat_map(|row| (0..COLS).map(move |col| (row, col))) {
            let cell = screen.cell(row, col).unwrap();
            let is_new = match before {
                Some(before) => before.cell(row, col) != Some(cell),
                None => !cell.contents().trim().is_empty() || colours(cell).1 != "#0d1117",
            };
            if is_new {
                layer.add(cell, col * WIDTH, row * HEIGHT);
            }
        }
        let paths =
            layer.paths.iter().map(|((_, style), shape)| format!("<path {style} d='{shape}'/>"));
        let words = layer.words.iter().map(|(x, y, style, word)| {
            let word = word.replace('&', "&amp;").replace('<', "&lt;");
            format!("<text {style} x='{x}' y='{}'>{word}</text>", y + 15)
        });
        paths.chain(words).collect()
    }
}

fn settled(game: &mut Pty) -> Screen {
    while game.read(Duration::from_millis(150)) {}
    game.parser.screen().clone()
}

fn main() {
    let binary = env::current_exe().unwrap().parent().unwrap().with_file_name("safewalk");
    let home = tempfile::tempdir().unwrap();
    let words = [binary.to_str().unwrap(), LEVEL, "--no-motion"];
    let mut game = Pty::spawn(pty::command(&words, home.path()), COLS, ROWS);
    let mut screen = settled(game.expect("Moves 0"));

    let keys =
        || SCRIPT.iter().flat_map(|&(keys, pause)| keys.chars().map(move |key| (key, pause)));
    let length = HOLD.0 + keys().map(|(_, pause)| pause).sum::<f32>() + HOLD.1;
    let (width, height) = (COLS * WIDTH + 20, ROWS * HEIGHT + 20);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 {width} {height}' width='{width}' \
         font-family='monospace' font-size='16.6' shape-rendering='crispEdges'>\n\
         <pattern id='soot' width='5' height='4' patternUnits='userSpaceOnUse'>\
         <path fill='#531c12' d='M0 0h3v2h2v2H0'/></pattern>\n\
         <rect x='-10' y='-10' width='{width}' height='{height}' rx='8' fill='#0d1117'/>\n{}\n",
        Layer::of_changes(&screen, None)
    );
    let mut time = HOLD.0;
    for (key, pause) in keys() {
        time += pause;
        let before = std::mem::replace(&mut screen, settled(game.send(&key.to_string())));
        // A viewer that cannot animate shows every layer, and so the last frame.
        writeln!(
            svg,
            "<g><animate attributeName='opacity' values='0;1' keyTimes='0;{:.3}' calcMode='discrete' \
             dur='{length:.1}s' repeatCount='indefinite'/>{}</g>",
            time / length,
            Layer::of_changes(&screen, Some(&before))
        )
        .unwrap();
    }
    game.expect("The drone is lost.");
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/game.svg"), svg + "</svg>\n").unwrap();
}
