//! The board in pixels, where colour carries the meaning, and in motion.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use super::screens::visit_in;
use crate::ui::{Depth, Event};

/// The board's pixels, row by row.
fn pixels(buffer: &Buffer) -> Vec<Vec<Color>> {
    let corner = |glyph| buffer.area.positions().find(|&at| buffer[at].symbol() == glyph).unwrap();
    let (first, last) = (corner("╭"), corner("╮"));
    let height = (first.y + 1..).take_while(|&y| buffer[(first.x, y)].symbol() == "│").count();
    let board = Rect::new(first.x + 1, first.y + 1, last.x - first.x - 1, height as u16);
    let halves = board.rows().flat_map(|row| {
        let cells = || row.positions().map(|at| &buffer[at]);
        let lower = cells().map(|cell| if cell.symbol() == "▄" { cell.fg } else { cell.bg });
        [cells().map(|cell| cell.bg).collect(), lower.collect()]
    });
    halves.collect()
}

/// A letter for each pixel, then the colour that each letter stands for.
fn picture(game: &Harness) -> String {
    const LETTERS: &str = " .abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let rows = pixels(&game.buffer());
    let all = rows.concat();
    let mut colours = Vec::new();
    for colour in &all {
        colours.extend((!colours.contains(colour)).then_some(*colour));
    }
    colours.sort_by_key(|colour| {
        std::cmp::Reverse(all.iter().filter(|&other| other == colour).count())
    });
    let letter =
        |colour| LETTERS.chars().nth(colours.iter().position(|&c| c == colour).unwrap()).unwrap();
    let lines = rows
        .iter()
        .map(|row| format!("|{}|\n", String::from_iter(row.iter().copied().map(letter))));
    let key = colours.iter().map(|&colour| format!("'{}'={colour} ", letter(colour)));
    lines.chain(key).collect::<String>().trim_end().to_owned()
}

#[test]
fn sprites_lines_and_marks_in_256_colours() {
    for (name, keys) in [
        ("fresh", ""),
        ("spent", "l j j j h l k l l l l l l"),
        ("trail_and_route", "l j j j h l k o enter"),
    ] {
        insta::assert_snapshot!(name, picture(&visit_in(Depth::Indexed, Some(DEPOT), keys)));
    }
}

#[test]
fn light_never_makes_a_clean_bay_look_scorched() {
    let game = Harness::in_colour(Depth::True, play("....\n###.\n#.#.\n###."));
    let rows = pixels(&game.buffer());
    let side = rows.len() / 4;
    let warmth = |colour: &Color| match *colour {
        Color::Rgb(red, _, blue) => i32::from(red) - i32::from(blue),
        _ => panic!("{colour} is not true colour"),
    };
    let bay = |row: usize, col: usize| {
        let pixels = rows[row * side..][..side].iter().flat_map(|row| &row[col * side..][..side]);
        pixels.map(warmth).collect::<Vec<_>>()
    };
    let [ringed, burning, far] = [bay(2, 1), bay(1, 1), bay(0, 3)];
    assert!(ringed.iter().max() < burning.iter().min());
    assert!(ringed.iter().max() > far.iter().max(), "fire gives no light");
}

fn cells_changed_in(game: &mut Harness, time: Duration) -> usize {
    let (mut changed, mut passed) = (0, Duration::ZERO);
    while let Some(wait) = game.app.next_frame().filter(|_| passed < time) {
        let before = game.buffer();
        changed += before.diff(&game.send(Event::Tick(wait)).buffer()).len();
        passed += wait;
    }
    changed
}

#[test]
fn however_much_is_burning_few_cells_flicker() {
    let all_fire = format!("health: 9\n{}", "########\n".repeat(6));
    for level in [DEPOT, "expert-1", &all_fire] {
        let mut game = Harness::in_colour(Depth::True, play(level));
        // A cell costs at most 50 bytes: a move of the cursor, two colours and a glyph.
        let bytes = 50 * cells_changed_in(&mut game, Duration::from_secs(6)) / 6;
        assert!((1_000..=20_000).contains(&bytes), "{bytes} bytes a second on\n{level}");
    }
}

#[test]
fn the_board_goes_still_when_nobody_is_watching() {
    let mut game = Harness::in_colour(Depth::True, play(ZIGZAG));
    assert!(game.wait(59.0).app.next_tick().is_some());
    assert_eq!(game.wait(2.0).app.next_tick(), None);
    assert!(game.press("j").wait(1.0).app.next_tick().is_some());
    assert_eq!(game.send(Event::Focus(false)).app.next_tick(), None);
    assert!(game.send(Event::Focus(true)).app.next_tick().is_some());
}

#[test]
fn water_runs_out_from_a_valve_and_no_key_waits_for_it() {
    let mut game = Harness::new(play("rules: mission\nhealth: 1\nSV.....#\nE......."));
    let flames = |game: &Harness| game.screen().matches("▲▲▲").count();
    let before = flames(&game);
    assert_eq!(flames(game.fly("r").wait(0.1).shows("≈≈≈≈")), before);
    assert_eq!(flames(game.fly("r").shows("Moves 2").wait(1.0).hides("≈≈≈≈")), before - 1);
}
