//! Making missions in the editor.

use super::authoring::{blank_editor, editing};
use super::harness::{DEPOT, Harness};
use crate::ui::{Event, Pointer};

/// It has one twist.
pub const TWO_PADS: &str =
    "rules: mission\nhealth: 3\n\n..#B#..\n...##B.\n....##.\n..P.P.R\n.....#.\n";

/// The rows of the level in the editor, with spaces between them.
pub fn rows(editor: &mut Harness) -> String {
    let code = editor.press("c esc").clipboard.clone();
    let level = safewalk::read_puzzles(code.as_bytes()).puzzles.remove(0).unwrap();
    level.map.to_string().trim().replace('\n', " ")
}

#[test]
fn a_mission_is_made_with_keys_alone() {
    let mut editor = editing("one.bay", ".....\n.....\n");
    editor.press("B").shows("Only a mission has a palette").press("m").shows("Mission editor");
    editor.press("l B space l tab space l V space l T space j h h h E space");
    editor.press("L @ space h ~ space h R space ctrl-s");
    assert_eq!(editor.read("one.bay"), "rules: mission\n\n.BPVT\n.ER~S\n");
}

#[test]
fn the_palette_is_clicked_beside_the_board_or_under_it() {
    let mut editor = editing("one.bay", "rules: mission\n.#.\n");
    editor.click("beacon").click("▲▲▲ ━").send(Event::Pointer(Pointer::Release));
    assert_eq!(rows(&mut editor), ".B.");
    for (width, height) in [(40, 12), (70, 19)] {
        editor.resize(width, height).hides("valve").click("≈").shows("Valve puts out");
        editor.press("tab").shows("Tinder catches");
    }
}

#[test]
fn going_back_to_classic_says_what_it_drops_and_is_one_undo() {
    let mut editor = editing("one.bay", "rules: mission\nB#S\nB~.\n");
    editor.press("m").shows("drops 2 beacons, 1 bay of oil, the start at").press("enter");
    assert_eq!(rows(editor.hides("Mission editor")), ".#. ...");
    assert_eq!(rows(editor.press("u")), "B#S B~.");
}

#[test]
fn an_edit_that_breaks_a_limit_is_refused_with_its_cause() {
    let mut wide = editing("one.bay", &".".repeat(33));
    wide.press("m").shows("1x33, past the limit of 32x32").hides("not saved");

    let mut editor = editing("one.bay", &format!("rules: mission\nS{}#", ".".repeat(25)));
    editor.press("l B 5 space").shows("past the limit of 24 beacons");
    editor.press("L L L L L R space").shows("the exit is this corner, so no rack");
    editor.press("f").shows("the exit is scorched");
    editor.press("enter tab tab tab tab ctrl-u").type_in("2x40").press("enter");
    editor.shows("past the limit of 32x32").press("esc").hides("not saved");
}

#[test]
fn each_stroke_is_answered_with_twists_and_idle_fittings() {
    let mut editor = editing("one.bay", TWO_PADS);
    editor.shows("needs 3").shows("easy 1 twist").hides("idle");
    editor.press("J V space").shows("2 idle").shows(": left pad, right pad.");
}

#[test]
fn a_sealed_mission_says_what_is_sealed_and_lists_nothing_as_idle() {
    let mut editor = editing("one.bay", "rules: mission\nSPE.B\n");
    editor.shows("1 idle").press("l l l R space").shows("Not winnable").hides("idle");
    editor.shows("Racks seal off the beacon at (0, 4)").press("n").shows("no health is enough");
}

#[test]
fn an_old_answer_does_not_outstay_a_long_search() {
    let mut editor = editing("one.bay", TWO_PADS);
    editor.hold_jobs().press("l space");
    assert!(editor.app.next_frame().is_some());
    editor.wait(0.2).shows("solving…").hides("needs").hides("twist");
    editor.finish_job().shows("needs").shows("grading…").release_jobs().shows("twist");
}

#[test]
fn a_save_is_warned_of_when_the_verdict_comes_after_it() {
    let mut editor = editing("one.bay", "health: 1\n...\n");
    editor.hold_jobs().press("l space ctrl-s").shows("Saved one.bay").press("space");
    editor.release_jobs().shows("Saved, but it cannot be won");
}

#[test]
fn a_mission_comes_from_an_id_or_a_paste() {
    let mut editor = blank_editor();
    editor.press("g ctrl-u").type_in("mission-easy-1").press("enter");
    editor.shows("Mission editor").shows("5x7").paste(DEPOT).shows("5x9");
}
