//! One puzzle, as people really have it.

use safewalk::{Form, Level, read_levels, read_puzzles, write_level};

const JUDGE: &str = "[[0,1,0,0],[0,1,1,0],[0,0,0,1]]\n3\n";

const ROW_FORMS: &[&str] = &[
    "health: 3\n\n.#..\n.##.\n...#\n",
    ";todo: mend; later\n;health: 5;\n# and another one\nHEALTH = 3\n.x..\n.XX.\n...x",
    "0100\n0110\n0001\nhealth: 3",
    "3 4 3\n0 1 0 0\n0 1 1 0\n0 0 0 1",
    "3 4\n0100\n0110\n0001\n3",
    "health,3,,\n0,1,0,0\n0,1,1,0\n0,0,0,1\n,,,",
    "sep=;\nhealth;3;;\n0;1;0;0\n0;1;1;0\n0;0;0;1",
    "health\t3\n0\t1\t0\t0\n0\t1\t1\t0\n0\t0\t0\t1",
    "\"health\",\"3\"\n\"0\",\"1\",\"0\",\"0\"\n\"0\",\"1\",\"1\",\"0\"\n\"0\",\"0\",\"0\",\"1\"",
    "health: 3.0\n0E+00,1.000e+00,0.0,0.0\n0.0,1.0,1.0,0.0\n0.0,0.0,0.0,1.0",
    "## Cold aisle\n**Health:** 3\n```text\n.#..\n.##.\n...#\n```",
    "> health: 3\n> .#..\n> .##.\n> …#",
    "- health: 3\n\n| 0 | 1 | 0 | 0 |\n|---|---|---|---|\n| 0 | 1 | 1 | 0 |\n| 0 | 0 | 0 | 1 |",
    "My best level\nhealth:\u{a0}3\n  . # . .\n  . # # .\n  . . . #\u{200b}",
    "health: 3\ngrid:\n[0, 1, 0, 0]\n[0, 1, 1, 0]\n[0, 0, 0, 1]",
    "; 1\n; v2.0\n; 0 ; 1\n; not [[1,1],[0,0]]\n# v1.0\n# was [[0,1]]\nhealth: 3\n.#..\n; .#.#\n.##.\n...#",
    "health: 3 ; tight\n.#.. ; in here\n.##. ; 2\n...#\t; was [[0,1]]; health: 9",
    "health: 3\n0 1 0 0 ; in here, not [[1]]\n0 1 1 0 ;two\n0 0 0 1 ; 3",
    "health: 3\n0 ; 1 ; 0 ; 0 ; in here\n0 ; 1 ; 1 ; 0\n0 ; 0 ; 0 ; 1",
    "3 4 ; rows and columns\n0100\n0110\n0001\n3 ; the health",
    ";health;3;;\n;0;1;0;0\n;0;1;1;0\n;0;0;0;1",
    "\thealth\t3\t\t\t\n\t0\t1\t0\t0\t\n\t0\t1\t1\t0\t\n\t0\t0\t0\t1\t",
    "rules: Classic\nhealth: 3\n.#..\n    .##.\n    ...#",
    "# Aisle\n[Source](https://example.org/1)\nhealth: 3\n```\n.#..\n.##.\n...#\n```\n![](1.png)",
    "From https://example.org/levels\nHere is my level:\nhealth: 3\n```\n.#..\n.##.\n...#\n```",
    "Two walls, at 3 health\nhealth: 3\n.#..\n.##.\n...#",
];

