//! What the screen says in flight, a sentence at a time.

use safewalk::{Rules, Tile};

use super::News;
use super::aiming::Aim;
use crate::game::coach::{Hint, Mistake, PassedOver};
use crate::game::fittings::{self, name};
use crate::game::flight::Flight;
use crate::game::session::Session;
use crate::game::wording::{counted, step_news};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;

pub const LOOKING: &str = "Looking around. The drone stays where it is.";

pub const SURVEY: &str =
    "Each bay shows the burn from it to the exit. No number means no way to win.";

/// What was wrong with the move that lost a mission. In a classic level it is always a burn.
pub fn mistake_made(mistake: Mistake, flight: &Flight) -> Option<String> {
    let (map, step) = (&flight.level().map, flight.trail().steps().get(mistake.number)?);
    (map.rules() == Rules::Mission).then(|| fittings::fault(map, step))
}

pub fn hint(hint: &Hint, flight: &Flight, look: &Look) -> String {
    let map = &flight.level().map;
    let key = |action| look.keymap.key_name(Context::Play, action);
    let again = key(Action::Hint);
    match hint {
        Hint::NextMove { spare: 0, direction, .. } => {
            format!("You can still win, with nothing to spare. Go {direction}. {again} tells more.")
        }
        Hint::NextMove { spare, direction, .. } => {
            format!(
                "You can still win, with {spare} health to spare. Go {direction}. {again} tells more."
            )
        }
        Hint::Stretch(bays) if bays.is_empty() => {
            "There is a clean way from here to the exit.".to_owned()
        }
        Hint::Stretch(bays) => format!(
            "Cross the fire next at the marked {}.",
            if bays.len() > 1 { "bays" } else { "bay" }
        ),
        Hint::NextGain { at, passed_over } => {
            let first = match name(map, *at) {
                exit if exit == "exit" => "Make for the exit now".to_owned(),
                gain => format!("The {gain} first"),
            };
            match *passed_over {
                Some(PassedOver { at, is_used_later: true }) => {
                    format!("{first}; leave the {} for later.", name(map, at))
                }
                Some(PassedOver { at, .. }) => {
                    format!("{first}; leave the {} alone.", name(map, at))
                }
                None => format!("{first}. {again} shows the way."),
            }
        }
        Hint::Leg(way) => {
            format!("This is the way to the {}. {again} shows the rest.", name(map, way.now().at()))
        }
        Hint::Route(_) => format!("This is the safest way on. {again} flies one move along it."),
        Hint::LostAt(mistake) if map.rules() == Rules::Mission => {
            let fault = mistake_made(*mistake, flight).unwrap_or_default();
            format!("Lost: move {} {fault}. {again} rewinds.", mistake.number)
        }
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
        News::Moved => step_news(flight.trail().last()),
        News::Nothing => String::new(),
        News::Rack => "A rack is in the way. It costs nothing.".to_owned(),
        News::FittingAhead => {
            "A run stops short of a fitting. Step onto it if you mean to.".to_owned()
        }
        News::NoSurvey => {
            "A mission changes as you fly, so it has no survey. Try a hint.".to_owned()
        }
        News::Edge => "That is the edge. It costs nothing.".to_owned(),
        News::FireAhead => "A run stops short of fire. Step onto it if you mean to.".to_owned(),
        News::NoCleanWay => {
            "No clean way there. Fly next to the fire or fitting, then step onto it.".to_owned()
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

pub fn aim(aim: &Aim, flight: &Flight, look: &Look) -> String {
    let map = flight.now().map();
    let go = look.keymap.key_name(Context::Play, Action::Aim);
    match &aim.way {
        _ if aim.at == flight.now().at() => format!("Choose a bay, and {go} flies there."),
        Some(way) if way.last().burned() => format!("{go} flies there, and it burns."),
        Some(way) if way.now().at() != aim.at => {
            format!("Oil is catching, so {go} flies only part of the way.")
        }
        Some(way) => {
            let effect = map.tile(aim.at).map_or("", |tile| fittings::row(tile).on_entering);
            format!("{go} flies there in {}{effect}.", counted(way.moves(), "move"))
        }
        None if map.tile(aim.at) == Some(Tile::Rack) => "That is a rack.".to_owned(),
        None if map.sealed_off() == Some(aim.at) => "Racks seal it off.".to_owned(),
        None => "Every way there burns, or uses something up. Fly it by hand.".to_owned(),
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
        _ if session.flight().now().beacons_left() > 0 => {
            "Collect every beacon, then reach the exit with at least 1 health.".to_owned()
        }
        _ => "Reach the exit with at least 1 health. Each scorched bay burns 1.".to_owned(),
    }
}
