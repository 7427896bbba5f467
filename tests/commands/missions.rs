//! The commands on missions.

use serde_json::{Value, json};

use crate::{Folder, ZIGZAG, run};

const LAST_PAD: &str = "rules: mission\nhealth: 3\n\n..#B#..\n...##B.\n....##.\n..P.P.R\n.....#.\n";
const SEALED: &str = "rules: mission\n\n..RB\n...R\n....\n";

fn mission(health: u32, rows: &[&str]) -> String {
    json!({ "rules": "mission", "map": rows, "health": health }).to_string()
}

#[test]
fn solve_draws_a_board_for_each_leg() {
    insta::assert_snapshot!(run("solve - --fastest --front", LAST_PAD).out);
}

#[test]
fn a_leg_that_crosses_itself_takes_more_boards() {
    // The drone must wait for the oil to catch, since the valve leaves unlit oil as it is.
    let level = mission(1, &["RRRRR#R", "RRRRR~R", ".SV..~E"]);
    insta::assert_snapshot!(run("solve -", &level).out);
}

#[test]
fn a_drawing_keeps_to_eighty_columns() {
    for cols in [2, 5, 9, 12, 19, 32] {
        let mut rows = vec![format!("B{}", ".".repeat(cols - 1)); 14];
        rows[0] = ".".repeat(cols);
        let out = run("solve -", &mission(1, &Vec::from_iter(rows.iter().map(|row| &**row)))).out;
        let is_too_wide = |line: &str| line.len() > 80 && !line.starts_with("Safest route");
        assert!(out.contains("14 exit") && !out.lines().any(is_too_wide), "{out}");
    }
}

#[test]
fn an_impossible_mission_says_why() {
    let (short, sealed) =
        (run("solve - --health 1", &mission(2, &["S#BE"])), run("solve -", SEALED));
    assert_eq!((short.status, sealed.status), (1, 1));
    insta::assert_snapshot!(format!("{}\n{}", short.out, sealed.out));
}

#[test]
fn what_a_mission_lacks_is_null_in_json() {
    let ran = run("solve - --json --fastest", SEALED);
    let expected = json!({
        "rules": "mission", "rows": 3, "cols": 4, "health": null, "winnable": false,
        "least_burn": null, "health_needed": null, "safest": null, "fastest": null,
        "front": null, "barriers": null,
    });
    assert_eq!((ran.status, ran.out.parse::<Value>().unwrap()), (1, expected));
}

#[test]
fn a_capital_is_a_move_that_burns() {
    let ran = run("solve - --json", &mission(2, &["BTSE"]));
    assert_eq!(ran.column("safest"), json!([{ "burn": 1, "moves": 5, "route": "llRrr" }]));
}

#[test]
fn verify_explains_the_rule_that_a_route_breaks() {
    let level = mission(1, &["SEB", "RT."]);
    let mut said = String::new();
    for route in ["rrl", "d", "r", "rrlrl", "rdud"] {
        let ran = run(&format!("verify - {route}"), &level);
        said += &format!("{route}: status {}\n{}", ran.status, ran.out);
    }
    insta::assert_snapshot!(said + &run("verify - ddrrr", SEALED).out);
}

#[test]
fn check_grades_by_twists_and_warns_of_idle_fittings() {
    let folder = Folder::with(&[
        ("1.bay", ZIGZAG),
        ("2.bay", LAST_PAD),
        ("3.bay", "rules: mission\nS.E\nP~~"),
        ("4.bay", SEALED),
    ]);
    let ran = folder.run("check 1.bay 2.bay 3.bay 4.bay", "");
    insta::assert_snapshot!(format!("{}{}", ran.out, ran.err));
    let ran = folder.run("check 1.bay 2.bay 3.bay --json", "");
    assert_eq!((ran.status, ran.column("twists")), (0, json!([null, 1, 0])));
    assert_eq!(ran.column("rules"), json!(["classic", "mission", "mission"]));
    assert_eq!(ran.column("detour"), json!([1, null, null]));
    assert_eq!(ran.column("idle")[2], json!([[1, 0], [1, 1]]));
}

#[test]
fn a_mission_comes_back_from_every_form_that_holds_one() {
    for form in ["bay", "json", "code"] {
        let written = run(&format!("convert - --to {form}"), LAST_PAD).out;
        assert_eq!(run("convert - --to bay", &written).out, LAST_PAD);
    }
    let code = run("convert - --to code", LAST_PAD).out;
    assert_eq!(run(&format!("convert {} --to bay", code.trim()), "").out, LAST_PAD);
    let ran = run("convert - --to leetcode", LAST_PAD);
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("no leetcode form"));
}