const LIST_FORMS: &[&str] = &[
    JUDGE,
    r#"{"health": 3, "grid": [[0,1,0,0],[0,1,1,0],[0,0,0,1]], "expected": true}"#,
    r#"{"grid": [".#..", ".##.", "...#"], "Health": "3", "tags": [[7]]}"#,
    "Example 1:\nInput: grid = [[0,1,0,0],[0,1,1,0],[0,0,0,1]], health = 3\nOutput: true",
    "let grid = vec![\n  vec![0, 1, 0, 0], // top\n  vec![0, 1, 1, 0],\n  vec![0, 0, 0, 1],\n];\nlet health: u32 = 3;",
    "int[][] grid = new int[][]{{0,1,0,0},{0,1,1,0},{0,0,0,1}}; int health = 3;",
    "int grid[3][4] = {{0,1,0,0},{0,1,1,0},{0,0,0,1}};\nint health = 3;",
    "findSafeWalk([][]int{{0,1,0,0},{0,1,1,0},{0,0,0,1}}, 3) == true",
    "grid = ((0, 1, 0, 0), (0, 1, 1, 0), (0, 0, 0, 1))\nhealth = 3\nprint(solve(grid, health))",
    "val grid = listOf(listOf(0,1,0,0), listOf(0,1,1,0), listOf(0,0,0,1))\nval health = 3",
    "[[0 1 0 0]\n [0 1 1 0]\n [0 0 0 1]]\n3",
    "**Input:** `grid = [[0,1,0,0],[0,1,1,0],[0,0,0,1]]`, `health = 3`",
    "[![b](https://example.org/b.svg)](https://example.org) See [this](https://example.org/a_(b)).\n[[0,1,0,0],[0,1,1,0],[0,0,0,1]]\n3\n![](1.png) (from <https://example.org/?health=9>)",
    "See [[Walks]] and [the `grid[i]` page](a.md).\n[[0,1,0,0],[0,1,1,0],[0,0,0,1]]\n3",
    "<p><strong>Input:</strong> <span class=\"io\">grid = [[0,1,0,0],[0,1,1,0],[0,0,0,1]], health = 3</span></p>",
    "assertEquals(true, new Solution().findSafeWalk(new int[][] {{0,1,0,0},{0,1,1,0},{0,0,0,1}}, 3));",
    "def test(self):\n    self.assertTrue(Solution().findSafeWalk([[0,1,0,0],[0,1,1,0],[0,0,0,1]], 3), 'first')",
    "assert Solution().findSafeWalk(grid=[[0,1,0,0],[0,1,1,0],[0,0,0,1]], health=3) == 1",
    "grid = [[0,1,0,0],[0,1,1,0],[0,0,0,1]]\nhealth = 3\nassert Solution().findSafeWalk(grid=grid, health=health)",
    "@Test void one() {\n  int[][] grid = {{0,1,0,0},{0,1,1,0},{0,0,0,1}};\n  assertTrue(new Solution().findSafeWalk(grid, 3));\n}",
    "mod tests {\n#[test]\nfn one() { assert!(Solution::find_safe_walk(vec![vec![0,1,0,0],vec![0,1,1,0],vec![0,0,0,1]], 3)); }\n}",
    "it('crosses', () => { expect(findSafeWalk([[0,1,0,0],[0,1,1,0],[0,0,0,1]], 3)).toBe(true); });",
    "Assert.True(new Solution().FindSafeWalk(new List<IList<int>>() { new List<int>() {0,1,0,0}, new List<int>() {0,1,1,0}, new[] {0,0,0,1} }, 3));",
    "XCTAssertTrue(Solution().findSafeWalk([[0,1,0,0],[0,1,1,0],[0,0,0,1]], 3))",
    "EXPECT_TRUE(Solution().findSafeWalk({{0,1,0,0},{0,1,1,0},{0,0,0,1}}, 3));",
    r#""[[0,1,0,0],[0,1,1,0],[0,0,0,1]]\r\n3""#,
    r#"[[0,1,0,0],[0,1,1,0],[0,0,0,1]]\n3"#,
    r#"{"stdin": "grid \u003d [\n [0,1,0,0],\n [0,1,1,0],\n [0,0,0,1]\n]\nhealth \u003d 3"}"#,
    r#"{"body": "{\"grid\":[[0,1,0,0],[0,1,1,0],[0,0,0,1]],\"health\":3}"}"#,
    r#"{"gr\u0069d": [[0,1,0,0],[0,1,1,0],[0,0,0,1]], "\u0068ealth": 3, "rules": "house"}"#,
    "# [[1,1],[1,1]]\ngrid = [\n  #  0 1 2 3\n  [0,1,0,0],  # 0\n  # [1,1,1,1],\n  [0,1,1,0],  #[1,1,1,1]\n  # (1,1,1,1),\n  [0,0,0,1],\n]\n#health = 5\nhealth = 3",
    "#self.health = 5\n#print(walk([[1]], 1))\ngrid = [[0,1,0,0],\n  ##[1,1,1,1],\n  #(1,1,1,1),\n  #np.array([1,1,1,1]),\n  [0,1,1,0],\n+ [0,0,0,1]]\nhealth = 3",
    "(Case # 1) grid = [[0,1,0,0],[0,1,1,0],[0,0,0,1]], health = 3",
    "[[., #, ., .],\n[., #, #, .],\n[., ., ., #]] 3",
    "Case #1: [[0,1,0,0],[0,1,1,0],[0,0,0,1]], 3",
    "#define GRID {{0,1,0,0},{0,1,1,0},{0,0,0,1}}, 3",
    "[[. # . .] [. # # .] [. . . #]] 3",
    "EXPECT_EQ(Solution().findSafeWalk({{0,1,0,0},{0,1,1,0},{0,0,0,1}}, 3), 1);",
    "steps = [[0,1],[1,0],[0,-1],[-1,0]]\nq = deque([(0,0)])\nwalk([[0,1,0,0],[0,1,1,0],[0,0,0,1]], 3)",
    "Input: grid = [[0,1,0,0],[0,1,1,0],[0,0,0,1]], health = 3\nThe path is [(0,0),(1,0),(2,0)].",
];

