//! `solve` and `verify` on classic levels.

use serde_json::json;

use crate::{Folder, ZIGZAG, run};

#[test]
fn solve_prints_a_line_of_json_a_puzzle() {
    let ran = run("solve - --json --fastest --front --proof", "[[1,0,0],[0,1,0],[0,0,1]]\n2");
    let expected = concat!(
        r#"{"rows":3,"cols":3,"health":2,"winnable":false,"least_burn":2,"health_needed":3,"#,
        r#""safest":{"burn":2,"moves":4,"route":"rrdD"},"fastest":null,"#,
        r#""front":[{"burn":2,"moves":4}],"barriers":[[[0,0]],[[2,2]]],"out_of_reach":null}"#,
    );
    assert_eq!((ran.status, ran.out.trim(), ran.err.as_str()), (1, expected, ""));
}

#[test]
fn without_a_health_there_is_no_verdict() {
    let ran = run("solve - --json", ".#.");
    assert_eq!((ran.status, ran.column("winnable")), (0, json!([null])));
    let ran = run("solve - --json --health 1", ".#.");
    assert_eq!((ran.status, ran.column("winnable")), (1, json!([false])));
}

#[test]
fn solve_draws_for_people() {
    let ran = run("solve - --fastest --front --proof", "health: 3\n.#...#.\n.#.#.#.\n...#.#.");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn a_grid_too_large_to_draw_is_summarised() {
    let ran = run("solve -", &format!("{}\n", ".".repeat(3_000)).repeat(3));
    assert!(ran.out.contains("too large to draw") && ran.out.len() < 400, "{}", ran.out);
}

#[test]
fn verify_says_where_a_route_fails() {
    let verify = |route| run(&format!("verify - {route}"), ZIGZAG);
    assert_eq!(["2d2r2u2r2d", "rd", "2d?"].map(|route| verify(route).status), [0, 1, 2]);
    assert_eq!(verify("rd").out, "Not safe: move 2 burns the last health, at (1, 1).\n");
}

#[test]
fn lines_of_json_say_which_puzzle_they_are_about() {
    let folder =
        Folder::with(&[("a.bay", ZIGZAG), ("b.jsonl", "{\"grid\":[[0]]}\n{\"grid\":[[1]]}")]);
    let ran = folder.run("solve a.bay b.jsonl easy-1 - --json", "..");
    assert_eq!(ran.column("file"), json!(["a.bay", "b.jsonl", "b.jsonl", "easy-1", "-"]));
    assert_eq!(ran.column("number"), json!([1, 1, 2, 1, 1]));
}
