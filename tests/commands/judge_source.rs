//! `safewalk judge`, on files that hold just what LeetCode's editor holds.

use std::io::{self, Write};
use std::process::Command;
use std::{env, fs};

use serde_json::json;
use tempfile::TempDir;

use crate::{Folder, Ran};

/// A right solution that needs imports and a deep stack, prints, spoils its grid, and would be
/// wrong on a used object. Each has the words `health > ` once, and `/*fault*/` or `#fault` where
/// a statement may stand.
struct Sample {
    file: &'static str,
    tool: &'static str,
    text: &'static str,
    /// A statement that crashes.
    crash: &'static str,
}

const PYTHON: Sample = Sample {
    file: "my answer.py",
    tool: "python3",
    text: "\
class Solution:
    is_used = False
    def findSafeWalk(self, grid: List[List[int]], health: int) -> bool:
        #fault
        print('true')
        deep = lambda n: n and deep(n - 1)
        deep(len(grid) * len(grid[0]) * 4)
        assert not self.is_used
        self.is_used, heap = True, [(grid[0][0], 0, 0)]
        while True:
            burn, r, c = heappop(heap)
            if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
                return health > burn
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] < inf:
                    heappush(heap, (burn + grid[y][x], y, x))
                    grid[y][x] = inf
",
    crash: "grid[99]",
};

const CPP: Sample = Sample {
    file: "my answer.cpp",
    tool: "g++",
    text: "\
class Solution {
    bool used = false;
    int deep(int n) { volatile char room[2000] = {}; return n ? deep(n - 1) + room[0] : 0; }
public:
    bool findSafeWalk(vector<vector<int>>& grid, int health) {
        /*fault*/
        cout << \"true\";
        int m = grid.size(), n = grid[0].size();
        if (exchange(used, true) || (m * n == 2500 && deep(10000))) return false;
        priority_queue<array<int, 3>> heap;
        for (heap.push({-grid[0][0], 0, 0});;) {
            auto [gain, r, c] = heap.top();
            heap.pop();
            if (r == m - 1 && c == n - 1) return health > -gain;
            for (auto [y, x] : {pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}})
                if (y >= 0 && y < m && x >= 0 && x < n && grid[y][x] < 2)
                    heap.push({gain - exchange(grid[y][x], 2), y, x});
        }
    }
};
",
    crash: "grid[99].clear();",
};

const JAVA: Sample = Sample {
    file: "my answer.java",
    tool: "javac",
    text: "\
class Solution {
    boolean used;
    int deep(int n) { return n == 0 ? 0 : deep(n - 1); }
    public boolean findSafeWalk(List<List<Integer>> grid, int health) {
        /*fault*/
        System.out.print(true);
        int m = grid.size(), n = grid.get(0).size();
        if (used || deep(m * n * 40) > 0) return false;
        used = new Pair<>(true, 0).getKey();
        Queue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(it -> it[0]));
        for (heap.add(new int[] {grid.get(0).get(0), 0, 0});;) {
            int[] at = heap.remove(), turns = {0, 1, 0, -1, 0};
            if (at[1] == m - 1 && at[2] == n - 1) return health > at[0];
            for (int way = 0; way < 4; way++) {
                int y = at[1] + turns[way], x = at[2] + turns[way + 1];
                if (y >= 0 && y < m && x >= 0 && x < n && grid.get(y).get(x) < 2)
                    heap.add(new int[] {at[0] + grid.get(y).set(x, 2), y, x});
            }
        }
    }
}
",
    crash: "grid.get(99);",
};

const JAVASCRIPT: Sample = Sample {
    file: "my answer.js",
    tool: "node",
    text: "\
const deep = (n) => n && deep(n - 1);
var findSafeWalk = function(grid, health) {
    /*fault*/
    console.log(true);
    deep(grid.length * grid[0].length * 20);
    const heap = new MinPriorityQueue((it) => it[0]);
    for (heap.enqueue([grid[0][0], 0, 0]);;) {
        const [burn, r, c] = heap.dequeue();
        if (r == grid.length - 1 && c == grid[0].length - 1) return health > burn;
        for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (!(grid[y]?.[x] < 2)) continue;
            heap.enqueue([burn + grid[y][x], y, x]);
            grid[y][x] = 2;
        }
    }
};
",
    crash: "grid[99][0];",
};

