//! What the editor asks the author to type.

use std::path;

use safewalk::{Puzzle, PuzzleId, Rules, Size, Text};

use super::Reply;
use crate::game::editor::transform::Transform;
use crate::game::editor::{Draft, Refusal};
use crate::game::files::{Files, Input, InputError, Omission, Opened, new_file};
use crate::ui::dialogs::Form;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Sender};
use crate::ui::opening::{notice_of, refuse};
use crate::ui::shared::{FieldId, Shared};

const DETAILS: &str = "This level";

fn set(words: &mut Text, text: &str) -> Result<(), String> {
    *words = Text::new(text);
    Ok(())
}

fn read_health(level: &mut Puzzle, text: &str) -> Result<(), String> {
    let health = (!text.is_empty()).then(|| text.parse()).transpose();
    level.health = health.map_err(|cause: safewalk::HealthError| cause.to_string())?;
    Ok(())
}

fn read_size(level: &mut Puzzle, text: &str) -> Result<(), String> {
    let size = text.parse::<Size>().map_err(|cause| cause.to_string())?;
    level.map = Transform::Resize(size).of(&level.map).map_err(|cause| cause.to_string())?;
    Ok(())
}

fn read_winnable(level: &mut Puzzle, text: &str) -> Result<(), String> {
    let is_winnable = match text.to_lowercase().as_str() {
        "yes" | "y" | "" => true,
        "no" | "n" => false,
        _ => return Err("winnable is yes or no".to_owned()),
    };
    if is_winnable != level.is_meant_to_be_winnable() {
        level.winnable = (!is_winnable).then_some(false);
    }
    Ok(())
}

pub fn details(level: &Puzzle, send: Sender<Reply>) -> Next {
    let health = level.health.map(|health| health.to_string()).unwrap_or_default();
    let winnable = if level.is_meant_to_be_winnable() { "yes" } else { "no" };
    let title_advice = "Shown above the board and in the list of levels.";
    let note_advice = "One line for the player, shown under the board.";
    let size_advice = "Rows x columns, up to 256x256, or 32x32 for a mission. The top left stays.";
    let winnable_advice = "`no` marks a level that is meant to be impossible.";
    let before = level.clone();
    let form = Form::new(DETAILS, level.clone(), move |after, _| {
        send(Reply::Details(Box::new([before.clone(), after])))
    })
    .field("Title", title_advice, &level.title, |it, text| set(&mut it.title, text))
    .field("Author", "Your name, if you like.", &level.author, |it, text| set(&mut it.author, text))
    .field("Note", note_advice, &level.note, |it, text| set(&mut it.note, text))
    .field("Health", "Leave it empty to give exactly the health needed.", health, read_health)
    .field("Size", size_advice, level.map.size(), read_size)
    .field("Winnable", winnable_advice, winnable, read_winnable);
    Next::ask(form.also_submitted_by(Context::Editor, Action::Save))
}

/// Applies only what was changed in the form, since the level may have been reloaded under it.
/// Gives the reason if the new size does not suit it any more.
pub fn apply_details(draft: &mut Draft, [before, after]: [Puzzle; 2]) -> Option<Refusal> {
    fn apply<T: PartialEq>(own: &mut T, before: T, after: T) {
        if before != after {
            *own = after;
        }
    }
    let mut refusal = None;
    draft.edit("the change of details", |level| {
        if before.map.size() != after.map.size() {
            refusal = Transform::Resize(after.map.size()).apply(level).err();
        }
        apply(&mut level.title, before.title, after.title);
        apply(&mut level.author, before.author, after.author);
        apply(&mut level.note, before.note, after.note);
        apply(&mut level.health, before.health, after.health);
        apply(&mut level.winnable, before.winnable, after.winnable);
    });
    refusal
}

/// Applies the words and the health that were typed in the form and never entered. A size is not,
/// since half of one would cut the level.
pub fn apply_typed_details(draft: &mut Draft, shared: &Shared) {
    let typed = |label, initial: String| {
        let field = FieldId { form: DETAILS, label, initial: Some(initial) };
        shared.unfinished.get(&field).map(|typed| Text::new(&typed.text))
    };
    draft.edit("the change of details", |level| {
        let Puzzle { title, author, note, .. } = level;
        for (label, words) in [("Title", title), ("Author", author), ("Note", note)] {
            *words = typed(label, words.to_string()).unwrap_or(words.clone());
        }
        let health = level.health.map(|health| health.to_string()).unwrap_or_default();
        _ = typed("Health", health).map(|text| read_health(level, &text));
    });
}

pub fn generate(rules: Rules, send: Sender<Reply>, shared: &mut Shared) -> Next {
    let id = PuzzleId::new(rules, shared.player.settings().difficulty, shared.player.short_seed());
    let form = Form::new("Start from a generated level", id, move |id, _| {
        adopt(send.clone(), move |_| {
            let mut level = Input::from_id(id)?.only_level()?;
            level.title = Text::default();
            Ok((level, id.to_string(), Vec::new()))
        })
    });
    let advice = "easy, medium, hard or expert, a seed, and a size if you like: hard-7-20x40. \
        Or mission-hard-7, or riddle-hard-7.";
    Next::ask(form.selected().field("ID", advice, id, |id, text| {
        text.parse::<PuzzleId>().map(|read| *id = read).map_err(|cause| cause.to_string())
    }))
}

pub fn paste(text: String, send: Sender<Reply>, shared: &Shared) -> Next {
    let folders = shared.folders().clone();
    adopt(send, move |files| {
        let Opened { mut levels, omissions, .. } = Opened::pasted(files, &folders, &text)?;
        let what =
            if levels.len() > 1 { "the first of the pasted levels" } else { "the pasted level" };
        Ok((levels.swap_remove(0), what.to_owned(), omissions))
    })
}

pub fn save_as(title: &Text, send: Sender<Reply>) -> Next {
    let title = title.to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let form = Form::new("Save as", Text::default(), move |name, shared| {
        let (folders, send) = (shared.folders().clone(), send.clone());
        let locate = move |files: &dyn Files| match name.contains(path::is_separator) {
            true => folders.typed(files, &name),
            false => folders.my_levels().join(&*name),
        };
        Next::after_reading(locate, move |path, _| send(Reply::SaveAs(new_file(&path))))
    });
    let advice = "A plain name goes in My levels. A path, such as ./pack/1, goes where it says.";
    Next::ask(form.selected().field(
        "Name",
        advice,
        Vec::from_iter(words).join("-"),
        |name, text| match text.rsplit(path::is_separator).next().unwrap_or(text) {
            "" => Err("give the level a name".to_owned()),
            hidden if hidden.starts_with('.') => {
                Err("a name that begins with a dot is hidden from its pack".to_owned())
            }
            _ => set(name, text),
        },
    ))
}

/// Gives the editor the level that `make` makes, with what to call it and what was left out.
fn adopt(
    send: Sender<Reply>,
    make: impl FnOnce(&dyn Files) -> Result<(Puzzle, String, Vec<Omission>), InputError>
    + Send
    + 'static,
) -> Next {
    Next::after_reading(make, move |made, _| match made {
        Ok((level, what, omitted)) => send(Reply::Adopt(level, what)).then(notice_of(&omitted)),
        Err(error) => refuse(error),
    })
}
