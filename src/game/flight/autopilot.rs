//! Many moves from one key or click. None of them burns or changes the board, unless the player
//! points right at the bay that does.

use std::collections::{HashSet, VecDeque};

use safewalk::{Direction, Event, Position, State, Step, Tile};

/// Whether a move does nothing that the player did not see coming. Oil that is burning already
/// spreads whatever the drone does, but tinder is the drone's own doing.
fn is_harmless(step: &Step) -> bool {
    let is_quiet = step.events.iter().all(|event| matches!(event, Event::Won | Event::Caught(_)));
    is_quiet && step.state.map().tile(step.state.at()) != Some(Tile::Tinder)
}

/// Whether the board will change on the next move, so that each one is worth a look.
fn is_changing(state: &State) -> bool {
    state.catching().next().is_some()
}

/// Straight on to the next turning, stopping short of fire, fittings and the edge.
pub fn run(from: &State, direction: Direction) -> Vec<Direction> {
    let harmless = |state: &State, way| state.step(way).filter(is_harmless).map(|step| step.state);
    // A side that holds a fitting is a turning too, since the player may want it.
    let is_open = |state: &State, way| state.step(way).is_some_and(|step| !step.burned());
    let sides =
        Direction::ALL.into_iter().filter(|&way| way != direction && way != direction.opposite());
    let mut moves = Vec::new();
    let mut state = from.clone();
    while let Some(next) = harmless(&state, direction) {
        moves.push(direction);
        let is_turning = sides.clone().any(|side| is_open(&next, side) && !is_open(&state, side));
        if is_turning || next.is_won() || is_changing(&state) {
            break;
        }
        state = next;
    }
    moves
}

/// The shortest harmless way to `to`, whose last move may enter a fitting; or the one move onto
/// any bay next to the drone. While fire is spreading it is only the first move of that way.
pub fn way_to(from: &State, to: Position) -> Option<Vec<Direction>> {
    let mut ways = Direction::ALL.into_iter();
    if let Some(direction) = ways.find(|&way| from.map().ahead(from.at(), way) == Some(to)) {
        return Some(vec![direction]);
    }
    // Each state that was reached, with the move into it and the index of the state before.
    let mut reached = vec![(from.clone(), None)];
    let mut seen = HashSet::from([from.at()]);
    let mut queue = VecDeque::from([0]);
    while let Some(index) = queue.pop_front() {
        for direction in Direction::ALL {
            let Some(step) = reached[index].0.step(direction) else { continue };
            if step.state.at() == to && !step.burned() {
                let mut moves = vec![direction];
                let mut before = index;
                while let Some((direction, earlier)) = reached[before].1 {
                    moves.push(direction);
                    before = earlier;
                }
                moves.reverse();
                moves.truncate(if is_changing(from) { 1 } else { usize::MAX });
                return Some(moves);
            }
            // The flight would end on an open exit, so no way leads through it.
            if is_harmless(&step) && !step.state.is_won() && seen.insert(step.state.at()) {
                queue.push_back(reached.len());
                reached.push((step.state, Some((direction, index))));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{flight, fly};

    fn after(level: &str, route: &str) -> State {
        let mut game = flight(level);
        fly(&mut game, route);
        game.now().clone()
    }

    fn length(from: &State, row: usize, col: usize) -> Option<usize> {
        way_to(from, Position::new(row, col)).map(|way| way.len())
    }

    #[test]
    fn a_run_stops_at_a_turning_and_short_of_fire() {
        let level = "health: 2\n......#.\n.##.....";
        let length = |route| run(&after(level, route), Direction::Right).len();
        assert_eq!(["", "3r", "5r", "7r"].map(length), [3, 2, 0, 0]);
    }

    #[test]
    fn a_click_burns_only_next_to_the_drone() {
        let start = after(".#..#.\n...##.", "");
        assert_eq!(
            [(0, 3), (0, 1), (1, 3), (0, 5)].map(|(row, col)| length(&start, row, col)),
            [Some(5), Some(1), None, None]
        );
    }

    #[test]
    fn a_click_never_flies_through_the_exit() {
        assert_eq!(length(&after(".#.\n...", ""), 0, 2), None);
    }
}
