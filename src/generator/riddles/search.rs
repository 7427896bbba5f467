//! The search: edit a layout until it needs the ideas, and then anneal its flaws away.

use super::edit::{edited, first_layout, kit};
use super::flaws::{Candidate, judge};
use super::requirements::Requirements;
use crate::generator::Difficulty;
use crate::generator::dice::Dice;
use crate::puzzle::{Idea, Puzzle};

/// The mean of how much worse an edit may be and still be kept, at the start and at the end.
const FIRST_TEMPERATURE: f64 = 30.0;
const LAST_TEMPERATURE: f64 = 3.0;

/// A search for a new riddle. Unlike an ID's, its result may differ between releases.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RiddleSearch {
    /// The riddle meets this difficulty's requirements.
    pub difficulty: Difficulty,
    /// It needs all of these, and perhaps others.
    pub ideas: Vec<Idea>,
    /// Which search it is.
    pub seed: u64,
    /// How many edits are tried. More find better riddles.
    pub edits: u32,
}

/// What a [`RiddleSearch`] finds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Riddle {
    /// With exactly the health needed.
    pub puzzle: Puzzle,
    /// All that it needs.
    pub ideas: Vec<Idea>,
    /// Its flaws, for comparing riddles of one difficulty: less is better.
    pub penalty: u32,
}

impl RiddleSearch {
    /// A search of a second or two. It may find nothing, and then another seed may.
    pub fn new(difficulty: Difficulty, ideas: &[Idea], seed: u64) -> Self {
        Self { difficulty, ideas: ideas.to_vec(), seed, edits: 40_000 }
    }

    /// The best riddle that the edits come across, if any.
    pub fn run(&self) -> Option<Riddle> {
        let (wanted, mut dice) = (Requirements::of(self.difficulty), Dice::new(self.seed));
        let (mut now, mut best): (Option<Candidate>, Option<Candidate>) = (None, None);
        let mut cooling_from = 0;
        for edit in 0..self.edits {
            let Some(last) = &now else {
                let layout = first_layout(wanted.first_size, &self.ideas, &mut dice);
                now = judge(layout, &wanted, &self.ideas, u32::MAX);
                continue;
            };
            let Some(layout) = edited(&last.layout, &mut dice) else { continue };
            let mut kit = self.ideas.iter().flat_map(|&idea| kit(idea));
            if kit.any(|&needed| layout.count(|tile| tile == needed) == 0) {
                continue;
            }
            if last.ideas.is_empty() {
                cooling_from = edit;
            }
            let done = f64::from(edit - cooling_from) / f64::from(self.edits - cooling_from);
            let temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(done);
            let slack = -temperature * ((dice.below(1 << 16) + 1) as f64 / 65536.0).ln();
            if let Some(next) = judge(layout, &wanted, &self.ideas, last.penalty + slack as u32) {
                if next.is_riddle && best.as_ref().is_none_or(|best| next.penalty < best.penalty) {
                    best = Some(next.clone());
                }
                now = Some(next);
            }
        }
        let Candidate { layout, health, ideas, penalty, .. } = best?;
        Some(Riddle { puzzle: Puzzle::new(layout.map(), Some(health)), ideas, penalty })
    }
}
