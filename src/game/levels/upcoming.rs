//! A generated level that can be made before it is wanted.

use std::sync::{Arc, OnceLock};

use safewalk::{Puzzle, PuzzleId, generate_puzzle};

/// The level of `id`, or why there is none.
pub fn generated(id: PuzzleId) -> Result<Puzzle, String> {
    generate_puzzle(id).map_err(|cause| format!("{id}: {cause}"))
}

/// Its clones share one level, which is made by whichever needs it first.
#[derive(Debug, Clone)]
pub struct Upcoming {
    pub id: PuzzleId,
    level: Arc<OnceLock<Result<Puzzle, String>>>,
}

impl Upcoming {
    pub fn new(id: PuzzleId, made: Option<Puzzle>) -> Self {
        Self { id, level: Arc::new(made.map_or_else(OnceLock::new, |level| Ok(level).into())) }
    }

    pub fn level(&self) -> Result<Puzzle, String> {
        self.level.get_or_init(|| generated(self.id)).clone()
    }

    #[cfg(test)]
    pub fn is_made(&self) -> bool {
        self.level.get().is_some()
    }
}
