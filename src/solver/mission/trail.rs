//! A winning route, read back from the waves of a flood. It is seldom the best one.

use pathfinding::prelude::bfs;

use super::bays::{Bay, Bays};
use super::board::Board;
use crate::puzzle::Route;

/// A stage's number in its trail.
#[derive(Clone, Copy)]
pub struct StageId(u32);

impl StageId {
    /// What the first stage comes from.
    pub const NONE: Self = Self(u32::MAX);
}

/// How the drone came to be able to reach `bays`.
#[derive(Clone, Copy)]
pub struct Stage<const N: usize> {
    pub from: StageId,
    pub bays: Bays<N>,
    pub kind: StageKind<N>,
}

#[derive(Clone, Copy)]
pub enum StageKind<const N: usize> {
    /// It was on one of these bays, and the rest are clean floor that is joined to them.
    Flood(Bays<N>),
    /// It entered all of these, which lie on one stretch of clean floor.
    Sweep(Bays<N>),
}

/// The stages of a flood, if they are wanted. The last one is that of the win.
#[derive(Default)]
pub struct Trail<const N: usize>(Option<Vec<Stage<N>>>);

impl<const N: usize> Trail<N> {
    pub fn recorded() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn add(&mut self, stage: Stage<N>) -> StageId {
        let Some(stages) = &mut self.0 else { return StageId::NONE };
        stages.push(stage);
        StageId(stages.len() as u32 - 1)
    }

    /// The moves to the exit. They may go on after an earlier win, as they fetch beacons in passing.
    pub fn route(&self, board: &Board<N>) -> Option<Route> {
        let stages = self.0.as_ref()?;
        let mut path = PathBack { board, bays: vec![board.exit] };
        let mut next = stages.last();
        while let Some(stage) = next {
            next = stages.get(stage.from.0 as usize);
            match stage.kind {
                StageKind::Sweep(mut left) => {
                    while !left.is_empty() {
                        left -= Bays::only(path.extend_to(left, stage.bays)?);
                    }
                }
                StageKind::Flood(seeds) => {
                    let seed = path.extend_to(seeds, stage.bays)?;
                    if let Some(Stage { kind: StageKind::Flood(_), bays, .. }) = next {
                        path.bays.push((board.around(Bays::only(seed)) & *bays).iter().next()?);
                    }
                }
            }
        }
        path.bays.reverse();
        Some(board.route_through(&path.bays))
    }
}

/// The bays of a route, from its end backwards.
struct PathBack<'a, const N: usize> {
    board: &'a Board<N>,
    bays: Vec<Bay>,
}

impl<const N: usize> PathBack<'_, N> {
    /// Goes on through `floor` to the nearest of `goals`, and gives that one.
    fn extend_to(&mut self, goals: Bays<N>, floor: Bays<N>) -> Option<Bay> {
        let beside = |&bay: &Bay| (self.board.around(Bays::only(bay)) & floor).iter();
        let path = bfs(self.bays.last()?, beside, |&bay| goals.has(bay))?;
        self.bays.extend(&path[1..]);
        path.last().copied()
    }
}
