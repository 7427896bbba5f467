//! The editor, and what becomes of an author's work.

use safewalk::from_share_code;

use super::harness::{Harness, ZIGZAG};
use crate::game::files::{Memory, Storage};
use crate::ui::Launch;

pub fn blank_editor() -> Harness {
    let mut editor = Harness::new(Launch::Title);
    editor.choose("Editor");
    editor
}

pub fn editing(name: &str, text: &str) -> Harness {
    Harness::with_files(&[(name, text)], Launch::Title).restart_editing(name)
}

#[test]
fn a_level_is_made_with_keys_alone_and_appears_under_my_levels() {
    let mut editor = blank_editor();
    editor.shows("needs 1").press("3 L space J J space").shows("needs 2");
    editor.press("n -").shows("Not winnable").press("+ enter").type_in("One wall");
    editor.press("ctrl-s enter").shows("Saved one-wall.bay in My levels.");
    let saved = editor.read("data/levels/one-wall.bay");
    assert_eq!(saved, format!("title: One wall\nhealth: 2\n\n{}", ".....#......\n".repeat(8)));
    editor.press("esc").choose("My levels").shows("One wall").press("enter").shows("Health 2/2");
}

#[test]
fn a_playtest_leaves_the_draft_and_its_history_intact() {
    let mut editor = blank_editor();
    editor.paste(ZIGZAG).press("space p").fly("ddrruurrdd").shows("Safe across!");
    editor.press("esc").shows("needs 2").press("u").shows("needs 1").press("u").shows("8x12");
}

#[test]
fn saving_keeps_comments_and_warns_of_a_verdict_not_declared() {
    let mut editor = editing("one.bay", "; mine\nhealth: 1\n...\n");
    editor.press("l space ctrl-s").shows("Saved, but it cannot be won");
    assert_eq!(editor.read("one.bay"), "; mine\nhealth: 1\n\n.#.\n");
}

#[test]
fn a_file_changed_on_disk_is_replaced_only_when_agreed() {
    let mut editor = editing("one.bay", "...\n");
    editor.write("one.bay", "###\n");
    editor.press("space ctrl-s").shows("Replace the file?").press("esc");
    assert_eq!(editor.read("one.bay"), "###\n");
    editor.press("ctrl-s enter");
    assert_eq!(editor.read("one.bay"), "#..\n");
}

#[test]
fn a_failed_save_keeps_the_draft() {
    let mut editor = editing("one.bay", "...\n");
    editor.remove("one.bay").write("one.bay/in the way", "");
    editor
        .press("space ctrl-s")
        .shows("Not saved")
        .press("esc")
        .shows("not saved")
        .shows("needs 2");
}

#[test]
fn quit_asks_only_about_unsaved_edits_and_keeps_them_unless_told() {
    assert!(blank_editor().press("q").has_quit);

    let mut editor = blank_editor();
    assert!(!editor.press("space q").shows("Quit?").has_quit);
    assert!(editor.press("enter").has_quit);
    let mut editor = editor.restart(Launch::Title);
    editor.click("Unsaved level").press("enter").shows("needs 2").press("q delete");
    editor.restart(Launch::Title).hides("Unsaved level");
}

#[test]
fn quit_asks_about_a_draft_that_could_not_be_kept() {
    let mut editor = blank_editor();
    editor.write("data/drafts", "a file in the way");
    editor.press("space esc").shows("Cannot save").press("esc").choose("Quit");
    assert!(!editor.shows("no draft can be kept").press("enter").has_quit);
}

#[test]
fn a_level_opens_again_as_it_was_last_saved() {
    let mut game = editing("take1.2.bay", "...\n").restart_playing("take1.2.bay");
    game.press("e enter space ctrl-s esc e enter").shows("needs 2");
    game.press("l space ctrl-s").shows("Saved");
    game.restart_editing("take1.2").shows("needs 3");
}

#[test]
fn a_bad_paste_is_shown_and_changes_nothing() {
    let mut editor = blank_editor();
    editor
        .paste("...\n.2.")
        .shows("line 2, column 2")
        .press("esc")
        .shows("8x12")
        .hides("not saved");
}

#[test]
fn a_copied_code_opens_from_the_title() {
    let mut editor = editing("zigzag.bay", ZIGZAG);
    let code = editor.press("c").clipboard.clone();
    assert_eq!(from_share_code(&code).unwrap().grid.to_string(), ".#...\n.#.#.\n...#.\n");
    editor.shows(&code).press("esc esc").paste(&code).shows("Par 10");
}

