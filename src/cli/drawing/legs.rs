//! A mission's route, cut into stretches that can each be drawn on one board.

use std::mem;

use safewalk::{Direction, Route, State, Step, Tile};

/// A leg, or where a leg crosses itself, a part of one that does not.
pub struct Stretch {
    /// The leg's number, from 1.
    pub leg: usize,
    pub from: State,
    pub moves: Vec<(Direction, Step)>,
}

impl Stretch {
    pub fn end(&self) -> &State {
        self.moves.last().map_or(&self.from, |(_, step)| &step.state)
    }

    /// The fitting or the exit that ends the leg; `None` if the leg goes on.
    pub fn gain(&self) -> Option<Tile> {
        let (_, step) = self.moves.last().filter(|(_, step)| step.is_gain())?;
        if step.state.is_won() { Some(Tile::Exit) } else { self.from.map().tile(step.state.at()) }
    }

    fn has_been_where(&self, step: &Step) -> bool {
        let at = step.state.at();
        self.from.at() == at || self.moves.iter().any(|(_, step)| step.state.at() == at)
    }
}

/// There is at least one, even for a route with no moves.
pub fn stretches(route: &Route, start: &State) -> Vec<Stretch> {
    let mut done = Vec::new();
    let mut current = Stretch { leg: 1, from: start.clone(), moves: Vec::new() };
    for (&direction, step) in route.moves().iter().zip(route.steps(start)) {
        let has_gained = current.gain().is_some();
        if has_gained || current.has_been_where(&step) {
            let leg = current.leg + usize::from(has_gained);
            let next = Stretch { leg, from: current.end().clone(), moves: Vec::new() };
            done.push(mem::replace(&mut current, next));
        }
        current.moves.push((direction, step));
    }
    done.push(current);
    done
}
