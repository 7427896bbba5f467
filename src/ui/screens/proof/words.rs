//! What is said of a proof. A tight screen has room for only the first sentence.

use super::{News, Proving};
use crate::game::proof::{MARK, Outcome};
use crate::game::session::ProofReward;
use crate::game::wording::counted;
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::text::Message;

impl Proving {
    pub(super) fn message(&self, look: &Look) -> Message {
        let theme = &look.theme;
        if self.is_finished() {
            let conclusion = (self.conclusion(), Theme::strong(theme.ink(Ink::Exit)));
            return Message(vec![conclusion, (self.closing_line(), theme.plain())]);
        }
        let refusal = (self.news == News::Drew(Outcome::NotScorched))
            .then(|| "That bay is clean. A barrier is made of scorched bays.".to_owned());
        let faults = [
            (refusal, theme.plain()),
            (self.sharing(), Theme::strong(theme.danger)),
            (self.leak(), Theme::strong(theme.ink(Ink::Route))),
            (self.squeeze(), Theme::strong(theme.warning)),
        ];
        let mut parts =
            Vec::from_iter(faults.into_iter().filter_map(|(text, style)| Some((text?, style))));
        if parts.is_empty() {
            parts.push((self.progress(), theme.plain()));
        }
        parts.push((self.tip(look), theme.dim()));
        Message(parts)
    }

    fn conclusion(&self) -> String {
        match self.proof.barriers().len() {
            1 => "Every route burns at your barrier, and the drone has only 1 health.".to_owned(),
            all => format!(
                "Every route burns at each of your {all} barriers, and the drone has {all} health."
            ),
        }
    }

    fn closing_line(&self) -> String {
        match self.reward {
            ProofReward::Mark(_) | ProofReward::AlreadyEarned => {
                format!("No one can win this level. {MARK}")
            }
            ProofReward::Forfeit => {
                format!("For the {MARK}, leave the level and prove it unaided.")
            }
            ProofReward::Nothing => "No one can win this level.".to_owned(),
        }
    }

    fn sharing(&self) -> Option<String> {
        let shared = &self.proof.findings().shared;
        let (at, [first, second]) = shared.first_key_value()?;
        let which = format!("Barriers {} and {} share the bay at {at}", first + 1, second + 1);
        Some(match shared.len() {
            1 => format!("{which}, marked !!."),
            all => format!("{which}. All {all} shared bays are marked !!."),
        })
    }

    fn leak(&self) -> Option<String> {
        let open =
            self.proof.open().filter(|&open| self.proof.barriers()[open].leak().is_some())?;
        Some(format!("Barrier {} leaks: this route slips past it.", open + 1))
    }

    fn squeeze(&self) -> Option<String> {
        let findings = self.proof.findings();
        let (room, missing) = (findings.squeeze.as_ref()?.room, findings.missing());
        let holding = (0..self.proof.barriers().len()).filter(|&index| findings.counts(index));
        let drawn = match Vec::from_iter(holding)[..] {
            [index] => format!("Barrier {} holds, but leaves", index + 1),
            _ => "The finished barriers hold, but leave".to_owned(),
        };
        Some(match room {
            0 => format!("{drawn} no room for another."),
            _ => format!("{drawn} room for only {room} more. You need {missing}."),
        })
    }

    fn progress(&self) -> String {
        let (all, missing) = (self.proof.barriers().len(), self.proof.findings().missing());
        let open = self.proof.open().unwrap_or_default();
        match self.news {
            News::Drew(Outcome::Locked(index)) => {
                format!("Barrier {} holds: every route burns there. {missing} to go.", index + 1)
            }
            News::Drew(Outcome::Erased(index)) => format!("Barrier {} is erased.", index + 1),
            News::Said(words) => words.to_owned(),
            _ if self.proof.findings().counts(open) => {
                format!("Barrier {} holds, and is open to change.", open + 1)
            }
            _ if !self.proof.is_blank() => format!("Draw barrier {}. {missing} to go.", open + 1),
            _ if self.reward == ProofReward::Forfeit => {
                format!(
                    "The solver has helped, so there is no {MARK} this time. Do draw it anyway."
                )
            }
            _ => format!(
                "The drone has {all} health, so draw {} of fire that no route can avoid.",
                counted(all, "line")
            ),
        }
    }

    fn tip(&self, look: &Look) -> String {
        let key = |action| look.keymap.key_name(Context::Proof, action);
        let (findings, tap) = (self.proof.findings(), key(Action::FollowLine));
        if !findings.shared.is_empty() {
            let toggle = key(Action::ToggleBay);
            format!("A bay burns once, so it counts for one barrier. {toggle} takes it out.")
        } else if self.proof.open_barrier().is_some_and(|open| open.leak().is_some()) {
            "Join the top or right edge to the bottom or left. Corners may touch.".to_owned()
        } else if let Some(squeeze) = &findings.squeeze {
            let burns = match squeeze.room {
                0 => "only on what you have drawn".to_owned(),
                room => format!("at just {}", counted(room, "other bay")),
            };
            format!("This route burns {burns}. Undo, or redraw a barrier.")
        } else if self.proof.open().is_some_and(|open| findings.counts(open)) {
            format!("{tap} on it locks it again; on other fire, moves it there.")
        } else {
            format!("{tap} or a click on a scorched bay follows its line. A drag draws freely.")
        }
    }
}
