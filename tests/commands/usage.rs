//! Help, and advice on a slip.

use crate::run;

#[test]
fn the_game_needs_a_terminal() {
    for line in ["play", "daily", "edit", "easy-1"] {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains("safewalk solve"), "{line}: {}", ran.err);
    }
}

#[test]
fn a_likely_slip_gets_advice() {
    for (line, advice) in [("slove x.bay", "did you mean `solve`?"), ("solve [[0]]", "pipe it in")]
    {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains(advice), "{line}: {}", ran.err);
    }
}

#[test]
fn the_manual_and_the_completions_know_every_flag() {
    for line in ["man", "completions bash", "completions zsh", "completions fish"] {
        let text = run(line, "").out.replace("\\-", "-");
        assert!(
            ["unwinnable", "no-motion", "proof"].iter().all(|flag| text.contains(flag)),
            "{line}"
        );
    }
}

#[test]
fn help_names_every_kind_of_input() {
    for command in ["play", "edit", "solve", "verify", "check", "convert"] {
        let help = run(&format!("{command} --help"), "").out;
        let help = Vec::from_iter(help.split_whitespace()).join(" ");
        assert!(["`-`", " ID", "share code"].iter().all(|kind| help.contains(kind)), "{help}");
    }
}
