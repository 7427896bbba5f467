//! The sets of scorched bays that routes of least burn cross.
//!
//! Such a route crosses exactly one scorched bay for each burn that is still ahead of it, so a set
//! has only one order. Every move that wastes no burn leads on to the exit, so listing them meets no
//! dead end.

use std::collections::{BTreeSet, HashSet};

use pathfinding::prelude::bfs;
use safewalk::{Direction, Grid, Position, Route, Survey};

use super::MOST;

pub fn find(grid: &Grid) -> Vec<Vec<Position>> {
    let mut search = Search {
        grid,
        survey: Survey::new(grid),
        island_at: vec![None; grid.size().bays()],
        shores: Vec::new(),
        found: Vec::new(),
    };
    let mut crossed = Vec::from_iter(grid.is_scorched(Position::START).then_some(Position::START));
    search.extend(Position::START, &mut crossed);
    search.found
}

/// The shortest route that burns on `crossed` alone.
pub fn route(grid: &Grid, crossed: &[Position]) -> Route {
    let crossed: HashSet<_> = crossed.iter().collect();
    // Searched backwards, so that of routes that tie it enters each bay from the first in reading order.
    let before = |&at: &Position| {
        let sides = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
        let beside = sides.into_iter().filter_map(move |side| grid.size().step(at, side));
        beside.filter(|at| !grid.is_scorched(*at) || crossed.contains(at))
    };
    let bays = bfs(&grid.exit(), before, |&at| at == Position::START).unwrap_or_default();
    let moves = bays
        .windows(2)
        .rev()
        .filter_map(|pair| grid.size().neighbours(pair[1]).find(|&(_, to)| to == pair[0]));
    moves.map(|(direction, _)| direction).collect()
}

struct Search<'a> {
    grid: &'a Grid,
    survey: Survey,
    /// An island is a patch of clean bays. Each is flooded once, when it is first met.
    island_at: Vec<Option<usize>>,
    /// For each island, the scorched bays by which it is left with no burn wasted.
    shores: Vec<Vec<Position>>,
    found: Vec<Vec<Position>>,
}

impl Search<'_> {
    fn extend(&mut self, from: Position, crossed: &mut Vec<Position>) {
        if self.ahead(from) == 0 {
            return self.found.push(crossed.clone());
        }
        for next in self.next_crossings(from) {
            if self.found.len() == MOST {
                return;
            }
            crossed.push(next);
            self.extend(next, crossed);
            crossed.pop();
        }
    }

    fn next_crossings(&mut self, from: Position) -> BTreeSet<Position> {
        let mut crossings = BTreeSet::new();
        for (_, next) in self.grid.size().neighbours(from) {
            if self.wastes_burn(from, next) {
                continue;
            }
            if self.grid.is_scorched(next) {
                crossings.insert(next);
            } else {
                crossings.extend(self.shore_of(next));
            }
        }
        crossings
    }

    fn shore_of(&mut self, bay: Position) -> &[Position] {
        let size = self.grid.size();
        if let Some(island) = self.island_at[size.index_of(bay)] {
            return &self.shores[island];
        }
        let island = self.shores.len();
        let (mut shore, mut pending) = (BTreeSet::new(), vec![bay]);
        while let Some(at) = pending.pop() {
            for (_, next) in size.neighbours(at) {
                if self.grid.is_scorched(next) {
                    shore.extend((!self.wastes_burn(at, next)).then_some(next));
                } else if self.island_at[size.index_of(next)].replace(island).is_none() {
                    pending.push(next);
                }
            }
        }
        // Each leads to at least one way.
        self.shores.push(shore.into_iter().take(MOST).collect());
        &self.shores[island]
    }

    fn wastes_burn(&self, from: Position, to: Position) -> bool {
        self.grid.burn_at(to) + self.ahead(to) > self.ahead(from)
    }

    fn ahead(&self, at: Position) -> u32 {
        self.survey.cost_from(at).unwrap_or_default().burn
    }
}
