//! One puzzle, as people really have it.

use safewalk::{Form, Level, read_levels, write_level};

const JUDGE: &str = "[[0,1,0,0],[0,1,1,0],[0,0,0,1]]\n3\n";

const ROW_FORMS: [&str; 15] = [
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
];

const LIST_FORMS: [&str; 12] = [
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
    for form in ROW_FORMS.into_iter().chain(LIST_FORMS) {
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
    ] {
        let levels = read_levels(input.as_bytes()).unwrap();
        let lines: String = levels.iter().map(|level| write_level(level, Form::Leetcode)).collect();
        assert_eq!(lines, "[[0,1]]\n2\n[[1],[0]]\n5\n", "{input}");
    }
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