fn only_level(input: &[u8]) -> Level {
    let shown = String::from_utf8_lossy(input);
    let mut levels = read_levels(input).unwrap_or_else(|error| panic!("{error} in\n{shown}"));
    assert_eq!(levels.len(), 1, "{shown}");
    levels.remove(0)
}

/// What editors and web pages do to a text.
fn as_left(text: &str) -> [Vec<u8>; 7] {
    let utf16 = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    [
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', " \n\n").into(),
        format!("\u{feff}{text}").into(),
        format!("\n\n{text}\n\n").into(),
        utf16().flat_map(u16::to_le_bytes).collect(),
        utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn every_form_reads_alike_however_it_was_left() {
    for form in ROW_FORMS.iter().chain(LIST_FORMS) {
        for input in as_left(form) {
            assert_eq!(write_level(&only_level(&input), Form::Leetcode), JUDGE, "{form}");
        }
    }
}

#[test]
fn many_puzzles_are_read_in_order() {
    for input in [
        "{\"grid\":[[0,1]],\"health\":2}\n{\"grid\":[[1],[0]],\"health\":5}",
        "[{\"health\":2,\"grid\":[[0,1]]},{\"grid\":[[1],[0]],\"health\":5}]",
        "[[0,1]]\n2\n[[1],[0]]\n5",
        "health = 2, grid = [[0,1]]\nhealth = 5, grid = [[1],[0]]",
        "id,grid,health\n7,\"[[0,1]]\",2\n8,\"[[1],[0]]\",5",
        "| n | grid | health |\n|---|---|---|\n| 7 | [[0,1]] | 2 |\n| 8 | [[1],[0]] | 5 |",
        "f([[0,1]],\n 2), f([[1],[0]],\n 5)",
        "1. [[0,1]] 2\n2. [[1],[0]] 5",
    ] {
        let levels = read_levels(input.as_bytes()).unwrap();
        let lines: String = levels.iter().map(|level| write_level(level, Form::Leetcode)).collect();
        assert_eq!(lines, "[[0,1]]\n2\n[[1],[0]]\n5\n", "{input}");
    }
}

#[test]
fn a_title_line_keeps_both_of_its_brackets() {
    for title in [
        "Level 1 (easy)",
        "(Easy) first level",
        "Level [2]",
        "[Draft] level (one)",
        "The \"long\" way",
        "Level \"two\"",
    ] {
        assert_eq!(&*only_level(format!("{title}\n.#\n..").as_bytes()).title, title);
    }
    assert_eq!(&*only_level(b"\"One, two (easy)\",\n0,1\n0,0").title, "One, two (easy)");
}

#[test]
fn a_line_that_is_a_valid_row_is_a_row() {
    for (input, expected) in
        [("1 1\n0 0", "##\n..\n"), ("0\n1", ".\n#\n"), ("# # .\n. . .", "##.\n...\n")]
    {
        let level = only_level(input.as_bytes());
        assert_eq!((level.grid.to_string(), level.health), (expected.to_owned(), None));
    }
}

#[test]
fn comments_and_keys_survive_being_written_again() {
    let file = "; made for a friend\ntitle: 倉庫: #1\nauthor: Zoë\nnote: Go = left, first.\nhealth: 1\nwinnable: no\n\n.#.\n; the end\n";
    assert_eq!(write_level(&only_level(file.as_bytes()), Form::Bay), file);
}

#[test]
fn words_cannot_command_the_terminal() {
    let level = only_level("title: a\u{1b}[2Jb\u{202e}c\u{7}\n..".as_bytes());
    assert!(level.title.chars().all(|c| !c.is_control() && c != '\u{202e}'), "{:?}", level.title);
    assert!(level.title.starts_with('a') && level.title.contains('c'));
}

#[test]
fn a_remark_is_kept_as_a_comment_that_names_its_row() {
    for input in ["#.\n## ; mind this\n", "# .\n# # ; mind this\n", "1,0\n1,1 ; mind this\n"] {
        assert_eq!(
            write_level(&only_level(input.as_bytes()), Form::Bay),
            "; row 1: mind this\n\n#.\n##\n"
        );
    }
}

#[test]
fn an_example_whose_output_is_false_is_meant_to_be_impossible() {
    let page = "Input: grid = [[1]], health = 2\nOutput: true\n\nInput: grid = [[1]], health = 1\n**Output:** `false`\n\nInput: grid = [[1]], health = 5\nOutput: 1";
    let verdicts = read_levels(page.as_bytes()).unwrap().into_iter().map(|level| level.winnable);
    assert_eq!(Vec::from_iter(verdicts), [None, Some(false), None]);
    for (report, verdict) in [
        ("Output: false\nExpected: true", None),
        ("Output: true\nExpected: false", Some(false)),
        ("Output: false\nExpected time: O(n)", Some(false)),
    ] {
        let input = format!("Input: grid = [[1]], health = 2\n{report}");
        assert_eq!(only_level(input.as_bytes()).winnable, verdict, "{report}");
    }
}

#[test]
fn a_grid_of_two_columns_is_a_grid_under_any_name() {
    let input = b"Example 1: [[0,1],[1,0]]\nExample 2: [[0,0,0]], health 2";
    assert_eq!(read_levels(input).unwrap().len(), 2);
}

#[test]
fn a_number_that_may_be_the_health_is_refused_until_one_is_given() {
    for (input, number) in [
        ("grid = [[0,1]], k = 1", "`k = 1`"),
        ("grid = [[0,1]], hp = 2", "`hp = 2`"),
        ("grid = [[0,1]], n = 7", "`n = 7`"),
        (r#"{"grid":[[0,1]],"rows":1,"lives":"3"}"#, "`lives = 3`"),
        (r#"{"input":"grid = [[0,1]]\nk = 1"}"#, "`k = 1`"),
        (r#"{"hp":3,"cases":[{"grid":[[0,1]]}]}"#, "`hp = 3`"),
        (r#"{"rules":"mission","map":["S#E"],"hp":1}"#, "`hp = 1`"),
        ("[[0,1]] where the health is 3", "`3`"),
        ("g = [[0,1]]\nwalk(g, 3)", "`3`"),
        (r#"{"grid":[[0,1]],"other":{"health":3}}"#, "`3`"),
        (r#"{"grid":[[0,1]],"others":[{"health":3}]}"#, "`3`"),
        (r#"{"grid":[[0,1]],"args":"health 3"}"#, "`args = health 3`"),
        ("grid = [[0,1]], hp = [3]", "`hp = 3`"),
        ("walk(3, [[0,1]])", "`3`"),
        ("health,grid\n2,\"[[0,1]]\"", "`2`"),
        ("1. [[0,1]]\n2. [[1,1]]", "`1.`"),
        ("sw1AQEAAE7SOpg with health 1", "health 1`"),
        ("Public Health 101\n.#.", "Health 101`"),
        ("You have 3 health\n.#.", "3 health`"),
        ("Energy 3\n.#.", "Energy 3`"),
        ("maxHealth 3\n.#.", "maxHealth 3`"),
        ("Two walls (3 HP)\n.#.", "(3 HP)`"),
        ("<b>health</b> 3\n.#.", "3`"),
    ] {
        for puzzle in read_puzzles(input.as_bytes()).puzzles {
            let error = puzzle.expect_err(input);
            assert!(error.to_string().contains(&format!("{number} may be meant as")), "{error}");
            let health = "9".parse().unwrap();
            assert_eq!(error.settle_health(health).unwrap().health, Some(health));
        }
    }
    let ragged = read_levels(b"grid = [[0,1],[0]], hp = 1").unwrap_err();
    assert!(ragged.settle_health("9".parse().unwrap()).is_err());
}

#[test]
fn a_number_that_cannot_be_the_health_is_no_fault() {
    for input in [
        "grid = [[0,1]], health = 2, k = 1",
        "m = 1, n = 2, grid = [[0,1]]",
        r#"{"id":7,"number":2,"seed":3,"grid":[[0,1]]}"#,
        "[[level]]\nhealth = 1\ngrid = [[0,1]]\n[[level]]\nhealth = 2\ngrid = [[0,1]]",
        "- grid: [[0,1]]\n- health: 3",
        "- name: a\n  grid: [[0,1]]\n- grid: [[0,1]]\n  health: 3",
        "health = 3\n# Example grid\ngrid = [[0,1]]",
        "A 1x2 grid: [[0,1]]",
        r#"{"numRows":1,"width":2,"grid":[[0,1]]}"#,
        r#"[{"score":7,"grid":[[0,1]],"health":3},{"grid":[[0,1]]}]"#,
        "Example 1:\nInput: grid = [[0,1]]\nOutput: 1",
        "grid = [[0,1]], health = 1\ngrid[i][j] is 0 or 1\ngrid[0][0] == 0\nd[0][0] = grid[0][0]",
        "Level 2: Health check\n.#",
    ] {
        let reading = read_puzzles(input.as_bytes());
        assert!(reading.warnings.is_empty(), "{input}");
        for puzzle in reading.puzzles {
            assert_eq!(puzzle.expect(input).map.to_string(), ".#\n");
        }
    }
    let warnings = read_puzzles(b"walk([[0,1]], 3)\npath: [(0,0),(0,1)]").warnings;
    assert!(warnings[0].cause.starts_with("this list is ignored"));
}

#[test]
fn an_entry_with_no_grid_is_a_fault_and_gives_nothing_to_another() {
    for (empty, level) in [
        (r#"{"title":"a","health":1}"#, r#"{"grid":[[0,1]],"health":5}"#),
        (r#"{"title":"a","winnable":false}"#, r#"{"grid":[[0,1]],"health":5}"#),
        ("{health: 1}", "{grid: [[0,1]], health: 5}"),
        ("dict(health=1)", "dict(grid=[[0,1]], health=5)"),
    ] {
        for (input, place) in
            [(format!("[{empty},{level}]"), 0), (format!("[{level},\n{empty}]"), 1)]
        {
            let mut puzzles = read_puzzles(input.as_bytes()).puzzles;
            assert!(puzzles.remove(place).unwrap_err().to_string().contains("has no grid"));
            assert_eq!(puzzles, ["health: 5\n.#".parse()], "{input}");
        }
    }
    let beside_no_health = read_puzzles(br#"{"health":1} {"grid":[[0,1]]}"#).puzzles;
    assert!(beside_no_health.iter().all(Result::is_err));
}

#[test]
fn empty_cells_beside_a_whole_grid_are_reported_and_indenting_is_not() {
    for (input, warnings) in [("0,1,\n1,0,", 1), ("2 2\n\t0\t1\n\t1\t0", 1), ("\t0 1 \n\t1 0 ", 0)]
    {
        let reading = read_puzzles(input.as_bytes());
        assert_eq!((reading.puzzles, reading.warnings.len()), (vec![".#\n#.".parse()], warnings));
    }
}

#[test]
fn a_bad_line_of_json_lines_spoils_no_other() {
    let good = r#"{"grid":[[0,1]],"health":2}"#;
    for bad in [
        r#"{"grid":[[0,2]]}"#,
        r#"{"grid":[[0,1],"#,
        r#"{"grid":[[0]],"helth":1}"#,
        r#"{"health":1}"#,
        "{}",
        "{oops",
        "[1",
    ] {
        for place in 0..3 {
            let mut lines = [good; 3];
            lines[place] = bad;
            let puzzles = read_puzzles(lines.join("\n").as_bytes()).puzzles;
            let faults = puzzles
                .iter()
                .map(|puzzle| puzzle.as_ref().err().map(|error| error.faults()[0].line));
            let expected = (0..3).map(|line| (line == place).then_some(line + 1));
            assert_eq!(Vec::from_iter(faults), Vec::from_iter(expected), "{lines:?}");
        }
    }
}

#[test]
fn a_share_code_is_found_among_words() {
    let level = only_level(JUDGE.as_bytes());
    let code = write_level(&level, Form::Code);
    let (start, end) = code.trim().split_at(15);
    for message in [
        "Ada: CODE",
        "$ safewalk play CODE",
        "[12:01] <ada> try (CODE)... or not.",
        "Hello!\n> `CODE`\nBye",
        "https://example.org/#CODE",
        "_CODE_ and **CODE**",
        "Me too\n\nAda wrote:\n> CODE\n> \n> 👍\n\nCODE",
    ] {
        assert_eq!(only_level(message.replace("CODE", code.trim()).as_bytes()), level, "{message}");
    }
    assert_eq!(only_level(format!("Ada: {start}\n{end}").as_bytes()), level);
    assert_eq!(only_level(format!("note: after {code}0 1").as_bytes()).grid.to_string(), ".#\n");
}

#[test]
fn codes_survive_markdown_and_quoted_wrapping_and_a_list_keeps_its_repeats() {
    let level = only_level(format!("{0}\n{0}", "#####.###.##.######.####.".repeat(5)).as_bytes());
    let code = write_level(&level, Form::Code);
    assert!(code.contains('_') && code.contains('-'), "{code}");
    let escaped = code.trim().replace('_', "\\_").replace('-', "\\-");
    for width in 4..20 {
        let lines = Vec::from_iter(escaped.as_bytes().chunks(width).map(String::from_utf8_lossy));
        for mark in ["\n", "\r\n> ", "\n> > ", "=\n"] {
            let wrapped = lines.join(mark);
            let message = format!("Try{mark}{wrapped}{mark}and tell me\n\n{wrapped}");
            assert_eq!(only_level(message.as_bytes()), level);
        }
    }
    assert_eq!(read_levels(code.repeat(2).as_bytes()).unwrap().len(), 2);
    assert_eq!(read_levels(format!("> {escaped} or sw1AQEAAE7SOpg").as_bytes()).unwrap().len(), 2);
}

#[test]
fn the_judges_two_lines_always_have_a_health() {
    assert_eq!(write_level(&only_level(b".#\n##"), Form::Leetcode), "[[0,1],[1,1]]\n3\n");
}
