//! What the commands make of a share code with a route.

use safewalk::code_with_route;
use serde_json::json;

use super::{Folder, ZIGZAG, run};

fn line(route: &str) -> String {
    code_with_route(&ZIGZAG.parse().unwrap(), &route.parse().unwrap()).unwrap()
}

#[test]
fn verify_checks_the_route_in_the_code_unless_it_is_given_another() {
    for (words, status, said) in [
        (line("4r 2d"), 0, "Safe: 1 burn, 6 moves"),
        (line("4r 2d") + " --health 1", 1, "move 1 burns the last health"),
        (line("ddl"), 1, "move 3 goes left from (2, 0), off the grid"),
        (line("ddl") + " ddrruurrdd", 0, "Safe: 0 burn, 10 moves"),
    ] {
        let ran = run(&format!("verify {words}"), "");
        assert!(ran.status == status && ran.out.contains(said), "{words}: {}", ran.out);
    }
    let ran = run("verify -", ZIGZAG);
    assert!(ran.status == 2 && ran.err.contains("comes with no route"), "{}", ran.err);
}

#[test]
fn solve_answers_for_the_level_and_says_how_its_route_does() {
    let lines = [line("4r 2d"), "sw1mistyped-and-long".to_owned(), line("dd")].join("\n");
    let ran = run("solve - --json", &lines);
    assert_eq!(ran.column("winnable"), json!([true, true]));
    assert_eq!(ran.column("shared"), json!([{"burn": 1, "moves": 6, "route": "Rrrrdd"}, null]));

    let ran = Folder::with(&[("mail.txt", &format!("Beat this: {}", line("dd")))])
        .run("solve mail.txt", "");
    assert!(
        ran.status == 0 && ran.out.contains("is not safe: the route ends at (2, 0)"),
        "{}",
        ran.out
    );
}

#[test]
fn convert_writes_the_level_alone_and_says_so() {
    let ran = run(&format!("convert {} --to code", line("4r 2d")), "");
    assert_eq!((ran.status, ran.out), (0, run("convert - --to code", ZIGZAG).out));
    assert!(ran.err.contains("1 route left out"), "{}", ran.err);
}

#[test]
fn a_replay_needs_a_route_and_one_level() {
    let folder = Folder::with(&[("pack/1.bay", ZIGZAG), ("two.txt", "[[0]]\n1\n[[0,0]]\n1")]);
    for (line, cause) in [
        ("play pack/1.bay --replay rrx", "column 3 of the route"),
        ("pack/1.bay --replay 262145r", "limited to 262,144 moves"),
        ("play pack --replay r", "this is a pack"),
        ("play two.txt --replay r", "holds 2 levels"),
        ("--replay r", "name the level"),
        ("play --health 3 --replay r", "name the level"),
    ] {
        let ran = folder.run(line, "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{line}: {}", ran.err);
    }
}
