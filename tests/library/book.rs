//! The book of riddles: its IDs, its variety, and a sample against brute force.

use std::collections::{HashMap, HashSet};
use std::fs::OpenOptions;
use std::io::Write;

use crc::{CRC_32_ISO_HDLC, Crc};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use safewalk::{BookEntry, Difficulty, Idea, LevelId, PuzzleId, book, generate_puzzle};

use super::riddles::assert_is_riddle;

const CATALOG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/riddle_catalog.txt");

fn whole_book() -> impl Iterator<Item = BookEntry> {
    Difficulty::ALL.iter().flat_map(|&difficulty| book(difficulty))
}

#[test]
fn a_sample_keeps_to_its_row_and_needs_the_ideas_that_are_listed() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for &difficulty in Difficulty::ALL {
        for riddle in Vec::from_iter(book(difficulty)).sample(&mut rng, 4) {
            assert_is_riddle(&riddle.puzzle, &riddle.ideas, difficulty);
        }
    }
}

/// An ID, and a checksum of the health and the map that it names.
fn pin(id: PuzzleId) -> String {
    let puzzle = generate_puzzle(id).unwrap();
    let text = format!("{}\n{}", puzzle.health.unwrap(), puzzle.map);
    format!("{id} {:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}

fn pins() -> Vec<(PuzzleId, String)> {
    let read = |line: &str| (line.split(' ').next().unwrap().parse().unwrap(), line.to_owned());
    std::fs::read_to_string(CATALOG).unwrap().lines().map(read).collect()
}

fn unpinned() -> Vec<PuzzleId> {
    let pinned: HashSet<_> = pins().into_iter().map(|(id, _)| id).collect();
    whole_book().map(|riddle| riddle.id).filter(|id| !pinned.contains(id)).collect()
}

/// IDs are stored by players, so a line of the catalog may be added but never changed.
#[test]
fn an_id_names_the_same_riddle_for_good() {
    for (id, line) in pins() {
        assert_eq!(pin(id), line);
    }
    let step = "cargo test --test library pin_new_riddles -- --ignored";
    assert!(unpinned().is_empty(), "the book has grown, so run `{step}`");
}

#[test]
#[ignore = "appends to the catalog; run it after extending the book"]
fn pin_new_riddles() {
    let mut catalog = OpenOptions::new().append(true).open(CATALOG).unwrap();
    for id in unpinned() {
        writeln!(catalog, "{}", pin(id)).unwrap();
    }
}

#[test]
fn an_id_reads_back_and_is_no_other_kind() {
    let id: PuzzleId = "Riddle-HARD-7".parse().unwrap();
    assert_eq!((id, &*id.to_string()), (PuzzleId::riddle(Difficulty::Hard, 7), "riddle-hard-7"));
    assert_eq!(generate_puzzle(id), Ok(book(Difficulty::Hard).nth(6).unwrap().puzzle));
    assert!("riddle-hard-7".parse::<LevelId>().is_err());
    for malformed in ["riddle-7", "riddle-hard", "riddle-mission-hard-7", "mission-riddle-hard-7"] {
        assert!(malformed.parse::<PuzzleId>().is_err(), "{malformed}");
    }
}

#[test]
fn an_id_outside_the_book_is_refused_with_the_reason() {
    let refusal = |id: &str| generate_puzzle(id.parse().unwrap()).unwrap_err().to_string();
    let count = book(Difficulty::Easy).count();
    for number in [0, count as u64 + 1, u64::MAX] {
        let range = format!("the easy riddles are numbered from 1 to {count}");
        assert_eq!(refusal(&format!("riddle-easy-{number}")), range);
    }
    for altered in ["riddle-easy-1-short", "riddle-easy-1-5x7"] {
        assert!(refusal(altered).contains("its ID ends with its number"), "{altered}");
    }
}

/// The rows, in whichever of the eight turns and reflections sorts first.
fn shape(riddle: &BookEntry) -> Vec<Vec<char>> {
    let mut rows = Vec::from_iter(
        riddle.puzzle.map.to_string().lines().map(|row| Vec::from_iter(row.chars())),
    );
    let views = (0..8).map(|turn| {
        if turn % 2 == 0 {
            rows.reverse();
        } else {
            rows =
                (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect()).collect();
        }
        rows.clone()
    });
    views.min().unwrap()
}

#[test]
fn no_riddle_is_another_or_its_mirror_image() {
    let mut seen = HashMap::new();
    for riddle in whole_book() {
        assert_eq!(seen.insert(shape(&riddle), riddle.id), None, "{}", riddle.id);
    }
}

#[test]
fn the_book_is_full_and_varied() {
    for &difficulty in Difficulty::ALL {
        let sets = Vec::from_iter(book(difficulty).map(|riddle| riddle.ideas));
        assert!(sets.len() >= 150, "the daily needs 150 {difficulty} riddles");
        assert!(sets.windows(2).all(|pair| pair[0] != pair[1]), "{difficulty}");
        for set in &sets {
            let share = sets.iter().filter(|&other| other == set).count();
            assert!(share * 5 <= sets.len(), "{share} {difficulty} riddles need {set:?}");
        }
    }
    let all = Vec::from_iter(whole_book());
    for idea in Idea::ALL {
        let share = all.iter().filter(|riddle| riddle.ideas.contains(idea)).count();
        assert!(share * 20 >= all.len(), "only {share} riddles need {idea}");
    }
}
