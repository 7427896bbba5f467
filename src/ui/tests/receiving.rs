//! Packs from a friend: keeping, updating and removing them.

use super::harness::{Harness, ZIGZAG};
use super::workshop::workshop;
use crate::ui::Launch;

const TITLE: (&str, &str) = ("chapter.txt", "title: Night work\n");
const DOCK: &str = "title: Dock\nhealth: 1\n\n.#\n#.\n";

fn code(files: &[(&str, &str)]) -> String {
    workshop(files).press("c").clipboard.clone()
}

fn first() -> String {
    code(&[TITLE, ("1.bay", ZIGZAG), ("2.bay", DOCK)])
}

fn second() -> String {
    code(&[TITLE, ("1.bay", "title: Gate\n\n..\n"), ("2.bay", ZIGZAG)])
}

/// On the title, with three stars in the first copy.
fn friend() -> Harness {
    let mut game = Harness::new(Launch::Title);
    game.paste(&first()).press("enter enter").fly("ddrruurrdd").press("esc esc");
    game
}

#[test]
fn a_newer_copy_replaces_the_kept_one_with_its_stars_and_can_be_undone_another_day() {
    let mut game = friend();
    insta::assert_snapshot!(game.paste(&second()).screen());
    game.press("enter").shows("brings back").press("esc").shows("Gate").press("right").shows("★★★");
    game.press("esc").paste(&second()).shows("You have this pack").press("esc esc");
    game.paste(&first()).shows("older copy").press("esc esc");

    let mut game = game.restart(Launch::Title);
    game.choose("My levels").hides("(2)").press("enter u").shows("Undo the update?");
    game.press("enter").shows("The earlier copy is back").press("esc").shows("Dock");
    game.press("u").shows("Nothing to undo");
}

#[test]
fn an_update_warns_of_unsaved_edits() {
    let mut game = friend();
    game.choose("My levels").press("enter e").click("Dock").press("e l space esc esc esc esc");
    game.paste(&second()).shows("2.bay has unsaved edits");
}

#[test]
fn both_copies_can_be_kept_and_told_apart() {
    let mut game = friend();
    game.paste(&second()).press("y").shows("Night work (2)").press("esc");
    game.choose("My levels").shows("Night work (2)").shows("4 levels");
}

#[test]
fn a_received_pack_shows_no_verdict_until_its_workshop_is_asked_for() {
    let unrecorded =
        [("data/levels/night-work/chapter.txt", TITLE.1), ("data/levels/night-work/1.bay", DOCK)];
    for mut game in [friend(), Harness::with_files(&unrecorded, Launch::Title)] {
        game.choose("My levels").hides("winnable").hides("Dock").press("n l space ctrl-s esc");
        game.click("Night work").press("enter").shows("e workshop").hides("winnable");
        game.press("e").shows("unwinnable");
    }
}

#[test]
fn one_key_removes_a_pack_and_undo_brings_it_back() {
    let mut game = friend();
    game.choose("My levels").press("x").shows("Deleted Night work").shows("Nothing here yet");
    game.press("u").shows("2 levels").press("enter").shows("Dock").press("left").shows("★★★");
}
