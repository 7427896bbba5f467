//! How a proof looks.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Direction;

use super::{News, Proving};
use crate::game::proof::MARK;
use crate::game::session::ProofReward;
use crate::ui::board::{Board, DrawnBarrier, Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::{Offer, key_line, wanted};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Spread};

/// A longer proof has only its count.
const MOST_CHIPS: usize = 12;

impl Proving {
    pub(super) fn draw_on(&self, stage: &Stage, buffer: &mut Buffer, look: &Look) {
        let theme = &look.theme;
        Board { scene: &self.scene(), view: &stage.view, look }.render(stage.view.extent(), buffer);
        let corner = match self.reward {
            ProofReward::Mark(_) if !self.proof.is_complete() => format!("A proof earns {MARK}"),
            ProofReward::Mark(_) | ProofReward::AlreadyEarned => format!("{MARK} earned"),
            ProofReward::Forfeit => "For practice".to_owned(),
            ProofReward::Nothing => String::new(),
        };
        Heading { name: "Prove it", place: &self.title, corner: &corner, theme }
            .render(stage.heading, buffer);
        let bay = Line::styled(format!("Bay {}", self.cursor), theme.dim());
        Spread::new(self.tally(theme), bay).render(stage.status, buffer);
        self.message(look).render(stage.message_area(), buffer);
        key_line(&self.offers(), Context::Proof, stage.footer.width, look)
            .render(stage.footer, buffer);
    }

    fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::unflown(&self.map);
        scene.proof = Some(&self.proof);
        scene.route = self.objection.as_ref();
        scene.animations = &self.animations;
        // A proof that has just been finished is left to be admired.
        if !self.is_finished() || self.news == News::Nothing {
            scene.mark([self.cursor], Mark::Cursor);
        }
        scene.mark(self.proof.findings().shared.keys().copied(), Mark::Mistake);
        scene
    }

    /// The count, and a chip for each barrier in the colour that it has on the board.
    fn tally(&self, theme: &Theme) -> Line<'static> {
        let needed = self.proof.barriers().len();
        let count = format!("Barriers {}/{needed} ", needed - self.proof.findings().missing());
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
            Some(_) if at != self.proof.open() => "reopen",
            Some(open) if self.proof.findings().counts(open) => "lock",
            _ => "follow fire",
        };
        wanted([
            (is_finished, Action::Next.into()),
            (!has_bays, Action::Move(Direction::Up).into()),
            (!is_finished, Offer::labelled(Action::FollowLine, tap)),
            (!is_finished && has_bays, Action::ToggleBay.into()),
            (has_bays, Action::Undo.into()),
            (has_bays && !is_finished, Action::EraseBarrier.into()),
            (true, Action::Back.into()),
            (!has_bays, Offer::labelled(Action::Run(Direction::Up), "next fire")),
            (has_bays && !is_finished, Action::NextBarrier.into()),
            (true, Action::Help.into()),
        ])
    }
}
