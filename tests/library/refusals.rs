//! Nothing is guessed: what could be misread is refused, with its place and cause.

use safewalk::read_levels;

#[test]
fn each_fault_is_named_with_its_line_and_column() {
    for (input, place, cause) in [
        ("", (1, 1), "the input is empty"),
        ("only words here", (1, 1), "there is no grid"),
        ("...\n..\n...", (2, 1), "this row has 2 bays, not 3"),
        ("010\n020", (2, 2), "`2` is not a bay"),
        ("....\n.o#.", (2, 2), "`o` is not a bay"),
        ("..#\n010", (2, 1), "`0` is not a bay"),
        ("0,1,0\n0,,0", (2, 3), "a bay is missing"),
        ("helth: 2\n..", (1, 1), "did you mean `health`?"),
        ("colour: red\n..", (1, 1), "unknown key `colour`"),
        ("health: 2\n..\nhealth: 3", (3, 9), "given twice"),
        ("health: 0\n..", (1, 9), "from 1 to 4,294,967,295"),
        ("health: 4294967296\n..", (1, 9), "from 1 to 4,294,967,295"),
        ("health: 2.5\n..", (1, 9), "whole number"),
        ("winnable: maybe\n..", (1, 11), "`yes` or `no`"),
        ("010\n010\n3", (3, 1), "write `health: 3`"),
        ("3 3\n010\n010", (1, 1), "says 3x3, but the grid is 2x3"),
        ("..\n..\n\n..\n..", (4, 1), "may split two grids"),
        ("grid:\n..\ngrid:\n..", (4, 1), "a second grid starts here"),
        ("[[0,1],[0]]", (1, 8), "this row has 1 bay, not 2"),
        ("[[0,1],\n [0,-1]]", (2, 5), "`-1` is not a bay"),
        ("[[0,1],[0,0]", (1, 1), "the input ends before"),
        ("[[0,1]] 2 3", (1, 11), "given twice"),
        ("[[0,0],[1:1],[0,0]]", (1, 8), "this is not a row"),
        ("[[1,1]=[0,0],[0,0]]", (1, 2), "this is not a row"),
        ("grid = [[0]], health = 1,000", (1, 24), "in digits alone"),
        ("grid = [[0]]\nhealth = 10**9", (2, 10), "in digits alone"),
        ("{\"grid\":[[0]]}\n{\"grid\":[]}", (2, 9), "this is no grid"),
        ("{\"grid\":[[0]]}\n{\"grid\":null}", (2, 9), "this is no grid"),
        ("health is 3\n..", (1, 1), "write a health as"),
        ("Two walls (health 1)\n..", (1, 1), "write a health as"),
        ("Starting health:\n10\n01", (1, 1), "unknown key"),
        ("Two walls, 2 health\n..", (1, 1), "write a health as"),
        ("{{0,0},\n-- {1,1},\n{0,0}}", (2, 1), "rows and other things"),
        ("[[0,0],\n- [1,1],\n+ [0,1]]", (2, 1), "rows and other things"),
        ("ooxo\n..x.", (1, 1), "`o` is not a bay"),
        ("[[0]*3]*2", (1, 8), "a repeated or turned list"),
        (r#"{"grid":[[0]],"heatlh":2}"#, (1, 16), "did you mean `health`?"),
        ("[[[[[[[[[[[[[[[[[0]]]]]]]]]]]]]]]]]", (1, 17), "limit of 16"),
        ("sw1AAAAAAAAAA", (1, 1), "mistyped or cut short"),
        ("..\n.\0", (2, 2), "not text"),
        ("S  E\n..#.\n.#..", (1, 1), "`rules: mission`"),
        ("s.e\n..#.\n.#..", (1, 1), "`rules: mission`"),
        ("\x1b[32mhealth: 3\x1b[0m\n..", (1, 1), "colour codes"),
        ("\x1b[31m#\x1b[0m.\n..", (1, 1), "is not a bay"),
        ("grid = [[0,1]]\ngrid[0][1] = 0\nhealth = 1", (2, 1), "code is not run"),
        ("g = [[0,1]], 1\nfor i in x: g[0][i] ^= 1", (2, 13), "code is not run"),
        ("int g[1][2] = {{0,1}}; g[0][0]++; int health = 1;", (1, 24), "code is not run"),
        ("grid = [[0,1]]\ngrid.append([1,1])", (2, 1), "code is not run"),
        ("grid = [[0,1]]\ngrid = grid[::-1]", (2, 1), "code is not run"),
        ("grid = [[0],[1]]; health = 1; del grid[1]", (1, 35), "code is not run"),
        ("grid = [[0,1]]\nhealth = 2\nhealth -= 1", (3, 1), "code is not run"),
        ("Cases\nhealth: 1\n{\"grid\":[[1]]}\n{\"grid\":[[1]]}", (2, 9), "no grid to go with"),
        ("sw1AQEAAE7SOpgsw1AQEAAE7SOpg", (1, 1), "mistyped or cut short"),
        ("safewalk sw1AQEAAE7SOpg --health 1", (1, 25), "a flag is not read"),
        ("np.array([[0,1]]).T", (1, 18), "a repeated or turned list"),
        (">>> self.g = [[0]]\n>>> self.g[0][0] = 1", (2, 5), "code is not run"),
        ("[[level]]\nhealth = 1\n[[level]]\ngrid = [[0,1]]", (2, 10), "no grid to go with"),
        ("Input: health = 1\nOutput: true\nInput: grid = [[0,1]]", (1, 17), "no grid to go with"),
        ("Case 1: grid = [[0,1]]\nCase 2: health = 1", (2, 18), "no grid to go with"),
        ("grid: [[0,1]]\n---\nhealth: 1", (3, 9), "no grid to go with"),
        ("grid,health\n,1\n\"[[0,1]]\",", (2, 2), "no grid to go with"),
        ("grid,health\n\"[[0,1]]\",\n,1", (3, 2), "no grid to go with"),
        ("0,0,\n0,0,", (1, 4), "may stand for a bay"),
        ("health: 1\n,0,1\n,1,0", (2, 1), "may stand for a bay"),
        ("- name: a\n  grid: [[0,1]]\n- name: b\n  health: 3", (4, 11), "no grid to go with"),
        ("Example 1:\nInput: grid = [[0]]\n\nExample 2:\nInput: health = 3", (5, 17), "no grid to"),
        ("Ada: sw1AAAAAAAAAAAAAA", (1, 6), "mistyped or cut short"),
        ("[[,1,],[,1,]]", (1, 3), "a bay is missing"),
        (r#"[" ## ", " ## "]"#, (1, 3), "a bay is missing"),
        ("\t1\n\t1", (1, 1), "may stand for a bay"),
        ("1,\n1,", (1, 2), "may stand for a bay"),
        ("|   | 1 |\n|   | 1 |", (1, 1), "may stand for a bay"),
        ("#   #\n#   #", (1, 2), "may stand for a bay"),
        ("0\t1\t\n\t1\t0", (2, 1), "may stand for a bay"),
        (".# \n #.", (2, 1), "may stand for a bay"),
        ("1,0;0,0", (1, 4), "second kind of separator"),
        ("0,0\t1,0", (1, 4), "second kind of separator"),
        ("0,0 ; 1,0", (1, 4), "second kind of separator"),
        ("\"0,0\",\"1,0\"", (1, 5), "second kind of separator"),
        ("[0 1; 1 0]", (1, 5), "second kind of separator"),
        ("0 ; 1 ; 2\n0 ; 1 ; 2", (1, 9), "`2` is not a bay"),
        ("1,0,first of the rows\n0,0", (1, 1), "a row or words"),
        ("(start) ###\n...\n...", (1, 1), "a row or words"),
        ("the first row,1,0\n0,0", (1, 1), "a row or words"),
        ("#.. <- the start\n\n...\n\n...", (1, 1), "a row or words"),
        (".\n# ; the last row", (2, 1), "a row or words"),
        (". . .\n# . . the last row", (2, 1), "a row or words"),
    ] {
        let error = read_levels(input.as_bytes()).expect_err(input);
        let fault = &error.faults()[0];
        assert_eq!((fault.line, fault.column), place, "{input:?}: {error}");
        assert!(fault.cause.contains(cause), "{input:?}: {error}");
    }
}

#[test]
fn an_encoding_is_never_guessed() {
    let unmarked = Vec::from_iter("..\n.#".encode_utf16().flat_map(u16::to_le_bytes));
    for (input, place) in [
        (&b"..\ntitle: \xd1\xea\xeb\xe0\xe4"[..], (2, 8)),
        (b"\xef\xbb\xbftitle: caf\xe9\n..", (1, 11)),
        (b"\xff\xfe.\0\0\xd8.\0", (1, 2)),
        (&unmarked, (1, 2)),
    ] {
        let error = read_levels(input).unwrap_err();
        assert_eq!((error.faults()[0].line, error.faults()[0].column), place);
        assert!(error.to_string().ends_with("save the file as UTF-8"), "{error}");
    }
}

#[test]
fn several_faults_are_reported_at_once() {
    let error = read_levels(b"helth: 2\n....\n..2.\n....\n...\n....").unwrap_err();
    assert_eq!(Vec::from_iter(error.faults().iter().map(|fault| fault.line)), [1, 3, 5]);
}

#[test]
fn a_fault_far_along_a_line_has_a_short_excerpt_that_marks_it() {
    let row = format!("{0}?{0}", ".".repeat(5_000));
    let error = read_levels(row.as_bytes()).unwrap_err();
    let fault = &error.faults()[0];
    assert_eq!((fault.column, &fault.excerpt[fault.mark.clone()]), (5_001, "?"));
    assert!(fault.excerpt.len() < 120);
}
