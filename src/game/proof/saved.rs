//! An unfinished proof as it is saved. Its shape is a stored format.

use std::collections::BTreeSet;
use std::sync::Arc;

use safewalk::Position;
use serde::{Deserialize, Serialize};

use super::{Barrier, Proof, Standing};

/// The row and column of each bay of each barrier that has been begun.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedProof(Vec<Vec<(usize, usize)>>);

impl SavedProof {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Proof {
    pub fn saved(&self) -> SavedProof {
        let begun = self.barriers().iter().filter(|barrier| !barrier.is_empty());
        SavedProof(
            begun.map(|one| one.bays().iter().map(|at| (at.row, at.col)).collect()).collect(),
        )
    }

    /// This proof with the barriers of `saved`, as far as they fit its level.
    pub fn resumed(mut self, saved: &SavedProof) -> Self {
        for (barrier, bays) in self.drawing.barriers.iter_mut().zip(&saved.0) {
            let bays = bays.iter().map(|&(row, col)| Position::new(row, col));
            let scorched = BTreeSet::from_iter(bays.filter(|&at| self.grid.is_scorched(at)));
            *barrier = Arc::new(Barrier::new(&self.grid, scorched));
        }
        self.standing = Standing::of(&self.grid, self.barriers());
        self.open_first_missing();
        self
    }
}
