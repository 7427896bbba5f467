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
use crate::game::progress::Spoilers;

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title::default())
}

/// The only place that knows every screen.
pub fn open(place: Place, shared: &mut Shared) -> Next {
    fn push(screen: impl Screen + 'static) -> Next {
        Next::Push(Box::new(screen))
    }

    match place {
        Place::Play(request) => Next::after(
            |solver| request.open(solver),
            |opened, _| match opened {
                Ok(session) => push(play::Play::new(session)),
                Err(cause) => Next::ask(Question::new("Cannot open that", cause)),
            },
        ),
        Place::Picker { pack, selected } => {
            push(picker::Picker::new(pack, selected, shared.player.progress()))
        }
        Place::Workshop(outline) => push(workshop::Workshop::new(outline)),
        Place::Editor(draft) => {
            shared.player.spoil(draft.level(), Spoilers::ALL);
            push(editor::Editor::new(draft))
        }
        Place::Watch(grid, health) => {
            let is_playing = shared.player.settings().motion;
            Next::after(
                move |_| {
                    watch::Watch::new(
                        SearchReplay::all(&grid, health),
                        grid.into(),
                        health,
                        is_playing,
                    )
                },
                |watch, _| push(watch),
            )
        }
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
