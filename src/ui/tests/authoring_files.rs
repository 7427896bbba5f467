//! A level file that changes under the editor.

use std::time::Duration;

use super::authoring::{blank_editor, editing};

#[test]
fn with_no_edits_here_it_reloads_by_itself() {
    let mut editor = editing("one.bay", "...\n");
    editor.write("one.bay", "###\n");
    editor.wait(0.5).shows("needs 1").wait(0.5).shows("Reloaded").shows("needs 4");
    editor.hides("not saved").press("space ctrl-s").shows("Saved");
    assert_eq!(editor.read("one.bay"), ".##\n");
}

#[test]
fn saving_puts_down_the_block_in_hand_and_a_blank_floor_is_replaced_unasked() {
    let mut editor = editing("one.bay", "#..\n");
    editor.press("6 x l ctrl-s");
    assert_eq!(editor.read("one.bay"), ".#.\n");
    let mut editor = editing("one.bay", "...\n");
    editor.paste("..#").press("ctrl-s");
    assert_eq!(editor.read("one.bay"), "..#\n");
}

#[test]
fn with_edits_here_it_offers_to_and_the_edits_can_be_had_back() {
    let mut editor = editing("one.bay", "...\n");
    editor.write("one.bay", "###\n");
    editor.press("space").wait(1.0).shows("Ctrl-R reloads it").shows("needs 2");
    editor.press("ctrl-s").shows("Replace the file?").press("esc").wait(1.0);
    editor.press("ctrl-r").shows("needs 4").press("u").shows("needs 2").shows("not saved");
}

#[test]
fn an_offer_ends_when_the_file_is_put_back() {
    let mut editor = editing("one.bay", "...\n");
    editor.write("one.bay", "###\n");
    editor.press("space").wait(1.0).shows("changed on disk");
    editor.write("one.bay", "...\n");
    editor.wait(1.0).hides("changed on disk");
}

#[test]
fn its_own_save_is_no_change_even_to_a_look_that_was_under_way() {
    let mut editor = editing("one.bay", "...\n");
    editor.press("space").hold_jobs().wait(1.0).press("ctrl-s").release_jobs();
    editor.wait(1.0).shows("Saved one.bay").press("u").wait(1.0).hides("disk");
}

#[test]
fn a_file_that_is_broken_empty_or_gone_costs_nothing() {
    let mut editor = editing("one.bay", ".#.\n");
    editor.write("one.bay", "...\n.2.\n");
    editor.wait(1.0).shows("unreadable: line 2").press("l").wait(1.0).hides("unreadable");
    editor.write("one.bay", "...\n.3.\n");
    editor.wait(1.0).shows("unreadable");
    editor.write("one.bay", ".#.\n");
    editor.wait(1.0).hides("unreadable");
    editor.write("one.bay", "");
    editor.wait(1.0).hides("disk");
    editor.remove("one.bay");
    editor.wait(1.0).hides("disk").shows("needs 2");
}

#[test]
fn a_form_that_was_open_does_not_undo_a_reload() {
    let mut editor = editing("one.bay", "...\n");
    editor.press("enter").type_in("Mine");
    editor.write("one.bay", "###\n");
    editor.wait(1.0).press("ctrl-s");
    assert_eq!(editor.read("one.bay"), "title: Mine\n\n###\n");
}

#[test]
fn only_an_editor_with_a_file_wakes_and_it_asks_for_no_frame() {
    assert_eq!(blank_editor().wait(1.0).app.next_tick(), None);
    let mut editor = editing("one.bay", "...\n");
    editor.wait(1.0);
    assert_eq!(
        (editor.app.next_tick(), editor.app.next_frame()),
        (Some(Duration::from_secs(1)), None)
    );
    assert_eq!(editor.press("esc").wait(1.0).app.next_tick(), None);
}
