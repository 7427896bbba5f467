//! Replaying the player's best route in a level of the map.

use crate::game::coach::{Stars, health_in_play};
use crate::game::levels::Entry;
use crate::game::progress::{OwnRoute, Spoilers};
use crate::game::session::Caption;
use crate::ui::dialogs::Question;
use crate::ui::keys::Action;
use crate::ui::navigation::{Next, Place};
use crate::ui::shared::Shared;

pub fn replay(entry: &Entry) -> Next {
    let (level, entry) = (entry.level.clone(), entry.clone());
    Next::after(
        move |solver| health_in_play(&level, solver),
        move |health, shared| match shared.player.progress().best_route(
            entry.key,
            &entry.level.map,
            health,
        ) {
            Some(own) => show(own, entry, shared),
            None => Next::ask(Question::new(
                "No route yet",
                "Cross this level, and your best route is kept for you to watch.",
            )),
        },
    )
}

/// A route that was flown with help is the solver's, and would otherwise be a free answer tomorrow.
fn show(OwnRoute { route, was_helped }: OwnRoute, entry: Entry, shared: &Shared) -> Next {
    let is_help = was_helped
        && shared.player.progress().score(entry.key).stars < Stars::THREE
        && shared.player.spoilers(Spoilers::key(&entry.level)).help == 0;
    let (name, place) = (entry.name.to_string(), entry.chapter.to_string());
    let replay = Place::Replay(Caption { name, place, tally: "Your best route".to_owned() }, route);
    if !is_help {
        return Next::go(replay);
    }
    let line = "You flew it with help, so watching it costs today's third star.";
    Next::ask(Question::new("Watch the route?", line).choice(
        Action::Confirm,
        "watch it",
        move |it| {
            it.player.spoil(Spoilers::key(&entry.level), Spoilers::ROUTE);
            Next::go(replay)
        },
    ))
}
