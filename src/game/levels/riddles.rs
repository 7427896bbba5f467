//! The book's riddles, as progress knows them.

use std::sync::OnceLock;

use safewalk::{Difficulty, PuzzleId, book};

use super::LevelKey;

/// The riddles of `difficulty`, in order. They are read when first asked for.
pub fn riddles(difficulty: Difficulty) -> &'static [(PuzzleId, LevelKey)] {
    const COUNT: usize = Difficulty::ALL.len();
    static KEYS: [OnceLock<Vec<(PuzzleId, LevelKey)>>; COUNT] = [const { OnceLock::new() }; COUNT];
    KEYS[difficulty as usize].get_or_init(|| {
        book(difficulty).map(|riddle| (riddle.id, LevelKey::of(&riddle.puzzle))).collect()
    })
}
