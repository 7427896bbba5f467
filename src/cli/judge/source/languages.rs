//! The languages in which `judge` takes a bare solution.
//!
//! Every driver reads all its cases first, and writes each answer behind
//! [`ANSWER_MARK`](crate::cli::judge::program::ANSWER_MARK). Given no cases, it only loads the
//! solution, and exits with status 3 if that has no function to call.

use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What the driver and its tools call the copy of the solution.
    pub copy: &'static str,
    /// Put before the copy's first line, so that every line keeps its number.
    pub imports: &'static str,
    /// Starts of lines that are right in a file of its own, and what the copy has for them.
    pub respelt: &'static [(&'static str, &'static str)],
    /// The driver's files, by name.
    pub files: &'static [(&'static str, &'static str)],
    /// Tried in turn, until one gives a solution that loads. With none, there is nothing to build.
    pub builds: &'static [Words],
    pub run: Words,
    /// What the driver calls.
    pub function: &'static str,
}

/// A command, split at spaces. Its first word is a tool, or several with `|` between them, or the
/// [`BUILT`] program. [`ORIGIN`] stands for the folder of the user's file.
pub type Words = &'static str;

pub const BUILT: &str = "./solution";
pub const ORIGIN: &str = "ORIGIN";

pub const LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py"],
        copy: "Solution.py",
        imports: "",
        respelt: &[],
        files: &[
            ("driver.py", include_str!("drivers/driver.py")),
            ("spare/sortedcontainers.py", include_str!("drivers/sortedcontainers.py")),
        ],
        builds: &[],
        run: "python3 -B -X utf8 driver.py ORIGIN",
        function: "`class Solution` with `def findSafeWalk(self, grid, health)`, \
            or a plain `def find_safe_walk(grid, health)`",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        copy: "Solution.cpp",
        imports: "",
        respelt: &[],
        files: &[("driver.hpp", include_str!("drivers/driver.hpp"))],
        builds: &[
            // As on LeetCode. The sanitizers name the line of a crash, but do not run everywhere.
            "g++|c++ -std=gnu++2b -O1 -w -fmax-errors=3 -pthread -D_GLIBCXX_ASSERTIONS \
                -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DSANITIZED \
                -iquote ORIGIN -include driver.hpp Solution.cpp -o solution",
            "g++|c++ -std=gnu++2b -O1 -w -fmax-errors=3 -pthread -D_GLIBCXX_ASSERTIONS \
                -iquote ORIGIN -include driver.hpp Solution.cpp -o solution",
        ],
        run: BUILT,
        function: "`class Solution` with a public \
            `bool findSafeWalk(vector<vector<int>>& grid, int health)`, or a plain `find_safe_walk`",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        copy: "Solution.java",
        imports: "import java.io.*;import java.math.*;import java.util.*;\
            import java.util.concurrent.*;import java.util.concurrent.atomic.*;\
            import java.util.function.*;import java.util.stream.*;import javafx.util.*;",
        respelt: &[("package ", "// package "), ("public class ", "       class ")],
        files: &[
            ("Driver.java", include_str!("drivers/Driver.java")),
            ("javafx/util/Pair.java", include_str!("drivers/Pair.java")),
        ],
        // Without -UsePerfData, every JVM leaves a folder in /tmp.
        builds: &["javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
            -encoding UTF-8 -nowarn -Xmaxerrs 5 -cp . -d . Solution.java Driver.java \
            javafx/util/Pair.java"],
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow \
            -cp . safewalk.Driver",
        function: "`class Solution` with \
            `boolean findSafeWalk(List<List<Integer>> grid, int health)`",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        copy: "Solution.js",
        imports: "",
        respelt: &[("export default ", "               "), ("export ", "       ")],
        files: &[
            ("driver.cjs", include_str!("drivers/driver.cjs")),
            ("queues.cjs", include_str!("drivers/queues.cjs")),
        ],
        builds: &[],
        run: "node driver.cjs ORIGIN",
        function: "`var findSafeWalk = function(grid, health)`",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        copy: "Solution.rs",
        imports: "",
        respelt: &[("#![", "# ["), ("//!", "// "), ("/*!", "/* ")],
        files: &[("driver.rs", include_str!("drivers/driver.rs"))],
        // Solutions are written in both editions. As on LeetCode, their arithmetic wraps.
        builds: &[
            "rustc --edition 2021 -C opt-level=1 --cap-lints allow driver.rs -o solution",
            "rustc --edition 2024 -C opt-level=1 --cap-lints allow driver.rs -o solution",
        ],
        run: BUILT,
        function: "`fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool`, \
            plain or in `impl Solution`",
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The text of the copy.
    pub fn adapt(&self, text: &str) -> String {
        let respell = |line: &str| {
            let mut starts = self.respelt.iter();
            let respelt = starts.find_map(|(old, new)| Some((*new, line.strip_prefix(old)?)));
            let (start, rest) = respelt.unwrap_or(("", line));
            format!("{start}{rest}\n")
        };
        self.imports.to_owned() + &String::from_iter(text.lines().map(respell))
    }
}
