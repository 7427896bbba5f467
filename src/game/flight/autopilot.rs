//! Many moves from one key or click. None of them burns or changes the board, unless the player
//! points right at the bay that does.

use std::collections::HashMap;

use pathfinding::prelude::bfs;
use safewalk::{Direction, Event, Position, Route, Size, State, Step, Tile};

/// Whether a move does nothing that the player did not see coming. Fire spreads whatever the drone
/// does, but a fitting that acts as the drone leaves it is the drone's own doing.
fn is_harmless(Step { state, events, .. }: &Step) -> bool {
    let is_quiet = events.iter().all(|event| matches!(event, Event::Won | Event::Caught(_)));
    is_quiet && !state.map().tile(state.at()).is_some_and(Tile::acts_once)
}

/// Whether fire will spread on the next move, so that each one is worth a look.
fn is_spreading(state: &State) -> bool {
    state.catching().any(|at| state.map().tile(at).is_some_and(Tile::catches))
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
        if is_turning || next.is_won() || is_spreading(&next) {
            break;
        }
        state = next;
    }
    moves
}

/// The shortest harmless way to `to`, whose last move may enter a fitting; or the one move onto
/// any bay next to the drone. It ends where fire is about to spread.
pub fn way_to(from: &State, to: Position) -> Option<Vec<Direction>> {
    let mut ways = Direction::ALL.into_iter();
    if let Some(direction) = ways.find(|&way| from.map().ahead(from.at(), way) == Some(to)) {
        return Some(vec![direction]);
    }
    // The flight would end on an open exit, so no way leads through it.
    let may_enter = |step: &Step| match step.state.at() == to {
        true => !step.burned(),
        false => is_harmless(step) && !step.state.is_won(),
    };
    let way = shortest(from, to, |state, way| state.step(way).filter(may_enter))?;
    let calm = way.steps(from).take_while(|step| !is_spreading(&step.state)).count();
    Some(way.moves().iter().copied().take(calm + 1).collect())
}

/// The fewest moves to `to` that `step` allows. Each bay is left as it was first reached.
pub(super) fn shortest(
    from: &State,
    to: Position,
    step: impl Fn(&State, Direction) -> Option<Step>,
) -> Option<Route> {
    let mut first_arrivals = HashMap::from([(from.at(), from.clone())]);
    let onward = |at: &Position| {
        let steps = Direction::ALL.map(|way| step(&first_arrivals[at], way));
        let arrive = |step: Step| first_arrivals.entry(step.state.at()).or_insert(step.state).at();
        Vec::from_iter(steps.into_iter().flatten().map(arrive))
    };
    Some(route_through(&bfs(&from.at(), onward, |&at| at == to)?, from.map().size()))
}

/// The moves along `bays`, each of which is beside the one before.
pub fn route_through(bays: &[Position], size: Size) -> Route {
    let moves =
        bays.windows(2).filter_map(|pair| size.neighbours(pair[0]).find(|to| to.1 == pair[1]));
    moves.map(|(direction, _)| direction).collect()
}

/// The unspent fittings and the open exit: first those that `way_to` reaches, by its length.
pub fn targets(from: &State) -> Vec<Position> {
    let map = from.map();
    let fittings =
        Tile::ALL.iter().filter(|tile| tile.acts_once()).flat_map(|&tile| map.bays_of(tile));
    let exit = (from.beacons_left() == 0).then(|| map.exit());
    let mut targets: Vec<_> = fittings.chain(exit).filter(|&at| at != from.at()).collect();
    targets.sort_by_cached_key(|&at| way_to(from, at).map_or(usize::MAX, |way| way.len()));
    targets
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
    fn a_run_stops_short_of_each_fitting_and_while_oil_spreads() {
        let length =
            |row: &str| run(&after(&format!("rules: mission\n{row}"), ""), Direction::Right).len();
        assert_eq!(["...B..", "...P..", "...V..", "...T..", "S..E.R"].map(length), [2, 2, 2, 2, 3]);
        assert_eq!(length("S...E~~~#"), 1);
    }

    #[test]
    fn a_click_goes_round_fittings_and_enters_only_the_one_it_points_at() {
        let start = after("rules: mission\n.P..\n..T.\n....", "");
        assert_eq!([(0, 2), (1, 2)].map(|(row, col)| length(&start, row, col)), [None, Some(3)]);
        assert_eq!(length(&after("rules: mission\n.P.E\n....", ""), 0, 2), Some(4));
    }

    #[test]
    fn a_click_never_flies_through_the_exit() {
        assert_eq!(length(&after(".#.\n...", ""), 0, 2), None);
    }
}
