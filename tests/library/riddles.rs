//! The search for riddles, against brute force.

use std::collections::{BTreeSet, HashMap};

use safewalk::{Difficulty, Idea, Riddle, RiddleSearch};

use super::ideas_brute::{Drone, Without};
use super::luck_brute::luck;
use super::missions_brute as brute;

fn search(difficulty: Difficulty, ideas: &[Idea], seed: u64) -> Option<Riddle> {
    let mut search = RiddleSearch::new(difficulty, ideas, seed);
    search.edits = 8_000;
    search.run()
}

#[test]
fn a_riddle_needs_the_ideas_asked_for_and_keeps_to_its_row() {
    for (difficulty, idea, families, odds, most_moves) in [
        (Difficulty::Easy, Idea::Firebreak, 1, 16.0, 26),
        (Difficulty::Medium, Idea::StrikeAMatch, 2, 30.0, 36),
    ] {
        let riddle = (0..).find_map(|seed| search(difficulty, &[idea], seed)).unwrap();
        let (level, health) = (&riddle.puzzle.map, riddle.puzzle.health.unwrap());
        let start = brute::start(level, health);
        let is_needed = |&idea: &Idea| {
            Without { level, health, idea: Some(idea) }.safest(&Drone::of(&start)).is_none()
        };
        assert_eq!(
            riddle.ideas,
            Vec::from_iter(Idea::ALL.iter().copied().filter(is_needed)),
            "{level:?}"
        );
        assert!(riddle.ideas.contains(&idea), "{level:?}");
        assert!(
            BTreeSet::from_iter(riddle.ideas.iter().map(|idea| idea.family())).len() >= families
        );
        let (needed, par) = brute::figures(level, None).unwrap();
        assert!(needed == health && health.get() <= 4 && par.moves <= most_moves, "{level:?}");
        assert!(luck(&start, &mut HashMap::new()) * odds <= 1.0 + 1e-9, "{level:?}");
        assert!(
            brute::twists(&start) > Some(0) && brute::idle(level, None).is_empty(),
            "{level:?}"
        );
    }
}

#[test]
fn a_search_that_is_too_short_finds_nothing() {
    let mut search = RiddleSearch::new(Difficulty::Expert, Idea::ALL, 1);
    search.edits = 200;
    assert_eq!(search.run(), None);
}