#[test]
fn past_the_budget_the_safest_route_is_one_that_wins_and_says_so() {
    let level = include_str!("../fixtures/crowded/no-par.bay");
    let ran = run("solve - --json --health 6", level);
    let answer: Value = serde_json::from_str(&ran.out).unwrap();
    let figures = ["winnable", "health_needed", "least_burn"].map(|key| answer[key].clone());
    assert_eq!((ran.status, figures), (0, [json!(true), json!(6), Value::Null]));
    assert!(answer["safest"]["proved"] == false && ran.err.contains("unknown: optimal route"));
    let route = answer["safest"]["route"].as_str().unwrap();
    assert_eq!(run(&format!("verify - {route} --health 6"), level).status, 0);
}

#[test]
fn a_verdict_stands_where_every_figure_is_past_the_budget() {
    let ran = run("check - --json", include_str!("../fixtures/crowded/no-health-needed.bay"));
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &report["winnable"]), (1, &json!(false)));
    assert_eq!(report["faults"], json!(["it cannot be won with its 3 health"]));
    for key in ["health_needed", "par", "twists", "grade", "idle", "ways"] {
        assert_eq!(report[key], Value::Null, "{key}");
    }
    assert!(
        report["warnings"][0]
            .as_str()
            .unwrap()
            .ends_with("twists, idle fittings, ways, ideas, luck")
    );
}

/// The carton opens only once the tinder has lit it.
const MATCH: &str = "rules: mission\n\nST.\nRCR\n.E.\n";

#[test]
fn check_names_the_ideas_and_the_luck_where_some_health_wins() {
    let levels =
        [MATCH, ".#", "rules: mission\nSCE", "rules: mission\nS#E"].join("\n--- next level ---\n");
    let ran = run("check - --json", &levels);
    assert_eq!(ran.column("ideas"), json!([["strike-a-match"], null, null, []]));
    assert_eq!(ran.column("luck"), json!([1.0, null, null, 1.0]));
    insta::assert_snapshot!(
        run("check -", &levels.replacen('\n', "\npins: strike-a-match\n", 1)).out
    );
}

#[test]
fn a_pin_that_is_not_needed_is_a_fault_that_gives_the_way_round() {
    let pinned = |pins| format!("pins: {pins}\n{MATCH}");
    assert_eq!(run("check -", &pinned("strike-a-match")).status, 0);
    let lost = pinned("outrun, strike-a-match, firebreak");
    let ran = run("check - --json", &lost);
    let faults = ran.column("faults")[0].take();
    assert_eq!((ran.status, faults.as_array().unwrap().len()), (1, 2));
    let fault = faults[0].as_str().unwrap();
    assert!(fault.starts_with("outrun is pinned") && ran.err.contains(fault), "{}", ran.err);
    let route = fault.strip_suffix(" wins without it").unwrap().rsplit(' ').next().unwrap();
    for line in [&format!("verify - {route}"), "solve -"] {
        assert_eq!(run(line, &lost).status, 0, "{line}");
    }
}

#[test]
fn pins_travel_in_a_pack_code_and_make_no_new_level() {
    let pinned = MATCH.replace("\n\n", "\npins: strike-a-match\nlocked: (1, 1)\n\n");
    assert_eq!(run("convert - --to bay", &run("convert - --to pack", &pinned).out).out, pinned);
    let both = format!("{MATCH}--- next level ---\n{pinned}");
    assert!(run("check -", &both).err.contains("a duplicate"));
}

#[test]
fn the_proof_of_a_lost_mission_is_what_is_out_of_reach() {
    let mission = |health, rows| format!("rules: mission\nhealth: {health}\n{rows}\n");
    let two = "BR.RB\n#.S.#\nRRBRR\nRRERR";
    let proof = |text: &str| run("solve - --proof --json", text).column("out_of_reach")[0].take();
    assert_eq!(proof(&mission(4, two)), json!([[0, 0], [0, 4]]));
    assert_eq!(proof(&mission(1, "SB#E")), json!([]));
    assert_eq!(proof(&mission(9, "BCSE")), json!([[0, 0]]));
    assert_eq!([proof(&mission(5, two)), proof("health: 1\n.#")], [json!(null), json!(null)]);
    let text = |level: String| run("solve - --proof", &level).out;
    insta::assert_snapshot!(text(mission(4, two)) + &text(mission(1, "SB#E")));
}

#[test]
fn the_commands_take_a_riddle_by_its_id() {
    let bay = run("convert riddle-hard-7 --to bay", "").out;
    assert!(bay.contains("title: Riddle 7, hard"), "{bay}");
    let route = run("solve - --json", &bay).column("safest")[0]["route"].take();
    for line in
        [&format!("verify riddle-hard-7 {}", route.as_str().unwrap()), "check riddle-hard-7"]
    {
        assert_eq!(run(line, "").status, 0, "{line}");
    }
    for command in ["play", "edit", "solve", "check"] {
        let ran = run(&format!("{command} riddle-hard-0"), "");
        assert_eq!(ran.status, 2);
        assert!(
            ran.err.contains("riddle-hard-0: the hard riddles are numbered from 1 to"),
            "{}",
            ran.err
        );
    }
}
