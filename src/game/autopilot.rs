//! Many moves from one key or click. None of them burns unless the player points right at fire.

use std::collections::VecDeque;

use safewalk::{Bay, Direction, Grid, Position};

/// Straight on to the next turning, stopping short of fire and of the edge.
pub fn run(grid: &Grid, from: Position, direction: Direction) -> Vec<Direction> {
    let clean_step =
        |at, way| grid.size().step(at, way).filter(|&to| grid.bay(to) == Some(Bay::Clean));
    let sides =
        Direction::ALL.into_iter().filter(|&way| way != direction && way != direction.opposite());
    let (mut at, mut moves) = (from, Vec::new());
    while let Some(next) = clean_step(at, direction) {
        moves.push(direction);
        if sides
            .clone()
            .any(|side| clean_step(next, side).is_some() && clean_step(at, side).is_none())
        {
            break;
        }
        at = next;
    }
    moves
}

/// The shortest way to `to` over clean bays, or the one move onto a scorched bay next to `from`.
pub fn way_to(grid: &Grid, from: Position, to: Position) -> Option<Vec<Direction>> {
    let size = grid.size();
    if let Some((direction, _)) = size.neighbours(from).find(|&(_, next)| next == to) {
        return Some(vec![direction]);
    }
    let mut entered_by = vec![None; size.bays()];
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        // The crossing would end on the exit, so no way leads through it.
        for (direction, next) in size.neighbours(at).filter(|_| at != grid.exit()) {
            let entry = &mut entered_by[size.index_of(next)];
            if entry.is_none() && !grid.is_scorched(next) {
                *entry = Some(direction);
                queue.push_back(next);
            }
        }
    }
    let (mut at, mut moves) = (size.contains(to).then_some(to)?, Vec::new());
    while at != from {
        let direction = entered_by[size.index_of(at)]?;
        moves.push(direction);
        at = size.step(at, direction.opposite())?;
    }
    moves.reverse();
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::super::testing::level;
    use super::*;

    #[test]
    fn a_run_stops_at_a_turning_and_short_of_fire() {
        let grid = level("......#.\n.##.....").grid;
        let length = |col| run(&grid, Position::new(0, col), Direction::Right).len();
        assert_eq!([length(0), length(3), length(5), length(7)], [3, 2, 0, 0]);
    }

    #[test]
    fn a_click_burns_only_next_to_the_drone() {
        let grid = level(".#..#.\n...##.").grid;
        let length =
            |row, col| way_to(&grid, Position::START, Position::new(row, col)).map(|way| way.len());
        assert_eq!(
            [length(0, 3), length(0, 1), length(1, 3), length(0, 5)],
            [Some(5), Some(1), None, None]
        );
    }

    #[test]
    fn a_click_never_flies_through_the_exit() {
        let grid = level(".#.\n...").grid;
        assert_eq!(way_to(&grid, Position::START, Position::new(0, 2)), None);
    }
}
