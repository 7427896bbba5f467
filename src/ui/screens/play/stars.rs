//! Why an ending earned fewer than three stars, and how to earn the rest.

use crate::game::coach::{Shortfall, Stars};
use crate::game::flight::Ending;
use crate::game::progress::Player;
use crate::game::proof::Proof;
use crate::game::session::{ProofReward, Session};
use crate::game::wording::counted;
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;

const KEPT: &str = "Your ★★★ stays.";

/// For the help: what can be earned here, as far as the player knows.
pub fn rewards(session: &Session, player: &Player) -> Vec<&'static str> {
    let call = match session.flight().is_mission() {
        true => "★ a right call of impossible  ★★★ unaided, and before any other ending",
        false => "★ a right call of impossible  ★★ unaided, as the first ending  ★★★ proved",
    };
    let lines = [
        (true, "★ across  ★★ least burn  ★★★ par, unaided. Help counts until tomorrow."),
        (session.is_in_doubt(player), call),
    ];
    let lines = lines.into_iter().filter(|&(applies, _)| applies && session.can_undo());
    lines.map(|(_, line)| line).collect()
}

pub struct StarAdvice<'a> {
    pub session: &'a Session,
    /// What has been drawn since the level was opened.
    pub proof: Option<&'a Proof>,
    pub shared: &'a Shared,
}

impl StarAdvice<'_> {
    /// A few words to go beside the verdict, for when the row below has something else to say.
    pub fn brief(&self) -> Option<String> {
        let (session, best) = (self.session, self.best());
        let is_impossible = !session.is_winnable()?;
        let words = match (session.flight().ending()?, session.shortfall()) {
            (Ending::CalledImpossible, _) if !is_impossible => "That counts as help.",
            _ if session.can_still_call() && best == Stars::NONE => {
                return Some(format!(
                    "Call it with {} for a star.",
                    self.key(Action::CallImpossible)
                ));
            }
            (_, None) => return None,
            _ if best == Stars::THREE => return (!is_impossible).then(|| KEPT.to_owned()),
            (_, Some(Shortfall::Burns(burns))) => {
                return Some(format!("Burn {burns} less for ★★☆."));
            }
            (_, Some(Shortfall::Moves(moves))) if !self.is_helped() => {
                return Some(format!("Save {} for ★★★.", counted(moves, "move")));
            }
            _ if session.flight().is_mission() && is_impossible => "Help costs ★★★ until tomorrow.",
            _ if is_impossible => return None,
            _ if self.must_wait() => "Help costs ★★★ until tomorrow.",
            _ => "Helped: fly par unaided for ★★★.",
        };
        Some(words.to_owned())
    }

    /// The reason and the remedy, on a row of their own.
    pub fn in_full(&self) -> Option<String> {
        let (session, player) = (self.session, &self.shared.player);
        let reward = ProofReward::of(session, player);
        if reward.is_some() && self.proof.is_some_and(Proof::is_complete) {
            return Some(match reward {
                Some(ProofReward::Forfeit) if self.best() < Stars::THREE => {
                    "You proved it, with help. For ★★★, prove it unaided tomorrow.".to_owned()
                }
                _ => {
                    let show = self.key(Action::CallImpossible);
                    format!("You proved it. {show} shows the solver's barriers, to compare.")
                }
            });
        }
        if reward == Some(ProofReward::AlreadyEarned) {
            let prove = self.key(Action::Prove);
            return Some(format!("You have proved this one before. {prove} proves it again."));
        }
        let shortfall = session.shortfall()?;
        let reason = match shortfall {
            Shortfall::Burns(_) | Shortfall::Moves(_) if session.lacks_par() => return None,
            Shortfall::Burns(_) if session.score()?.fastest => return None,
            Shortfall::Burns(burns) => {
                let marked = if session.mistakes().is_empty() { "" } else { ", marked !!" };
                format!("You wasted {}{marked}.", counted(burns, "burn"))
            }
            Shortfall::Moves(moves) => format!("{} over par.", counted(moves, "move")),
            Shortfall::HelpedAcross if session.lacks_par() => return None,
            Shortfall::HelpedAcross => "Par, with help.".to_owned(),
            Shortfall::HelpedCall => "You had help: one star.".to_owned(),
            Shortfall::ToldCall => "An earlier ending told you: one star.".to_owned(),
            Shortfall::NoProof => "A call alone earns two stars.".to_owned(),
        };
        let remedy = reward.map_or_else(|| self.by_retry(shortfall), |it| self.by_proof(it));
        Some(format!("{reason} {remedy}"))
    }

    fn by_retry(&self, shortfall: Shortfall) -> String {
        let when = if self.must_wait() { " tomorrow" } else { "" };
        match shortfall {
            _ if self.best() == Stars::THREE => KEPT.to_owned(),
            Shortfall::Burns(_) => "The least burn earns a second star.".to_owned(),
            Shortfall::Moves(_) if !self.is_helped() => {
                let show = self.key(Action::ShowRoute);
                format!("Fly par for ★★★. {show} shows the route, but that is help.")
            }
            Shortfall::Moves(_) => format!("You had help, so for ★★★, fly par unaided{when}."),
            Shortfall::HelpedAcross => format!("For ★★★, fly it unaided{when}."),
            _ => format!("For ★★★, call it unaided{when}."),
        }
    }

    fn by_proof(&self, reward: ProofReward) -> String {
        let (prove, proofs) = (self.key(Action::Prove), &self.shared.player.progress().proofs);
        let is_saved = proofs.begun(self.session.key().fingerprint).is_some();
        match reward {
            ProofReward::Forfeit => "For ★★★, prove it unaided tomorrow.".to_owned(),
            _ if self.proof.map_or(is_saved, |proof| !proof.is_blank()) => {
                format!("{prove} goes on with your proof, for ★★★.")
            }
            _ => format!("Prove it with {prove} for ★★★."),
        }
    }

    fn best(&self) -> Stars {
        self.session.stars_held(&self.shared.player)
    }

    fn is_helped(&self) -> bool {
        self.session.spoilers(&self.shared.player).help > 0
    }

    fn must_wait(&self) -> bool {
        self.session.is_spoiled_until_tomorrow(&self.shared.player)
    }

    fn key(&self, action: Action) -> String {
        self.shared.look.keymap.key_name(Context::Debrief, action)
    }
}
