//! The debrief's invitation to prove a right call.

use super::Play;
use crate::game::progress::Player;
use crate::game::proof::MARK;
use crate::game::session::{Exhibit, Prize};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Place};
use crate::ui::shared::Shared;

impl Play {
    pub(super) fn prove(&self, player: &Player) -> Next {
        let Some(proof) = self.session.proof_to_draw(player) else { return Next::Stay };
        let title = self.session.level().title.clone();
        Next::go(Place::Proof { title, proof, prize: self.session.prize(player) })
    }

    /// Whether a proof is the next thing to do.
    pub(super) fn is_proof_wanted(&self) -> bool {
        self.session.can_prove() && !self.session.proof().is_some_and(|proof| proof.is_complete())
    }

    pub(super) fn invitation(&self, exhibit: Exhibit, shared: &Shared) -> Option<String> {
        if exhibit != Exhibit::Flight || !self.session.can_prove() {
            return None;
        }
        let key = |action| shared.look.keymap.key_name(Context::Debrief, action);
        let (prove, show) = (key(Action::Prove), key(Action::CallImpossible));
        let is_begun = self.session.is_proof_begun(&shared.player);
        Some(match self.session.prize(&shared.player) {
            _ if !self.is_proof_wanted() => {
                format!("You proved it. {show} shows the solver's barriers, to compare.")
            }
            Prize::Forfeit => {
                format!(
                    "The solver has helped, so no {MARK} this time, but {prove} lets you prove it."
                )
            }
            _ if is_begun => format!("Your barriers are kept. {prove} goes on with the proof."),
            Prize::Mark(_) => {
                format!("Now prove it: {prove} lets you draw the barriers, and earn a {MARK}.")
            }
            Prize::Earned => format!("You have proved this one before. {prove} proves it again."),
            Prize::Nothing => format!("Now prove it: {prove} lets you draw the barriers."),
        })
    }
}
