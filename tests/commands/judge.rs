//! `safewalk judge`, on solutions written in awk.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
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
        ("print \"\\033[2Jyes\"", "it printed `yes`"),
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
    let folder = Folder::with(&[("sol.rb", "puts 1"), ("dir/a", "")]);
    for (program, advice) in [
        ("awk nothing.awk", "no shell reads them"),
        ("sol.rb", "-- INTERPRETER sol.rb`"),
        ("./sol.rb", "-- INTERPRETER ./sol.rb`"),
        ("./dir", "a folder"),
        ("no-such-command", "no such command"),
    ] {
        let ran = folder.run_words(&["judge", "--", program], "");
        assert!(ran.status == 2 && ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn colours_round_an_answer_are_not_part_of_it() {
    let case =
        smallest(r#"print "\033[33m" (m < 3 && least(4) < $0 ? "true" : "false") "\033[39m""#);
    assert_eq!(case["grid"], json!([[0], [0], [0]]));
}

#[test]
fn a_crash_shows_its_cause_with_its_indenting() {
    let stack = r#"for (i = 0; i < 99; i++) print "\tat f" > "/dev/stderr""#;
    let ran = judge(&[], &format!(r#"print "TypeError: no" > "/dev/stderr"; {stack}; exit 1"#));
    assert!(ran.out.contains("  | TypeError: no\n  |     at f\n"), "{}", ran.out);
    let killed = Folder::with(&[]).run_words(&["judge", "--", "sh", "-c", "kill -SEGV $$"], "");
    assert!(killed.out.contains("SIGSEGV"), "{}", killed.out);
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// `timeout` moves to a process group of its own, and `setsid` to a session.
#[cfg(target_os = "linux")]
#[test]
fn however_judge_ends_a_hung_solution_ends_too() {
    for wrapper in ["", "timeout 60", "setsid -f"] {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT, Signal::KILL] {
            let folder = Folder::with(&[]);
            let script = format!("{wrapper} sh -c 'echo $$ >> ids; exec sleep 60'; true");
            let mut judge = Command::new(SAFEWALK);
            judge.args(["judge", "--", "sh", "-c", &script]).current_dir(&folder.0);
            let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
            let ids = || fs::read_to_string(folder.0.path().join("ids")).unwrap_or_default();
            wait_until("it has started", || ids().ends_with('\n'));
            kill_process(Pid::from_child(&judge), signal).unwrap();
            let status = (signal != Signal::KILL).then(|| 128 + signal.as_raw());
            assert_eq!(judge.wait().unwrap().code(), status);
            let solution = Pid::from_raw(ids().trim().parse().unwrap()).unwrap();
            wait_until("it has ended", || test_kill_process(solution).is_err());
        }
    }
}
