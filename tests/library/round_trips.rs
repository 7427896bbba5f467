//! Seeded properties of the reader and the writers.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use safewalk::{Form, Grid, Health, Level, Text, from_share_code, read_levels, write_level};

/// What level files and lists are made of, which finds more than random bytes do.
const PIECES: [&str; 40] = [
    ".", "#", "..#", "0", "1", "2", "x", "\n", "\n\n", "\r\n", " ", "\t", ",", ";", "[", "]", "[[",
    "]]", "{", "}", "(", ")", "\"", "'", "“", "`", "**", "\\", "|", ":", "=", "health", "title: ",
    "grid", "winnable", "sw1", "é", "…", "\u{1b}", "\u{feff}",
];

fn jumble() -> impl Strategy<Value = String> {
    vec(select(&PIECES[..]), 0..24).prop_map(|pieces| pieces.concat())
}

fn words() -> impl Strategy<Value = Text> {
    prop_oneof![jumble(), any::<String>()].prop_map(|words| Text::new(&words))
}

fn level() -> impl Strategy<Value = Level> {
    let rows = (1..12usize).prop_flat_map(|cols| vec(vec(0..2u8, cols), 1..12));
    let health = prop_oneof![0..12u32, any::<u32>()].prop_map(Health::new);
    (rows, health, [words(), words(), words()], any::<Option<bool>>()).prop_map(
        |(rows, health, [title, author, note], winnable)| {
            let mut level = Level::new(Grid::from_rows(&rows).unwrap(), health);
            (level.title, level.author, level.note) = (title, author, note);
            level.winnable = winnable;
            level
        },
    )
}

fn read_back(level: &Level, form: Form) -> Vec<Level> {
    let text = write_level(level, form);
    read_levels(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// An input gives levels that can be saved and read again, or an error that is safe to print.
fn check_any_input(input: &[u8]) {
    match read_levels(input) {
        Ok(levels) => {
            assert!(!levels.is_empty());
            for level in levels {
                let again = read_back(&level, Form::Bay);
                assert_eq!(write_level(&again[0], Form::Json), write_level(&level, Form::Json));
            }
        }
        Err(error) => {
            assert!(!error.faults().is_empty());
            for fault in error.faults() {
                assert!(fault.excerpt.get(fault.mark.clone()).is_some());
                assert!(
                    !format!("{fault}{}", fault.excerpt).contains(char::is_control),
                    "{fault:?}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(3286),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_a_level_or_an_error(input in vec(any::<u8>(), 0..64)) {
        check_any_input(&input);
    }

    #[test]
    fn any_jumble_gives_a_level_or_an_error(input in jumble(), grid in select(&["", "\n.#\n#.", "[[0,1]]"][..])) {
        check_any_input((input + grid).as_bytes());
    }

    #[test]
    fn every_written_form_reads_back_the_same(level in level()) {
        let bare = [Level::new(level.grid.clone(), level.health)];
        prop_assert_eq!(read_back(&level, Form::Leetcode), bare.clone());
        prop_assert_eq!(read_back(&level, Form::Code), bare);
        prop_assert_eq!(read_back(&level, Form::Json), [level.clone()]);
        prop_assert_eq!(read_back(&level, Form::Bay), [level]);
    }

    #[test]
    fn a_share_code_catches_a_typo_or_a_cut(level in level(), place: prop::sample::Index, typo in "[A-Za-z0-9_-]") {
        let code = write_level(&level, Form::Code).trim().to_owned();
        let at = place.index(code.len());
        let mistyped = format!("{}{typo}{}", &code[..at], &code[at + 1..]);
        prop_assert_eq!(from_share_code(&mistyped).is_ok(), mistyped == code);
        prop_assert!(from_share_code(&code[..at]).is_err());
    }
}
