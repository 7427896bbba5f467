//! How a proof looks, and what is said of it.

use ratatui::text::{Line, Span};
use safewalk::Direction;

use super::{News, ProofScreen};
use crate::game::proof::{MARK, Outcome};
use crate::game::session::{Caption, ProofReward};
use crate::game::wording::counted;
use crate::ui::board::{DrawnBarrier, Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::{Offer, applicable};
use crate::ui::widgets::page::Page;
use crate::ui::widgets::text::{Message, Spread};

/// A longer proof has only its count.
const MOST_CHIPS: usize = 12;

impl ProofScreen {
    pub(super) fn page(&self, look: &Look) -> Page<'_> {
        let tally = match self.reward {
            ProofReward::Mark(_) if !self.proof.is_complete() => format!("A proof earns ★★★{MARK}"),
            ProofReward::Mark(_) | ProofReward::AlreadyEarned => format!("★★★{MARK} earned"),
            ProofReward::Forfeit => "For practice".to_owned(),
            ProofReward::Nothing => String::new(),
        };
        let bay = match self.is_pen_down {
            true => Line::styled(" Drawing ", look.theme.solid(look.theme.accent)),
            false => Line::styled(format!("Bay {}", self.cursor), look.theme.dim()),
        };
        Page {
            caption: Caption { name: "Prove it".to_owned(), place: self.title.to_string(), tally },
            status: Spread::new(self.count(&look.theme), bay),
            scene: self.scene(),
            message: self.message(look),
            offers: self.offers(),
            context: Context::Proof,
        }
    }

    fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::unflown(&self.map);
        scene.proof = Some(&self.proof);
        scene.route = self.counterexample.as_ref();
        scene.animations = &self.animations;
        // The cursor is hidden on a proof that has just been finished.
        if !self.is_finished() || self.news == News::Nothing {
            scene.mark([self.cursor], Mark::Cursor);
        }
        scene.mark(self.proof.standing().shared.keys().copied(), Mark::Mistake);
        scene
    }

    /// The count, and a chip for each barrier in the colour that it has on the board.
    fn count(&self, theme: &Theme) -> Line<'static> {
        let needed = self.proof.barriers().len();
        let count = format!("Barriers {}/{needed} ", needed - self.proof.standing().missing());
        let mut line = Line::from(Span::styled(count, Theme::strong(theme.text)));
        for drawn in DrawnBarrier::all(&self.proof).filter(|_| needed <= MOST_CHIPS) {
            let (number, colour) = (drawn.number, theme.ink(drawn.ink));
            line.push_span(" ");
            line.push_span(match self.proof.open() == Some(number - 1) {
                true => Span::styled(format!("[{number}]"), Theme::strong(colour)),
                false if drawn.is_locked => {
                    Span::styled(format!(" {number} "), theme.solid(colour))
                }
                false => Span::styled(format!(" {number} "), theme.dim()),
            });
        }
        if self.is_finished() {
            line.push_span("  ");
            line.push_span(Span::styled(" Proved! ", theme.solid(theme.ink(Ink::Exit))));
        }
        line
    }

    fn offers(&self) -> Vec<Offer> {
        let (is_finished, has_bays) = (self.is_finished(), !self.proof.is_blank());
        let at = self.proof.owner(self.cursor);
        let tap = match at {
            _ if self.is_pen_down => "stop drawing",
            Some(_) if at != self.proof.open() => "reopen",
            Some(open) if self.proof.standing().counts(open) => "lock",
            _ => "draw",
        };
        applicable([
            (is_finished, Action::Next.into()),
            (!has_bays || self.is_pen_down, Action::Move(Direction::Up).into()),
            (!is_finished, Offer::labelled(Action::Draw, tap)),
            (!is_finished && has_bays, Action::ToggleBay.into()),
            (has_bays, Action::Undo.into()),
            (has_bays && !is_finished, Action::EraseBarrier.into()),
            (true, Action::Back.into()),
            (!has_bays, Offer::labelled(Action::Run(Direction::Up), "next fire")),
            (has_bays && !is_finished, Action::NextBarrier.into()),
            (true, Action::Help.into()),
        ])
    }

    /// A tight screen has room for only the first sentence.
    fn message(&self, look: &Look) -> Message {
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
            (self.shortage(), Theme::strong(theme.warning)),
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
                format!("No one can win this level. ★★★{MARK}")
            }
            ProofReward::Forfeit => {
                format!("For ★★★{MARK}, prove it unaided tomorrow.")
            }
            ProofReward::Nothing => "No one can win this level.".to_owned(),
        }
    }

    fn sharing(&self) -> Option<String> {
        let shared = &self.proof.standing().shared;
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

    fn shortage(&self) -> Option<String> {
        let standing = self.proof.standing();
        let (room, missing) = (standing.shortage.as_ref()?.room, standing.missing());
        let holding = (0..self.proof.barriers().len()).filter(|&index| standing.counts(index));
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
        let (all, missing) = (self.proof.barriers().len(), self.proof.standing().missing());
        let open = self.proof.open().unwrap_or_default();
        match self.news {
            News::Drew(Outcome::Locked(index)) => {
                format!("Barrier {} holds: every route burns there. {missing} to go.", index + 1)
            }
            News::Drew(Outcome::Erased(index)) => format!("Barrier {} is erased.", index + 1),
            News::Remark(words) => words.to_owned(),
            _ if self.proof.standing().counts(open) => {
                format!("Barrier {} holds, and is open to change.", open + 1)
            }
            _ if !self.proof.is_blank() => format!("Draw barrier {}. {missing} to go.", open + 1),
            _ if self.reward == ProofReward::Forfeit => {
                "The solver has helped, so a proof earns nothing today. Do draw it anyway."
                    .to_owned()
            }
            _ => format!(
                "The drone has {all} health, so draw {} of fire that no route can avoid.",
                counted(all, "line")
            ),
        }
    }

    fn tip(&self, look: &Look) -> String {
        let key = |action| look.keymap.key_name(Context::Proof, action);
        let (standing, tap) = (self.proof.standing(), key(Action::Draw));
        if !standing.shared.is_empty() {
            let toggle = key(Action::ToggleBay);
            format!("A bay burns once, so it counts for one barrier. {toggle} takes it out.")
        } else if self.proof.open_barrier().is_some_and(|open| open.leak().is_some()) {
            "Trace the fire from the top or right edge to the bottom or left. Corners join."
                .to_owned()
        } else if let Some(shortage) = &standing.shortage {
            let burns = match shortage.room {
                0 => "only on what you have drawn".to_owned(),
                room => format!("at just {}", counted(room, "other bay")),
            };
            format!("This route burns {burns}. Undo, or redraw a barrier.")
        } else if self.proof.open().is_some_and(|open| standing.counts(open)) {
            format!("{tap} on it locks it again; on other fire, adds to it.")
        } else {
            format!("Go to the fire, press {tap}, and trace it with the cursor. Or drag along it.")
        }
    }
}
