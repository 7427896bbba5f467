//! Seeded properties of the reader and the writers.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use safewalk::{
    Form, Grid, Health, Idea, Level, Map, Position, Puzzle, Size, Text, Tile, from_share_code,
    least_burn, read_levels, read_puzzles, write_level, write_puzzle,
};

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

fn mission() -> impl Strategy<Value = Puzzle> {
    let tiles = vec(prop_oneof![select(Tile::ALL), Just(Tile::Clean), Just(Tile::Scorched)], 25);
    let (pins, locked) = (vec(select(Idea::ALL), 0..3), vec(0..25usize, 0..4));
    (1..6usize, 1..6usize, tiles, level(), pins, locked).prop_filter_map(
        "ill formed",
        |(rows, cols, tiles, level, pins, locked)| {
            let mut puzzle = Puzzle::from(level);
            puzzle.map =
                Map::mission(Size::new(rows, cols), |at| tiles[at.row * 5 + at.col]).ok()?;
            puzzle.pins.extend(pins);
            puzzle.locked.extend(locked.iter().map(|n| Position::new(n / 5 % rows, n % cols)));
            Some(puzzle)
        },
    )
}

/// A good input of each form with a few pieces put in, swapped in or cut out.
fn damaged() -> impl Strategy<Value = String> {
    const GOOD: [&str; 7] = [
        "; a\ntitle: \"b\"\nhealth: 2\n\n.#. ; c\n#..\n# d e",
        "rules: mission\n# Best\nS B ~ ; c\n# R E\n",
        "{\"rules\":\"mission\",\"map\":[\"SB\",\"\\u007eE\"]}\n{\"grid\":[[0,1]],\"k\":2}",
        "{\"in\":\"grid = [[0,1]]\\nk = 2\",\"output\":false}",
        "[a](https://b) <i>f(new S().g({{0,1},{1,0}}, 3))</i>",
        "2;2;3\n;0;1\n;1;0\n\n--- next level ---\n\n| 1 | 0 |",
        "Ada: sw1AgICBrXbG4A",
    ];
    let edits =
        vec((any::<prop::sample::Index>(), 0..3usize, select(&PIECES[..]), any::<bool>()), 1..4);
    (select(&GOOD[..]), edits).prop_map(|(good, edits)| {
        let mut characters = Vec::from_iter(good.chars());
        for (place, cut, piece, adds) in edits {
            let at = place.index(characters.len());
            characters.splice(at..characters.len().min(at + cut), piece.chars().filter(|_| adds));
        }
        String::from_iter(characters)
    })
}

/// An input gives puzzles that can be saved and read again, or faults that are safe to print.
fn check_any_input(input: &[u8]) {
    let reading = read_puzzles(input);
    assert!(!reading.puzzles.is_empty());
    let mut faults = reading.warnings;
    for puzzle in reading.puzzles {
        match puzzle {
            Ok(puzzle) => {
                let text = puzzle.to_string();
                let again: Puzzle =
                    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"));
                assert_eq!(write_puzzle(&again, Form::Json), write_puzzle(&puzzle, Form::Json));
            }
            Err(error) => {
                assert!(!error.faults().is_empty());
                faults.extend_from_slice(error.faults());
            }
        }
    }
    for fault in faults {
        assert!(fault.excerpt.get(fault.mark.clone()).is_some());
        assert!(!format!("{fault}{}", fault.excerpt).contains(char::is_control), "{fault:?}");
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
        let health = level.health.unwrap_or(Health::needed_for(least_burn(&level.grid)));
        let judged = [Level::new(level.grid.clone(), Some(health))];
        prop_assert_eq!(read_back(&level, Form::Leetcode), judged);
        prop_assert_eq!(read_back(&level, Form::Code), bare);
        prop_assert_eq!(read_back(&level, Form::Json), [level.clone()]);
        prop_assert_eq!(read_back(&level, Form::Bay), [level]);
    }

    #[test]
    fn any_damage_gives_a_level_or_an_error(input in damaged()) {
        check_any_input(input.as_bytes());
    }

    #[test]
    fn missions_and_levels_read_back_from_one_text(mission in mission(), level in level()) {
        let puzzles = [mission.clone(), level.into(), mission];
        let bare = puzzles.clone().map(|puzzle| Puzzle::new(puzzle.map, puzzle.health));
        for (form, expected) in [(Form::Bay, &puzzles), (Form::Json, &puzzles), (Form::Code, &bare)] {
            let texts = puzzles.each_ref().map(|puzzle| write_puzzle(puzzle, form).unwrap());
            let reading = read_puzzles(texts.join(form.separator()).as_bytes());
            prop_assert_eq!(reading.puzzles, expected.clone().map(Ok));
            prop_assert_eq!(reading.warnings, []);
        }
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
