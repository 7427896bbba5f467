//! What is saved of expeditions, in a file of its own. Its shape is a stored format.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Phase, Run};
use crate::game::as_text;

/// Of the best runs, and of those left unfinished for another seed.
const MOST_KEPT: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(with = "as_text")]
    pub seed: u64,
    pub cleared: usize,
    pub spares: usize,
    pub date: Date,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook {
    /// The latest last.
    unfinished: Vec<Run>,
    /// The best first.
    best: Vec<Record>,
}

impl Logbook {
    /// The latest with `seed`, or with any seed if none is given.
    pub fn unfinished(&self, seed: Option<u64>) -> Option<&Run> {
        self.unfinished.iter().rfind(|run| seed.is_none_or(|seed| run.seed == seed))
    }

    pub fn best(&self) -> &[Record] {
        &self.best
    }

    /// Notes how `run` stands on `date`. A second game with an older copy cannot take a burn back.
    pub fn note(&mut self, run: &Run, date: Date) {
        let is_over = run.phase() == Phase::Over;
        if !is_over
            && self.unfinished(Some(run.seed)).is_some_and(|kept| kept.progress() > run.progress())
        {
            return;
        }
        self.unfinished.retain(|kept| kept.seed != run.seed);
        if is_over {
            self.best.push(Record {
                seed: run.seed,
                cleared: run.cleared(),
                spares: run.spares(),
                date,
            });
            self.best.sort_by_key(|record| Reverse((record.cleared, record.spares)));
            self.best.truncate(MOST_KEPT);
        } else {
            self.unfinished.push(run.clone());
            self.unfinished.drain(..self.unfinished.len().saturating_sub(MOST_KEPT));
        }
    }
}
