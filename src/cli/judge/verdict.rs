//! What `judge` found, for people and as JSON.

use std::io::{self, Write};

use anstyle::AnsiColor;
use safewalk::{Form, safest_route, write_level};
use serde::Serialize;

use super::cases::Case;
use super::crash;
use super::program::Mistake;
use super::search::{FailedCase, TIME_LIMIT};
use crate::cli::{Output, drawing};
use crate::game::wording::{self, counted};

/// How many of the last lines that a solution printed are shown.
const MAX_PRINTED_LINES: usize = 20;

/// A program prints its answers, and a source returns them.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Program,
    Source,
}

pub struct Verdict {
    pub subject: Subject,
    /// How many cases were reached.
    pub tried: usize,
    /// The simplest that was found.
    pub failure: Option<FailedCase>,
    /// By a source, on the failed case.
    pub printed: Vec<String>,
}

#[derive(Serialize)]
pub struct Record {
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

impl Verdict {
    pub fn record(&self, seed: u64) -> Record {
        let failure = self.failure.as_ref();
        let smallest = failure.map(|FailedCase { case, .. }| Smallest {
            grid: case.grid.to_rows(),
            health: case.health.get(),
            expected: case.expected(),
        });
        let cause = failure.map(|failure| cause(failure, self.subject));
        Record { passed: failure.is_none(), cases: self.tried, smallest, cause, seed }
    }

    pub fn describe(&self, seed: u64, out: &mut Output) -> io::Result<()> {
        let Self { subject, tried, .. } = *self;
        let Some(failure) = &self.failure else {
            let good = AnsiColor::Cyan.on_default().bold();
            return writeln!(
                out,
                "{good}Passed{good:#}: all {tried} cases are right (seed {seed})."
            );
        };
        let (bad, cause) = (AnsiColor::Red.on_default().bold(), cause(failure, subject));
        writeln!(
            out,
            "{bad}Failed{bad:#} after {} (seed {seed}): {cause}.",
            counted(tried, "case")
        )?;
        if let Mistake::Crashed(_, stderr) = &failure.mistake {
            quote(&crash::excerpt(stderr), out)?;
            if tried == 1 && subject == Subject::Program {
                return writeln!(
                    out,
                    "\nIt answered no case at all. Check that it runs by itself."
                );
            }
        }
        if let Some(last) = self.printed.rchunks(MAX_PRINTED_LINES).next() {
            let which = if last.len() < self.printed.len() { ", at the end" } else { "" };
            writeln!(out, "\nOn the case below it printed{which}:")?;
            quote(last, out)?;
        }
        show(&failure.case, out)
    }
}

fn quote(lines: &[String], out: &mut Output) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "  | {line}"))
}

fn cause(FailedCase { case, mistake, only_after_others }: &FailedCase, subject: Subject) -> String {
    let is_source = subject == Subject::Source;
    let what = match mistake {
        Mistake::Wrong => {
            format!("it answered {}, and the answer is {}", !case.expected(), case.expected())
        }
        Mistake::NotAnAnswer(value) if is_source => {
            format!("it returned `{value}`, not true or false")
        }
        Mistake::NotAnAnswer(line) => {
            format!("it printed `{line}`, not true or false; other output belongs on stderr")
        }
        Mistake::TooFew if is_source => "it exited instead of returning an answer".to_owned(),
        Mistake::TooFew => "it gave too few lines: it ended with no answer to this case".to_owned(),
        Mistake::TooMany => "it gave more lines than there were cases".to_owned(),
        Mistake::Crashed(status, _) => format!("it crashed ({status})"),
        Mistake::TooSlow => format!(
            "it took too long: it gave no answer in {} s, and was ended",
            TIME_LIMIT.as_secs()
        ),
    };
    match (only_after_others, mistake) {
        (_, Mistake::TooFew) if !is_source => {
            format!("{what}. It must go on reading cases until its input ends")
        }
        (false, _) => what,
        (true, _) => format!(
            "{what}. Alone it gets this case right, so look for what it keeps from earlier ones"
        ),
    }
}

fn show(case: &Case, out: &mut Output) -> io::Result<()> {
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
