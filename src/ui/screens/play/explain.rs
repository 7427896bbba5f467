//! What the screen says, a sentence at a time.

use super::News;
use super::debrief::Debrief;
use crate::game::coach::{Answer, Hint, Stars};
use crate::game::flight::{Ending, Flight};
use crate::game::session::{Exhibit, Session};
use crate::game::wording::{self, counted};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;

pub const LOOKING: &str = "Looking around. The drone stays where it is.";

pub const SURVEY: &str =
    "Each bay shows the burn from it to the exit. No number means no way to win.";

pub fn hint(hint: &Hint, look: &Look) -> String {
    let key = |action| look.keymap.key_name(Context::Play, action);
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
        Hint::CannotTell => "The solver cannot tell: there are too many ways to try.".to_owned(),
    }
}

pub fn news(news: News, flight: &Flight, look: &Look) -> String {
    let key = |action| look.keymap.key_name(Context::Play, action);
    let (left, moves) = (flight.now().health(), flight.trail().moves());
    let has_burned = flight.trail().last().burned();
    match news {
        News::Nothing if moves == 0 && has_burned => {
            format!("The start is scorched, so you begin with {left} health.")
        }
        News::Moved if has_burned && left == 1 => {
            "Burned. 1 health left: one more burn and the drone is lost.".to_owned()
        }
        News::Moved if has_burned => format!("Burned. {left} health left."),
        News::Nothing | News::Moved => String::new(),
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
        News::Edited => "This is the level as you saved it.".to_owned(),
        News::EditsNotSaved => format!(
            "Your edits are not saved, so they are not here. {} goes on with them.",
            key(Action::Edit)
        ),
        News::AllInView => "The whole floor is in view already.".to_owned(),
        News::Resumed => format!("Continuing from move {moves}."),
    }
}

/// What stands under the board when nothing has happened.
pub fn note(session: &Session, look: &Look) -> String {
    match &session.level().note {
        note if !note.is_empty() => note.to_string(),
        _ if session.is_in_doubt() => {
            format!(
                "Can it be won? Cross it, or call it impossible with {}.",
                look.keymap.key_name(Context::Play, Action::CallImpossible)
            )
        }
        _ => "Reach the exit with at least 1 health. Each scorched bay burns 1.".to_owned(),
    }
}

/// What happened, and whether that is good.
pub fn headline(ending: Ending, session: &Session) -> (&'static str, bool) {
    match (ending, session.is_winnable()) {
        (Ending::Crossed, _) if session.score().is_some_and(|score| score.fastest) => {
            ("Fastest across!", true)
        }
        (Ending::Crossed, _) => ("Safe across!", true),
        (Ending::Lost, _) => ("The drone is lost.", false),
        (Ending::GaveUp, _) => ("You gave up.", false),
        (Ending::CalledImpossible, Some(false)) => ("Right call!", true),
        (Ending::CalledImpossible, Some(true)) => ("Wrong call.", false),
        (Ending::CalledImpossible, None) => ("You called it.", false),
    }
}

pub fn verdict(session: &Session) -> &'static str {
    match (session.is_winnable(), session.briefing()) {
        (Some(true), _) => "This level was winnable.",
        (Some(false), _) => "This level was not winnable.",
        (None, Answer::Awaited) => "The solver is still searching…",
        (None, _) => "The solver cannot tell whether it was winnable.",
    }
}

/// The one thing most worth knowing about what is on the board, once the solver has answered.
pub fn lesson(debrief: &Debrief, session: &Session) -> Option<String> {
    let (flight, briefing) = (session.flight(), session.briefing().known()?);
    if let (Some(replay), Some(way)) = (&debrief.replay, debrief.way(session)) {
        let [yours, its] = [flight.trail(), way]
            .map(|trail| trail.steps()[replay.position().min(trail.moves())].state.cost().burn);
        let number = replay.position();
        return Some(format!(
            "Move {number}: you have burned {yours}, and the solver's drone {its}."
        ));
    }
    let Some(optimal) = &briefing.verdict.optimal else {
        return Some(format!("No health would do: {}.", wording::sealed(&flight.level().map)));
    };
    let (cost, par, health) = (flight.now().cost(), optimal.cost, flight.now().full_health());
    let (score, shortcut) = (session.score()?, briefing.shortcut_cost());
    let (losing_move, has_mistakes) = session
        .review()
        .map_or((None, false), |review| (review.losing_move(), !review.mistakes.is_empty()));
    Some(match (debrief.exhibit(), shortcut, losing_move) {
        (Exhibit::Survey, ..) => SURVEY.to_owned(),
        (Exhibit::Barriers, ..) => format!("{} You had {health}.", wording::proof(par.burn)),
        (Exhibit::Fastest, Some(fastest), _) => {
            format!("The fastest route that survives: {}.", wording::trade(par, fastest))
        }
        _ if !briefing.verdict.is_winnable() => {
            format!("Even the optimal route takes {} health. You had {health}.", optimal.needed)
        }
        (_, _, Some(mistake)) => {
            format!("Move {}, marked !!, lost it. Until then you could still win.", mistake.number)
        }
        _ if debrief.ending != Ending::Crossed && has_mistakes => {
            "You could still have won, though each burn marked !! was wasted.".to_owned()
        }
        _ if debrief.ending != Ending::Crossed => {
            format!(
                "The optimal route arrives with {} health.",
                briefing.safest.as_ref()?.now().health()
            )
        }
        _ if score.fastest => {
            format!("» No route that survives is shorter: {}.", wording::trade(par, cost))
        }
        _ if cost.burn > par.burn => format!(
            "You wasted {}, marked !!. The least burn earns a second star.",
            counted(cost.burn - par.burn, "burn")
        ),
        _ if cost.moves > par.moves => format!(
            "The least burn, but {} over par. Retry and fly par for ★★★.",
            counted(cost.moves - par.moves, "move")
        ),
        _ if score.stars < Stars::THREE => {
            "Par, with help. For the third star, leave the level and fly it unaided.".to_owned()
        }
        (_, Some(fastest), _) => {
            format!("Perfect. There is also a faster way: {}.", wording::trade(par, fastest))
        }
        _ => "Perfect: the least burn, in the fewest moves.".to_owned(),
    })
}
