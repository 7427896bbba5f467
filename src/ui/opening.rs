//! From something named, pasted or saved to the screens that play or edit it.

use std::path::Path;

use jiff::civil::Date;
use safewalk::{Difficulty, Grid, Health, Puzzle, PuzzleId, Route, Text};

use super::dialogs::Question;
use super::keys::Action;
use super::navigation::{Next, Place};
use super::picking::{pack_at, pick_from};
use super::receiving;
use super::shared::Shared;
use crate::game::editor::{Draft, DraftId};
use crate::game::files::{
    Files, Input, InputError, Omission, Opened, Origin, Playable, Storage, bundles, shown,
};
use crate::game::levels::{LevelFile, LevelKey, LevelKind, Pack, campaign};
use crate::game::modes::{self, daily, in_pack, quick, single};
use crate::game::progress::Player;
use crate::game::progress::mode_id::PackSource;
use crate::game::saves::{DataFolder, DraftError};
use crate::game::workshop::PackFolder;

/// A pack with many bad files should not fill the screen with them.
const MAX_OMISSIONS_SHOWN: usize = 3;

/// Where the game opens.
pub enum Launch {
    Title,
    Play(Playable),
    /// One level, and a route to show in it.
    Replay(Opened, Route),
    /// A level with a random seed, which may have been generated already.
    Random(PuzzleId, Option<Puzzle>),
    /// A level that is still to be generated.
    Id(PuzzleId),
    /// The next riddle of quick play.
    Riddle(Difficulty),
    Daily(LevelKind, Option<Date>),
    Expedition(Option<u64>),
    Watch(Grid, Health),
    Edit(Opened),
    Workshop(PackFolder),
}

impl Launch {
    pub(super) fn open(self, shared: &mut Shared) -> Next {
        let player = &shared.player;
        match self {
            Self::Title => Next::Stay,
            Self::Play(playable) => play(playable, shared),
            Self::Replay(opened, route) => challenge(opened, &route, true, player),
            Self::Random(id, level) => Next::go(Place::Play(quick::drawn(id, level, player))),
            Self::Id(id) => load(move |_| Playable::from_input(Input::from_id(id)?)),
            Self::Riddle(difficulty) => {
                Next::go(Place::Play(quick::riddle(difficulty, &mut shared.player)))
            }
            Self::Daily(kind, date) => {
                Next::go(Place::Play(daily::request(kind, date.unwrap_or(player.today), player)))
            }
            Self::Watch(grid, health) => Next::go(Place::Watch(grid, health)),
            Self::Expedition(seed) => Next::go(Place::Expedition(shared.player.expedition(seed))),
            Self::Edit(opened) => edit_opened(opened),
            Self::Workshop(folder) => workshop(folder, shared),
        }
    }
}

pub fn play(playable: Playable, shared: &mut Shared) -> Next {
    let player = &shared.player;
    match playable {
        Playable::Level(opened) if opened.origin.routes.contains_key(&0) => {
            let route = opened.origin.routes[&0].clone();
            challenge(opened, &route, false, player)
        }
        Playable::Level(Opened {
            origin: Origin { name, id, file, .. },
            mut levels,
            omissions,
        }) => {
            let level = levels.swap_remove(0);
            Next::go(Place::Play(match id {
                Some(id) => quick::named(id, level, player),
                None => single::request(&name, level, file, player),
            }))
            .then(notice_of(&omissions))
        }
        Playable::Pack(pack, omissions) => pick_from(pack, player).then(notice_of(&omissions)),
        Playable::Loose { mut pack, omissions, bundle, is_code } => {
            // It has no folder from which Continue could read it again.
            let name = bundles::loose_name(&pack);
            let (path, copy) = (shared.folders().data.join(&name), bundle.clone());
            shared.write(move |storage, _| bundles::write_loose(storage, &path, &copy));
            pack.folder = Some(name);
            let then = match is_code {
                true => receiving::offer(bundle, lines_on(&omissions), shared),
                false => notice_of(&omissions),
            };
            pick_from(pack, &shared.player).then(then)
        }
    }
}

fn challenge(mut opened: Opened, route: &Route, is_shown: bool, player: &Player) -> Next {
    let (Origin { name, file, .. }, level) = (opened.origin, opened.levels.swap_remove(0));
    let request = single::against(route, &name, level, file, player);
    Next::go(Place::Challenge { request, is_shown }).then(notice_of(&opened.omissions))
}

/// Says what was left out of something that opened, if anything was.
pub fn notice_of(omissions: &[Omission]) -> Next {
    if omissions.is_empty() {
        return Next::Stay;
    }
    Next::ask(Question::notice("Some of it is left out", lines_on(omissions)))
}

fn lines_on(omissions: &[Omission]) -> Vec<String> {
    let mut lines = Vec::from_iter(omissions.iter().take(MAX_OMISSIONS_SHOWN).cloned());
    if omissions.len() > lines.len() {
        lines.push(format!("`safewalk check` lists {} more.", omissions.len() - lines.len()));
    }
    lines
}

/// Plays what `load` gives, or says why it cannot be.
pub fn load(
    load: impl FnOnce(&dyn Files) -> Result<Playable, InputError> + Send + 'static,
) -> Next {
    Next::after_reading(load, |loaded, _| loaded.map_or_else(refuse, play_now))
}

