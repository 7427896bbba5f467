//! The book's riddles, as the modes choose among them.

use std::sync::OnceLock;

use safewalk::{BookEntry, Difficulty, Idea, PuzzleId, book};

use super::LevelKey;

/// The riddles that each difficulty began with. A date or a seed draws only on these, so that it
/// names the same ones as the book grows.
pub const FIRST_EDITION: u16 = 150;

pub struct Listing {
    pub id: PuzzleId,
    pub key: LevelKey,
    pub ideas: Vec<Idea>,
}

/// The riddles of `difficulty`, in order. They are read when first asked for.
pub fn riddles(difficulty: Difficulty) -> &'static [Listing] {
    const COUNT: usize = Difficulty::ALL.len();
    static LISTINGS: [OnceLock<Vec<Listing>>; COUNT] = [const { OnceLock::new() }; COUNT];
    let listing =
        |BookEntry { id, puzzle, ideas, .. }| Listing { id, key: LevelKey::of(&puzzle), ideas };
    LISTINGS[difficulty as usize].get_or_init(|| book(difficulty).map(listing).collect())
}
