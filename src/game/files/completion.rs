//! Completing a path that is being typed.

use std::path::{MAIN_SEPARATOR_STR, is_separator};

use safewalk::Text;

use super::folders::Folders;
use super::storage::Files;
use crate::game::levels::natural_order;

pub struct Completion {
    /// What was typed, with as much more as all the choices share.
    pub text: String,
    /// The names that begin as the last one typed does. A folder's ends in a separator.
    pub choices: Vec<String>,
}

pub fn complete(files: &dyn Files, folders: &Folders, typed: &str) -> Completion {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let mut choices = Vec::new();
    for path in files.list(&folders.typed(files, folder)).unwrap_or_default() {
        let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
        let is_hidden = name.starts_with('.') && start.is_empty();
        // A name that is not plain text could not be typed.
        if name.starts_with(start) && !is_hidden && *Text::new(name) == *name {
            let ending = if files.is_folder(&path) { MAIN_SEPARATOR_STR } else { "" };
            choices.push(format!("{name}{ending}"));
        }
    }
    choices.sort_by(|a, b| natural_order(a.as_ref(), b.as_ref()));
    let shared = choices.iter().map(String::as_str).reduce(shared_start).unwrap_or(start);
    Completion { text: format!("{folder}{shared}"), choices }
}

fn shared_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let alike = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..alike.map(|(letter, _)| letter.len_utf8()).sum()]
}
