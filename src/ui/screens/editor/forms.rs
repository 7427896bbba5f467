//! What the editor asks the author to type.

use std::path;

use safewalk::{Puzzle, PuzzleId, Size, Text, generate_puzzle};

use super::{Editor, Message};
use crate::game::editor::transform::Transform;
use crate::game::files::{Files, InputError, Omission, Opened, new_file};
use crate::ui::dialogs::{Form, Question};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::Next;
use crate::ui::opening::notice_of;
use crate::ui::shared::Shared;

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

impl Editor {
    pub(super) fn ask_details(&self) -> Next {
        let (level, send) = (self.draft.level(), self.inbox.sender());
        let health = level.health.map(|health| health.to_string()).unwrap_or_default();
        let winnable = if level.is_meant_to_be_winnable() { "yes" } else { "no" };
        let before = level.clone();
        let form = Form::new("This level", level.clone(), move |after, _| {
            send(Message::Details(Box::new([before.clone(), after])));
            Next::Stay
        })
        .field(
            "Title",
            "Shown above the board and in the list of levels.",
            &level.title,
            |level, text| set(&mut level.title, text),
        )
        .field("Author", "Your name, if you like.", &level.author, |level, text| {
            set(&mut level.author, text)
        })
        .field(
            "Note",
            "One line for the player, shown under the board.",
            &level.note,
            |level, text| set(&mut level.note, text),
        )
        .field("Health", "Leave it empty to give exactly the health needed.", health, read_health)
        .field(
            "Size",
            "Rows x columns, up to 256x256, or 32x32 for a mission. The top left stays.",
            level.map.size(),
            read_size,
        )
        .field(
            "Winnable",
            "`no` marks a level that is meant to be impossible.",
            winnable,
            read_winnable,
        );
        Next::ask(form.giving_way_to(Context::Editor, Action::Save))
    }

    /// Takes only what was changed in the form, since the level may have been reloaded under it.
    pub(super) fn take_details(&mut self, [before, after]: [Puzzle; 2]) {
        fn take<T: PartialEq>(own: &mut T, before: T, after: T) {
            if before != after {
                *own = after;
            }
        }
        let mut map = self.draft.level().map.clone();
        if before.map.size() != after.map.size() {
            match Transform::Resize(after.map.size()).of(&map) {
                Ok(resized) => map = resized,
                Err(refusal) => self.remark = Some(refusal.into()),
            }
        }
        self.draft.edit("the change of details", |level| {
            level.map = map;
            take(&mut level.title, before.title, after.title);
            take(&mut level.author, before.author, after.author);
            take(&mut level.note, before.note, after.note);
            take(&mut level.health, before.health, after.health);
            take(&mut level.winnable, before.winnable, after.winnable);
        });
    }

    pub(super) fn ask_id(&self, shared: &mut Shared) -> Next {
        let rules = self.draft.level().map.rules();
        let id =
            PuzzleId::new(rules, shared.player.settings().difficulty, shared.player.short_seed());
        let send = self.inbox.sender();
        let form = Form::new("Start from a generated level", id, move |id, _| {
            let untitled = move |_: &dyn Files| {
                let mut level = generate_puzzle(id)
                    .map_err(|cause| InputError::new(&Text::new(&id.to_string()), cause))?;
                level.title = Text::default();
                Ok((level, id.to_string(), Vec::new()))
            };
            adopt(untitled, send.clone())
        });
        Next::ask(form.suggesting().field(
            "ID",
            "easy, medium, hard or expert, a seed, and a size if you like: hard-7-20x40. A mission is mission-hard-7.",
            id,
            |id, text| {
                *id = text.parse().map_err(|cause: safewalk::IdError| cause.to_string())?;
                Ok(())
            },
        ))
    }

    pub(super) fn paste(&self, text: String, shared: &Shared) -> Next {
        let folders = shared.folders().clone();
        let first = move |files: &dyn Files| {
            let Opened { mut levels, omissions, .. } = Opened::pasted(files, &folders, &text)?;
            let what = if levels.len() > 1 {
                "the first of the pasted levels"
            } else {
                "the pasted level"
            };
            Ok((levels.swap_remove(0), what.to_owned(), omissions))
        };
        adopt(first, self.inbox.sender())
    }

    pub(super) fn ask_file_name(&self) -> Next {
        let title = self.draft.level().title.to_lowercase();
        let words: Vec<_> =
            title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let send = self.inbox.sender();
        let form = Form::new("Save as", String::new(), move |name, shared| {
            let (folders, send) = (shared.folders().clone(), send.clone());
            let locate = move |files: &dyn Files| match name.contains(path::is_separator) {
                true => folders.typed(files, &name),
                false => folders.my_levels().join(name),
            };
            Next::after_reading(locate, move |path, _| {
                send(Message::SaveAs(new_file(&path)));
                Next::Stay
            })
        });
        Next::ask(form.suggesting().field(
            "Name",
            "A plain name goes in My levels. A path, such as ./pack/1, goes where it says.",
            words.join("-"),
            |name, text| {
                if text.is_empty() || text.ends_with(path::is_separator) {
                    return Err("give the level a name".to_owned());
                }
                text.clone_into(name);
                Ok(())
            },
        ))
    }
}

/// Gives the editor the level that `make` makes, with what to call it and what was left out.
fn adopt(
    make: impl FnOnce(&dyn Files) -> Result<(Puzzle, String, Vec<Omission>), InputError>
    + Send
    + 'static,
    send: impl Fn(Message) + Send + 'static,
) -> Next {
    Next::after_reading(make, move |made, _| match made {
        Ok((level, what, omissions)) => {
            send(Message::Adopt(level, what));
            notice_of(&omissions)
        }
        Err(error) => Next::ask(Question::refusal(&error)),
    })
}
