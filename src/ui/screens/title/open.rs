//! The Open form. It closes while a folder is listed or a level is read, and comes back with the
//! answer, so that keys typed meanwhile wait their turn.

use crate::game::files::{InputError, Playable};
use crate::ui::dialogs::Form;
use crate::ui::navigation::Next;
use crate::ui::opening;
use crate::ui::shared::Shared;

/// Room for the code of a pack of thousands of levels.
const MAX_CHARACTERS: usize = 1_000_000;

const MOST_CHOICES_NAMED: usize = 30;

pub fn form(text: &str) -> Form<String> {
    let advice =
        "A level file, a folder of them, an ID such as hard-7, a share code or a pack code.";
    let read = |name: &mut String, text: &str| {
        if matches!(text, "" | "-") {
            return Err("type the name of a file or a folder, an ID, or a code".to_owned());
        }
        text.clone_into(name);
        Ok(())
    };
    Form::new("Open", String::new(), open)
        .field("Name", advice, "", read)
        .typed(text)
        .with_max_length(MAX_CHARACTERS)
        .completed_by(ask_folder)
}

fn open(name: String, shared: &mut Shared) -> Next {
    let (typed, folders) = (name.clone(), shared.folders().clone());
    Next::after_reading(
        move |files| Playable::typed(files, &folders, &typed),
        move |loaded, _| match loaded {
            Ok(playable) => opening::play_now(playable),
            Err(error) => Next::ask(form(&name).with_error(&cause_of(&error))),
        },
    )
}

/// Without the name, which is in the field, unless the fault lies in a file of that folder.
fn cause_of(error: &InputError) -> String {
    let cause = error.first_cause();
    match error {
        InputError::Unreadable { name, .. } => {
            format!("in {}, {cause}", name.rsplit(std::path::is_separator).next().unwrap_or(name))
        }
        InputError::Other { .. } => cause,
    }
}

fn ask_folder(text: &str, shared: &mut Shared) -> Next {
    let (typed, folders) = (text.to_owned(), shared.folders().clone());
    Next::after_reading(
        move |files| folders.complete(files, &typed),
        |(text, choices), _| {
            Next::ask(match choices.len() {
                0 => form(&text).with_error("no file or folder begins like that"),
                1 => form(&text),
                count => {
                    let named = choices[..count.min(MOST_CHOICES_NAMED)].join("  ");
                    form(&text).with_note(&format!("{count} names: {named}"))
                }
            })
        },
    )
}
