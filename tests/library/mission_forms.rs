//! Missions in each of their forms, and the strict parser.

use safewalk::{
    Form, Health, Puzzle, Route, from_share_code, is_share_code, read_levels, read_puzzles,
    write_puzzle,
};

const BAY: &str = "rules: mission\nhealth: 2\n\n#B.R\n#.S~\nTPVE\n";
const JSON: &str = r##"{"rules":"mission","map":["#B.R","#.S~","TPVE"],"health":2}"##;
const CODE: &str = "sw2AwQCUUABkmg3SG_VdQ";

fn mission() -> Puzzle {
    BAY.parse().unwrap()
}

#[test]
fn each_form_is_written_as_documented() {
    assert_eq!(mission().to_string(), BAY);
    assert_eq!(write_puzzle(&mission(), Form::Json).unwrap().trim(), JSON);
    assert_eq!(write_puzzle(&mission(), Form::Code).unwrap().trim(), CODE);
    assert!(write_puzzle(&mission(), Form::Leetcode).is_err());
    assert_eq!("rules: classic\n.#".parse::<Puzzle>().unwrap().to_string(), ".#\n");
}

#[test]
fn a_mission_reads_alike_however_it_was_typed() {
    let loose = "\u{feff}  HEALTH = 2\r\n\r\n\t# b . r\r\n\t# . s ~ \r\n\tt p v e\r\nRules=Mission";
    let utf16: Vec<u8> = loose.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pretty = "{\n \"health\": 2,\n \"id\": \"a\",\n \"map\": [\n  \"# b . r\",\n  \"#.S\\u007e\",\n  \"TPVE\"\n ],\n \"rules\": \"mission\"\n}";
    let message = format!("Ada: safewalk play {CODE}");
    for rows in [
        "#B.R\n    #.S~\n    TPVE",
        "#\tB\t.\tR\n#\t.\tS\t~\nT\tP\tV\tE\n\t",
        "#  B  .  R\n#  .  S  ~\nTPVE",
    ] {
        assert_eq!(format!("rules: mission\nhealth: 2\n{rows}").parse(), Ok(mission()));
    }
    for input in [loose.as_bytes(), &utf16, JSON.as_bytes(), pretty.as_bytes(), message.as_bytes()]
    {
        assert_eq!(read_puzzles(input).puzzles, [Ok(mission())]);
    }
}

#[test]
fn an_array_may_mix_missions_with_classic_levels() {
    let array = format!("[\n{JSON},\n{{\"grid\":[[0,1]]}},\n{JSON}\n]");
    assert_eq!(
        read_puzzles(array.as_bytes()).puzzles,
        [Ok(mission()), ".#".parse(), Ok(mission())]
    );
}

#[test]
fn comments_and_remarks_are_told_from_rows_and_kept() {
    let puzzle: Puzzle =
        "# Best\n# see the pad\nrules: mission\n# B . ; far\n# . E".parse().unwrap();
    assert_eq!(
        puzzle.to_string(),
        "# Best\n# see the pad\n; row 0: far\nrules: mission\n\n#B.\n#.E\n"
    );
}

