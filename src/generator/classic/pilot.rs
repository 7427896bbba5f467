//! The short-sighted pilot whose mistakes measure a level's *sight*.

use std::cmp::Reverse;
use std::mem;

use crate::solver::{Lattice, Survey};

/// Of the bays it can reach for at most `sight` more burn, this pilot flies to the one nearest the
/// exit (ties go to less burn, then to reading order), and repeats until it is on the exit.
pub struct Pilot<'a> {
    survey: &'a Survey,
    /// The number of the last look that reached each cell, so that looks need no clearing.
    seen_by: Vec<u32>,
    looks: u32,
}

impl<'a> Pilot<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let edges_always_seen = |&cell| if cell == Lattice::CLOSED { u32::MAX } else { 0 };
        Self {
            survey,
            seen_by: survey.lattice.cells.iter().map(edges_always_seen).collect(),
            looks: 0,
        }
    }

    /// Whether its whole burn is the least burn.
    pub fn finds_least_burn(&mut self, sight: u32) -> bool {
        let ahead = |at| self.survey.ahead_of(at).burn;
        let mut at = 0;
        while ahead(at) > sight {
            let (next, burn) = self.look(at, sight);
            // A burn wasted is never won back.
            if burn + ahead(next) > ahead(at) {
                return false;
            }
            at = next;
        }
        true
    }

    /// The bay it picks from `from`, and the burn of getting there.
    fn look(&mut self, from: usize, sight: u32) -> (usize, u32) {
        let lattice = &self.survey.lattice;
        self.looks += 1;
        self.seen_by[from] = self.looks;
        let stride = lattice.stride() as u32;
        let mut best = (Reverse(0), u32::MAX, from);
        let (mut reached, mut shore) = (vec![from], Vec::new());
        for burn in 0..=sight {
            while let Some(at) = reached.pop() {
                let progress = at as u32 / stride + at as u32 % stride;
                best = best.min((Reverse(progress), burn, at));
                for next in lattice.beside(at) {
                    if let Some(seen_by) =
                        self.seen_by.get_mut(next).filter(|look| **look < self.looks)
                    {
                        *seen_by = self.looks;
                        let is_clean = lattice.cells[next] == Lattice::CLEAN;
                        if is_clean { reached.push(next) } else { shore.push(next) }
                    }
                }
            }
            mem::swap(&mut reached, &mut shore);
        }
        (best.2, best.1)
    }
}
