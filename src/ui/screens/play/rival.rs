//! What is asked about a route that came with the level, before it is shown.

use crate::game::progress::Player;
use crate::game::session::{Caption, Price, Session};
use crate::game::wording;
use crate::ui::dialogs::Question;
use crate::ui::keys::Action;
use crate::ui::navigation::{Next, Place, ScreenEvent};

const IS_HELP: &str = "Watching it counts as help, so it costs today's third star.";

/// Asked as the level opens. Of a route that fails it says only that, which tells nothing of the level.
pub fn offer(session: &Session, player: &Player) -> Next {
    let (title, line) = match session.cost_to_beat() {
        Some(cost) => (
            "A route to beat",
            format!("This level comes with a safe route: {}.", wording::cost(cost)),
        ),
        None => {
            ("A route that fails", "This level comes with a route that is not safe.".to_owned())
        }
    };
    let price = session.is_rival_a_spoiler(player).then(|| IS_HELP.to_owned());
    let question = Question::notice(title, [line].into_iter().chain(price).collect())
        .choice(Action::Confirm, "try it first", |_| Next::Stay)
        .choice(Action::Replay, "watch it", |_| Next::Tell(ScreenEvent::Confirmed(Action::Replay)));
    Next::ask(question.without_keys())
}

pub fn price(session: &Session, player: &Player) -> Price {
    match session.is_rival_a_spoiler(player) {
        true => Price::Ask { title: "Watch the route?", line: IS_HELP.to_owned(), yes: "watch it" },
        false => Price::Free,
    }
}

pub fn watch(session: &mut Session, player: &mut Player) -> Next {
    let tally =
        if session.is_rival_a_spoiler(player) { "Replay, counted as help" } else { "Replay" };
    let caption = Caption { tally: tally.to_owned(), ..session.caption(player) };
    session.watch_rival(player).map_or(Next::Stay, |route| Next::go(Place::Replay(caption, route)))
}
