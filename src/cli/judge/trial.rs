//! Finding the first case that a program fails, and then the simplest.
//!
//! A program may hold its answers back until it ends, and lose them if it crashes or is stopped.
//! So where its answers stop is only a clue, and a case is blamed once it has failed alone.

use std::io;
use std::time::{Duration, Instant};

use super::cases::Case;
use super::program::{Fault, Program};
use super::shrink::simpler;

/// How long one case may take, besides starting up.
pub const TIME_LIMIT: Duration = Duration::from_secs(4);

/// How long the first start may take. `cargo run` and `go run` compile the solution then.
const FIRST_START_UP: Duration = Duration::from_secs(6);

/// How long a batch may be silent, besides starting up, before it is split. That blames no case.
const BATCH_PATIENCE: Duration = Duration::from_secs(1);

/// Batches start small, so that an early fault is pinned down quickly, and grow to this many bays.
const LARGEST_BATCH: usize = 40_000;

/// No new round of shrinking is begun after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(Debug, Clone)]
pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    /// The case is answered rightly by itself, and fails only after others.
    pub needs_company: bool,
}

pub struct Trial {
    program: Program,
    /// The quickest that a run has been, which is about what the program takes to start.
    start_up: Duration,
}

impl Trial {
    pub fn new(program: Program) -> Self {
        Self { program, start_up: FIRST_START_UP }
    }

    /// The first of `cases` that fails. `passed` is told of each batch that does not.
    pub fn first_failure(
        &mut self,
        mut cases: &[Case],
        mut passed: impl FnMut(usize),
    ) -> io::Result<Option<Failure>> {
        let mut room = 1;
        while !cases.is_empty() {
            let mut bays = 0;
            let fits = |case: &&Case| {
                bays += case.grid.size().bays();
                bays <= room
            };
            let (batch, rest) = cases.split_at(cases.iter().take_while(fits).count().max(1));
            if let Some(failure) = self.search(batch)? {
                return Ok(Some(failure));
            }
            passed(batch.len());
            cases = rest;
            room = (room * 8).min(LARGEST_BATCH);
        }
        Ok(None)
    }

    /// A failure on a case that no one step makes simpler.
    pub fn shrink(&mut self, mut failure: Failure) -> io::Result<Failure> {
        let since = Instant::now();
        while !failure.needs_company && since.elapsed() < SHRINKING_TIME {
            match self.first_failure(&simpler(&failure.case), |_| ())? {
                Some(simpler) if !simpler.needs_company => failure = simpler,
                _ => break,
            }
        }
        Ok(failure)
    }

    fn run(&mut self, cases: &[Case]) -> io::Result<Option<(usize, Fault)>> {
        let patience = self.start_up
            + if cases.len() == 1 { TIME_LIMIT } else { BATCH_PATIENCE + self.start_up };
        self.run_with(cases, patience)
    }

    fn run_with(
        &mut self,
        cases: &[Case],
        patience: Duration,
    ) -> io::Result<Option<(usize, Fault)>> {
        let since = Instant::now();
        let stumble = self.program.run(cases, patience)?;
        self.start_up = self.start_up.min(since.elapsed());
        Ok(stumble)
    }

    fn search(&mut self, cases: &[Case]) -> io::Result<Option<Failure>> {
        let since = Instant::now();
        let Some((answered, fault)) = self.run(cases)? else { return Ok(None) };
        let blame = |index: usize, fault, needs_company| {
            Ok(Some(Failure { case: cases[index].clone(), fault, needs_company }))
        };
        if cases.len() == 1 {
            return blame(0, fault, false);
        }
        if let Some((_, fault)) = self.run(&cases[answered..=answered])? {
            return blame(answered, fault, false);
        }
        let rest = &cases[answered + 1..];
        for half in rest.chunks(rest.len().div_ceil(2).max(1)).filter(|_| may_hide_answers(&fault))
        {
            if let Some(failure) = self.search(half)? {
                return Ok(Some(failure));
            }
        }
        if fault != Fault::TooSlow {
            return blame(answered, fault, true);
        }
        // Cases that are each in time may be slow together, but not slower than they were apart.
        let stumble = self.run_with(cases, since.elapsed() + TIME_LIMIT)?;
        stumble.map_or(Ok(None), |(answered, fault)| blame(answered, fault, true))
    }
}

/// Whether the real fault may lie further on than the answers go.
fn may_hide_answers(fault: &Fault) -> bool {
    matches!(fault, Fault::TooSlow | Fault::Crashed(..))
}
