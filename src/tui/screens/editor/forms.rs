//! What the editor asks the author to type, and what it makes of the answers.

use std::path;

use safewalk::{Level, LevelId, Size, Text};

use super::Editor;
use crate::game::brush::Transform;
use crate::game::draft::Draft;
use crate::store::input::Input;
use crate::store::level_file::new_file;
use crate::tui::dialogs::{Dialog, Form, Subject};
use crate::tui::screens::{Next, opening};
use crate::tui::shared::Shared;

pub fn details(level: &Level) -> Next {
    let fields = [
        ("Title", "Shown above the board and in the list of levels.", level.title.to_string()),
        ("Author", "Your name, if you like.", level.author.to_string()),
        ("Note", "One line for the player, shown under the board.", level.note.to_string()),
        (
            "Health",
            "Leave it empty to give exactly the health needed.",
            level.health.map(|health| health.to_string()).unwrap_or_default(),
        ),
        (
            "Size",
            "Rows x columns, up to 256x256. The top left stays.",
            level.grid.size().to_string(),
        ),
        (
            "Winnable",
            "`no` marks a level that is meant to be impossible.",
            if level.is_meant_to_be_winnable() { "yes" } else { "no" }.to_owned(),
        ),
    ];
    Next::Ask(Dialog::Form(Form::new(Subject::Details, "This level", fields)))
}

pub fn generate(shared: &mut Shared) -> Next {
    let id = shared.random_id(shared.settings.difficulty).to_string();
    let field =
        ("ID", "easy, medium, hard or expert, a seed, and a size if you like: hard-7-20x40.", id);
    Next::Ask(Dialog::Form(Form::new(Subject::Generate, "Start from a generated level", [field])))
}

pub fn file_name(draft: &Draft) -> Next {
    let title = draft.level().title.to_lowercase();
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let field = (
        "Name",
        "A plain name goes in My levels. A path, such as ./pack/1, goes where it says.",
        words.join("-"),
    );
    Next::Ask(Dialog::Form(Form::new(Subject::FileName, "Save as", [field])))
}

impl Editor {
    pub(super) fn fill_in(
        &mut self,
        subject: Subject,
        values: &[String],
        shared: &mut Shared,
    ) -> Result<(), String> {
        match (subject, values) {
            (Subject::Details, [title, author, note, health, size, winnable]) => {
                let health =
                    if health.is_empty() { None } else { Some(health.parse().map_err(sentence)?) };
                let size: Size = size.parse().map_err(sentence)?;
                let is_winnable = match winnable.to_lowercase().as_str() {
                    "yes" | "y" | "" => true,
                    "no" | "n" => false,
                    _ => return Err("Winnable is yes or no.".to_owned()),
                };
                self.draft.edit(|level| {
                    (level.title, level.author, level.note) =
                        (Text::new(title), Text::new(author), Text::new(note));
                    (level.health, level.grid) = (health, Transform::Resize(size).of(&level.grid));
                    if is_winnable != level.is_meant_to_be_winnable() {
                        level.winnable = (!is_winnable).then_some(false);
                    }
                });
            }
            (Subject::Generate, [id]) => {
                let id: LevelId = id.parse().map_err(sentence)?;
                let mut level =
                    Input::from_id(id).map_err(|error| error.to_string())?.levels.swap_remove(0);
                level.title = Text::default();
                self.adopt(level, &id.to_string(), shared);
            }
            (Subject::FileName, [name]) => {
                if name.is_empty() || name.ends_with(path::is_separator) {
                    return Err("Give the level a name.".to_owned());
                }
                let path = if name.contains(path::is_separator) {
                    opening::typed_path(name)
                } else {
                    shared.surroundings.my_levels.join(name)
                };
                let file = new_file(&path);
                self.save_to(
                    self.draft.file.clone().filter(|own| own.path == file.path).unwrap_or(file),
                    shared,
                );
            }
            _ => {}
        }
        Ok(())
    }
}

fn sentence(cause: impl ToString) -> String {
    crate::game::wording::capitalised(&cause.to_string()) + "."
}
