//! The expedition, on floors that the tests lay in its saved file.

use jiff::civil::date;
use safewalk::{Difficulty, Solver, book};
use serde_json::json;

use super::harness::Harness;
use crate::game::expedition::floor_choices;
use crate::game::ideas;
use crate::game::progress::expedition::{Floor, Run};
use crate::game::progress::{Change, Progress};
use crate::ui::Launch;
use crate::ui::event::Event;
use crate::ui::keys::{Code, Key};

/// A run on its first floor, which pays as the harder of two.
fn on_floor(rows: &str) -> Harness {
    on_floor_with(1, rows)
}

fn on_floor_with(health: u32, rows: &str) -> Harness {
    let level = format!("rules: mission\ntitle: Test floor\nhealth: {health}\n\n{rows}\n");
    let mut run = Run::new(7);
    run.enter(Floor { level: level.parse().unwrap(), ..Floor::of("SE") });
    saved(&run)
}

fn saved(run: &Run) -> Harness {
    let mut progress = Progress::default();
    progress.apply(&Change::Run(run.clone(), date(2026, 12, 21)));
    let mut file = json!(progress);
    file["version"] = 2.into();
    Harness::with_files(&[("data/progress.json", &file.to_string())], Launch::Expedition(None))
}

/// A run that has cleared `floors`, each with the prize of a harder one.
fn after(floors: usize) -> Run {
    let mut run = Run::new(7);
    (0..floors).for_each(|_| run.clear(Floor::of("S.E")));
    run
}

#[test]
fn a_seed_offers_the_same_floors_and_loses_no_other_run() {
    let mut game = on_floor("S.E\n...");
    game.fly("r");
    let mut game = game.restart(Launch::Expedition(Some(1)));
    let first = game.shows("Floor 1/12: pick one").shows("Spares 3").screen();
    assert_eq!(Harness::new(Launch::Expedition(Some(1))).screen(), first);
    game.press("enter").shows("Riddle").hides("Test floor");
    game.restart(Launch::Expedition(Some(7))).fly("r").shows("Floor cleared");
}

#[test]
fn a_run_of_the_last_release_goes_on_with_the_hint_that_it_bought() {
    let level = "rules: mission\nhealth: 1\n\nS.B.E\n";
    let stay =
        json!({"floor": {"level": level, "grade": "easy", "parcel": null}, "acts": ["hint"]});
    let old = json!({"version": 1, "runs": [{"seed": "7", "stays": [stay]}], "best": []});
    let files = [("data/expedition.json", &*old.to_string())];
    let mut game = Harness::with_files(&files, Launch::Expedition(None));
    game.shows("way to the beacon").fly("rr").shows("way to the exit").shows("Spares 2");
    game.fly("rr").press("enter").shows("Floor 2/12: pick one").shows("Score 10");
}

#[test]
fn a_fatal_move_asks_once_and_a_kill_does_not_take_it_back() {
    let mut game = on_floor("S#.E\n....");
    game.fly("r").shows("forfeits the prize").fly("r").shows("Spares 3");
    game.fly("r").press("enter").shows("Spares 2").shows("Health 1/1").press("u").shows("no undo");
    game.kill(Launch::Expedition(None))
        .shows("Spares 2")
        .fly("rr")
        .shows("cost its prize")
        .shows("Spares 2")
        .shows("Score 0");
}

