//! Making a pack, sharing it, and opening one.

use std::path::Path;

use super::harness::{Harness, ZIGZAG};
use crate::game::files::{Files, Input, Memory, tree};
use crate::ui::Launch;

const CODE: &str = include_str!("../../../tests/fixtures/pack-code.txt");

pub fn workshop(files: &[(&str, &str)]) -> Harness {
    let mut game = Harness::new(Launch::Title);
    for (name, text) in files {
        game.write(&format!("pack/{name}"), text);
    }
    game.restart_editing("pack/")
}

#[test]
fn a_pack_is_made_reordered_and_shared_with_keys_alone() {
    let mut author = workshop(&[]);
    author.shows("Nothing here yet");
    for (title, keys) in [("One", "l"), ("Two", "j"), ("Three", "l l")] {
        author.press(&format!("n {keys} space ctrl-s esc r")).type_in(title).press("enter");
    }
    author.press("K N").type_in("Late?").press("enter down K up up up J c");
    assert!(author.has("pack/3-late/1-two.bay"), "{}", author.press("esc").screen());

    let mut friend = Harness::new(Launch::Title);
    friend.paste(&author.clipboard).shows("pack has 3 levels").press("enter").shows("Late?");
    friend.press("enter").shows("Three").press("esc esc").choose("My levels").shows("3 levels");
}

#[test]
fn a_code_plays_without_being_kept_and_is_never_kept_twice() {
    let mut game = Harness::new(Launch::Title);
    game.choose("Open").paste(CODE).press("enter esc").shows("Night work").press("enter");
    game.shows("Health 2/2").press("esc esc");
    assert!(!game.has("data/levels"));
    game.paste(CODE).press("enter esc").paste(CODE).press("enter");
    assert_eq!(game.storage.list(&Memory::path("data/levels")).unwrap().len(), 1);
}

#[test]
fn it_shows_what_check_would_say() {
    let mut game = workshop(&[
        ("chapter.txt", "title: Night work"),
        ("1.bay", ZIGZAG),
        ("2-cold/1-again.bay", ZIGZAG),
        ("2-cold/2-short.bay", "health: 1\n\n.#\n#."),
        ("2-cold/3-torn.bay", "..\n.2"),
        ("art/notes.txt", "No level."),
    ]);
    insta::assert_snapshot!("workshop", game.press("down down").screen());
    game.press("down").shows("It cannot be won").press("down").shows("Line 2, column 2");
    game.press("c").shows("Not shared").press("esc K");
    assert_eq!(game.read("pack/2-cold/2-torn.bay"), "..\n.2");
    for (width, height) in (36..90).flat_map(|width| [(width, 12), (width, 10 + width % 17)]) {
        game.resize(width, height).buffer();
    }
}

#[test]
fn a_level_that_is_played_shows_its_stars() {
    let mut game = workshop(&[("1.bay", ZIGZAG)]);
    game.hides("★").press("enter");
    game.fly("ddrruurrdd").wait(2.0).press("esc").shows("Workshop").shows("★★★");
}

#[test]
fn the_picker_is_one_key_from_the_workshop_and_shows_what_was_done_there() {
    let mut game = workshop(&[("1.bay", ZIGZAG), ("2.bay", "..")]).restart_playing("pack");
    game.hides("winnable").shows("e workshop").press("e").shows("winnable");
    game.press("r s enter esc").hides("Workshop").shows("Zigzags");
    game.press("e x x esc").shows("Campaign map").click("Campaign map").hides("e workshop");
    game.press("e").hides("Workshop");
}

#[test]
fn a_deleted_level_comes_back_and_goes_again() {
    let mut game = workshop(&[("1.bay", ZIGZAG), ("2.bay", "..")]);
    game.press("x").shows("1 level,").press("u").shows("Undone: deleted Zigzag");
    assert_eq!(game.read("pack/1.bay"), ZIGZAG);
    game.press("U").shows("1 level,").press("U").shows("nothing to redo");
}

#[test]
fn a_playtest_goes_through_the_pack_and_earns_nothing() {
    let mut game = workshop(&[("1.bay", ".."), ("2.bay", "...")]);
    game.press("down p").shows("pack 1/2").fly("r").wait(2.0).shows("n next").press("n");
    game.fly("rr").wait(2.0).press("n").shows("That was the last level");
    game.hides("★").press("up").hides("★");
}

#[test]
fn keys_wait_for_a_change_and_unsaved_edits_follow_their_file() {
    let mut game = workshop(&[("1.bay", ZIGZAG), ("2.bay", ".."), ("3.bay", "...")]);
    game.press("e space esc").hold_writes().press("J J").release_jobs();
    assert_eq!(game.read("pack/3.bay"), ZIGZAG);
    game.shows("It has unsaved edits").press("up").hides("unsaved edits");
    for key in ["c", "r", "y", "x"] {
        game.press(key).shows("First save or discard the edits to Zigzag");
    }
}