/// As [`play`], in a game that has been open for a while.
pub fn play_now(playable: Playable) -> Next {
    Next::after_refresh(|shared| play(playable, shared))
}

pub fn refuse(error: InputError) -> Next {
    Next::ask(Question::refusal(&error))
}

pub fn my_levels(shared: &Shared) -> Next {
    workshop(PackFolder::new(shared.folders().my_levels(), Text::new("My levels")), shared)
}

pub fn workshop_at(folder: &Path, shared: &Shared) -> Next {
    let name = shown(folder.file_name().map_or(folder, Path::new));
    workshop(PackFolder::new(folder.to_owned(), name), shared)
}

fn workshop(mut folder: PackFolder, shared: &Shared) -> Next {
    let my_levels = shared.folders().my_levels();
    let read = move |files: &dyn Files| {
        // The workshop knows My levels by its path, however that was spelt.
        if files.canonical(&folder.path) == files.canonical(&my_levels) {
            (folder.path, folder.is_my_levels) = (my_levels, true);
        }
        folder.read(files)
    };
    Next::after_reading(read, |outline, _| Next::go(Place::Workshop(outline)))
}

/// Continues the latest flight. A level from a folder waits for its pack to be read.
pub fn resume(shared: &mut Shared) -> Next {
    match shared.player.progress().latest().and_then(|saved| saved.mode.pack()) {
        Some(PackSource::Campaign) => resume_in(Some(campaign().clone()), shared),
        Some(PackSource::Folder(folder)) => {
            let folder = shared.folders().data.join(folder);
            Next::after_reading(move |files| pack_at(files, &folder), resume_in)
        }
        None => resume_in(None, shared),
    }
}

/// Continues the latest flight, over the picker of `pack` if the level is still in it.
fn resume_in(pack: Option<Pack>, shared: &mut Shared) -> Next {
    let Some(saved) = shared.player.progress().latest().cloned() else { return Next::Stay };
    let key = LevelKey::of(&saved.log.level);
    match pack.and_then(|pack| Some((pack.position(key)?, pack))) {
        Some((selected, pack)) => {
            let request = in_pack::resume(&pack, selected, &saved.log, &mut shared.player);
            Next::go(Place::Picker { pack, selected }).then(Next::go(Place::Play(request)))
        }
        None => Next::go(Place::Play(modes::resume(&saved, &shared.player))),
    }
}

pub fn edit_opened(Opened { origin, mut levels, omissions }: Opened) -> Next {
    // The notice goes first, so that an offer of unsaved work takes its place.
    notice_of(&omissions).then(edit(levels.swap_remove(0), origin.file))
}

/// Edits a level that has no file yet.
pub fn edit_copy(level: Puzzle, shared: &mut Shared) -> Next {
    Next::go(Place::Editor(Draft::new(DraftId(shared.player.roll()), level, None)))
}

/// Edits the level of `file`, and offers back any unsaved work on it.
pub fn edit(level: Puzzle, file: Option<LevelFile>) -> Next {
    Next::after_refresh(|shared| {
        let left = shared.drafts.left_of(file.as_ref().map(|file| &*file.path));
        let offer = left.map_or(Next::Stay, |draft| offer_draft(draft, true));
        Next::go(Place::Editor(Draft::new(DraftId(shared.player.roll()), level, file))).then(offer)
    })
}

/// `is_over_editor` says that the draft would take the place of an editor that was just opened.
pub fn offer_draft(draft: &Draft, is_over_editor: bool) -> Next {
    let (seen, size) = (draft.to_save(), draft.level().map.size());
    let line = format!("{} ({size}) has edits that were never saved.", draft.name());
    let id = seen.id;
    let recover = move |_: &mut Shared| {
        after_claiming(
            move |storage, data| data.drafts.claim(storage, id),
            move |saved, shared| {
                let draft = shared.drafts.take(saved);
                shared.drafts.note_open(id, draft.name());
                let close = if is_over_editor { Next::Back } else { Next::Stay };
                close.then(Next::go(Place::Editor(draft)))
            },
        )
    };
    let discard = move |_: &mut Shared| {
        after_claiming(
            move |storage, data| data.drafts.discard(storage, &seen),
            move |(), shared| {
                shared.drafts.remove(id);
                Next::Stay
            },
        )
    };
    Next::ask(
        Question::new("Unsaved work", line)
            .choice(Action::Confirm, "go on editing", recover)
            .choice(Action::Discard, "discard them", discard),
    )
}

/// Goes on if `claim` finds the draft free, and else says what another window has done with it.
fn after_claiming<T: Send + 'static>(
    claim: impl FnOnce(&dyn Storage, &mut DataFolder) -> Result<T, DraftError> + Send + 'static,
    on_done: impl FnOnce(T, &mut Shared) -> Next + Send + 'static,
) -> Next {
    Next::after_writing(claim, |claimed, shared| match claimed {
        Ok(claimed) => on_done(claimed, shared),
        Err(cause) => {
            shared.start_refresh();
            Next::ask(Question::new("Unsaved work", cause.to_string()))
        }
    })
}
