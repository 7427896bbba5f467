//! What `check` would say of each file, as the solver's answers come in.

use std::collections::BTreeMap;

use safewalk::{CannotTell, Puzzle};

use super::{Outline, Row};
use crate::game::levels::Fingerprint;
use crate::game::workshop::facts::Facts;

const BATCHES: usize = 64;

/// Answers go by a level's text, so a level that only moves is not solved again.
#[derive(Default)]
pub struct Reports(BTreeMap<Fingerprint, Result<Facts, CannotTell>>);

#[derive(Default)]
pub struct Report<'a> {
    /// Of the file's first level.
    pub facts: Option<&'a Facts>,
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
    pub is_pending: bool,
}

impl Reports {
    /// The levels to solve next: the first with no answer, from the row at `from` on and round. That
    /// row goes alone. The others go in batches, since each answer costs a pass over the pack.
    pub fn next_to_solve<'a>(
        &self,
        outline: &'a Outline,
        from: usize,
    ) -> Vec<&'a (Fingerprint, Puzzle)> {
        let (before, after) = outline.rows.split_at(from);
        let count =
            if self.of(&after[0]).is_pending { 1 } else { outline.rows.len().div_ceil(BATCHES) };
        let levels = after.iter().chain(before).flat_map(|row| &*row.levels);
        levels.filter(|(key, _)| !self.0.contains_key(key)).take(count).collect()
    }

    pub fn add(&mut self, key: Fingerprint, answer: Result<Facts, CannotTell>) {
        self.0.insert(key, answer);
    }

    pub fn of(&self, row: &Row) -> Report<'_> {
        let mut report = Report { faults: row.faults.clone(), ..Report::default() };
        for (number, (key, level)) in (1..).zip(&*row.levels) {
            let placed = |line: String| match row.levels.len() {
                1 => line,
                _ => format!("level {number} ({}): {line}", level.map.size()),
            };
            match self.0.get(key) {
                None => report.is_pending = true,
                Some(Err(cause)) => report.faults.push(placed(cause.to_string())),
                Some(Ok(facts)) => {
                    report.facts = report.facts.or((number == 1).then_some(facts));
                    report.faults.extend(facts.faults().into_iter().map(placed));
                    report.warnings.extend(facts.warnings().into_iter().map(placed));
                }
            }
        }
        report.warnings.extend(row.warnings.iter().chain(&row.duplicates).cloned());
        report
    }
}
