//! Finding the first case that a program fails, and then the simplest.
//!
//! A program may hold its answers back until it ends, and lose them if it crashes or is stopped.
//! So where its answers stop is only a clue, and a case is blamed once it has failed alone.

use std::io;
use std::time::{Duration, Instant};

use super::cases::Case;
use super::program::{Mistake, MistakeAt, Program};
use super::shrink::simpler;

/// How long one case may take, besides starting up.
pub const TIME_LIMIT: Duration = Duration::from_secs(4);

/// How long the first start may take. `cargo run` and `go run` compile the solution then.
const FIRST_STARTUP: Duration = Duration::from_secs(6);

/// How long a batch may be silent, besides starting up, before it is split to find the slow case.
const BATCH_TIMEOUT: Duration = Duration::from_secs(1);

/// Batches start small, to find an early mistake quickly, and grow to this many bays.
const LARGEST_BATCH: usize = 40_000;

/// No new round of shrinking is begun after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(Debug, Clone)]
pub struct FailedCase {
    pub case: Case,
    pub mistake: Mistake,
    /// The case is answered rightly by itself, and fails only after others.
    pub only_after_others: bool,
}

pub struct Search<'a> {
    program: &'a Program,
    /// The quickest that a run has been, which is about what the program takes to start.
    startup: Duration,
}

impl<'a> Search<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, startup: FIRST_STARTUP }
    }

    /// The first of `cases` that fails. `passed` is told how many are right so far.
    pub fn first_failure(
        &mut self,
        all: &[Case],
        mut passed: impl FnMut(usize),
    ) -> io::Result<Option<FailedCase>> {
        let (mut cases, mut room) = (all, 1);
        while !cases.is_empty() {
            let mut bays = 0;
            let fits = |case: &&Case| {
                bays += case.grid.size().bays();
                bays <= room
            };
            let (batch, rest) = cases.split_at(cases.iter().take_while(fits).count().max(1));
            let mut count = all.len() - cases.len();
            let mut right = || {
                count += 1;
                passed(count);
            };
            if let Some(failure) = self.test_batch(batch, &mut right)? {
                return Ok(Some(failure));
            }
            cases = rest;
            room = (room * 8).min(LARGEST_BATCH);
        }
        Ok(None)
    }

    /// Simplifies the failed case a step at a time, for as long as the program still fails it.
    pub fn shrink(&mut self, mut failure: FailedCase) -> io::Result<FailedCase> {
        let since = Instant::now();
        while !failure.only_after_others && since.elapsed() < SHRINKING_TIME {
            match self.first_failure(&simpler(&failure.case), |_| ())? {
                Some(simpler) if !simpler.only_after_others => failure = simpler,
                _ => break,
            }
        }
        Ok(failure)
    }

    fn run(&mut self, cases: &[Case], right: impl FnMut()) -> io::Result<Option<MistakeAt>> {
        let limit = if cases.len() == 1 { TIME_LIMIT } else { BATCH_TIMEOUT + self.startup };
        self.run_with(cases, self.startup + limit, right)
    }

    fn run_with(
        &mut self,
        cases: &[Case],
        timeout: Duration,
        right: impl FnMut(),
    ) -> io::Result<Option<MistakeAt>> {
        let since = Instant::now();
        let found = self.program.run(cases, timeout, right)?;
        self.startup = self.startup.min(since.elapsed());
        Ok(found)
    }

    fn test_batch(
        &mut self,
        cases: &[Case],
        right: &mut dyn FnMut(),
    ) -> io::Result<Option<FailedCase>> {
        let since = Instant::now();
        let Some((answered, mistake)) = self.run(cases, right)? else { return Ok(None) };
        let blame = |index: usize, mistake, only_after_others| {
            Ok(Some(FailedCase { case: cases[index].clone(), mistake, only_after_others }))
        };
        if cases.len() == 1 {
            return blame(0, mistake, false);
        }
        if let Some((_, mistake)) = self.run(&cases[answered..=answered], || ())? {
            return blame(answered, mistake, false);
        }
        let rest = &cases[answered + 1..];
        for half in
            rest.chunks(rest.len().div_ceil(2).max(1)).filter(|_| may_hide_answers(&mistake))
        {
            if let Some(failure) = self.test_batch(half, &mut || ())? {
                return Ok(Some(failure));
            }
        }
        if mistake != Mistake::TooSlow {
            return blame(answered, mistake, true);
        }
        // Cases that are each in time may be slow together, but not slower than they were apart.
        let found = self.run_with(cases, since.elapsed() + TIME_LIMIT, || ())?;
        found.map_or(Ok(None), |(answered, mistake)| blame(answered, mistake, true))
    }
}

/// Whether the real mistake may lie further on than the answers go.
fn may_hide_answers(mistake: &Mistake) -> bool {
    matches!(mistake, Mistake::TooSlow | Mistake::Crashed(..))
}
