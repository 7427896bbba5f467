//! Snapshots of each screen. They hold no colour, so they also show that none is needed.

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use super::proving::WALLS;
use crate::ui::{Depth, Launch};

const ISLANDS: &str = "medium-5";

/// Each screen and dialog: its name, its level or none for the title, and the keys that reach it.
pub const TOUR: [(&str, Option<&str>, &str); 32] = [
    ("title", None, ""),
    ("picker", None, "down enter right"),
    ("settings", None, "up enter up up up enter"),
    ("first_level", None, "enter right right right down"),
    ("help", Some(ZIGZAG), "?"),
    ("question", Some(ZIGZAG), "x"),
    ("hint", Some(ISLANDS), "space space"),
    ("survey", Some(ISLANDS), "v"),
    ("scrolling", Some("expert-2-50x50"), "space space space space space space"),
    ("won", Some(ZIGZAG), "j j l l l l"),
    ("lost", Some(ZIGZAG), "l j"),
    ("route", Some(ISLANDS), "j j j o enter"),
    ("replay", Some(ISLANDS), "j j j o enter . . . . . ."),
    ("barriers", Some("medium-5-short"), "x enter x enter"),
    ("right_call", Some("medium-5-short"), "x enter"),
    ("proof", Some("medium-5-short"), "x enter space L space j j"),
    ("proved", Some(WALLS), "x enter space h h space j j l space k k"),
    ("watch", Some(ISLANDS), "o enter t . . . . . . . . . . . ."),
    ("share", Some(ZIGZAG), "o enter c"),
    ("mission", Some(DEPOT), "l j j j h l k l l"),
    ("mission_help", Some(DEPOT), "?"),
    ("mission_aim", Some(DEPOT), "tab"),
    ("mission_hint", Some(DEPOT), "space space space space"),
    ("mission_debrief", Some(DEPOT), "l j j l l o enter"),
    ("mission_replay", Some(DEPOT), "o enter . . . . . . . . . . . ."),
    ("editor", Some(ISLANDS), "e enter"),
    ("mission_editor", Some(DEPOT), "e enter"),
    ("suggestion", Some(ZIGZAG), "e enter e"),
    ("temptation", Some(ISLANDS), "e enter v v v"),
    ("leaks", Some(ISLANDS), "e enter v v"),
    ("details", Some(ZIGZAG), "e enter enter"),
    ("my_levels", None, "up enter down enter n l space ctrl-s esc y"),
];

pub fn visit(level: Option<&str>, keys: &str) -> Harness {
    visit_in(Depth::None, level, keys)
}

pub fn visit_in(depth: Depth, level: Option<&str>, keys: &str) -> Harness {
    let mut game = Harness::in_colour(depth, level.map_or(Launch::Title, play));
    game.press(keys).wait(1.0);
    game
}

#[test]
fn each_screen_at_80_by_24() {
    for (name, level, keys) in TOUR {
        insta::assert_snapshot!(name, visit(level, keys).screen());
    }
}

#[test]
fn bays_grow_to_fill_a_large_terminal() {
    insta::assert_snapshot!(visit(Some("easy-5"), "j j o enter").resize(160, 48).screen());
}

#[test]
fn wide_scripts_keep_to_their_rows() {
    let words = "焼けた倉庫を渡る".repeat(12);
    let level = format!("title: {words}\nauthor: {words}\nnote: {words}\n.#\n..");
    insta::assert_snapshot!(visit(Some(&level), "").screen());
}

#[test]
fn ascii_mode_covers_every_screen() {
    for (name, level, keys) in TOUR {
        let mut game = visit_in(Depth::True, None, "up enter up up up enter down right");
        game = game.restart(level.map_or(Launch::Title, play));
        assert!(game.press(keys).screen().is_ascii(), "{name}:\n{}", game.screen());
    }
}

#[test]
fn no_question_covers_the_board() {
    let board = |screen: String| {
        let rows = screen.lines().filter(|row| row.trim_start().starts_with('│'));
        Vec::from_iter(rows.map(|row| row.trim_end().to_owned()))
    };
    for level in [ZIGZAG, DEPOT, ISLANDS, "riddle-expert-1", "expert-1"] {
        for (key, (width, height)) in
            ["x", "o", "e"].into_iter().zip([(80, 24), (60, 20), (120, 40)])
        {
            let mut game = visit(Some(level), "");
            let before = board(game.resize(width, height).screen());
            assert!(!before.is_empty());
            assert_eq!(
                board(game.press(key).shows("Esc cancel").screen()),
                before,
                "{level} {key}"
            );
        }
    }
}

#[test]
fn every_help_fits_80_by_24() {
    for (level, keys) in [
        (DEPOT, "?"),
        (ZIGZAG, "?"),
        (ZIGZAG, "o enter . ?"),
        (DEPOT, "o enter . ?"),
        (ZIGZAG, "o enter t ?"),
        (ZIGZAG, "e enter ?"),
        (WALLS, "x enter space ?"),
        (ZIGZAG, "esc ?"),
    ] {
        visit(Some(level), keys).shows("this help").shows("quit").hides("scroll");
    }
}
