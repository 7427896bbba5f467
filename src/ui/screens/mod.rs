//! The screens. Each holds its own state, turns input into changes, and draws itself.

mod editor;
mod expedition;
mod picker;
mod play;
mod proof;
mod settings;
mod title;
mod watch;
mod workshop;

use super::dialogs::Question;
use super::navigation::{Next, Place, Screen};
use super::shared::Shared;
use crate::game::coach::textbook::SearchReplay;
use crate::game::modes;
use crate::game::progress::{Player, Spoilers};
use crate::game::session::{LevelRequest, Session};

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title::default())
}

/// The only place that knows every screen.
pub fn open(place: Place, shared: &mut Shared) -> Next {
    let has_motion = shared.player.settings().motion;
    match place {
        Place::Play(request) => fly(request, |_, _| Next::Stay),
        Place::Challenge { request, is_shown: false } => {
            fly(request, |session, player| play::rival::offer(session, player))
        }
        Place::Challenge { request, is_shown: true } => fly(request, play::rival::watch),
        Place::Replay(caption, route) => Next::after(
            move |_| play::Replay::new(caption, route, has_motion),
            |replay, _| push(replay),
        ),
        Place::Picker { pack, selected } => {
            push(picker::Picker::new(pack, selected, shared.player.progress()))
        }
        Place::Workshop(outline) => push(workshop::Workshop::new(outline)),
        Place::Editor(draft) => {
            shared.player.spoil(Spoilers::key(draft.level()), Spoilers::ALL);
            push(editor::Editor::new(draft))
        }
        Place::Watch(grid, health) => Next::after(
            move |_| {
                watch::Watch::new(SearchReplay::all(&grid, health), grid.into(), health, has_motion)
            },
            |watch, _| push(watch),
        ),
        Place::Expedition(run) => {
            let floor = modes::expedition::session(run.clone()).map(play::Play::new);
            push(expedition::Expedition::new(run, shared)).then(floor.map_or(Next::Stay, push))
        }
        Place::Proof { title, proof, reward } => {
            push(proof::ProofScreen::new(title, proof, reward))
        }
        Place::Settings => push(settings::SettingsScreen::default()),
    }
}

fn push(screen: impl Screen + 'static) -> Next {
    Next::Push(Box::new(screen))
}

/// Opens a level, and then whatever `over_it` gives.
fn fly(request: LevelRequest, over_it: fn(&mut Session, &mut Player) -> Next) -> Next {
    Next::after(
        |solver| request.open(solver),
        move |opened, shared| match opened {
            Ok(mut session) => {
                let next = over_it(&mut session, &mut shared.player);
                push(play::Play::new(session)).then(next)
            }
            Err(cause) => Next::ask(Question::new("Cannot open that", cause)),
        },
    )
}
