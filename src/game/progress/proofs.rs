//! The levels that the player has proved impossible, or begun to. Its shape is a stored format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::levels::Fingerprint;
use crate::game::proof::SavedProof;

/// How far the proof of a level has got.
#[derive(Debug, Clone, PartialEq)]
pub enum ProofProgress {
    Begun(SavedProof),
    Proved,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Proofs {
    pub(super) proved: BTreeSet<Fingerprint>,
    /// The latest last.
    #[serde(default)]
    begun: Vec<(Fingerprint, SavedProof)>,
}

impl Proofs {
    pub fn begun(&self, level: Fingerprint) -> Option<&SavedProof> {
        self.begun.iter().find(|(other, _)| *other == level).map(|(_, saved)| saved)
    }

    pub fn note(&mut self, level: Fingerprint, proof: &ProofProgress) {
        self.begun.retain(|(other, _)| *other != level);
        match proof {
            ProofProgress::Proved => _ = self.proved.insert(level),
            ProofProgress::Begun(saved) if saved.is_empty() || self.proved.contains(&level) => {}
            ProofProgress::Begun(saved) => self.begun.push((level, saved.clone())),
        }
    }
}
