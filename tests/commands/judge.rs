//! `safewalk judge`, on solutions written in awk.

use serde_json::{Value, json};

use crate::{Folder, Ran, SAFEWALK};

/// Reads each grid into `g`, with `m` rows and `n` columns, and then runs its caller's rule.
const READER: &str = r#"
NR % 2 == 1 {
    m = split(substr($0, 3, length($0) - 4), rows, /\],\[/)
    for (r = 1; r <= m; r++) { n = split(rows[r], bays, ","); for (c = 1; c <= n; c++) g[r * 64 + c] = bays[c] }
    next
}
function least(ways,    d, queue, head, tail, at, to, way) {
    split("1 64 -1 -64", moves, " ")
    d[65] = g[65]; queue[tail++] = 65
    while (head < tail) {
        at = queue[head++ + 0]
        for (way = 1; way <= ways; way++) {
            to = at + moves[way]
            if (to < 64 || to > m * 64 + 63 || to % 64 < 1 || to % 64 > n) continue
            if (!(to in d) || d[at] + g[to] < d[to]) { d[to] = d[at] + g[to]; queue[tail++] = to }
        }
    }
    return d[m * 64 + n]
}
function say(is_safe) { print is_safe ? "True" : "FALSE" }
"#;

fn judge(flags: &[&str], rule: &str) -> Ran {
    let script = format!("{READER}{{ {rule} }}");
    Folder::with(&[])
        .run_words(&[&["judge", "--seed", "1"], flags, &["--", "awk", &script]].concat(), "")
}

fn smallest(rule: &str) -> Value {
    let ran = judge(&["--json"], rule);
    assert_eq!((ran.status, ran.column("passed")), (1, json!([false])), "{}", ran.err);
    ran.column("smallest")[0].take()
}

#[test]
fn a_right_solution_that_reads_all_its_input_first_passes() {
    let script = r#""$0" solve - --json | sed 's/.*"winnable":\([a-z]*\).*/\1/'"#;
    let words = ["judge", "--seed", "2", "--json", "--", "sh", "-c", script, SAFEWALK];
    let ran = Folder::with(&[]).run_words(&words, "");
    assert_eq!((ran.status, ran.column("cause")), (0, json!([null])));
    assert!(ran.column("cases")[0].as_u64().unwrap() > 5_000);
}

#[test]
fn each_classic_mistake_is_caught_on_a_smallest_case() {
    let free_start = smallest("say(least(4) - g[65] < $0)");
    assert_eq!(free_start, json!({"grid": [[1, 0]], "health": 1, "expected": false}));
    assert_eq!(smallest("say(least(4) <= $0)")["expected"], false);

    // Ten bays is the least in which a route gains by going left or up.
    let only_right_and_down = smallest("say(least(2) < $0)");
    let rows = only_right_and_down["grid"].as_array().unwrap();
    assert_eq!(rows.len() * rows[0].as_array().unwrap().len(), 10);
}

#[test]
fn a_failure_on_a_large_case_is_shrunk() {
    let case = smallest("say(m > 11 ? least(4) >= $0 : least(4) < $0)");
    assert_eq!(case, json!({"grid": vec![[0]; 12], "health": 1, "expected": true}));
}

#[test]
fn a_failure_is_drawn_with_the_command_that_plays_it() {
    let ran = judge(&[], "say(least(4) - g[m * 64 + n] < $0)");
    insta::assert_snapshot!(ran.out);
    let code = ran.out.split_whitespace().last().unwrap();
    assert_eq!(crate::run(&format!("solve {code}"), "").status, 1);
}

#[test]
fn each_way_of_misbehaving_gets_its_own_message() {
    for (rule, expected) in [
        (
            "if (m == 2) { print \"oops\" > \"/dev/stderr\"; exit 3 } say(least(4) < $0)",
            "crashed (exit status: 3).\n  | oops",
        ),
        ("exit 2", "no case at all"),
        ("say(least(4) < $0); exit", "go on reading cases"),
        ("print \"\\033[2Jyes\"", "it printed `[2Jyes`"),
        ("say(least(4) < $0); say(least(4) < $0)", "more lines than"),
        ("say(least(4) + (NR > 2) < $0)", "keeps from earlier ones"),
        ("while (NR > 2) {} say(least(4) < $0)", "keeps from earlier ones"),
        ("while (m == 2) {} say(least(4) < $0)", "took too long"),
    ] {
        let ran = judge(&[], rule);
        assert!(ran.status == 1 && ran.out.contains(expected), "{rule}: {}", ran.out);
    }
}

#[test]
fn a_program_that_cannot_start_is_bad_usage() {
    let ran = Folder::with(&[]).run_words(&["judge", "--", "awk nothing.awk"], "");
    assert!(ran.status == 2 && ran.err.contains("no shell reads them"), "{}", ran.err);
}
