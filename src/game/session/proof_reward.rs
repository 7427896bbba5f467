//! When the player may prove a level impossible, and what that earns.

use safewalk::Puzzle;

use super::Session;
use crate::game::flight::Ending;
use crate::game::levels::LevelKey;
use crate::game::progress::{Change, Player, ProofProgress, Spoilers};
use crate::game::proof::Proof;

/// What a complete proof would earn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProofReward {
    /// The mark, and every star with it.
    Mark(LevelKey),
    AlreadyEarned,
    /// The solver has shown where the barriers are, today.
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
        can_prove.then(|| match session.key() {
            _ if session.mode.id().is_none() => Self::Nothing,
            key if player.progress().is_proved(key) => Self::AlreadyEarned,
            _ if session.spoilers(player).barriers => Self::Forfeit,
            key => Self::Mark(key),
        })
    }

    /// Another window may have shown the barriers since `proof` was begun.
    pub fn review(&mut self, proof: &Proof, player: &Player) {
        let level = Puzzle::new(proof.grid().clone().into(), None);
        let is_open = matches!(self, Self::Mark(_)) && !proof.is_complete();
        if is_open && player.spoilers(Spoilers::key(&level)).barriers {
            *self = Self::Forfeit;
        }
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
