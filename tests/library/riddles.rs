//! The search for riddles, against brute force.

use std::collections::{BTreeSet, HashMap};

use safewalk::{Difficulty, Idea, Puzzle, Riddle, RiddleSearch};

use super::ideas_brute::{Drone, Without};
use super::luck_brute::luck;
use super::missions_brute as brute;

fn search(difficulty: Difficulty, ideas: &[Idea], seed: u64) -> Option<Riddle> {
    let mut search = RiddleSearch::new(difficulty, ideas, seed);
    search.edits = 8_000;
    search.run()
}

/// Holds `puzzle` to the row of its difficulty, and to needing just `ideas`.
pub fn assert_is_riddle(puzzle: &Puzzle, ideas: &[Idea], difficulty: Difficulty) {
    let (families, odds, most_fittings, moves) = match difficulty {
        Difficulty::Easy => (1, 16.0, 4, 1..=26),
        Difficulty::Medium => (2, 30.0, 6, 1..=36),
        Difficulty::Hard => (2, 100.0, 7, 22..=44),
        _ => (3, 250.0, 9, 26..=52),
    };
    let (level, health) = (&puzzle.map, puzzle.health.unwrap());
    let start = brute::start(level, health);
    let is_needed = |&idea: &Idea| {
        Without { level, health, idea: Some(idea) }.safest(&Drone::of(&start)).is_none()
    };
    assert_eq!(ideas, Vec::from_iter(Idea::ALL.iter().copied().filter(is_needed)), "{puzzle}");
    assert!(
        BTreeSet::from_iter(ideas.iter().map(|idea| idea.family())).len() >= families,
        "{puzzle}"
    );
    let fittings = level.to_string().matches(['B', 'P', 'V', 'T']).count();
    assert!(
        level.size().rows <= 6 && level.size().cols <= 9 && fittings <= most_fittings,
        "{puzzle}"
    );
    let (needed, par) = brute::figures(level, None).unwrap();
    assert!(needed == health && health.get() <= 4 && moves.contains(&par.moves), "{puzzle}");
    assert!(luck(&start, &mut HashMap::new()) * odds <= 1.0 + 1e-9, "{puzzle}");
    assert!(brute::twists(&start) > Some(0) && brute::idle(level, None).is_empty(), "{puzzle}");
}

#[test]
fn a_riddle_needs_the_ideas_asked_for_and_keeps_to_its_row() {
    for (difficulty, idea) in
        [(Difficulty::Easy, Idea::Firebreak), (Difficulty::Medium, Idea::StrikeAMatch)]
    {
        let riddle = (0..).find_map(|seed| search(difficulty, &[idea], seed)).unwrap();
        assert_is_riddle(&riddle.puzzle, &riddle.ideas, difficulty);
        assert!(riddle.ideas.contains(&idea), "{}", riddle.puzzle);
    }
}

#[test]
fn a_search_that_is_too_short_finds_nothing() {
    let mut search = RiddleSearch::new(Difficulty::Expert, Idea::ALL, 1);
    search.edits = 200;
    assert_eq!(search.run(), None);
}
