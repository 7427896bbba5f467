//! What is pasted, dropped or typed to open a level, and what is said of the parts left out.

use safewalk::{Form, Puzzle, write_puzzle};

use super::harness::{Harness, play};
use crate::game::files::Memory;
use crate::ui::Launch;

const CLASSIC: &str = "health: 7\n\n.#.\n...\n";
const MISSION: &str = "rules: mission\nhealth: 7\n\nS#B\n..E\n";

/// Each way of naming `level` in one line, with a game whose working folder has it in a file.
fn spellings(level: &str) -> impl Iterator<Item = (Harness, String)> {
    let code = write_puzzle(&level.parse::<Puzzle>().unwrap(), Form::Code).unwrap();
    let mut forms = vec!["Ada: CODE", "safewalk play CODE", "'FOLDER/a.bay' "];
    if cfg!(unix) {
        forms.extend([r"my\ pack/a.bay", "file://URL/a.bay"]);
    }
    forms.into_iter().map(move |form| {
        let game = Harness::with_files(&[("my pack/a.bay", level)], Launch::Title);
        let folder = Memory::path("my pack");
        let folder = folder.to_str().unwrap();
        let text = form.replace("URL", &folder.replace(' ', "%20")).replace("FOLDER", folder);
        (game, text.replace("CODE", code.trim()))
    })
}

#[test]
fn a_message_or_a_dropped_file_opens_from_the_title_screen() {
    for (mut game, text) in spellings(CLASSIC).chain(spellings(MISSION)) {
        game.paste(&text).shows("Health 7/7");
    }
}

#[test]
fn a_message_or_a_dropped_file_opens_from_the_form() {
    for (mut game, text) in spellings(CLASSIC).chain(spellings(MISSION)) {
        game.choose("Open").paste(&text).press("enter").shows("Health 7/7");
    }
}

#[test]
fn a_message_or_a_dropped_file_comes_into_the_editor() {
    for (mut game, text) in spellings(CLASSIC).chain(spellings(MISSION)) {
        game.choose("Editor").paste(&text).shows("2x3");
    }
}

#[test]
fn a_bad_line_and_an_ignored_list_get_a_notice() {
    let mut game =
        Harness::new(play("{\"grid\":[[0,2]]}\n{\"a\":[[0,1]],\"health\":2,\"b\":[(0,0)]}"));
    game.shows("`2` is not a bay").shows("this list is ignored").press("esc").shows("Health 2/2");

    game.write("grid.txt", "0,1,");
    game.restart_editing("grid.txt").shows("left out");
}
