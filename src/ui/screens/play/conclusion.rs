//! What the debrief says.

use safewalk::Idea;

use super::in_flight::SURVEY;
use crate::game::coach::{Answer, Mistake, Verdict};
use crate::game::flight::Ending;
use crate::game::ideas::words;
use crate::game::session::{Debrief, Overlay, Session};
use crate::game::wording;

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

/// After a mission's loss it names the last move from which it could be won.
pub fn verdict(session: &Session) -> String {
    let last_winnable = session.losing_move().map(|mistake| mistake.number - 1);
    match (session.is_winnable(), session.briefing(), last_winnable) {
        (Some(true), _, Some(moves @ 1..)) if session.flight().is_mission() => {
            format!("This level was winnable up to move {moves}.")
        }
        (Some(true), ..) => "This level was winnable.".to_owned(),
        (Some(false), ..) => "This level was not winnable.".to_owned(),
        (None, Answer::Awaited, _) => "The solver is still searching…".to_owned(),
        (None, ..) => "The solver cannot tell whether it was winnable.".to_owned(),
    }
}

/// What a level is about: what its win taught, or why it cannot be won.
pub fn insight(debrief: &Debrief, session: &Session) -> Option<String> {
    let is_busy = debrief.replay.is_some() || debrief.overlay() == Overlay::Fastest;
    taught(session).or_else(|| why_impossible(session)).filter(|_| !is_busy)
}

/// The level's own lesson, or else its ideas. Either would spoil it before the win.
fn taught(session: &Session) -> Option<String> {
    let own = session.level().lesson().filter(|_| session.flight().now().is_won());
    own.map(str::to_owned).or_else(|| match ideas_taken(session) {
        ideas @ [idea] => Some(format!("{} {}", named(ideas)?, words(*idea).lesson)),
        ideas => named(ideas),
    })
}

/// The names that a level's own lesson leaves out, and that hints go by.
pub fn ideas_beside_lesson(session: &Session) -> Option<String> {
    session.level().lesson().and_then(|_| named(ideas_taken(session)))
}

/// Those that the level needs, once it is won.
pub fn ideas_taken(session: &Session) -> &[Idea] {
    let briefing = session.briefing().known().filter(|_| session.flight().now().is_won());
    briefing.map_or(&[], |briefing| &briefing.ideas)
}

fn named(ideas: &[Idea]) -> Option<String> {
    let names = Vec::from_iter(ideas.iter().map(|&idea| words(idea).name.to_lowercase()));
    match &names[..] {
        [] => None,
        [name] => Some(format!("Its idea: {name}.")),
        all => Some(format!("Its ideas: {}.", all.join(", "))),
    }
}

fn why_impossible(session: &Session) -> Option<String> {
    let (briefing, had) = (session.briefing().known()?, session.flight().now().full_health());
    if briefing.sealed_off.is_some() {
        return Some(format!("No health would do: {}.", wording::sealed(&session.level().map)));
    }
    let reason = briefing.out_of_reach.as_ref()?;
    let goal = match reason.beacons.len() {
        0 => "The way to the exit alone".to_owned(),
        1 => "A trip by the marked beacon to the exit".to_owned(),
        count => format!("A trip by the {count} marked beacons to the exit"),
    };
    Some(match reason.needed {
        Some(needed) => format!("{goal} takes {needed} health. You had {had}."),
        None => format!("{goal} is impossible at any health."),
    })
}

/// The one thing most worth knowing about what is on the board, once the solver has answered.
pub fn lesson(debrief: &Debrief, session: &Session) -> Option<String> {
    let (flight, briefing) = (session.flight(), session.briefing().known()?);
    if let (Some(replay), Some(way)) = (&debrief.replay, debrief.route(session)) {
        let [player, solver] = [flight.trail(), way]
            .map(|trail| trail.steps()[replay.position().min(trail.moves())].state.cost().burn);
        let number = replay.position();
        if flight.is_mission() {
            return Some(format!(
                "The solver's drone, at move {} of {}.",
                number.min(way.moves()),
                way.moves()
            ));
        }
        return Some(format!(
            "Move {number}: you have burned {player}, and the solver's drone {solver}."
        ));
    }
    let (verdict, cost, health) =
        (&briefing.verdict, flight.now().cost(), flight.now().full_health());
    let Some(par) = verdict.par() else {
        return Some(without_par(debrief.ending, verdict, session));
    };
    let (score, fastest) = (session.score()?, briefing.fastest_cost());
    let (losing_move, has_mistakes) = (session.losing_move(), !session.mistakes().is_empty());
    Some(match (debrief.overlay(), fastest, losing_move) {
        (Overlay::Survey, ..) => SURVEY.to_owned(),
        (Overlay::Barriers, ..) => format!("{} You had {health}.", wording::proof(par.burn)),
        (Overlay::Fastest, Some(fastest), _) => {
            format!("The fastest route that survives: {}.", wording::trade(par, fastest))
        }
        _ if !verdict.is_winnable => {
            format!(
                "Even the optimal route takes {} health. You had {health}.",
                verdict.health_needed()?
            )
        }
        (_, _, Some(mistake)) => lost_at(mistake, session),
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
        _ if session.shortfall().is_some() => return None,
        (_, Some(fastest), _) => {
            format!("Perfect. There is also a faster way: {}.", wording::trade(par, fastest))
        }
        _ => "Perfect: the least burn, in the fewest moves.".to_owned(),
    })
}

fn lost_at(Mistake { number, .. }: Mistake, session: &Session) -> String {
    match session.fault() {
        Some(fault) => format!("Move {number}, marked !!, {fault}."),
        None => format!("Move {number}, marked !!, lost it. Until then you could still win."),
    }
}

/// For a mission whose optimal route is past the solver's budget.
fn without_par(ending: Ending, verdict: &Verdict, session: &Session) -> String {
    let (flight, health) = (session.flight(), verdict.health);
    let better = verdict.best.as_ref().map(|best| best.cost).filter(|&it| it < flight.now().cost());
    match (verdict.health_needed(), session.losing_move(), better) {
        (Some(needed), ..) if !verdict.is_winnable => {
            format!("It takes {needed} health. You had {health}.")
        }
        _ if !verdict.is_winnable => format!("No route survives with {health} health."),
        (_, Some(mistake), _) => lost_at(mistake, session),
        _ if session.briefing_wanted().is_some() => {
            "The solver is still looking for par…".to_owned()
        }
        _ if ending != Ending::Crossed => {
            "There are too many routes to prove one the best.".to_owned()
        }
        (.., Some(cost)) => {
            format!("No par is proved, but the solver did better: {}.", wording::cost(cost))
        }
        (.., None) => "No par is proved, and the solver found no better route.".to_owned(),
    }
}
