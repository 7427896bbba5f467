//! What a debrief gives to send to a friend.

use safewalk::code_with_route;

use crate::game::session::Session;
use crate::ui::dialogs::{Copied, Question};
use crate::ui::keys::Action;
use crate::ui::navigation::Next;
use crate::ui::shared::Shared;

/// A daily's result, or else the level. After a win it asks whether the route goes too.
pub fn share(session: &Session, shared: &mut Shared) -> Next {
    if let Some(result) = session.result(&shared.player) {
        let key = "It spoils nothing: ▲ burn, + refill, » across, × lost, - gave up.";
        return Next::ask(Copied::new("Your result", &result, key, shared));
    }
    let level = session.level().clone();
    let Some(code) = session.own_route().and_then(|own| code_with_route(&level, own.route()))
    else {
        return Copied::share_code(&level, shared);
    };
    let name = format!("{} with route", level.title);
    let with_route = move |shared: &mut Shared| {
        let advice = "With safewalk play CODE, a friend can try it first, or watch.";
        Copied::code("Your route", &name, &code, advice, shared)
    };
    Next::ask(
        Question::new("Share it?", "Your route gives a friend something to beat.")
            .choice(Action::Confirm, "the level alone", move |it| Copied::share_code(&level, it))
            .choice(Action::Share, "with your route", with_route),
    )
}
