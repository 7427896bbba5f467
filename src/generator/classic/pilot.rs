//! The simple ways of flying a classic level, whose mistakes measure its grade.

use std::cmp::Reverse;
use std::{iter, mem};

use pathfinding::prelude::dijkstra_partial;

use crate::puzzle::{Direction, Grid, Route};
use crate::solver::{Lattice, Survey};

/// One of the simple ways of flying that [`grade`](super::grade) measures a level by.
///
/// ```
/// let grid = &safewalk::read_levels(b".#...\n.#.#.\n...#.")?[0].grid;
/// assert_eq!(safewalk::Pilot::RightAndDown.route(grid).spell(grid), "Rrrrdd");
/// # Ok::<(), safewalk::ReadError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pilot {
    /// It takes the best route that never goes left or up.
    RightAndDown,
    /// It looks this many burns ahead, at least one, and flies to the bay in sight that is nearest
    /// the exit, again and again.
    ShortSighted(u32),
}

impl Pilot {
    /// The route that it flies.
    pub fn route(self, grid: &Grid) -> Route {
        let survey = Survey::new(grid);
        let (lattice, mut cells) = (&survey.lattice, vec![0]);
        match self {
            Self::RightAndDown => {
                let burns = right_and_down(lattice);
                while let Some(&at) = cells.last().filter(|&&at| at != lattice.exit()) {
                    let [right, down, ..] = lattice.beside(at);
                    cells.push(if burns[right] <= burns[down] { right } else { down });
                }
            }
            Self::ShortSighted(sight) => {
                let mut pilot = ShortSighted::new(&survey);
                let sight = sight.min(survey.costs[0].burn).max(1);
                while let Some(&at) = cells.last().filter(|&&at| at != lattice.exit()) {
                    cells.extend(safest_path(lattice, at, pilot.look(at, sight).0));
                }
            }
        }
        let direction = |pair: &[usize]| {
            iter::zip(Direction::ALL, lattice.beside(pair[0])).find(|&(_, next)| next == pair[1])
        };
        cells.windows(2).filter_map(direction).map(|(direction, _)| direction).collect()
    }
}

/// For each cell, the least burn from it to the exit going only right and down, its own included.
pub(super) fn right_and_down(lattice: &Lattice) -> Vec<u32> {
    let mut burns = vec![u32::MAX; lattice.cells.len() + lattice.stride()];
    burns[lattice.exit()] = lattice.cells[lattice.exit()].into();
    for at in (0..lattice.exit()).rev().filter(|&at| lattice.cells[at] != Lattice::CLOSED) {
        burns[at] = burns[at + 1].min(burns[at + lattice.stride()]) + u32::from(lattice.cells[at]);
    }
    burns
}

/// The cells after `from` on the way to `to` with the least burn, then the fewest moves. Of ways
/// that tie, it comes into each cell from the first in reading order.
fn safest_path(lattice: &Lattice, from: usize, to: usize) -> Vec<usize> {
    let is_bay = |&at: &usize| lattice.cells.get(at).is_some_and(|&cell| cell != Lattice::CLOSED);
    // One burn outweighs any number of moves.
    let with_cost = |at: usize| (at, u64::from(lattice.cells[at]) << 32 | 1);
    let onward = |&at: &usize| lattice.beside(at).into_iter().filter(is_bay).map(with_cost);
    let (mut reached, _) = dijkstra_partial(&from, onward, |&at| at == to);
    reached.insert(from, (from, 0));
    let before = |&at: &usize| {
        let costs = lattice.beside(at).into_iter().filter_map(|at| Some((reached.get(&at)?.1, at)));
        costs.min().map(|(_, at)| at)
    };
    let mut path = Vec::from_iter(iter::successors(Some(to), before).take_while(|&at| at != from));
    path.reverse();
    path
}

/// Of the bays it can reach for at most `sight` more burn, this pilot flies to the one nearest the
/// exit (ties go to less burn, then to reading order), and repeats until it is on the exit.
pub struct ShortSighted<'a> {
    survey: &'a Survey,
    /// The number of the last look that reached each cell, so that looks need no clearing.
    seen_by: Vec<u32>,
    looks: u32,
}

impl<'a> ShortSighted<'a> {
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
