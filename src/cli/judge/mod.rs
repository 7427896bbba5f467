//! `safewalk judge`: tests a solution to LeetCode 3286.

mod cases;
mod crash;
#[cfg(unix)]
pub mod keeper;
mod program;
mod search;
mod shrink;

/// Windows has no keeper: the program is run directly, and ended alone.
#[cfg(not(unix))]
pub mod keeper {
    use std::process::{Child, Command};

    pub fn command(words: &[std::ffi::OsString]) -> std::io::Result<Command> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Ok(command)
    }

    pub fn stop(program: &mut Child) {
        _ = program.kill();
    }

    pub fn start_error(_: &str) -> Option<std::io::Error> {
        None
    }

    pub fn run_if_asked() -> Option<u8> {
        None
    }
}

use std::io::{self, Write};
use std::path::Path;

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use safewalk::{Form, Text, safest_route, write_level};
use serde::Serialize;

use super::args::JudgeArgs;
use super::{Failure, Outcome, Output, Status, drawing};
use crate::game::SHORT_SEEDS;
use crate::game::files::reason;
use crate::game::wording::{self, counted};
use program::{Mistake, Program};
use search::{FailedCase, Search, TIME_LIMIT};

pub fn run(args: &JudgeArgs, out: &mut Output) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| rand::random_range(SHORT_SEEDS));
    let cases = cases::all(seed);
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} cases {msg}");
    let progress = ProgressBar::new(cases.len() as u64)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()));
    let program = Program::new(&args.program)?;
    let judged = judge(&program, &cases, &progress);
    progress.finish_and_clear();
    if let Some(signal) = program.signal() {
        return Ok(Status::Signal(signal));
    }
    let (tried, failure) =
        judged.map_err(|error| cannot_start(args.program[0].as_ref(), &error))?;

    if args.json {
        out.json_line(&Record::new(seed, tried, failure.as_ref()))?;
    } else if let Some(failure) = &failure {
        describe(failure, tried, seed, out)?;
    } else {
        let good = AnsiColor::Cyan.on_default().bold();
        writeln!(out, "{good}Passed{good:#}: all {tried} cases are right (seed {seed}).")?;
    }
    Ok(Status::of(failure.is_none()))
}

/// The system's own words mislead: it says "no such file" of a file that is there.
fn cannot_start(program: &Path, error: &io::Error) -> Failure {
    let name = Text::new(&program.to_string_lossy());
    let interpreter = match program.extension().and_then(|ending| ending.to_str()) {
        Some("py") => "python3",
        Some("js" | "mjs") => "node",
        Some("java") => "java",
        _ => "INTERPRETER",
    };
    let is_bare = !name.contains(std::path::is_separator);
    let cause = match error.kind() {
        _ if program.is_file() && is_bare => format!(
            "a name alone is looked for in PATH, not in this folder. \
             Give `./{name}` if it is a program, or else `{interpreter} {name}`"
        ),
        io::ErrorKind::NotFound if program.is_file() => {
            "the interpreter on its `#!` line is missing, or that line ends in CRLF".to_owned()
        }
        _ if program.is_file() => format!(
            "it is not a program ({}). Build it first, or give `{interpreter} {name}`",
            reason(error)
        ),
        _ if program.is_dir() => "it is a folder".to_owned(),
        _ if name.contains(' ') => {
            format!("{}; give each word separately, as no shell reads them", reason(error))
        }
        io::ErrorKind::NotFound if is_bare => "there is no such command in PATH".to_owned(),
        _ => reason(error).to_string(),
    };
    Failure::Usage(format!("cannot start `{name}`: {cause}"))
}

/// How many cases were reached, and the simplest failure if one of them failed.
fn judge(
    program: &Program,
    cases: &[cases::Case],
    progress: &ProgressBar,
) -> io::Result<(usize, Option<FailedCase>)> {
    let mut search = Search::new(program);
    let Some(failure) = search.first_failure(cases, |passed| progress.inc(passed as u64))? else {
        return Ok((cases.len(), None));
    };
    let tried = 1 + cases.iter().take_while(|case| **case != failure.case).count();
    progress.set_message("(one failed; looking for a smaller one)");
    Ok((tried, Some(search.shrink(failure)?)))
}

fn cause(FailedCase { case, mistake, only_after_others }: &FailedCase) -> String {
    let what = match mistake {
        Mistake::Wrong => {
            format!("it answered {}, and the answer is {}", !case.expected(), case.expected())
        }
        Mistake::NotAnAnswer(line) => {
            format!("it printed `{line}`, not true or false; other output belongs on stderr")
        }
        Mistake::TooFew => "it gave too few lines: it ended with no answer to this case".to_owned(),
        Mistake::TooMany => "it gave more lines than there were cases".to_owned(),
        Mistake::Crashed(status, _) => format!("it crashed ({status})"),
        Mistake::TooSlow => format!(
            "it took too long: it gave no answer in {} s, and was ended",
            TIME_LIMIT.as_secs()
        ),
    };
    match (only_after_others, mistake) {
        (_, Mistake::TooFew) => format!("{what}. It must go on reading cases until its input ends"),
        (false, _) => what,
        (true, _) => format!(
            "{what}. Alone it gets this case right, so look for what it keeps from earlier ones"
        ),
    }
}

fn describe(failure: &FailedCase, tried: usize, seed: u64, out: &mut Output) -> io::Result<()> {
    let (case, bad) = (&failure.case, AnsiColor::Red.on_default().bold());
    writeln!(
        out,
        "{bad}Failed{bad:#} after {} (seed {seed}): {}.",
        counted(tried, "case"),
        cause(failure)
    )?;
    if let Mistake::Crashed(_, stderr) = &failure.mistake {
        for line in stderr {
            writeln!(out, "  | {line}")?;
        }
    }
    if tried == 1 && matches!(failure.mistake, Mistake::Crashed(..)) {
        return writeln!(out, "\nIt answered no case at all. Check that it runs by itself.");
    }
    let (level, route) = (case.level(), safest_route(&case.grid));
    writeln!(
        out,
        "\nThe smallest case found, whose answer is {}:\n{}",
        case.expected(),
        write_level(&level, Form::Leetcode)
    )?;
    let cost = route.cost(&case.grid);
    writeln!(
        out,
        "Safest route, {}, so it needs {} health: {}\n",
        wording::cost(cost),
        cost.burn + 1,
        route.spell(&case.grid)
    )?;
    writeln!(out, "{}", drawing::classic::draw(&case.grid, &route, None))?;
    let code = write_level(&level, Form::Code);
    write!(out, "Play it:   safewalk play {code}Watch it:  safewalk watch {code}")
}

#[derive(Serialize)]
struct Record {
    passed: bool,
    cases: usize,
    smallest: Option<Smallest>,
    cause: Option<String>,
    seed: u64,
}

#[derive(Serialize)]
struct Smallest {
    grid: Vec<Vec<u8>>,
    health: u32,
    expected: bool,
}

impl Record {
    fn new(seed: u64, cases: usize, failure: Option<&FailedCase>) -> Self {
        let smallest = failure.map(|FailedCase { case, .. }| Smallest {
            grid: case.grid.to_rows(),
            health: case.health.get(),
            expected: case.expected(),
        });
        Self { passed: failure.is_none(), cases, smallest, cause: failure.map(cause), seed }
    }
}