#[test]
fn a_write_outlasts_escape_and_quit_and_drafts_go_with_their_files() {
    let mut game = workshop(&[("1.bay", ZIGZAG), ("2.bay", "..")]);
    game.press("e space esc").hold_writes().press("J").wait(0.5).press("esc").shows("Saving…");
    assert!(game.press("q").has_quit && game.read("pack/1.bay") == ZIGZAG);
    game.app = game.second_window(Launch::Title).app;
    assert_eq!(game.release_jobs().read("pack/2.bay"), ZIGZAG);
    let mut game = game.restart_editing("pack/");
    game.hides("unsaved edits").press("down").shows("It has unsaved edits");

    game.press("esc").paste(CODE).hold_writes().press("enter ctrl-c");
    assert!(game.has_quit && !game.has("data/levels"));
    assert!(game.release_jobs().has("data/levels/night-work"));
}

#[test]
fn my_levels_shares_only_what_is_selected() {
    let files = [
        ("data/levels/a-secret.bay", "; private\ntitle: Secret\n\n.#"),
        ("data/levels/b-night/chapter.txt", "title: Night work"),
        ("data/levels/b-night/1.bay", ZIGZAG),
        ("data/levels/b-night/2-end/1.bay", "..."),
        ("data/levels/c-torn/1.bay", ".2\n.."),
    ];
    let mut game = Harness::with_files(&files, Launch::Title);
    let shared = |game: &Harness| {
        let bundle = Input::from_name(&game.clipboard).unwrap().unwrap().origin.bundle.unwrap();
        Vec::from_iter(bundle.levels().map(|(_, level, _)| level.title.to_string()))
    };
    game.choose("My levels").press("c").shows("Pack code of 1 level: Secret");
    assert_eq!(shared(&game), ["Secret"]);
    // Unsaved edits and a fault in other packs are not in the way.
    game.press("esc e space esc");
    for _ in 0..4 {
        game.press("down c").shows("Pack code of 2 levels: Night work").press("esc");
        assert_eq!(shared(&game), ["Zigzag", ""]);
    }

    let mut game = Harness::with_files(&files[..4], Launch::Title).restart_editing("data/levels/");
    game.press("up c").shows("Share all of My levels?").shows("3 levels").press("esc");
    assert_eq!(game.clipboard, "");
    game.press("c enter").shows("Pack code of 3 levels");
}

#[test]
fn a_code_is_written_to_a_file_that_is_named_whole_and_opens() {
    let floor =
        |seed: u64| Input::from_name(&format!("easy-{seed}")).unwrap().unwrap().only_level();
    let mut game = workshop(&[("chapter.txt", "title: ../Night: $(work) \u{1b}[2J")]);
    for seed in 1..=40 {
        game.write(&format!("pack/{seed}.bay"), &floor(seed).unwrap().to_string());
    }
    let file = Path::new("data").join("shared").join("night-work-2j.txt").display().to_string();
    game.press("ctrl-r c").shows("too long to show").shows(&file).resize(40, 12).shows(&file);
    assert_eq!(game.read(&file).trim(), game.clipboard);
    game.resize(80, 24).press("esc c").shows(&file).press("esc down x c").shows("work-2j-2.txt");
    game.press("esc esc").choose("Open").type_in(&file).press("enter").shows("has 40 levels");
}

#[test]
fn a_code_is_still_copied_if_its_file_cannot_be_written() {
    let mut game = workshop(&[("1.bay", ZIGZAG)]);
    game.write("data/shared", "in the way").press("c").shows("swp1").shows("It is in no file");
    assert!(game.clipboard.starts_with("swp1"));
}

#[test]
fn the_open_form_completes_paths_and_keeps_a_typo() {
    let mut game = workshop(&[("café 1.bay", ZIGZAG), ("café 2.bay", ".."), (".hidden", "")]);
    game.press("esc").choose("Open").hold_jobs().press("p tab tab").release_jobs();
    game.shows("2 names: café 1.bay  café 2.bay").press("3 tab").shows("No file or folder begins");
    game.press("enter").shows("No such file").shows("café 3");
    game.press("backspace 1 tab enter").shows("Health 2/2");
}

#[test]
fn a_new_level_that_is_left_blank_is_not_added() {
    let files = [("1.bay", ZIGZAG), ("2.bay", "..")];
    let pack = |game: &Harness| tree(&game.storage, &Memory::path("pack"));
    for keys in ["n esc", "n space space esc", "n ctrl-s esc", "n q", "n space q delete"] {
        let mut game = workshop(&files);
        let before = pack(&game);
        assert_eq!(pack(game.press(keys)), before, "{keys}");
    }
    workshop(&files).press("n esc").shows("left blank").press("u").shows("nothing to undo");
    for keys in ["n l space ctrl-s esc", "n l space esc"] {
        workshop(&files).press(keys).shows("3 levels");
    }
}
