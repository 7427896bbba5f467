//! The expedition, on floors that the tests lay in its saved file.

use serde_json::json;

use super::harness::Harness;
use crate::ui::Launch;
use crate::ui::event::Event;
use crate::ui::keys::{Code, Key};

/// A run on its first floor, whose parcel is in the lower left bay.
fn on_floor(rows: &str) -> Harness {
    on_floor_with(1, rows)
}

fn on_floor_with(health: u32, rows: &str) -> Harness {
    let level = format!("rules: mission\ntitle: Test floor\nhealth: {health}\n\n{rows}\n");
    let stay = json!({"floor": {"level": level, "grade": "easy", "parcel": [1, 0]}, "acts": []});
    let logbook = json!({"version": 1, "runs": [{"seed": "7", "stays": [stay]}], "best": []});
    Harness::with_files(&[("data/expedition.json", &logbook.to_string())], Launch::Expedition(None))
}

#[test]
fn a_seed_starts_on_its_own_first_floor_and_loses_no_other_run() {
    let mut game = on_floor("S.E\n...");
    game.fly("r");
    let mut game = game.restart(Launch::Expedition(Some(1)));
    let first = game.shows("Floor 1/12").shows("Spares 3").hides("Test floor").screen();
    assert_eq!(Harness::new(Launch::Expedition(Some(1))).screen(), first);
    game.restart(Launch::Expedition(Some(7))).fly("r").shows("Floor cleared");
}

#[test]
fn a_fatal_move_asks_once_and_a_kill_does_not_take_it_back() {
    let mut game = on_floor("S#.E\n....");
    game.fly("r").shows("Spend a spare?").fly("r").shows("Spares 3");
    game.fly("r").press("enter").shows("Spares 2").shows("Health 1/1").press("u").shows("no undo");
    game.kill(Launch::Expedition(None)).shows("Spares 2").fly("rr").shows("Floor cleared");
}

#[test]
fn a_sketch_changes_nothing_until_it_is_flown_and_stops_short_of_a_spare() {
    let mut game = on_floor("SB#E\n.RRR");
    game.press("enter").fly("rrrl").press("u").shows("═").shows("1 beacon left");
    insta::assert_snapshot!("sketch", game.screen());
    game.press("enter").shows("Stopped").shows("Exit open").shows("Spares 3");
    game.press("enter enter enter").shows("Stopped").shows("Spares 3");
    game.send(Event::Key(Key::new(Code::Char('a')).with_alt())).shows("Sketching");
    game.press("esc")
        .fly("r")
        .shows("Spend a spare?")
        .press("enter")
        .fly("r")
        .shows("Floor cleared");
}

#[test]
fn a_wiped_sketch_can_be_had_back_until_the_drone_moves() {
    let mut game = on_floor("S..E\n....");
    game.press("enter").fly("rr").press("esc").hides("═").press("u").shows("═");
    game.press("esc").fly("d").press("u").shows("no undo").hides("═");
}

#[test]
fn a_window_that_another_has_outrun_goes_on_from_there() {
    let mut game = on_floor("S...E\n.....");
    game.second_window(Launch::Expedition(None)).press("space enter").fly("rrr");
    game.fly("d").wait(1.0).shows("another window").press("esc").shows("Spares 2");
    game.fly("r").shows("Floor cleared").press("esc").shows("on floor 2/12");
    on_floor("S..E\n....").fly("rr").wait(1.0).hides("another window");
}

#[test]
fn spares_buy_a_hint_for_the_floor_and_a_fresh_start() {
    let mut game = on_floor("ST.E\n.RRR");
    game.press("space enter").shows("Spares 2").shows("═").fly("r").shows("═");
    game.fly("l").shows("no way wins").press("r enter").shows("Spares 1").shows("═");
    on_floor("ST.E\n.RRR").fly("rl").press("space enter").shows("not charged").shows("Spares 3");
}

#[test]
fn a_parcel_earns_a_spare_and_the_next_floor_is_a_choice() {
    let mut game = on_floor("S.E\n...");
    game.fly("d").shows("Parcel aboard").fly("urr").shows("Spares 4").press("enter");
    game.shows("Floor 2/12: pick one").shows("No prize").shows("Medium classic");
    let mut game = game.restart(Launch::Title);
    game.shows("on floor 2/12").click("Expedition").press("right enter").shows("medium classic");
}

