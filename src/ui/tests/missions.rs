//! Playing missions: what is shown before it bites, and the coach.

use ratatui::style::Modifier;

use super::harness::{DEPOT, Harness, play};
use crate::game::coach::{Score, Stars};
use crate::game::levels::campaign;
use crate::game::progress::{Change, Progress};
use crate::ui::Launch;

/// The left pad has to be left for last.
const TWO_PADS: &str = "rules: mission\nhealth: 3\n\n..#B#..\n...##B.\n....##.\n..P.P.R\n.....#.";

const HOLD_THE_PAD: &str = "rules: mission\nhealth: 4\n\nRRBRRRR\nRR#RRRR\nS#.###E\nRRPRRRR";

fn mission(rows: &str) -> Harness {
    Harness::new(play(&format!("rules: mission\nhealth: 2\n\n{rows}")))
}

#[test]
fn the_exit_is_shut_until_the_last_beacon() {
    let mut game = mission("SEB");
    game.shows("1 beacon left").shows("shut").fly("r").shows("The exit is shut");
    game.fly("r").shows("Exit open").shows("EXIT").press("u").shows("1 beacon left");
    game.press("U").fly("l").shows("Safe across!");
}

#[test]
fn each_rule_is_seen_before_it_bites() {
    mission("S.~~#\nE....").shows("~2~").shows("~1").fly("r").shows("oil marked 1 catches");
    mission("S.CC#\nE....").shows("2       1").fly("rr").shows("A carton is in the way");
    mission("S~~~~#\nE.....").fly("r").shows("The oil under you catches in 3 moves.");
    // The valve would put out the oil that catches as the drone reaches it.
    mission("SV~#\nE...").shows("~≈");
    // The tinder would light the oil, which only a flight to it shows.
    mission("S.T~~\nE.RRR").hides("~4").press("tab tab").shows("~4").shows("~5");
    mission("S.V#E").hides("≈?").fly("r").shows("≈?").fly("r").shows("put out 1 bay");
    mission("SV#..\n..V#E").resize(40, 12).fly("rd").shows("flame with a ?");
    mission("ST.E").fly("r").shows("catches as you leave").hides("▲▲▲ ·");
    mission("SP.E").fly("rr").shows("pp").hides("PP ·");
    mission("SRE\n...").fly("r").shows("A rack is in the way").shows("Moves 0");
}

#[test]
fn a_fitting_is_explained_until_it_has_acted() {
    let mut game = mission("SP.TE");
    game.shows("New: a pad refills").fly("r").hides("New: a pad").shows("New: tinder");
    game.restart(play("rules: mission\nS.PE")).hides("New:");
}

#[test]
fn the_keyboard_flies_to_a_chosen_bay_as_one_undo() {
    Harness::new(play(DEPOT))
        .press("tab enter")
        .shows("Moves 1")
        .press("enter enter")
        .shows("Moves 5");
    let mut game = Harness::new(play(&DEPOT.replace('~', ".")));
    game.press("tab tab").shows("Moves 0").press("esc enter l j j j").shows("there in 4 moves");
    game.press("enter").shows("Moves 4").press("u").shows("Moves 0");
    game.press("tab enter").shows("Beacon collected").press("g l l l g").shows("No clean way");
}

#[test]
fn hints_teach_the_plan_before_the_route() {
    let mut game = Harness::new(play(TWO_PADS));
    game.fly("rrr").press("space").shows("The rest is plain");
    game.press("space").shows("first; leave the").hides("━");
    game.press("space").shows("This is the way to the").press("space").shows("safest way on");
    game.press(&"space ".repeat(60)).shows("Safe across!").shows("★★☆");
}

#[test]
fn hints_name_an_idea_then_its_bays_then_the_next_leg() {
    let mut game = Harness::new(play(HOLD_THE_PAD));
    let board =
        |game: &Harness| game.screen().lines().filter(|row| row.contains('│')).collect::<String>();
    let unmarked = board(&game);
    assert_eq!(board(game.press("space").shows("although a pad is within reach")), unmarked);
    game.press("space").shows("Hold the pad: ").hides("━");
    game.press("space").shows("This is the way to the beacon");
    game.fly("rruudd").press("space").shows("The rest is plain");
}

#[test]
fn a_hint_that_marks_bays_puts_a_valves_preview_away() {
    let mut game = Harness::new(play("rules: mission\nhealth: 1\nSV#~R\n.RR~R\nRRR~E"));
    let signs = |game: &Harness| game.screen().matches('≈').count();
    let with_preview = signs(game.press("space"));
    assert!(signs(game.press("space").shows("Firebreak, now: ")) < with_preview);
}

#[test]
fn a_hint_says_when_the_idea_is_for_the_very_next_move() {
    let level = "rules: mission\nhealth: 3\n.B#.B..\n..#S...\n.#RV.~#\n~....~R\n#...REV";
    Harness::new(play(level)).press("space space").shows(", now: open the marked valve");
}