#[test]
fn pins_and_locked_bays_are_kept_in_a_file_and_in_json_but_not_in_a_code() {
    let bay = BAY.replace("2\n\n", "2\npins: outrun, firebreak\nlocked: (0, 1), (2, 3)\n\n");
    let json = JSON.replace('}', r#","pins":["outrun","firebreak"],"locked":[[0,1],[2,3]]}"#);
    let typed = format!("{BAY}Locked = (2,3) (0,1)\nPINS: Firebreak,outrun,");
    let pretty = serde_json::to_string_pretty(&json.parse::<serde_json::Value>().unwrap()).unwrap();
    for input in [&bay, &json, &typed, &pretty, &format!("[{json}]")] {
        let [Ok(puzzle)] = &read_puzzles(input.as_bytes()).puzzles[..] else { panic!("{input}") };
        for (form, text) in [(Form::Bay, &*bay), (Form::Json, &json), (Form::Code, CODE)] {
            assert_eq!(write_puzzle(puzzle, form).unwrap().trim(), text.trim());
        }
    }
    for classic in
        ["locked: (0, 1)\n.#", "locked: (0, 1)\n0 1", r#"{"grid":[[0,1]],"locked":[[0,1]]}"#]
    {
        let puzzle = read_puzzles(classic.as_bytes()).puzzles.remove(0).unwrap();
        assert_eq!(puzzle.to_string(), "locked: (0, 1)\n\n.#\n");
    }
    let none = JSON.replace('}', r#","pins":[],"locked":null}"#);
    assert_eq!(read_puzzles(none.as_bytes()).puzzles, [Ok(mission())]);
}

#[test]
fn pins_and_locks_that_a_map_cannot_have_are_not_written() {
    let mut puzzle: Puzzle = format!("{BAY}pins: outrun\nlocked: (0, 1), (2, 3)").parse().unwrap();
    for (map, keys) in [
        ("rules: mission\n..", "rules: mission\nhealth: 2\npins: outrun\nlocked: (0, 1)"),
        ("..", "health: 2\nlocked: (0, 1)"),
    ] {
        puzzle.map = map.parse::<Puzzle>().unwrap().map;
        assert_eq!(puzzle.to_string(), format!("{keys}\n\n..\n"));
    }
}

#[test]
fn beside_a_classic_grid_pins_and_locked_may_be_other_peoples_words() {
    for input in
        ["Locked\n.#", "Pins, needles\n.#", r#"{"grid":[[0,1]],"locked":true,"pins":["a"]}"#]
    {
        assert_eq!(read_levels(input.as_bytes()).expect(input)[0].grid.to_string(), ".#\n");
    }
}

#[test]
fn a_later_symbol_changes_no_comment_or_title() {
    for width in 3..8 {
        let row = ".".repeat(width);
        let text = format!(
            "# Crest\n# SPEC\n# CSV\nrules: mission\n\n{row}\n# Crest\n# SPEC\n# CSV\n# Secret.\n"
        );
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), text);
        for title in ["Crest", "CREST", "SECRET"] {
            assert_eq!(
                &*read_levels(format!("{title}\n{row}").as_bytes()).unwrap()[0].title,
                title
            );
        }
    }
}

#[test]
fn the_classic_readers_refuse_a_mission() {
    for form in [BAY, JSON, CODE, "rules: mission\n.#"] {
        assert!(read_levels(form.as_bytes()).unwrap_err().to_string().contains("is a mission"));
    }
    assert!(is_share_code(CODE));
    assert!(from_share_code(CODE).unwrap_err().to_string().contains("a mission's"));
}

#[test]
fn a_slip_in_the_prefix_of_a_code_gives_no_other_puzzle() {
    let code = write_puzzle(&"#".parse().unwrap(), Form::Code).unwrap();
    assert!(read_puzzles(code.replacen("sw1", "sw2", 1).as_bytes()).puzzles[0].is_err());
}

#[test]
fn each_fault_of_a_mission_has_its_place_and_cause() {
    let bay = |rows: &str| format!("rules: mission\n{rows}");
    let json = |map: &str| format!("{{\"rules\":\"mission\",\n\"map\":{map}}}");
    for (input, place, cause) in [
        (bay("S . S"), (2, 5), "a second start"),
        (bay(".E\n.e"), (3, 2), "a second exit"),
        (bay("R.."), (2, 1), "this corner is the start"),
        (bay("..\n.B"), (3, 2), "this corner is the exit"),
        (bay("S #B\nR# P\nB .E"), (2, 1), "may stand for a bay"),
        (bay("S\t\tB\n\t#\tE"), (2, 2), "may stand for a bay"),
        (bay("S . B\n#   E ."), (3, 2), "may stand for a bay"),
        (bay("S\t.\t\n\t#\tE"), (2, 1), "may stand for a bay"),
        (bay("\tS\tB\n\t#\tE"), (2, 1), "may stand for a bay"),
        (bay("S#\n #E"), (3, 1), "may stand for a bay"),
        (bay("S.# \n #.E"), (3, 1), "may stand for a bay"),
        (bay("SC.E\n# CC"), (3, 1), "a row or words"),
        (bay("s..e\n# pb"), (3, 1), "a row or words"),
        (json(r#"[" SB"," #E"]"#), (2, 9), "may stand for a bay"),
        (bay("pins: outrun, firebrake\n.."), (2, 7), "`firebrake` is not an idea; the ideas are"),
        (bay("pin: outrun\n.."), (2, 1), "did you mean `pins`?"),
        (bay("locked: (0, 1, 1)\n.."), (2, 9), "as (row, col)"),
        (bay("locked: (1, 0)\n.."), (2, 9), "(1, 0) is off this 1x2 map"),
        (json(r#"["SE"],"pins":["x"]"#), (2, 21), "`x` is not an idea"),
        (json(r#"["SE"],"locked":[[0,-1]]"#), (2, 23), "as (row, col)"),
        ("pins: outrun\n..".into(), (1, 7), "only a mission has `pins`"),
        (r#"{"grid":[[0]],"pins":["outrun"]}"#.into(), (1, 22), "only a mission has `pins`"),
        ("locked: yes\n..".into(), (1, 9), "as (row, col)"),
        (bay("\tS\t.\n\t#\tE"), (2, 1), "may stand for a bay"),
        (bay("S\t.\t\n#\tE\t"), (2, 1), "may stand for a bay"),
        (bay(".\tS\t#\tE\n\t\t\t\n"), (3, 1), "may stand for a bay"),
        (bay("\t\t\nS\t.\tE"), (2, 1), "may stand for a bay"),
        (bay("S#E\n   \n"), (3, 1), "may stand for a bay"),
        (bay("..Q"), (2, 3), "`Q` is not a bay"),
        (bay("...\n# . Q"), (3, 5), "`Q` is not a bay"),
        (bay("S ; B ; E"), (2, 3), "`;` is not a bay"),
        (bay("...\n.."), (3, 1), "has 2 bays, not 3"),
        (bay("..\n\n.."), (4, 1), "a second grid"),
        (bay("# B . the top\n. . ."), (2, 1), "a row or words"),
        (bay("# test\n....."), (2, 1), "a row or words"),
        (bay(&".".repeat(40)), (2, 33), "1x40, past the limit of 32x32"),
        (bay(&".\n".repeat(33)), (34, 1), "33x1, past the limit of 32x32"),
        (bay(&format!(".{}.", "B".repeat(25))), (2, 26), "limit of 24"),
        (bay(""), (1, 1), "there is no grid"),
        (bay("rules: classic\n.."), (2, 8), "given twice"),
        (json(r#"["S.","S."]"#), (2, 14), "a second start"),
        (json(r#"["SE",]"#), (2, 13), "valid JSON"),
        (json("[]"), (2, 7), "the map is empty"),
        (json("[[0,1]]"), (2, 8), "a list of strings"),
        (r#"{"rules":"mission","grid":[[0,1]]}"#.into(), (1, 27), "not a `grid`"),
        ("**rules:** mission\n.#".into(), (1, 12), "a mission is read only from"),
        ("rules: mision\n..".into(), (1, 8), "classic or mission"),
        ("...\n.B.".into(), (2, 2), "`rules: mission`"),
        ("SBPE\n....".into(), (1, 1), "`rules: mission`"),
        ("SBE".into(), (1, 1), "`rules: mission`"),
        (r#"{"map":["..B",".#."]}"#.into(), (1, 12), "`rules: mission`"),
        (r#"{"map":["SBE"]}"#.into(), (1, 10), "`rules: mission`"),
    ] {
        let error = read_puzzles(input.as_bytes()).puzzles.remove(0).expect_err(&input);
        let fault = &error.faults()[0];
        assert_eq!((fault.line, fault.column), place, "{input:?}: {error}");
        assert!(fault.cause.contains(cause), "{input:?}: {error}");
    }
}

#[test]
fn the_strict_parser_takes_no_other_form() {
    for text in ["0 1", "[[0,1]]", "A title\n.#", "..\n\n..", ";health;3\n.#", JSON, CODE] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
}

#[test]
fn the_strict_parser_keeps_what_the_first_release_wrote() {
    let text = ";todo\n;My sheet;;;\n;health: 5;\n; comment ;.#\n# 23\n# ; so far\ntitle: \"'a'\"\nauthor: \"b,,\"\nnote: say \"c\" ; d\nhealth: 1\n\n.#\n;;; end\n";
    let puzzle: Puzzle = text.parse().unwrap();
    assert_eq!([&*puzzle.title, &puzzle.author, &puzzle.note], ["'a'", "b,,", "say \"c\" ; d"]);
    assert_eq!(puzzle.to_string(), text);
}

#[test]
fn a_capital_is_a_move_that_burns_when_it_is_made() {
    let map = "rules: mission\nST.E".parse::<Puzzle>().unwrap().map;
    let route: Route = "rrlrr".parse().unwrap();
    assert_eq!(route.spell_on(&map, Health::needed_for(1)), "rrLrr");
}
