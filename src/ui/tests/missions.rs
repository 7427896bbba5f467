//! Playing missions: what is shown before it bites, and the coach.

use super::harness::{DEPOT, Harness, play};
use crate::ui::Launch;

/// The left pad has to be left for last.
const TWO_PADS: &str = "rules: mission\nhealth: 3\n\n..#B#..\n...##B.\n....##.\n..P.P.R\n.....#.";

fn mission(rows: &str) -> Harness {
    Harness::new(play(&format!("rules: mission\nhealth: 2\n\n{rows}")))
}

#[test]
fn the_exit_is_shut_until_the_last_beacon() {
    let mut game = mission("SEB");
    game.shows("1 beacon left").shows("SHUT").fly("r").shows("The exit is shut");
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
    mission("S.V#E").hides("≈ ").fly("r").shows("≈ ").hides("≈│").fly("r").shows("put out 1 bay");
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
    game.fly("rrr").press("space").shows("first; leave the").hides("═");
    game.press("space").shows("This is the way to the").press("space").shows("safest way on");
    game.press(&"space ".repeat(60)).shows("Safe across!").shows("★★☆");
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