#[test]
fn a_hint_names_the_losing_move_and_its_cause_and_rewinds() {
    let mut game = Harness::new(play(TWO_PADS));
    game.fly("dddrrr").press("space").shows("move 5 spent the left pad at full health");
    game.press("space").shows("Moves 4");
}

#[test]
fn the_debrief_lists_gains_and_says_why_a_mission_is_impossible() {
    let mut game = mission("SB##E");
    game.fly("rrr").shows("1 beacon").shows("not winnable").shows("takes 3 health");
    mission("SERB").press("x enter").shows("Right call").shows("seal off the beacon at (0, 3)");
}

#[test]
fn a_mission_resumes_until_another_level_is_flown() {
    let mut game = Harness::new(play(DEPOT));
    game.fly("rdddl");
    let mut game = game.restart(Launch::Title);
    game.click("Continue").shows("Moves 5").shows("1 beacon left").press("u").shows("2 beacons");
    game.press("esc").paste("...").fly("r").press("esc").click("Continue").shows("Health 1/1");
}

#[test]
fn both_orders_of_gains_are_given_in_full_however_long_the_names() {
    let square = "rules: mission\nhealth: 1\nSB.B\n.B.B\n...E";
    let mut game = Harness::new(play(square));
    game.fly("r").press("o enter").shows("1 top-left ◆").hides("…");
    game.resize(60, 18).shows("Optimal: 1 to 4, as numbered. You: 2.");
}

#[test]
fn aiming_says_what_it_would_spend_and_what_cannot_be_reached() {
    let mut game = Harness::new(play("rules: mission\nhealth: 2\nSPRB\n..RR\n...E"));
    game.press("tab").shows("and spends the pad").press("tab").shows("Racks seal it off");
}

#[test]
fn the_legend_names_every_fitting_on_the_board() {
    for rows in [0, 1, 6, 11] {
        let mut game = mission(&format!("SRBPVT~C\n{}.......E", "........\n".repeat(rows)));
        for (width, height) in [(80, 24), (80, 20), (120, 40)] {
            let screen = game.resize(width, height).screen();
            let names = ["Beacon", "Pad", "Valve", "Tinder", "Oil", "Carton", "Rack"];
            let shown = names.iter().filter(|name| screen.contains(*name)).count();
            assert!(shown == names.len() || shown == 0, "{screen}");
        }
    }
}

#[test]
fn a_loss_names_the_last_winnable_move_and_its_cause_and_one_key_goes_back() {
    let mut game = Harness::new(play(TWO_PADS));
    game.fly("dddrrrlr").press("x enter").shows("was winnable up to move 4.").hides("━");
    game.shows("Move 5, marked !!, spent the left pad at full health.").hides("idea");
    game.press("b").shows("Moves 4");
}

#[test]
fn a_win_names_its_ideas_and_the_list_keeps_them() {
    let mut game = Harness::new(play(HOLD_THE_PAD));
    game.press("esc i").shows("Ideas met: 0 of 8").press("esc").paste(HOLD_THE_PAD);
    game.press(&"space ".repeat(60)).shows("Help costs").shows("Its idea: hold the pad.");
    let mut game = game.restart(Launch::Title);
    game.click("Campaign").shows("i ideas").press("i").shows("Ideas met: 1 of 8");
    game.shows("A pad is worth most").hides("Firebreak");
    game.resize(40, 12).shows("Hold the pad").shows("nearly spent");
}

#[test]
fn stars_from_before_the_list_bring_their_ideas_and_a_small_screen_scrolls() {
    let mut progress = Progress::default();
    for entry in campaign().entries() {
        progress.apply(&Change::Result(entry.key, Score { stars: Stars::ONE, fastest: false }));
    }
    let mut saved = serde_json::to_value(progress).unwrap();
    saved["version"] = 2.into();
    let mut game =
        Harness::with_files(&[("data/progress.json", &saved.to_string())], Launch::Title);
    game.press("i").shows("Hold the pad").shows("Outrun").resize(40, 12).hides("Let it burn");
    let is_found = |_| game.press("down").screen().contains("Let it burn");
    assert!((0..30).any(is_found));
}

#[test]
fn an_impossible_mission_marks_the_beacons_that_are_too_much_together() {
    let mut game = Harness::new(play("rules: mission\nhealth: 3\nB#SB#B\nRR.RRR\nRRERRR"));
    game.press("x enter").shows("by the 2 marked beacons to the exit takes 5 health. You had 3.");
    let buffer = game.buffer();
    let beacons = buffer.content.iter().filter(|cell| cell.symbol() == "*");
    let marked = beacons.map(|cell| cell.modifier.contains(Modifier::UNDERLINED));
    assert_eq!(Vec::from_iter(marked.step_by(2)), [true, false, true]);
}

#[test]
fn the_countdown_is_explained_and_a_short_flight_blames_no_one_fitting() {
    let mut game = mission("S.T~~~C.\n.RR.RRC.\n...V~~~#\nB......E");
    game.shows("6 moves until it catches")
        .press("tab")
        .shows("Fire is spreading, so Enter flies only part");
}
