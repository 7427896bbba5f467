use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The events for `reads`, each of which comes so many milliseconds after the one before.
fn decoded<T: AsRef<[u8]>>(reads: &[(u64, T)]) -> Vec<String> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut events = Vec::new();
    for (pause, bytes) in reads {
        now += Duration::from_millis(*pause);
        while decoder.deadline().is_some_and(|deadline| deadline <= now) {
            events.extend(decoder.time_out());
        }
        events.extend(decoder.feed(bytes.as_ref(), now));
    }
    while decoder.deadline().is_some() {
        events.extend(decoder.time_out());
    }
    let name = |event| match event {
        Event::Key(key) => key.to_string(),
        other => format!("{other:?}"),
    };
    events.into_iter().map(name).collect()
}

const SEQUENCES: [(&str, &str); 17] = [
    ("j", "j"),
    ("ж", "ж"),
    ("\x03", "Ctrl-C"),
    ("\x1b[A", "Up"),
    ("\x1bOB", "Down"),
    ("\x1b[1;2C", "Shift-Right"),
    ("\x1b[d", "Shift-Left"),
    ("\x1bOa", "Ctrl-Up"),
    ("\x1b[1;3D", "Alt-Left"),
    ("\x1b\x1b[D", "Alt-Left"),
    ("\x1bf", "Alt-f"),
    ("\x1b\x03", "Ctrl-C"),
    ("\x1b[Z", "Shift-Tab"),
    ("\x1b[[A", "F1"),
    ("\x1b[O", "Focus(false)"),
    ("\x1b[<0;0;0m", "Pointer(Release)"),
    ("\x1b[200~q\x1b[201~", "Paste(\"q\")"),
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3286),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn reports_are_the_same_however_they_are_split(
        sequences in prop::collection::vec(prop::sample::select(&SEQUENCES[..]), 1..8),
        size in 1..9usize,
    ) {
        let bytes = String::from_iter(sequences.iter().map(|sequence| sequence.0)).into_bytes();
        let reads = Vec::from_iter(bytes.chunks(size).map(|read| (45, read)));
        prop_assert_eq!(decoded(&reads), Vec::from_iter(sequences.iter().map(|sequence| sequence.1)));
    }

    #[test]
    fn control_c_gets_through_any_noise(
        noise in prop::collection::vec(
            prop::sample::select(&b"\x1b\x1b\x1b[[[O]P<;;012~Mmu$?aA\xd0\xff"[..]), 0..24),
    ) {
        let events = decoded(&[(0, &noise[..]), (1100, b"\x03")]);
        prop_assert_eq!(events.last().unwrap(), "Ctrl-C");
    }
}

#[test]
fn escape_alone_is_escape() {
    assert_eq!(decoded(&[(0, "\x1b"), (100, "j")]), ["Esc", "j"]);
    assert_eq!(decoded(&[(0, "\x1b\x1b\x1b")]), ["Esc"; 3]);
    assert_eq!(decoded(&[(0, "\x1b\x1b[I")]), ["Esc", "Focus(true)"]);
    assert_eq!(decoded(&[(0, "\x1b["), (700, "A")]), ["Up"]);
    assert_eq!(decoded(&[(0, "\x1b"), (5, "["), (150, "B"), (0, "\x1b")]), ["Down", "Esc"]);
}

#[test]
fn a_broken_or_unknown_report_costs_no_key() {
    for broken in [&b"\x1b[1;"[..], b"\x1b[<0;3", b"\xe9", b"\x1b[?1;2c", b"\x1b[3$"] {
        assert_eq!(decoded(&[(0, broken), (1, b"\x1b[B")]), ["Down"]);
        assert_eq!(decoded(&[(0, broken), (1, b"\x03")]), ["Ctrl-C"]);
    }
}

#[test]
fn keys_after_a_paste_with_no_end_are_keys() {
    let begun = (0, "\x1b[200~..#\r..");
    assert_eq!(decoded(&[begun, (300, "\x03")]), ["Ctrl-C"]);
    assert_eq!(decoded(&[begun, (500, "j")]), ["j"]);
    assert_eq!(decoded(&[begun, (0, "\x03")]), ["Ctrl-C"]);
    assert_eq!(decoded(&[begun, (5000, "jjllkk")]).len(), 6);
    assert_eq!(decoded(&[begun, (300, "\x1b[200~#\x1b[201~")]), ["Paste(\"#\")"]);

    // A held key does not keep the paste alive.
    let held = [vec![begun], vec![(30, "j"); 40], vec![(30, "\x1b[201~")]].concat();
    assert_eq!(decoded(&held), ["j"; 40]);
}

#[test]
fn a_slow_paste_is_still_one_paste() {
    let row = ".".repeat(40);
    for (pause, read, count) in [(2, ".", 2000), (700, "......", 9), (5000, &row[..], 3)] {
        let reads =
            [vec![(0, "\x1b[200~")], vec![(pause, read); count], vec![(pause, "\x1b[201~")]];
        assert_eq!(decoded(&reads.concat()), [format!("Paste({:?})", read.repeat(count))]);
    }
}

const REPLIES: [&str; 12] = [
    "\x1b]11;rgb:1c1c/dddd/2e2e\x07",
    "\x1b]11;rgb:1c1c/dddd/2e2e\x1b\\",
    "\x1b]lquit и run\x1b\\",
    "\x1bP>|XTerm(390)\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b^quit\x1b\\",
    "\x1bXquit\x1b\\",
    "\x1b[?2026;2$y",
    "\x1b[4;2$y",
    "\x1b[?62;22c\x1b[>41;390;0c\x1b[?1u\x1b[0n",
    "\x1b[8;24;80t",
    "\x1b[12;40R\x1b[2;5R",
];

#[test]
fn a_late_reply_is_no_key_however_it_is_split() {
    for reply in REPLIES {
        let bytes = format!("h{reply}j").into_bytes();
        for size in [1, 2, 3, 100] {
            let reads = Vec::from_iter(bytes.chunks(size).map(|read| (45, read)));
            assert_eq!(decoded(&reads), ["h", "j"], "{reply:?} by {size}");
        }
        assert_eq!(decoded(&[(0, "\x1b"), (5, reply)]), ["Esc"], "{reply:?}");
    }
    assert_eq!(decoded(&[(0, "\x1b]"), (700, "11;rgb:d"), (700, "d\x1b"), (700, "\\j")]), ["j"]);
}

#[test]
fn a_reply_with_no_end_gives_the_keys_back() {
    let begun = (0, "\x1b]11;rgb:dd");
    assert_eq!(decoded(&[begun, (1100, "j")]), ["j"]);
    assert_eq!(decoded(&[begun, (0, "\x03")]), ["Ctrl-C"]);
    assert_eq!(decoded(&[begun, (0, "\x1b[Aj")]), ["Up", "j"]);
    assert_eq!(decoded(&[(0, "\x1bP"), (200, "j")]), ["j"]);
}

#[test]
fn a_paste_that_is_not_utf8_is_refused() {
    assert_eq!(decoded(&[(0, b"\x1b[200~caf\xe9\x1b[201~j")]), ["UnreadablePaste", "j"]);
}
