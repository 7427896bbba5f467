//! A pack's roads: its map, where `n` leads, and where a player goes on.

use std::fs;

use super::harness::Harness;
use crate::game::files::{Listing, Memory, Playable, bundles};
use crate::game::levels::{Entry, campaign, pack_code};
use crate::ui::Launch;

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
    game.write("pack/2-lane/chapter.txt", "title: Back lane\nroad: side");
    game.write("pack/3-yard/2-loft/chapter.txt", "road: side");
    game.restart_playing("pack")
}

#[test]
fn next_keeps_to_its_road_and_a_side_road_leads_back() {
    let mut game = journey();
    game.press("enter L n").shows("Run 2").press("L n").shows("Run 5").press("L n").shows("Run 7");
    game.press("L n").shows("the end of the road").press("esc").shows("Run 3");
    game.press("enter L n").shows("Run 4").press("L n").shows("Run 5").press("esc");
    insta::assert_snapshot!("map", game.screen());
    insta::assert_snapshot!("small_map", game.resize(40, 12).screen());
}

#[test]
fn the_map_is_followed_by_keys_and_mouse() {
    let mut game = journey();
    game.press("right right")
        .shows("Run 5")
        .press("up")
        .shows("Run 4")
        .press("right")
        .shows("Run 3");
    game.press("right").shows("Run 2").click("Loft").shows("Run 6").click("[○]").shows("Health");
}

#[test]
fn a_level_that_was_passed_over_does_not_hold_the_player_back() {
    let mut game = journey();
    game.press("enter o enter n L");
    let mut game = game.restart_playing("pack");
    game.shows("Run 5").press("enter L n L");
    game.restart_playing("pack").shows("Run 1");
}

#[test]
fn the_roads_survive_a_code_and_being_kept() {
    let mut game = journey();
    let (map, listing) = (game.screen(), Listing::of(&game.storage, &Memory::path("pack")));
    let bundle = bundles::gather(&game.storage, &listing, &mut Vec::new(), |_| ());
    let code = pack_code::write(&bundle.or_titled("pack")).unwrap();
    assert_eq!(game.press("esc").paste(&code).press("enter").screen(), map);
    assert_eq!(game.read("data/levels/pack/2-lane/chapter.txt"), "title: Back lane\nroad: side\n");
    let alone = Playable::load(&game.storage, &Memory::path("pack/2-lane")).unwrap();
    game.restart(Launch::Play(alone)).hides("┄");
}

#[test]
fn a_flight_goes_on_in_a_level_that_has_been_moved_and_retitled() {
    let ways: [fn(&mut Harness) -> &mut Harness; 2] =
        [|game| game.press("esc").click("Continue"), |game| game.press("enter")];
    for open in ways {
        let mut game = journey();
        game.press("right right enter").fly("rr").press("space");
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
    assert!(map.lines().any(|row| row.starts_with(" ╰") && row.contains("[◆]")), "{map}");

    let is_in_hand =
        |entry: &&Entry| entry.level.map.to_string().starts_with("....#....\n....#....\n...##");
    let name = &campaign().entries().iter().find(is_in_hand).unwrap().name;
    game.press("esc").shows(name).click("Continue").shows(name).shows("Moves 7");
    game.press("esc").shows("Campaign").shows(name);
}
