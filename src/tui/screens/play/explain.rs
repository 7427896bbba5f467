//! What the screen says: one sentence of advice at a time, and the keys that matter now.

use safewalk::Direction;

use super::debrief::{Debrief, Overlay};
use super::{News, Play};
use crate::game::coach::Hint;
use crate::game::crossing::{Crossing, Ending};
use crate::game::origin::Origin;
use crate::game::score::Stars;
use crate::game::wording::{self, counted};
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::widgets::camera::View;
use crate::tui::widgets::footer::Offer;

pub const SURVEY: &str =
    "Each bay shows the burn from it to the exit. No number means no way to win.";

pub fn hint(hint: &Hint, shared: &Shared) -> String {
    let key = |action| shared.keymap.key_name(Context::Play, action);
    let again = key(Action::Hint);
    match hint {
        Hint::NextMove { spare: 0, direction, .. } => {
            format!("You can still win, with nothing to spare. Go {direction}.")
        }
        Hint::NextMove { spare, direction, .. } => {
            format!("You can still win, with {spare} health to spare. Go {direction}.")
        }
        Hint::Stretch(bays) if bays.is_empty() => {
            "There is a clean way from here to the exit.".to_owned()
        }
        Hint::Stretch(bays) => format!(
            "Cross the fire next at the {} marked ◊◊.",
            if bays.len() > 1 { "bays" } else { "bay" }
        ),
        Hint::Route(_) => format!("This is the safest way on. {again} flies one move along it."),
        Hint::LostAt(mistake) => format!(
            "Move {}, marked !!, lost the level. {again} rewinds to just before it.",
            mistake.number
        ),
        Hint::Rewound(mistake) => {
            format!("Back before move {}. It can be won from here.", mistake.number)
        }
        Hint::NeverWinnable => format!(
            "This level could never be won. Call it impossible with {}.",
            key(Action::CallImpossible)
        ),
    }
}

pub fn news(news: News, crossing: &Crossing, shared: &Shared) -> String {
    let key = |action| shared.keymap.key_name(Context::Play, action);
    let left = crossing.health_left();
    match news {
        News::Nothing if crossing.cost().moves == 0 && crossing.drone().burn > 0 => {
            format!("The start is scorched, so you begin with {left} health.")
        }
        News::Nothing | News::Moved => String::new(),
        News::Burned if left == 1 => {
            "Burned. 1 health left: one more burn and the drone is lost.".to_owned()
        }
        News::Burned => format!("Burned. {left} health left."),
        News::Edge => "That is the edge. It costs nothing.".to_owned(),
        News::FireAhead => "A run stops short of fire. Step onto it if you mean to.".to_owned(),
        News::NoCleanWay => {
            "No clean way there. To cross fire, click a scorched bay next to the drone.".to_owned()
        }
        News::Undone => format!("Undone. {} redoes it.", key(Action::Redo)),
        News::Redone => "Redone.".to_owned(),
        News::NothingToUndo => "There is nothing to undo.".to_owned(),
        News::NothingToRedo => "There is nothing to redo.".to_owned(),
        News::Restarted => format!("Restarted. {} takes that back.", key(Action::Undo)),
        News::Rewound => "Rewound to just before the mistake.".to_owned(),
        News::AllInView => "The whole floor is in view already.".to_owned(),
        News::Looking => "Looking around. The drone stays where it is.".to_owned(),
        News::Resumed => format!("Continuing from move {}.", crossing.cost().moves),
    }
}

/// What stands under the board when nothing has happened.
pub fn note(play: &Play, shared: &Shared) -> String {
    match &play.crossing.level().note {
        note if !note.is_empty() => note.to_string(),
        _ if play.origin.is_go_no_go() => {
            format!(
                "Can it be won? Cross it, or call it impossible with {}.",
                shared.keymap.key_name(Context::Play, Action::CallImpossible)
            )
        }
        _ => "Reach the exit with at least 1 health. Each scorched bay burns 1.".to_owned(),
    }
}

pub fn headline(ending: Ending, crossing: &Crossing) -> &'static str {
    match ending {
        Ending::Crossed => "Safe across!",
        Ending::Lost => "The drone is lost.",
        Ending::GaveUp => "You gave up.",
        Ending::CalledImpossible if crossing.is_solved() => "Right call!",
        Ending::CalledImpossible => "Wrong call.",
    }
}

pub fn verdict(crossing: &Crossing) -> &'static str {
    if crossing.is_winnable() { "This level was winnable." } else { "This level was not winnable." }
}

