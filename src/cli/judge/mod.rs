//! `safewalk judge`: tests a solution to LeetCode 3286.

mod cases;
mod crash;
#[cfg(unix)]
pub mod keeper;
mod program;
mod search;
mod shrink;
mod source;
mod verdict;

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

use std::io;
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::JudgeArgs;
use super::{Failure, Outcome, Output, Status};
use crate::game::SHORT_SEEDS;
use crate::game::files::{reason, shown};
use cases::Case;
use program::{ANSWER_MARK, Interrupt, Mistake, Program};
use search::{FailedCase, Search, TIME_LIMIT};
use source::Source;
use verdict::{Subject, Verdict};

/// The clock beside the bar runs even while a compiler or a slow case is silent.
const TICK: Duration = Duration::from_millis(250);

pub fn run(mut args: JudgeArgs, out: &mut Output) -> Outcome {
    let source = Source::at(args.program[0].as_ref());
    if source.is_some() {
        args.read_later_options();
    }
    let seed = args.options.seed.unwrap_or_else(|| rand::random_range(SHORT_SEEDS));
    let cases = cases::all(seed);
    let interrupt = Interrupt::catch()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} cases, {elapsed} {msg}");
    let progress = ProgressBar::new(cases.len() as u64)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()));
    progress.enable_steady_tick(TICK);

    let verdict = match source {
        Some(source) => judge_source(&source, &cases, &interrupt, &progress),
        None => {
            let program = Program::new(args.program, &interrupt);
            judge(&program, &cases, &progress).map_err(|error| cannot_start(program.path(), &error))
        }
    };
    progress.finish_and_clear();
    if let Some(signal) = interrupt.signal() {
        return Ok(Status::Signal(signal));
    }
    let verdict = verdict?;
    match args.options.json {
        true => out.json_line(&verdict.record(seed))?,
        false => verdict.describe(seed, out)?,
    }
    Ok(Status::of(verdict.failure.is_none()))
}

fn judge(program: &Program, cases: &[Case], progress: &ProgressBar) -> io::Result<Verdict> {
    let mut search = Search::new(program);
    let mut verdict = Verdict {
        subject: Subject::Program,
        tried: cases.len(),
        failure: None,
        printed: Vec::new(),
    };
    if let Some(failure) =
        search.first_failure(cases, |count| progress.set_position(count as u64))?
    {
        verdict.tried = 1 + cases.iter().take_while(|case| **case != failure.case).count();
        progress.set_message("(one failed; shrinking it)");
        verdict.failure = Some(search.shrink(failure)?);
    }
    Ok(verdict)
}

fn judge_source(
    source: &Source,
    cases: &[Case],
    interrupt: &Interrupt,
    progress: &ProgressBar,
) -> Result<Verdict, Failure> {
    progress.set_message("(building)");
    let built = source.build(interrupt)?;
    progress.set_message("");
    let mut verdict =
        Verdict { subject: Subject::Source, ..judge(&built.program, cases, progress)? };
    match &mut verdict.failure {
        Some(FailedCase { mistake: Mistake::Crashed(_, stderr), .. }) => {
            *stderr = source.own_words(stderr);
        }
        None | Some(FailedCase { mistake: Mistake::TooSlow, .. }) => {}
        Some(FailedCase { only_after_others: true, .. }) => {}
        Some(FailedCase { case, .. }) => {
            verdict.printed = source.own_words(&printed(&built.program, case)?);
        }
    }
    Ok(verdict)
}

/// What the solution itself prints on one case, which is how its author debugs it.
fn printed(driver: &Program, case: &Case) -> io::Result<Vec<String>> {
    let ended = driver.finish(std::slice::from_ref(case), TIME_LIMIT)?;
    let lines = ended.into_iter().flat_map(|ended| [ended.stdout, ended.stderr].concat());
    Ok(lines.filter(|line| !line.starts_with(ANSWER_MARK)).collect())
}

/// The system's own words mislead: it says "no such file" of a file that is there.
fn cannot_start(program: &Path, error: &io::Error) -> Failure {
    let name = shown(program);
    let is_bare = !name.contains(std::path::is_separator);
    let cause = match error.kind() {
        _ if program.is_file() && !source::is_executable(program) => format!(
            "it is neither a program nor a solution in {}. \
             Give the command that runs it, as in `safewalk judge -- INTERPRETER {name}`",
            source::extensions()
        ),
        _ if program.is_file() && is_bare => {
            format!("a name alone is looked for in PATH, not in this folder. Give `./{name}`")
        }
        io::ErrorKind::NotFound if program.is_file() => {
            "the interpreter on its `#!` line is missing, or that line ends in CRLF".to_owned()
        }
        _ if program.is_file() => format!(
            "it is not a program ({}). Build it first, or give `INTERPRETER {name}`",
            reason(error)
        ),
        _ if program.is_dir() => "it is a folder".to_owned(),
        _ if name.contains(' ') => {
            format!("{}; give each word separately, as no shell reads them", reason(error))
        }
        io::ErrorKind::NotFound if source::has_extension(program) => {
            "there is no such file".to_owned()
        }
        io::ErrorKind::NotFound if is_bare => "there is no such command in PATH".to_owned(),
        _ => reason(error).to_string(),
    };
    Failure::Usage(format!("cannot start `{name}`: {cause}"))
}
