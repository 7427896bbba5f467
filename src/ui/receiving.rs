//! What is asked when a pack code arrives. Each question stands over a picker of the pack, which
//! the picker of the kept copy then replaces.

use std::io;
use std::path::{Path, PathBuf};

use super::dialogs::Question;
use super::keys::{Action, Context};
use super::navigation::Next;
use super::picking::{pack_at, pick_from};
use super::shared::Shared;
use crate::game::files::{Storage, reason};
use crate::game::levels::Bundle;
use crate::game::received::{self, Comparison, Kinship};
use crate::game::wording::counted;

/// `omissions` are lines on what could not be read.
pub fn offer(bundle: Bundle, omissions: Vec<String>, shared: &Shared) -> Next {
    let my_levels = shared.folders().my_levels();
    Next::after_reading(
        move |files| (received::find(files, &my_levels, &bundle), bundle),
        move |(kept, bundle), shared| match kept {
            Some(Comparison { kinship: Kinship::Same, folder, title, .. }) => {
                show(folder, Some(Question::new(&title, "You have this pack in My levels.")))
            }
            Some(mut kept) if kept.kinship > Kinship::Namesake => {
                kept.own_work.extend(shared.drafts.left_in(&kept.folder).map(|draft| {
                    format!("{} has unsaved edits. Save them first, to keep both.", draft.name())
                }));
                offer_to_replace(kept, bundle, omissions)
            }
            namesake => offer_to_keep(bundle, namesake.is_some(), omissions),
        },
    )
}

fn offer_to_keep(bundle: Bundle, has_namesake: bool, omissions: Vec<String>) -> Next {
    let levels = counted(bundle.levels().count(), "level");
    let first = format!("{} has {levels}. You can play it either way.", bundle.title);
    let namesake = has_namesake.then(|| "Another pack of yours has its title.".to_owned());
    let lines = [first].into_iter().chain(namesake).chain(omissions).collect();
    Next::ask(
        Question::notice("Keep this pack?", lines)
            .choice(Action::Confirm, "keep it in My levels", |shared| keep(bundle, shared))
            .cancelled_as("just play"),
    )
}

fn offer_to_replace(kept: Comparison, bundle: Bundle, omissions: Vec<String>) -> Next {
    let Comparison { folder, title, kinship, changes, own_work, .. } = kept;
    let first = match kinship {
        Kinship::Older => format!("This is an older copy of {title} than yours."),
        _ => format!("This is another copy of {title}, which you have."),
    };
    let last = "Your stars stay, and replacing can be undone.".to_owned();
    let lines =
        [vec![first, String::new()], changes, own_work, omissions, vec![String::new(), last]];
    let copy = bundle.clone();
    Next::ask(
        Question::notice("Replace your copy?", lines.concat())
            .choice(Action::Confirm, "replace it", |_| replace(folder, bundle))
            .choice(Action::Duplicate, "keep both", |shared| keep(copy, shared))
            .cancelled_as("just play"),
    )
}

fn keep(bundle: Bundle, shared: &Shared) -> Next {
    let my_levels = shared.folders().my_levels();
    change(
        "Not kept",
        move |storage| received::keep(storage, &my_levels, &bundle),
        |folder, _| show(folder, None),
    )
}

fn replace(folder: PathBuf, bundle: Bundle) -> Next {
    change(
        "Not replaced",
        move |storage| received::replace(storage, &folder, &bundle).map(|_| folder),
        |folder, shared| {
            let key = shared.look.keymap.key_name(Context::Picker, Action::Undo);
            let line = format!("On this map, {key} brings back the copy that you had.");
            show(folder, Some(Question::new("Replaced", line)))
        },
    )
}

/// Offers to bring back the copy that the pack at `folder` replaced.
pub fn offer_to_undo(folder: &Path) -> Next {
    let folder = folder.to_owned();
    Next::after_reading(
        move |files| received::can_undo(files, &folder).then_some(folder),
        |folder, _| {
            Next::ask(match folder {
                Some(folder) => Question::new("Undo the update?", "Your stars and edits stay.")
                    .choice(Action::Confirm, "bring back the earlier copy", |_| undo(folder)),
                None => Question::new("Nothing to undo", "This pack has replaced no other copy."),
            })
        },
    )
}

fn undo(folder: PathBuf) -> Next {
    change(
        "Not undone",
        move |storage| Ok((received::undo(storage, &folder)?, folder)),
        |(edited, folder), _| {
            let line = match edited {
                Some(title) => format!("You had edited the later one, so it stays as {title}."),
                None => "The later one is kept in .deleted.".to_owned(),
            };
            show(folder, Some(Question::new("The earlier copy is back", line)))
        },
    )
}

/// Does `write` while no other window changes levels. `failure` heads its error.
fn change<T: Send + 'static>(
    failure: &'static str,
    write: impl FnOnce(&dyn Storage) -> io::Result<T> + Send + 'static,
    on_done: impl FnOnce(T, &mut Shared) -> Next + Send + 'static,
) -> Next {
    Next::after_writing(
        move |storage, data| {
            let _lock = data.lock_levels(storage);
            let result = write(storage).map_err(|error| format!("{}.", reason(&error)));
            result.inspect_err(|cause| data.failed_writes.push(format!("{failure}: {cause}")))
        },
        move |result, shared| match result {
            Ok(done) => on_done(done, shared),
            Err(cause) => Next::ask(Question::new(failure, cause)),
        },
    )
}

/// Replaces the picker on top with that of the pack at `folder`.
fn show(folder: PathBuf, notice: Option<Question>) -> Next {
    Next::after_reading(
        move |files| pack_at(files, &folder),
        |pack, shared| {
            let picker = pack.map(|pack| Next::Back.then(pick_from(pack, &shared.player)));
            picker.unwrap_or(Next::Stay).then(notice.map_or(Next::Stay, Next::ask))
        },
    )
}
