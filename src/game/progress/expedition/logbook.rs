//! What is saved of expeditions. Its shape is a stored format.

use std::cmp::Reverse;
use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Run;
use crate::game::as_text;

const MOST_RANKED: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(with = "as_text")]
    pub seed: u64,
    pub score: usize,
    pub cleared: usize,
    pub spares: usize,
    pub date: Date,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook {
    /// One a seed, the latest last: those left unfinished, and the last to have ended.
    runs: Vec<Run>,
    /// One a seed, the best first.
    best: Vec<Record>,
}

impl Logbook {
    /// The latest with `seed`, or with any seed if none is given.
    pub fn unfinished(&self, seed: Option<u64>) -> Option<&Run> {
        let is_wanted = |run: &&Run| seed.is_none_or(|seed| run.seed == seed) && !run.is_over();
        self.runs.iter().rfind(is_wanted)
    }

    /// The one with `seed`, over or not.
    pub fn run(&self, seed: u64) -> Option<&Run> {
        self.runs.iter().find(|run| run.seed == seed)
    }

    /// Whether `run` is a stale copy from a second game.
    fn is_stale(&self, run: &Run) -> bool {
        let may_replace = |kept: &Run| run.goes_on_from(kept) || kept.is_over() && run.is_fresh();
        self.runs.iter().any(|kept| kept.seed == run.seed && !may_replace(kept))
    }

    pub fn best(&self) -> &[Record] {
        &self.best
    }

    /// Notes how `run` stands on `date`, unless it is a stale copy, which must neither take a burn
    /// back nor end the run.
    pub fn note(&mut self, run: &Run, date: Date) {
        if self.is_stale(run) {
            return;
        }
        self.runs.retain(|kept| kept.seed != run.seed && !(kept.is_over() && run.is_over()));
        self.runs.push(run.clone());
        if run.is_over() {
            self.rank(Record {
                seed: run.seed,
                score: run.score(),
                cleared: run.cleared(),
                spares: run.spares(),
                date,
            });
        }
    }

    fn rank(&mut self, record: Record) {
        self.best.push(record);
        self.best.sort_by_key(|record| Reverse((record.score, record.cleared, record.spares)));
        let mut seeds = HashSet::new();
        self.best.retain(|record| seeds.insert(record.seed));
        self.best.truncate(MOST_RANKED);
    }
}
