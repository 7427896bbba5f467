//! A pack's roads: its map, where `n` leads, and where a player goes on.

use std::fs;

use super::harness::{Harness, play};
use crate::game::files::{Listing, Memory, Playable, bundles};
use crate::game::levels::{Entry, campaign, pack_code};
use crate::ui::Launch;

const LANE: &str = "title: Back lane\nabout: Two more, for fun.\nroad: side\n";

/// Each level is a corridor of its own length, and is named after that.
fn journey() -> Harness {
    let mut game = Harness::new(Launch::Title);
    let places =
        ["1-dock/1", "1-dock/2", "2-lane/1", "2-lane/2", "3-yard/1", "3-yard/2-loft/1", "3-yard/3"];
    for (moves, place) in (1..).zip(places) {
        game.write(
            &format!("pack/{place}.bay"),
            &format!("title: Run {moves}\n{}", ".".repeat(moves + 1)),
        );
    }
    game.write("pack/2-lane/chapter.txt", LANE);
    game.write("pack/3-yard/2-loft/chapter.txt", "road: side");
    game.restart_playing("pack")
}

#[test]
fn next_keeps_to_its_road_and_a_side_road_leads_back() {
    let mut game = journey();
    game.press("enter L n").shows("Run 2").press("L n").shows("Run 5").press("L n").shows("Run 7");
    insta::assert_snapshot!("finale", game.press("L n").screen());
    game.press("enter").shows("Run 6").press("L n").shows("the end of this side road");
    game.press("esc").shows("Run 3").shows("Two more, for fun.");
    insta::assert_snapshot!("map", game.screen());
    insta::assert_snapshot!("small_map", game.resize(40, 12).screen());
}

#[test]
fn the_map_is_followed_by_keys_and_mouse() {
    let mut game = journey();
    game.press("down").shows("Run 5").press("up right").shows("Run 2");
    game.press("right").shows("Run 3").shows("Optional").press("right").shows("Run 4");
    game.press("down").shows("Run 6").press("left").shows("Run 5").hides("Optional");
    game.click("Loft").shows("Run 6").click("[○]").shows("Health");
}

#[test]
fn a_level_that_was_passed_over_does_not_hold_the_player_back() {
    let mut game = journey();
    game.press("enter space").shows("n skip").press("n L esc esc").hides("Continue");
    let mut game = game.restart_playing("pack");
    game.shows("Run 5").press("enter L n L n").shows("1 level can wait");
    let mut game = game.restart_playing("pack");
    game.shows("Run 6").press("enter L n esc enter L n L n").shows("Run 1").shows("Health");
    game.press("L n").shows("Every level is solved.");
}

#[test]
fn a_lesson_is_said_only_after_the_win() {
    let mut game = Harness::new(play("; lesson: Go on: it is safe.\nhealth: 2\n.#.\n.##"));
    game.hides("it is safe")
        .fly("dr")
        .fly("r")
        .hides("it is safe")
        .press("r o enter")
        .hides("safe.");
    let mut game = Harness::new(play("; lesson: Go on: it is safe.\n..."));
    game.fly("rr").shows("Go on: it is safe.");
}

#[test]
fn the_end_of_the_campaign_leads_on_to_a_riddle() {
    let mut game = Harness::new(Launch::Title);
    let last = &campaign().entries()[campaign().main_road().next_back().unwrap()];
    game.click("Campaign").click("━┫").shows(&last.name).press("enter n");
    game.shows("the end of the main road").click("riddle").shows("riddle-");
}

#[test]
fn the_roads_survive_a_code_and_being_kept() {
    let mut game = journey();
    let (map, listing) = (game.screen(), Listing::of(&game.storage, &Memory::path("pack")));
    let bundle = bundles::gather(&game.storage, &listing, &mut Vec::new(), |_| ());
    let code = pack_code::write(&bundle.or_titled("pack")).unwrap();
    assert_eq!(game.press("esc").paste(&code).press("enter").screen(), map);
    assert_eq!(game.read("data/levels/pack/2-lane/chapter.txt"), LANE);
    let alone = Playable::load(&game.storage, &Memory::path("pack/2-lane")).unwrap();
    game.restart(Launch::Play(alone)).hides("Side roads");
}

#[test]
fn a_flight_goes_on_in_a_level_that_has_been_moved_and_retitled() {
    let ways: [fn(&mut Harness) -> &mut Harness; 2] =
        [|game| game.press("esc").click("Continue"), |game| game.press("enter")];
    for open in ways {
        let mut game = journey();
        game.press("down enter").fly("rr").press("space");
        game.remove("pack/3-yard/1.bay").write("pack/2-lane/3.bay", "title: Moved\n......");
        let mut game = game.restart_playing("pack");
        open(&mut game)
            .shows("Moved")
            .shows("Back lane 3/3")
            .shows("Moves 2")
            .shows("Help used: 1");
    }
}

#[test]
fn a_player_of_the_first_release_finds_their_stars_their_flight_and_the_main_road() {
    let saved = fs::read_to_string("tests/fixtures/v1/progress.json").unwrap();
    let mut game = Harness::with_files(&[("data/progress.json", &saved)], Launch::Title);
    let map = game.shows("★ 3/").click("Campaign").screen();
    assert!(map.lines().any(|row| row.starts_with(" ┗") && row.contains("[◆]")), "{map}");

    let is_in_hand =
        |entry: &&Entry| entry.level.map.to_string().starts_with("....#....\n....#....\n...##");
    let name = &campaign().entries().iter().find(is_in_hand).unwrap().name;
    game.press("esc").shows(name).click("Continue").shows(name).shows("Moves 7");
    game.press("esc").shows("Campaign").shows(name);
}
