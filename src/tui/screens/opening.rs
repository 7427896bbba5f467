//! From something loaded, pasted or saved to the screens that play it.

use std::path::PathBuf;

use safewalk::Text;

use super::picker::Picker;
use super::{Next, Play};
use crate::game::origin::Origin;
use crate::game::progress::level_key;
use crate::store::input::{Input, InputError};
use crate::store::packs::Playable;
use crate::store::shown;
use crate::tui::dialogs::Dialog;
use crate::tui::jobs::Purpose;
use crate::tui::shared::Shared;

/// A pack with many bad files should not fill the screen with them.
const MAX_ERRORS_SHOWN: usize = 3;

pub fn play(playable: Playable, shared: &mut Shared) -> Next {
    match playable {
        Playable::Level(Input { name, mut levels, id, file }) => {
            let origin = id
                .map_or(Origin::Single { name: name.to_string(), file }, |id| Origin::Quick { id });
            Play::pick(levels.swap_remove(0), origin, shared)
        }
        Playable::Pack(pack, errors) => {
            let selected = pack.first_unsolved(&shared.progress).unwrap_or(0);
            let picker = Next::push(Picker::new(pack, selected));
            if errors.is_empty() {
                return picker;
            }
            let mut lines: Vec<_> =
                errors.iter().take(MAX_ERRORS_SHOWN).map(InputError::to_string).collect();
            lines.push("`safewalk check` lists every fault.".to_owned());
            picker.then(Next::Ask(Dialog::notice("Some files are left out", lines)))
        }
    }
}

/// Goes on once something has been read from disk.
pub fn opened(loaded: Result<Playable, InputError>, purpose: Purpose, shared: &mut Shared) -> Next {
    match (purpose, loaded) {
        (Purpose::Continue, loaded) => resume_in(loaded.ok(), shared),
        (Purpose::MyLevels, Err(error)) => no_levels_yet(&error, shared),
        (Purpose::MyLevels, Ok(Playable::Pack(mut pack, errors))) => {
            pack.name = Text::new("My levels");
            play(Playable::Pack(pack, errors), shared)
        }
        (_, loaded) => play_or_explain(loaded, shared),
    }
}

pub fn play_or_explain(loaded: Result<Playable, InputError>, shared: &mut Shared) -> Next {
    loaded
        .map_or_else(|error| Next::Ask(Dialog::refusal(&error)), |playable| play(playable, shared))
}

/// The levels in pasted text: an ID, a share code, or a grid in any form.
pub fn pasted(text: &str) -> Result<Input, InputError> {
    let read = || Input::from_bytes(text.as_bytes(), Text::new("pasted level"));
    Input::from_name(text).filter(Result::is_ok).unwrap_or_else(read)?.playable()
}

/// A path as it is typed, or dropped on a terminal.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    let in_home =
        text.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

/// Continues the saved crossing. A level from a folder waits for its pack to be read.
pub fn resume(shared: &mut Shared) -> Next {
    match shared.progress.crossing.as_ref().map(|saved| &saved.origin) {
        Some(Origin::Pack { folder: Some(folder), .. }) if folder.is_absolute() => {
            shared.open(folder.clone(), Purpose::Continue);
            Next::Stay
        }
        _ => resume_in(Some(Playable::Pack(shared.campaign.clone(), Vec::new())), shared),
    }
}

/// Continues the saved crossing, over the picker of `pack` if it came from there.
fn resume_in(pack: Option<Playable>, shared: &mut Shared) -> Next {
    let Some(saved) = shared.progress.crossing.clone() else { return Next::Stay };
    let key = level_key(&saved.log.level);
    let picker = match (pack, &saved.origin) {
        (Some(Playable::Pack(pack, _)), Origin::Pack { .. }) => {
            let index = pack.entries().iter().position(|entry| entry.key == key);
            index.map_or(Next::Stay, |index| Next::push(Picker::new(pack, index)))
        }
        _ => Next::Stay,
    };
    picker.then(Play::resume(saved, shared))
}

fn no_levels_yet(error: &InputError, shared: &Shared) -> Next {
    if matches!(error, InputError::Unreadable { .. }) {
        return Next::Ask(Dialog::refusal(error));
    }
    let folder = shown(&shared.surroundings.my_levels);
    let lines = vec![
        "Nothing yet. Levels that you save in the editor appear here.".to_owned(),
        format!("They are kept in {folder}"),
    ];
    Next::Ask(Dialog::notice("My levels", lines))
}
