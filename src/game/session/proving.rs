//! When the player may prove a level impossible, and what that earns.

use super::Session;
use crate::game::flight::Ending;
use crate::game::levels::LevelKey;
use crate::game::progress::{Player, ProofProgress};
use crate::game::proof::{Outline, Proof};

/// What a complete proof would earn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Mark(LevelKey),
    /// The level has its mark.
    Earned,
    /// The solver has shown where the barriers are.
    Forfeit,
    /// An author is trying a draft.
    Nothing,
}

impl Prize {
    /// Saves the mark that `proof` has earned, or else its barriers, while they may still earn one.
    pub fn keep(self, proof: &Proof, player: &mut Player) {
        let Self::Mark(level) = self else { return };
        let (outline, progress) = (proof.outline(), player.progress());
        let saved = progress.proofs.begun(level.fingerprint);
        let is_saved = saved.map_or(outline.is_empty(), |saved| *saved == outline);
        match proof.is_complete() {
            _ if progress.is_proved(level) => {}
            true => player.record_proof(level, ProofProgress::Proved),
            false if is_saved => {}
            false => player.record_proof(level, ProofProgress::Begun(outline)),
        }
    }
}

impl Session {
    /// Whether a classic level has been rightly called impossible.
    pub fn can_prove(&self) -> bool {
        self.flight.ending() == Some(Ending::CalledImpossible)
            && self.is_winnable() == Some(false)
            && self.level().map.classic().is_some()
    }

    /// What the player has drawn since the level was opened.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref().filter(|_| self.can_prove())
    }

    /// Whether there are barriers to go on with, from this game or an earlier one.
    pub fn is_proof_begun(&self, player: &Player) -> bool {
        self.proof.as_ref().map_or(self.saved_proof(player).is_some(), |proof| !proof.is_blank())
    }

    /// The proof to go on with, or a blank one.
    pub fn proof_to_draw(&self, player: &Player) -> Option<Proof> {
        let grid = self.level().map.classic().filter(|_| self.can_prove())?;
        self.proof.clone().or_else(|| {
            let blank = Proof::new(grid.clone(), self.flight.now().full_health())?;
            Some(blank.resumed(self.saved_proof(player).unwrap_or(&Outline::default())))
        })
    }

    fn saved_proof<'a>(&self, player: &'a Player) -> Option<&'a Outline> {
        player.progress().proofs.begun(LevelKey::of(self.level()).fingerprint)
    }

    pub fn keep_proof(&mut self, proof: Proof) {
        self.proof = Some(proof);
    }

    /// Counts help that shows where the barriers are: the survey, the searches or the editor.
    pub fn take_revealing_help(&mut self, player: &mut Player) {
        self.are_barriers_revealed = true;
        self.take_help(player);
    }

    pub fn prize(&self, player: &Player) -> Prize {
        match LevelKey::of(self.level()) {
            _ if self.mode.id().is_none() => Prize::Nothing,
            key if player.progress().is_proved(key) => Prize::Earned,
            _ if self.are_barriers_revealed => Prize::Forfeit,
            key => Prize::Mark(key),
        }
    }
}
