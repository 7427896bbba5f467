//! The search: edit a layout until it needs the ideas, and then anneal its flaws away.

use super::edit::{Kit, can_need, edited, layout_of};
use super::flaws::{Candidate, Limit, judge};
use super::requirements::Requirements;
use crate::generator::Difficulty;
use crate::generator::dice::Dice;
use crate::puzzle::{Idea, Map, Puzzle};

/// The mean of how much worse an edit may be and still be kept, at the start and at the end.
const FIRST_TEMPERATURE: f64 = 95.0;
const LAST_TEMPERATURE: f64 = 9.0;
/// The share of the cooling whose riddles are passed over, as too like the layout it began from.
const TOO_EARLY: f64 = 0.3;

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
    /// A mission to begin from, in place of a random one. Only its kinds of tile are used.
    pub start: Option<Map>,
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
        Self { difficulty, ideas: ideas.to_vec(), seed, edits: 20_000, start: None }
    }

    /// The best riddle that the edits come across, or else `start` if that is one.
    pub fn run(&self) -> Option<Riddle> {
        let (wanted, mut dice) = (Requirements::of(self.difficulty), Dice::new(self.seed));
        let (mut now, mut best): (Option<Candidate>, Option<Candidate>) = (None, None);
        // The cooling starts again until the layout has its ideas.
        let mut cooling_from = 0;
        let mut kit = Kit::for_ideas(&self.ideas, &mut dice);
        if let Some(layout) = self.start.as_ref().and_then(layout_of) {
            kit = Kit::of(|wanted| layout.count(|tile| tile == wanted) > 0);
            now = judge(layout, &wanted, &self.ideas, Limit::NONE);
        }
        let unedited = now.clone().filter(|now| now.is_riddle);
        for edit in 0..self.edits {
            let Some(last) = &now else {
                let layout = kit.first_layout(wanted.first_size, &mut dice);
                now = judge(layout, &wanted, &self.ideas, Limit::NONE);
                continue;
            };
            let Some(layout) = edited(&last.layout, &kit, &mut dice) else { continue };
            let is_lost = |&idea: &Idea| can_need(&last.layout, idea) && !can_need(&layout, idea);
            if self.ideas.iter().any(is_lost) {
                continue;
            }
            if last.ideas.is_empty() {
                cooling_from = edit;
            }
            let done = f64::from(edit - cooling_from) / f64::from(self.edits - cooling_from);
            let temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(done);
            let slack = -temperature * ((dice.below(1 << 16) + 1) as f64 / 65536.0).ln();
            if let Some(next) = judge(layout, &wanted, &self.ideas, Limit::near(last, slack as u32))
            {
                let is_best = best.as_ref().is_none_or(|best| next.penalty < best.penalty);
                if next.is_riddle && is_best && done > TOO_EARLY {
                    best = Some(next.clone());
                }
                now = Some(next);
            }
        }
        let Candidate { layout, health, ideas, penalty, .. } = best.or(unedited)?;
        Some(Riddle { puzzle: Puzzle::new(layout.map(), Some(health)), ideas, penalty })
    }
}
