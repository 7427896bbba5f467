//! The flags that name a generated level.

use clap::Args;
use safewalk::{Difficulty, PuzzleId, Rules, Size};

#[derive(Debug, Args, PartialEq, Default)]
pub struct IdArgs {
    /// classic or mission [default: classic]
    #[arg(long, value_name = "R")]
    pub rules: Option<Rules>,
    /// easy, medium, hard or expert [default: medium]
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    /// Which level of that difficulty [default: a random one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Rows x columns of a classic level, instead of the difficulty's own size
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
}

impl IdArgs {
    pub fn id(&self) -> PuzzleId {
        let seed = self.seed.unwrap_or_else(|| rand::random_range(crate::game::SHORT_SEEDS));
        let mut id = PuzzleId::new(
            self.rules.unwrap_or_default(),
            self.difficulty.unwrap_or_default(),
            seed,
        );
        id.size = self.size.unwrap_or(id.size);
        id
    }
}