#[test]
fn starting_over_does_not_replace_the_file_unasked() {
    let mut editor = editing("one.bay", "###\n");
    editor.press("N space ctrl-s").shows("the level that was here").press("esc");
    assert_eq!(editor.read("one.bay"), "###\n");
    editor.press("u u space ctrl-s").shows("Saved").paste(ZIGZAG).press("ctrl-s").shows("Replace");
    assert_eq!(editor.read("one.bay"), ".##\n");
}

#[test]
fn a_draft_is_called_safe_only_if_it_is() {
    let mut editor = editing("one.bay", "...\n");
    editor.remove("one.bay").write("one.bay/in the way", "");
    editor.storage.rename(&Memory::path("data"), &Memory::path("moved")).unwrap();
    editor.write("data", "a file in the way");
    editor.press("space ctrl-s").shows("No draft could be kept").press("esc l l");
    editor.shows("Cannot save");

    editor.remove("data");
    editor.press("ctrl-s").shows("Your draft is safe").hides("Cannot save");
}

#[test]
fn play_and_the_editor_follow_the_file() {
    let mut game = editing("one.bay", "...\n").restart_playing("one.bay");
    game.press("e enter l space esc").shows("edits are not saved").shows("Health 1/1");
    game.press("e enter enter ctrl-s esc").shows("as you saved it").shows("Health 2/2");

    game.write("one.bay", ".####.\n");
    game.press("e enter").shows("needs 5").press("esc").shows("Health 5/5");
}

#[test]
fn what_was_typed_in_a_form_is_there_when_it_opens_again() {
    let mut editor = editing("one.bay", "...\n");
    editor
        .press("enter")
        .type_in("Long title")
        .press("tab")
        .paste("Ada")
        .press("esc")
        .hides("Long");
    editor.press("enter").shows("Long title").shows("Ada");
    let mut editor = editing("one.bay", "...\n");
    editor.press("enter").type_in("Second").press("esc enter ctrl-r").hides("Second");
    editor.press("esc enter").hides("Second").type_in("Third").press("esc enter enter ctrl-s");
    assert!(editor.read("one.bay").starts_with("title: Third\n"));
    // This form suggests another ID each time.
    editor.press("g").type_in("easy-77").press("esc g").shows("easy-77").press("esc esc");
    editor.choose("Open").type_in("no-such").press("enter esc").choose("Open").shows("no-such");
}

#[test]
fn arrows_do_not_paint_after_a_lost_mouse_release() {
    for tool in ["1", "2", "3", "4"] {
        let mut editor = editing("one.bay", "....\n....\n");
        editor.press(tool).click("·").press("right up L ctrl-s");
        assert_eq!(editor.read("one.bay").matches('#').count(), 1, "tool {tool}");
    }
}

#[test]
fn repainting_closes_no_dialog() {
    blank_editor().press("? ctrl-l").shows("Help").press("esc enter ctrl-l").shows("This level");
}

#[test]
fn quitting_asks_before_it_loses_what_was_typed_in_a_form() {
    for keys in ["esc q", "ctrl-c", "esc + u esc q", "esc space q"] {
        let mut editor = editing("one.bay", "...\n");
        editor.press("enter").type_in("Long title").press(keys).shows("\"Long title\" was typed");
        assert!(!editor.wait(1.0).has_quit && editor.press("ctrl-c").has_quit, "{keys}");
    }
    // The text is there although another field has changed meanwhile.
    let mut editor = editing("one.bay", "...\n");
    editor.press("enter").type_in("Kept").press("ctrl-c esc + enter").shows("Kept");
    assert!(editor.press("enter ctrl-s g 1 esc q").has_quit);
}

#[test]
fn details_that_were_typed_and_never_entered_go_into_the_draft_on_a_signal() {
    for close in ["", "esc"] {
        let mut editor = editing("one.bay", "title: A\n\n...\n");
        editor
            .press("enter b tab tab")
            .type_in("Mind")
            .press("tab 7 tab ctrl-u 1 x 1")
            .press(close);
        editor.app.interrupt();
        let mut editor = editor.restart_editing("one.bay");
        editor.shows("Unsaved work").press("enter ctrl-s");
        assert_eq!(editor.read("one.bay"), "title: Ab\nnote: Mind\nhealth: 7\n\n...\n");
    }
}