/// The one thing most worth knowing about what is on the board.
pub fn lesson(debrief: &Debrief, crossing: &Crossing) -> String {
    let (cost, par, health) = (crossing.cost(), crossing.par(), crossing.full_health());
    if let (Some(replay), Some(way)) = (&debrief.replay, debrief.way()) {
        let number = replay.position();
        let yours = crossing.trail().get(number).unwrap_or(&crossing.drone()).burn;
        let its: u32 =
            way.bays.iter().take(number + 1).map(|&at| crossing.grid().burn_at(at)).sum();
        return format!("Move {number}: you have burned {yours}, and the solver's drone {its}.");
    }
    match (debrief.overlay, &debrief.fastest, debrief.losing_move) {
        (Overlay::Survey, ..) => SURVEY.to_owned(),
        (Overlay::Barriers, ..) => format!("{} You had {health}.", wording::proof(par.burn)),
        (Overlay::Fastest, Some(fastest), _) => {
            format!("The fastest route that survives: {}.", wording::trade(par, fastest.cost))
        }
        _ if !crossing.is_winnable() => {
            format!("Even the optimal route takes {} health. You had {health}.", par.burn + 1)
        }
        (_, _, Some(mistake)) => {
            format!("Move {}, marked !!, lost it. Until then you could still win.", mistake.number)
        }
        _ if debrief.ending != Ending::Crossed && !debrief.mistakes.is_empty() => {
            "You could still have won, though each burn marked !! was wasted.".to_owned()
        }
        _ if debrief.ending != Ending::Crossed => {
            format!("The optimal route arrives with {} health.", health.get() - par.burn)
        }
        _ if debrief.score.fastest => {
            format!("» The burn at !! bought the fastest route: {}.", wording::trade(par, cost))
        }
        _ if cost.burn > par.burn => format!(
            "You wasted {}, marked !!. The least burn earns a second star.",
            counted(cost.burn - par.burn, "burn")
        ),
        _ if cost.moves > par.moves => format!(
            "The least burn, but {} over par. Come back and fly par for ★★★.",
            counted(cost.moves - par.moves, "move")
        ),
        _ if debrief.score.stars < Stars::THREE => {
            "Par, with help. For the third star, leave the level and fly it unaided.".to_owned()
        }
        (_, Some(fastest), _) => {
            format!("Perfect. There is also a faster way: {}.", wording::trade(par, fastest.cost))
        }
        _ => "Perfect: the least burn, in the fewest moves.".to_owned(),
    }
}

/// Most important first; the footer drops what does not fit.
pub fn offers(play: &Play, view: &View) -> Vec<Offer> {
    if play.news == News::Looking {
        return vec![
            Offer::labelled(Action::Move(Direction::Up), "look"),
            Offer::labelled(Action::Look, "back to the drone"),
            Action::Help.into(),
        ];
    }
    let is_playtest = play.origin == Origin::Playtest;
    let back = Offer::labelled(Action::Back, if is_playtest { "editor" } else { "back" });
    let mut offers = Vec::new();
    let mut offer = |is_wanted: bool, offer: Offer| offers.extend(is_wanted.then_some(offer));

    offer(is_playtest, back);
    if let Some(debrief) = &play.debrief {
        let is_done = play.crossing.is_solved() || !play.crossing.is_winnable();
        let has_route = debrief.way().is_some();
        offer(is_done && !is_playtest, Action::Next.into());
        offer(
            debrief.replay.is_some(),
            Offer::labelled(Action::Replay, if debrief.is_playing() { "pause" } else { "play" }),
        );
        offer(debrief.replay.is_some(), Action::StepOn.into());
        offer(debrief.replay.is_some(), Action::StepBack.into());
        offer(!debrief.mistakes.is_empty(), Action::Rewind.into());
        offer(true, Action::Restart.into());
        offer(true, Action::Undo.into());
        offer(!is_done && !is_playtest, Action::Next.into());
        offer(
            matches!(play.origin, Origin::Daily { .. }),
            Offer::labelled(Action::Share, "result"),
        );
        offer(!has_route, Action::ShowRoute.into());
        offer(
            !play.crossing.is_winnable() && debrief.overlay != Overlay::Barriers,
            Action::CallImpossible.into(),
        );
        let other = if debrief.overlay == Overlay::Fastest { "safest" } else { "fastest" };
        offer(has_route && debrief.fastest.is_some(), Offer::labelled(Action::SwitchRoute, other));
        offer(has_route && debrief.replay.is_none(), Action::Replay.into());
        offer(debrief.replay.is_none(), Action::WatchSolver.into());
        offer(
            debrief.replay.is_none() && !matches!(play.origin, Origin::Daily { .. }),
            Action::Share.into(),
        );
    } else {
        let is_large = play.crossing.grid().size().bays() > 1_000;
        offer(true, Action::Move(Direction::Up).into());
        offer(
            play.origin.is_go_no_go() || play.hint == Some(Hint::NeverWinnable),
            Action::CallImpossible.into(),
        );
        offer(play.is_surveying, Offer::labelled(Action::Survey, "hide survey"));
        offer(
            true,
            Offer::labelled(Action::Hint, if play.hint.is_some() { "more" } else { "hint" }),
        );
        offer(true, Action::Undo.into());
        offer(view.minimap.is_some(), Action::Look.into());
        offer(is_large, Action::Run(Direction::Up).into());
        offer(true, Action::Restart.into());
        offer(true, Action::ShowRoute.into());
    }
    offer(!is_playtest, back);
    offer(true, Action::Help.into());
    offers
}
