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
use crate::game::coach::textbook::Search;
use crate::game::expedition::offers;

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title::default())
}

/// The only place that knows every screen.
pub fn open(place: Place, shared: &Shared) -> Next {
    fn push(screen: impl Screen + 'static) -> Next {
        Next::Push(Box::new(screen))
    }

    match place {
        Place::Play(deal) => Next::after(
            |solver| deal.open(solver),
            |opened, _| match opened {
                Ok(session) => push(play::Play::new(session)),
                Err(cause) => Next::ask(Question::new("Cannot open that", cause)),
            },
        ),
        Place::Picker { pack, selected } => push(picker::Picker::new(pack, selected)),
        Place::Workshop(outline) => push(workshop::Workshop::new(outline)),
        Place::Editor(draft) => push(editor::Editor::new(draft)),
        Place::Watch(grid, health) => {
            let is_playing = shared.player.settings().motion;
            Next::after(
                move |_| {
                    watch::Watch::new(Search::all(&grid, health), grid.into(), health, is_playing)
                },
                |watch, _| push(watch),
            )
        }
        Place::Expedition(run) if !run.logs().is_empty() => push(expedition::Expedition::new(run)),
        // The first floor is no choice.
        Place::Expedition(mut run) => {
            let seed = run.seed();
            Next::after(
                move |solver| offers(seed, 0, solver),
                |offered, shared| {
                    if offered.into_iter().flatten().next().is_some_and(|floor| run.enter(floor)) {
                        shared.player.note_run(&run);
                    }
                    push(expedition::Expedition::new(run))
                },
            )
        }
        Place::Proof { title, proof, prize } => push(proof::Proving::new(title, proof, prize)),
        Place::Settings => push(settings::SettingsScreen::default()),
    }
}
