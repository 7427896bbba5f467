//! Completing a path that is being typed.

use std::fs;
use std::path::{MAIN_SEPARATOR, is_separator};

use safewalk::Text;

use super::Folders;
use crate::game::levels::natural_order;

#[derive(Debug, PartialEq)]
pub struct Completion {
    /// What was typed, with as much more as all the choices share.
    pub text: String,
    /// The names that begin as the last one typed does. A folder's ends in a separator.
    pub choices: Vec<String>,
}

pub fn complete(typed: &str, folders: &Folders) -> Completion {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let mut choices = Vec::new();
    for entry in fs::read_dir(folders.typed(folder)).into_iter().flatten().flatten() {
        let Ok(mut name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && start.is_empty();
        // A name that is not plain text could not be typed.
        if name.starts_with(start) && !is_hidden && *Text::new(&name) == *name {
            name.extend(entry.path().is_dir().then_some(MAIN_SEPARATOR));
            choices.push(name);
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