#[test]
fn a_sketch_changes_nothing_until_it_is_flown_and_stops_short_of_a_spare() {
    let mut game = on_floor("SB#E\n.RRR");
    game.press("enter").fly("rrrl").press("u").shows("━").shows("1 beacon left");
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
    game.press("enter").fly("rr").press("esc").hides("━").press("u").shows("━");
    game.press("esc").fly("d").press("u").shows("no undo").hides("━");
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
fn spares_buy_one_leg_of_a_plain_floor_and_a_fresh_start() {
    let mut game = on_floor("ST.B.E\n.RRRRR");
    game.press("space enter").shows("Spares 2").shows("━").fly("r").shows("way to the beacon");
    game.press("space").shows("still holds").fly("l").shows("no way wins");
    game.press("r enter").shows("Spares 1").shows("━").fly("rrr").hides("━");
    on_floor("ST.E\n.RRR").fly("rl").press("space enter").shows("not charged").shows("Spares 3");
}

#[test]
fn each_spare_buys_another_idea_which_outlasts_a_kill_and_then_the_way() {
    let riddle = book(Difficulty::Medium).min_by_key(|riddle| riddle.ideas.len()).unwrap();
    let mut run = after(8);
    run.enter(Floor { level: riddle.puzzle, ..Floor::of("SE") });
    let mut game = saved(&run);
    for bought in 1..=riddle.ideas.len() {
        game.press("space enter").shows(&format!("Spares {}", 11 - bought)).hides("━");
    }
    let mut game = game.kill(Launch::Expedition(None));
    for idea in riddle.ideas {
        game.resize(160, 40).shows(ideas::words(idea).name);
    }
    game.shows(" mark").press("space enter").shows("The line is the way to");
}

#[test]
fn a_win_pays_and_is_remembered_and_the_next_floor_is_a_trade() {
    let mut game = on_floor("S.E\n...");
    game.fly("rr").shows("20 points and 1 spare! It was winnable with: Outrun").shows("Spares 4");
    game.press("enter").shows("Floor 2/12: pick one").shows("Score 20").shows("Pays 10 points");
    game.shows("Pays 20 points and 1 spare");
    assert_eq!(game.screen().matches("╭──").count(), 3, "two boards, and the card not picked");
    game.press("i").shows("Oil is free to cross");
    let mut game = game.restart(Launch::Expedition(None));
    game.press("right enter").shows("Floor 2/12").shows(", medium");
}

#[test]
fn the_finale_is_no_choice_and_spares_that_are_kept_count() {
    let mut game = saved(&after(11));
    game.shows("Floor 12/12: the finale").shows("Pays 50 points").hides("select");
    game.press("right enter").shows("Floor 12/12, the finale");
    let finale = floor_choices(&after(11), &Progress::default()).remove(0);
    let route = Solver::new().solve(&finale.level.map, None).unwrap().unwrap().route;
    game.fly(&route.to_string().to_lowercase()).press("enter");
    game.shows("All twelve floors!").shows("Score 340").shows("70  14 spares kept");
    game.shows("Your best").press("n").shows("Score 0, best 340");
    game.press("enter o enter enter").shows("The score to beat is 340.");
}

#[test]
fn the_end_shows_the_floors_and_the_ideas_and_is_kept_and_shared() {
    let mut run = after(1);
    run.enter(Floor::of("S####E\n......"));
    let mut game = saved(&run);
    game.press("space enter")
        .press(&"right enter ".repeat(3))
        .press("right")
        .shows("Lose the drone?");
    game.press("enter").shows("This level was winnable").press("esc");
    insta::assert_snapshot!("summary", game.screen());
    game.press("c").shows("picked for you");
    assert_eq!(game.clipboard, "Safewalk expedition 7: 20 points, 1/12 floors +×");
    game.restart(Launch::Title).shows("best 1/12");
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
    game.hides("E»").fly("18d").shows("<>").shows("E»");
    game.press("enter").fly("18u").hides("<>").press("esc").shows("<>");
}

#[test]
fn looking_around_moves_neither_the_drone_nor_a_sketch() {
    let mut game = on_tall_floor();
    game.shows("m look").press("m").fly("9d").hides("<>").shows("E»");
    game.press("esc").shows("<>");
    game.press("enter right m").fly("9d").press("m").shows("Sketching");
    game.press("enter").fly("19d").shows("Floor cleared");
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
    game.shows("1 beacon left").fly("d").shows("That is the edge");
}

#[test]
fn no_introduction_hides_that_there_is_no_undo_and_esc_is_offered() {
    let mut game = on_floor("SP.TE\n.....");
    game.shows("No undo").shows("Esc back").fly("d").press("esc").click("Expedition");
    game.shows("No undo");
    let mut game = Harness::new(Launch::Expedition(Some(21)));
    game.press("enter").shows("New: ").shows("No undo").resize(40, 12).shows("No undo");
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
fn a_floor_has_no_debrief_and_esc_leaves_for_the_title() {
    let mut game = on_floor("S.E\n...");
    game.fly("r").press("esc").shows("on floor 1/12").click("Continue");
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
