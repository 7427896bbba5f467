//! The keys that matter now, most important first. The footer drops what does not fit.

use safewalk::Direction;

use super::debrief::Debrief;
use super::{Play, Stance};
use crate::game::coach::Hint;
use crate::game::progress::Player;
use crate::game::session::Exhibit;
use crate::ui::board::View;
use crate::ui::keys::Action;
use crate::ui::widgets::footer::Offer;

/// Offers, each with whether it is wanted.
type Menu = Vec<(bool, Offer)>;

impl Play {
    pub(super) fn offers(&self, view: &View, player: &Player) -> Vec<Offer> {
        if let Stance::Aiming(_) = self.stance {
            return vec![
                Offer::labelled(Action::Aim, "fly"),
                Offer::labelled(Action::Move(Direction::Up), "aim"),
                Offer::labelled(Action::NextTarget, "next target"),
                Offer::labelled(Action::Back, "cancel"),
                Action::Help.into(),
            ];
        }
        if let Stance::Looking = self.stance {
            return vec![
                Offer::labelled(Action::Move(Direction::Up), "look"),
                Offer::labelled(Action::Look, "back to the drone"),
                Action::Help.into(),
            ];
        }
        let is_draft = self.session.is_draft();
        let mut menu = vec![(is_draft, Offer::labelled(Action::Back, "editor"))];
        menu.extend(match &self.debrief {
            Some(debrief) => self.debrief_offers(debrief, player),
            None => self.flight_offers(view),
        });
        menu.extend([(!is_draft, Action::Back.into()), (true, Action::Help.into())]);
        menu.into_iter().filter_map(|(is_wanted, offer)| is_wanted.then_some(offer)).collect()
    }

    fn flight_offers(&self, view: &View) -> Menu {
        let hint = self.session.hint();
        let may_be_impossible =
            self.session.is_in_doubt() || matches!(hint, Some(Hint::NeverWinnable));
        let has_more = !matches!(hint, None | Some(Hint::NeverWinnable | Hint::CannotTell));
        vec![
            (true, Action::Move(Direction::Up).into()),
            (may_be_impossible, Action::CallImpossible.into()),
            (
                matches!(self.stance, Stance::Surveying),
                Offer::labelled(Action::Survey, "hide survey"),
            ),
            (true, Offer::labelled(Action::Hint, if has_more { "more" } else { "hint" })),
            (true, Action::Undo.into()),
            (self.is_mission(), Offer::labelled(Action::NextTarget, "fly to")),
            (!view.is_whole(), Action::Look.into()),
            (view.grid.bays() > 1_000, Action::Run(Direction::Up).into()),
            (true, Action::Restart.into()),
            (true, Action::ShowRoute.into()),
        ]
    }

    fn debrief_offers(&self, debrief: &Debrief, player: &Player) -> Menu {
        let (session, exhibit) = (&self.session, debrief.exhibit());
        let (is_done, has_next) = (session.is_done(), !session.is_draft());
        let (has_route, is_replaying) = (debrief.way(session).is_some(), debrief.replay.is_some());
        let has_result = session.result(player).is_some();
        let has_proof =
            session.is_winnable() == Some(false) && session.can_exhibit(Exhibit::Barriers);
        let pause = if debrief.is_playing() { "pause" } else { "play" };
        let other = if exhibit == Exhibit::Fastest { "safest" } else { "fastest" };
        vec![
            (self.is_proof_wanted(), Action::Prove.into()),
            (is_done && has_next, Action::Next.into()),
            (
                session.can_prove() && exhibit != Exhibit::Barriers,
                Offer::labelled(Action::CallImpossible, "solver's barriers"),
            ),
            (is_replaying, Offer::labelled(Action::Replay, pause)),
            (is_replaying, Action::StepOn.into()),
            (is_replaying, Action::StepBack.into()),
            (!session.mistakes().is_empty(), Action::Rewind.into()),
            (true, Action::Restart.into()),
            (true, Action::Undo.into()),
            (!is_done && has_next, Action::Next.into()),
            (has_result, Offer::labelled(Action::Share, "result")),
            (!has_route && session.can_exhibit(Exhibit::Safest), Action::ShowRoute.into()),
            (
                has_proof && !session.can_prove() && exhibit != Exhibit::Barriers,
                Action::CallImpossible.into(),
            ),
            (
                has_route && session.can_exhibit(Exhibit::Fastest),
                Offer::labelled(Action::SwitchRoute, other),
            ),
            (has_route && !is_replaying, Action::Replay.into()),
            (!is_replaying && session.level().map.classic().is_some(), Action::WatchSolver.into()),
            (!is_replaying && !has_result, Action::Share.into()),
        ]
    }
}