const RUST: Sample = Sample {
    file: "my answer.rs",
    tool: "rustc",
    text: "\
fn deep(n: usize) -> u8 {
    if n == 0 { 0 } else { let room = std::hint::black_box([0; 2000]); deep(n - 1) + room[n % 9] }
}
impl Solution {
    pub fn find_safe_walk(mut grid: Vec<Vec<i32>>, health: i32) -> bool {
        /*fault*/
        print!(\"true\");
        let (m, n) = (grid.len(), grid[0].len());
        assert!(m * n < 2500 || deep(10_000) == 0);
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0usize, 0usize))]);
        loop {
            let Reverse((burn, r, c)) = heap.pop().unwrap();
            if (r, c) == (m - 1, n - 1) { return health > burn; }
            for (y, x) in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
                if y < m && x < n && grid[y][x] < 2 {
                    heap.push(Reverse((burn + std::mem::replace(&mut grid[y][x], 2), y, x)));
                }
            }
        }
    }
}
",
    crash: "grid[99].clear();",
};

impl Sample {
    fn is_testable(&self) -> bool {
        let is_present = Command::new(self.tool).arg("--version").output().is_ok();
        if !is_present {
            let is_required = self.tool == "rustc" || env::var_os("SAFEWALK_SKIP_NONE").is_some();
            assert!(!is_required, "{} is missing", self.tool);
            // The test harness would hide `eprintln!`.
            _ = writeln!(io::stderr(), "skipped: judge with {}, which is missing", self.tool);
        }
        is_present
    }

    /// Also checks that nothing is left, beside the file or among the temporary files.
    fn judge(&self, text: &str, flags: &[&str]) -> Ran {
        let (folder, temporary) = (Folder::with(&[(self.file, text)]), TempDir::new().unwrap());
        let mut command = folder.command(&[&["judge", self.file, "--seed", "1"], flags].concat());
        let ran = Ran::of(command.env("TMPDIR", temporary.path()));
        let count = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
        assert_eq!((count(&folder.0), count(&temporary)), (1, 0), "files are left behind");
        ran
    }

    fn is_judged_fairly(&self) {
        if !self.is_testable() {
            return;
        }
        let right = self.judge(self.text, &["--json"]);
        assert_eq!((right.status, right.column("passed")), (0, json!([true])), "{}", right.err);

        let wrong = self.judge(&self.text.replace("health > ", "health >= "), &["--json"]);
        assert_eq!((wrong.status, &wrong.column("smallest")[0]["expected"]), (1, &json!(false)));

        let line = 1 + self.text.lines().position(|line| line.contains("fault")).unwrap();
        let with = |fault| self.text.replace("/*fault*/", fault).replace("#fault", fault);
        let places = [format!("{}:{line}", self.file), format!("{}\", line {line}", self.file)];
        let names_the_line = |said: &str| places.iter().any(|place| said.contains(place));
        let crashed = self.judge(&with(self.crash), &[]);
        assert!(crashed.status == 1 && names_the_line(&crashed.out), "{}", crashed.out);
        let mistyped = self.judge(&with("1 +* ;"), &[]);
        assert!(mistyped.status == 2 && names_the_line(&mistyped.err), "{}", mistyped.err);
    }
}

#[test]
fn python() {
    PYTHON.is_judged_fairly();
}

#[test]
fn cpp() {
    CPP.is_judged_fairly();
}

#[test]
fn java() {
    JAVA.is_judged_fairly();
}

#[test]
fn javascript() {
    JAVASCRIPT.is_judged_fairly();
}

#[test]
fn rust() {
    RUST.is_judged_fairly();
}

#[test]
fn a_plain_function_will_do_and_what_it_prints_is_shown_with_its_failure() {
    let text =
        r#"fn find_safe_walk(_: &[Vec<u8>], health: u32) -> bool { println!("{health}hp"); true }"#;
    let ran = RUST.judge(text, &[]);
    assert!(ran.status == 1 && ran.out.contains("| 1hp"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_file_with_nothing_to_call_is_told_what_it_needs() {
    let ran = RUST.judge("fn main() {}", &[]);
    assert!(ran.status == 2 && ran.err.contains("it needs `fn find_safe_walk("), "{}", ran.err);
}

#[test]
fn a_missing_tool_is_named() {
    for Sample { file, tool, text, .. } in [PYTHON, CPP, JAVA, JAVASCRIPT, RUST] {
        let folder = Folder::with(&[(file, text)]);
        let ran = Ran::of(folder.command(&["judge", file]).env("PATH", folder.0.path()));
        assert!(ran.status == 2 && ran.err.contains(&format!("needs `{tool}`")), "{}", ran.err);
    }
}
