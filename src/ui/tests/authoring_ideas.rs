//! Ideas in the editor: what is needed, pins, locks, and edits that bring an idea.

use super::authoring::editing;
use super::authoring_missions::rows;
use super::harness::Harness;
use crate::ui::Launch;

/// It needs a match struck, until the rack at (1, 0) goes.
const MATCH: &str = "rules: mission\n\nST..\nRCRR\n.E..\n";

fn pinned() -> Harness {
    let mut editor = editing("one.bay", MATCH);
    editor.shows("Needs strike a match").shows("a blind pilot always wins");
    editor.press("I j j j space").shows("unpin").press("esc").shows("strike a match (pinned)");
    editor
}

#[test]
fn a_stroke_that_loses_a_pin_is_told_at_once_and_again_on_saving() {
    let mut editor = pinned();
    editor.press("j R space").shows("Pinned, but not needed: strike a match. Needs no idea");
    editor.shows("Unmet pin: strike a match. This line wins without it.").press("ctrl-s");
    editor.shows("Saved, but it does not need what is pinned: strike a match");
    editor.press("u").hides("not needed").press("ctrl-s").shows("Saved one.bay");
    editor.press("u").shows("Undid pinning strike a match").hides("(pinned)");
}

#[test]
fn the_ideas_are_shown_however_large_the_mission() {
    for more_rows in [0, 4, 5, 6, 14, 29] {
        let text = format!("{MATCH}{}", "....\n".repeat(more_rows));
        editing("one.bay", &text).shows("Needs strike a match").shows("always wins");
    }
}

#[test]
fn an_idea_is_pinned_with_the_mouse() {
    let mut editor = editing("one.bay", MATCH);
    editor.click("Needs").click("Strike a match").hides("pinned").click("Strike a match");
    editor.click("Winnable").hides("Firebreak").shows("strike a match (pinned)");
}

#[test]
fn the_way_round_takes_over_from_any_other_view() {
    for view in ["v", "v v", "o"] {
        let mut editor = pinned();
        editor.press(view).press("j R space").shows("This line wins without it");
        editor.press("v v").shows("as the player sees it");
    }
}

#[test]
fn what_is_said_of_a_mission_that_is_short_of_health_names_the_health() {
    let mut editor = editing("one.bay", "rules: mission\nhealth: 1\npins: outrun\n\nSB#E\n");
    editor.shows("Not winnable").shows("With 2 health: Pinned, but not needed: outrun.");
    editor.shows("With 2 health, this line wins without outrun.").hides("always wins\n");
    editor.press("I j j space").shows("7 lock the bay").shows("With 2 health: Needs no idea");
}

#[test]
fn a_lost_pin_is_what_a_suggestion_mends_first() {
    let mut editor = pinned();
    editor.press("j R space e").shows("for strike a match").press("space").shows("(pinned)");
    editor.hides("not needed");
}

#[test]
fn an_idea_can_be_asked_for_and_taken_back() {
    let mut editor = editing("one.bay", "rules: mission\n\n.T..\nR.RR\n.E..\n");
    let before = rows(editor.shows("Needs no idea"));
    editor.press("I j j j e").shows("carton here").shows("Needs strike a match").press("esc");
    assert_eq!(rows(&mut editor), before);
    editor.press("I e space I e").shows("It needs strike a match already").press("u");
    assert_eq!(rows(&mut editor), before);
    editor.press("k k h h 6 L J 7").shows("Locked 12 bays").press("I e").shows("Found no way");
}

#[test]
fn locks_go_with_a_moved_block_and_are_kept_in_a_draft_with_the_pins() {
    let mut editor = pinned();
    editor.press("l l 7 6 x l space").shows("leave this bay alone").press("h").hides("alone");
    let mut editor = editor.restart(Launch::Title);
    editor.click("Unsaved level").press("enter").shows("(pinned)").press("L").shows("alone");
    assert_eq!(editor.screen().matches('¤').count(), 1);
    editor.press("7").hides("¤").press("m").shows("1 pin").press("enter I").shows("Only a mission");
}
