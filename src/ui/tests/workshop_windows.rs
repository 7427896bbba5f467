//! Two windows on one pack. The second acts on the level that it shows, or refuses.

use super::harness::Harness;
use super::workshop::workshop;
use crate::game::files::{Memory, tree};
use crate::ui::Launch;

const ALPHA: &str = "title: Alpha\n\n...\n";
const BETA: &str = "title: Beta\n\n.#.\n...\n";
const PAINTED: &str = "title: Alpha\n\n#..\n";

/// Both have Alpha selected. Their names differ only in their numbers, so a move swaps them.
fn windows() -> (Harness, Harness) {
    let first = workshop(&[("1-level.bay", ALPHA), ("2-level.bay", BETA), ("3-end/1.bay", "....")]);
    let second = first.second_window(Launch::Title).restart_editing("pack/");
    (first, second)
}

/// The text of each level file in order, and then of each in the bin behind a `-`.
fn levels(game: &Harness) -> Vec<String> {
    let files = tree(&game.storage, &Memory::path("pack")).into_iter();
    let (bin, pack): (Vec<_>, Vec<_>) = files.partition(|(path, _)| path.starts_with(".deleted"));
    let bin = bin.into_iter().filter_map(|(_, text)| Some(format!("-{}", text?)));
    pack.into_iter().filter_map(|(_, text)| text).filter(|it| it != "....").chain(bin).collect()
}

#[test]
fn each_action_follows_a_level_that_the_other_window_has_moved() {
    let [deleted, copy, renamed] =
        [format!("-{ALPHA}"), ALPHA.replace("ha", "ha (copy)"), ALPHA.replace("ha", "has")];
    for moves in ["J", "J J", "J J down J"] {
        for (keys, expected) in [
            ("x", &[BETA, &deleted][..]),
            ("y", &[BETA, ALPHA, &copy]),
            ("r s enter", &[BETA, &renamed]),
            ("e space ctrl-s", &[BETA, PAINTED]),
            ("enter e enter space ctrl-s", &[BETA, PAINTED]),
        ] {
            let (mut first, mut second) = windows();
            first.press(moves);
            assert_eq!(levels(second.press(keys)), expected, "{moves}, then {keys}");
        }
    }
    let (mut first, mut second) = windows();
    first.press("J");
    assert_eq!(levels(second.press("K")), [ALPHA, BETA]);
}

#[test]
fn a_level_that_is_gone_or_rewritten_is_refused_and_the_list_catches_up() {
    for keys in ["x", "y", "J", "r s enter", "e"] {
        let (mut first, mut second) = windows();
        let before = levels(first.press("J x up K n esc K"));
        second.press(keys).shows("Not done: it has been changed in another window").hides("Alpha");
        assert_eq!(levels(&second), before, "{keys}");
    }
    let (_, mut game) = windows();
    game.write("pack/1-level.bay", PAINTED).press("x").shows("Not done");
    game.write("pack/1-level.bay", ALPHA).press("e").shows("Editor").shows("needs 1");
    game.press("esc").write("pack/1-level.bay", PAINTED).press("J").shows("Moved Alpha");
}

#[test]
fn chapters_with_one_name_are_told_apart_by_their_levels() {
    let mut first = workshop(&[("1-part/1.bay", ALPHA), ("2-part/1.bay", BETA)]);
    let mut second = first.second_window(Launch::Title).restart_editing("pack/");
    first.press("up J");
    second.press("up r").type_in("Mine").press("enter");
    assert!(second.has("pack/2-part/chapter.txt") && second.read("pack/2-part/1.bay") == ALPHA);
}

#[test]
fn undo_and_redo_refuse_files_that_the_other_window_has_changed() {
    for (mine, again) in [("J", "u"), ("J u", "U"), ("y", "u"), ("J ctrl-r", "ctrl-r u")] {
        let (_, mut second) = windows();
        let mut first = second.press(mine).second_window(Launch::Title).restart_editing("pack/");
        let before = levels(first.press("J"));
        second.press(again).shows("Not done: it has been changed");
        assert_eq!(levels(&second), before, "{mine}");
    }
}

#[test]
fn undo_outlasts_a_save_here_and_a_change_to_other_files() {
    let (_, mut game) = windows();
    game.press("J e space ctrl-s esc").write("pack/3-end/2.bay", "....").press("u");
    assert_eq!(levels(game.shows("Undone")), [PAINTED, BETA]);
}

#[test]
fn an_open_editor_follows_its_file() {
    for moves in ["J", "J J"] {
        for (before, pause, after) in [("space", 0.0, ""), ("space", 1.0, ""), ("", 1.0, "space")] {
            let (mut first, mut second) = windows();
            second.press("e").press(before);
            first.press(moves);
            second.wait(pause).press(after).press("ctrl-s").shows("Saved");
            assert_eq!(levels(&second), [BETA, PAINTED]);
            second.press("esc").hides("unsaved").press("x");
            assert_eq!(levels(&second), [BETA, &format!("-{PAINTED}")]);
        }
    }
}

#[test]
fn a_copy_is_kept_of_what_a_save_replaces_unseen() {
    let kept = format!("-{BETA}");
    for keys in ["space ctrl-s enter", "space ctrl-r u ctrl-s", "space ctrl-r u u space ctrl-s"] {
        let (_, mut game) = windows();
        let (stroke, rest) = keys.split_once(' ').unwrap();
        game.press("e").press(stroke).write("pack/1-level.bay", BETA).wait(1.0).press(rest);
        assert_eq!(levels(game.shows("kept in .deleted")), [PAINTED, BETA, &kept], "{keys}");
    }
}

#[test]
fn unsaved_edits_in_the_other_window_count_even_after_a_move() {
    for moves in ["", "J"] {
        let (mut first, mut second) = windows();
        second.press("e space").wait(1.0);
        let before = levels(first.press(moves));
        second.wait(1.0);
        for keys in ["r s enter", "y", "x", "c"] {
            first.press(keys).shows("Alpha has unsaved edits in another window");
        }
        assert_eq!((levels(&first), &*first.clipboard), (before, ""));
        let to_beta = if moves.is_empty() { "down" } else { "up" };
        first.press("esc").press(to_beta).press("x").shows("Deleted Beta");
    }
}

#[test]
fn a_save_to_a_file_that_is_gone_asks() {
    for (keys, edit) in [("x", "space"), ("r s enter", "space"), ("x", "space N space")] {
        let (mut first, mut second) = windows();
        second.press("e");
        let before = levels(first.press(keys));
        second.press(edit).wait(1.0).press("ctrl-s").shows("The file is gone").press("esc");
        assert_eq!(levels(&second), before);
        assert_eq!(second.press("ctrl-s enter").shows("Saved").read("pack/1-level.bay"), PAINTED);
    }
}