#[test]
fn the_end_shows_where_the_spares_went_and_is_kept_and_shared() {
    let mut game = on_floor("S###E\n.....");
    game.press("space enter").press("right enter right enter right").shows("Lose the drone?");
    game.press("enter").shows("This level was winnable").press("esc");
    insta::assert_snapshot!("summary", game.screen());
    game.press("c");
    assert_eq!(game.clipboard, "Safewalk expedition 7: 0/12 floors, 0 spares left ×");
    game.restart(Launch::Title).shows("best 0/12");
}

/// Too tall for a terminal of 12 rows.
fn on_tall_floor() -> Harness {
    let mut game = on_floor(&format!("S.\n{}.E", "..\n".repeat(18)));
    game.resize(80, 12);
    game
}

#[test]
fn a_floor_scrolls_with_the_drone_and_with_a_sketch() {
    let mut game = on_tall_floor();
    game.hides("»»").fly("18d").shows("<>").shows("»»");
    game.press("enter").fly("18u").hides("<>").press("esc").shows("<>");
}

#[test]
fn looking_around_moves_neither_the_drone_nor_a_sketch() {
    let mut game = on_tall_floor();
    game.shows("m look").press("m").fly("9d").hides("<>").shows("»»");
    game.press("esc").shows("<>").hides("Parcel aboard");
    game.press("enter right m").fly("9d").press("m").shows("Sketching");
    game.press("enter").hides("Parcel aboard").fly("19d").shows("Floor cleared!");
}

#[test]
fn a_floor_introduces_its_fittings_and_its_legend_has_fire() {
    let mut game = on_floor("SP.TE\n..#..");
    game.fly("d").shows("New: a pad").fly("u").shows("Pad refills").shows("Scorched bay burns");
    game.fly("r").hides("New: a pad").shows("New: tinder");
}

#[test]
fn tab_flies_to_a_fitting_but_never_into_a_fatal_burn() {
    let mut game = on_floor("S.B#E\n.RRRR");
    game.press("tab").shows("flies there in 2 moves").press("enter").shows("Exit open");
    game.press("tab left enter enter enter").shows("Stopped").shows("Spares 3").shows("Health 1/1");
}

#[test]
fn tab_leaves_a_sketch_alone() {
    let mut game = on_floor("S.B.E\n.....");
    game.press("enter down tab").shows("Sketching").hides("flies there").press("enter");
    game.shows("Parcel aboard").shows("1 beacon left");
}

#[test]
fn no_introduction_hides_that_there_is_no_undo_and_esc_is_offered() {
    let mut game = on_floor("SP.TE\n.....");
    game.shows("No undo").shows("Esc back").fly("d").press("esc").click("Expedition");
    game.shows("No undo");
    let mut game = Harness::new(Launch::Expedition(Some(21)));
    game.shows("New: ").shows("No undo").resize(40, 12).shows("No undo");
}

#[test]
fn a_bump_is_explained_and_the_last_health_is_warned_of() {
    let mut game = on_floor_with(2, "S###.#E\n.RRRRRR");
    game.fly("u").shows("That is the edge");
    game.fly("r").shows("1 health left: one more burn costs a spare");
    game.fly("d").shows("A rack is in the way");

    let mut game = on_floor_with(2, "S#..E\n.....");
    game.press(&"down r enter ".repeat(3)).shows("Spares 0");
    game.fly("r").shows("one more burn and the drone is lost");
}

#[test]
fn a_floor_earns_no_stars_and_esc_leaves_for_the_title() {
    let mut game = on_floor("S.E\n...");
    game.fly("r").press("esc").shows("on floor 1/12").hides("Continue").click("Expedition");
    game.fly("r").shows("Floor cleared").hides("★").press("u r").shows("Floor cleared");
    game.press("esc").shows("on floor 2/12");
}

#[test]
fn every_page_draws_at_every_size() {
    for keys in ["enter l", "l l", "l l enter", "o enter enter"] {
        let mut game = on_floor("S.E\n...");
        game.press(keys);
        for (width, height) in
            (40..90).step_by(7).flat_map(|width| (12..30).map(move |height| (width, height)))
        {
            assert!(
                game.resize(width, height).screen().contains("Spares"),
                "{keys} at {width}x{height}"
            );
        }
    }
}
