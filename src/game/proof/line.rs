//! The line of fire that one tap follows.
//!
//! The drone cannot move diagonally, so bays that touch at a corner stop it, and a chain of them is
//! a barrier once it joins the top or right edge to the bottom or left one. A tap takes the short
//! way to each. It knows nothing of the barriers still to come, so it can leave them no room.

use std::collections::BTreeSet;
use std::sync::Arc;

use pathfinding::prelude::bfs_reach;
use safewalk::{Grid, Position};

use super::Barrier;
use super::chains::{Chains, is_diagonal};

/// The price of each bay of a line. It keeps to what the player has begun, and to the tapped side
/// of a thick wall unless a way through the fire is less than half as long.
const BEGUN: u64 = 1;
const ON_THE_SIDE: u64 = 10;
const OFF_THE_SIDE: u64 = 21;
/// Added for a diagonal step, so that a straight wall gives a straight line.
const SLANT: u64 = 1;

pub fn through(
    grid: &Grid,
    tapped: Position,
    begun: &BTreeSet<Position>,
    others: &[Arc<Barrier>],
) -> BTreeSet<Position> {
    let (size, exit) = (grid.size(), grid.exit());
    let taken: BTreeSet<_> = others.iter().flat_map(|other| other.bays()).collect();
    let side = side_of(grid, tapped, others);
    // A scorched start or exit is a barrier alone, and would be wasted in a longer one.
    let is_end = |at| at == Position::START || at == exit;
    let price = |at| match at {
        _ if !grid.is_scorched(at) || taken.contains(&at) || is_end(at) => None,
        _ if begun.contains(&at) => Some(BEGUN),
        _ if size.neighbours(at).any(|(_, next)| side.contains(&next)) => Some(ON_THE_SIDE),
        _ => Some(OFF_THE_SIDE),
    };
    let step = |from, to| Some(price(to)? + if is_diagonal(from, to) { SLANT } else { 0 });
    let chains = Chains::from(tapped, size, step);
    let upper = chains.nearest(|at| at.row == 0 || at.col == exit.col);
    let lower = chains.nearest(|at| at.col == 0 || at.row == exit.row);
    // Where it reaches no edge, it goes as far from its other end as it can.
    let far_from = |end| Chains::from(end, size, step).farthest();
    let first = upper.or(lower).unwrap_or_else(|| chains.farthest());
    let second = upper.and(lower).unwrap_or_else(|| far_from(first));
    chains.back_from(first).chain(chains.back_from(second)).collect()
}

/// What `tapped` faces: the clean floor that spreads from it, and any barrier that it lies against.
fn side_of(grid: &Grid, tapped: Position, others: &[Arc<Barrier>]) -> BTreeSet<Position> {
    let beside = |at| grid.size().neighbours(at).map(|(_, next)| next);
    let clean_beside = |&at: &Position| beside(at).filter(|&next| !grid.is_scorched(next));
    let mut side = BTreeSet::from_iter(bfs_reach(tapped, clean_beside).skip(1));
    let against = others.iter().filter(|other| beside(tapped).any(|at| other.has(at)));
    side.extend(against.flat_map(|other| other.bays()));
    side
}
