//! The levels that the player has proved impossible. Its shape is a stored format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::levels::Fingerprint;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Proofs {
    pub(super) proved: BTreeSet<Fingerprint>,
}

impl Proofs {
    pub fn add(&mut self, level: Fingerprint) {
        self.proved.insert(level);
    }
}
