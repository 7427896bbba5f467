//! The editor's blocks, rows and columns, and what it can tell an author.

use ratatui::layout::Position;

use super::authoring::editing;
use super::authoring_missions::{TWO_PADS, rows};
use super::harness::{Harness, ZIGZAG};
use crate::ui::{Event, Launch, Pointer};

fn editor_of(text: &str) -> Harness {
    editing("one.bay", text)
}

#[test]
fn a_block_is_copied_and_moved_and_each_is_one_undo() {
    let mut editor = editor_of("#....\n.#...\n");
    editor.press("z").shows("First select").press("6 l j").shows("2x2 selected");
    assert_eq!(rows(editor.press("y z L space")), "#..#. .#..#");
    assert_eq!(rows(editor.press("6 l j x h space")), "#.#.. .#.#.");
    editor.press("u").shows("Undid moving a block of 2x2.").press("u").hides("not saved");
    editor.press("U").shows("Redid pasting a block of 2x2.");
}

#[test]
fn a_block_is_selected_and_put_down_with_the_mouse() {
    let mut editor = editor_of(".#...\n");
    editor.click("select").click("▲").send(Event::Pointer(Pointer::Release)).press("x").click("▲");
    editor
        .send(Event::Pointer(Pointer::Drag(Position::MAX)))
        .send(Event::Pointer(Pointer::Release));
    assert_eq!(rows(&mut editor), "....#");
}

#[test]
fn a_block_in_hand_is_only_a_preview_and_stays_in_hand_where_it_is_refused() {
    let mut editor = editor_of("rules: mission\n.B..\n");
    editor.press("l 6 x L space").shows("Not here: the exit is this corner").shows("put it down");
    editor.press("h").hides("Not here").wait(1.0).press("esc").hides("not saved");
    editor.restart(Launch::Title).hides("Unsaved");
}

#[test]
fn a_new_row_or_column_keeps_the_walls_shut() {
    let mut editor = editor_of(".#.\n.#.\n");
    assert_eq!(rows(editor.press("] l }").shows("needs 3")), ".##. .##. .##.");
    assert_eq!(rows(editor.press("{ [ [")), ".#.");
    editor.press("[").shows("needs at least one bay").press("u").shows("Undid deleting row 0.");
}

#[test]
fn a_key_steps_through_the_ways() {
    let mut editor = editor_of(".#.\n.#.\n.#.\n");
    let first = editor.shows("3 ways").press("o").shows("1 of 3 ways").screen();
    editor.press("o").shows("2 of 3").press("O O").shows("3 of 3");
    assert_eq!(editor.press("o").screen(), first);
    editor.press("O l space").shows("the only way: 0 burn").press("v").shows("other ways");
}

#[test]
fn the_tempting_wrong_way_is_shown_with_its_mistake() {
    editor_of(TWO_PADS).press("v").shows("The obvious way fails: move").shows("!!");
    editor_of(ZIGZAG).press("v v v").shows("right and down burns 1, not 0").shows("!!");
    editor_of("...\n").press("v v v").shows("No wrong way tempts");
}

#[test]
fn a_suggestion_is_previewed_and_made_only_when_chosen() {
    let mut editor = editor_of("health: 1\n.#...\n.#...\n...#.\n");
    editor.shows("par 8").press("e").shows("Edit 1 of").shows("par 8 to 10").shows("par 10");
    editor.press("esc").shows("par 8").hides("not saved").press("e space").shows("par 10");
    editor.shows("not saved").press("u").shows("Undid the suggested edit").shows("par 8");
    editor_of("health: 1\n.#.").press("e").shows("must be winnable");
}

#[test]
fn a_search_for_suggestions_is_called_off_by_any_edit() {
    let mut editor = editor_of(TWO_PADS);
    editor.hold_jobs().press("e").shows("Trying each edit").press("f");
    editor.release_jobs().hides("Trying").hides("Edit 1 of");
}

#[test]
fn what_is_typed_takes_the_place_of_a_suggested_id() {
    let mut editor = editing("one.bay", "...\n");
    editor.press("g").type_in("easy-7").press("enter").shows("8x12");
    editor.press("g end").type_in("-9x15").press("enter").shows("9x15");
}
