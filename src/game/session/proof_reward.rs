//! When the player may prove a level impossible, and what that earns.

use super::Session;
use crate::game::flight::Ending;
use crate::game::levels::LevelKey;
use crate::game::progress::{Change, Player, ProofProgress};
use crate::game::proof::Proof;

/// What a complete proof would earn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProofReward {
    Mark(LevelKey),
    AlreadyEarned,
    /// The solver has shown where the barriers are.
    Forfeit,
    /// An author is trying a draft.
    Nothing,
}

impl ProofReward {
    /// `None` unless a classic level has been rightly called impossible.
    pub fn of(session: &Session, player: &Player) -> Option<Self> {
        let can_prove = session.flight.ending() == Some(Ending::CalledImpossible)
            && session.is_winnable() == Some(false)
            && !session.flight.is_mission();
        can_prove.then(|| match LevelKey::of(session.level()) {
            _ if session.mode.id().is_none() => Self::Nothing,
            key if player.progress().is_proved(key) => Self::AlreadyEarned,
            _ if session.are_barriers_revealed => Self::Forfeit,
            key => Self::Mark(key),
        })
    }

    /// Saves the mark that `proof` has earned, or else its barriers, while they may still earn one.
    pub fn save(self, proof: &Proof, player: &mut Player) {
        let Self::Mark(level) = self else { return };
        let (drawn, progress) = (proof.saved(), player.progress());
        let saved = progress.proofs.begun(level.fingerprint);
        let is_saved = saved.map_or(drawn.is_empty(), |saved| *saved == drawn);
        match proof.is_complete() {
            _ if progress.is_proved(level) => {}
            true => player.record(Change::Proof(level, ProofProgress::Proved)),
            false if is_saved => {}
            false => player.record(Change::Proof(level, ProofProgress::Begun(drawn))),
        }
    }
}
