//! Hints: a ladder that each press climbs, from where the drone is with the health it has.

use safewalk::{Direction, Position};

use super::crossing::Crossing;
use super::review::{Mistake, losing_move};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// It can be won, with this much health to spare, and this is the next move.
    NextMove {
        spare: u32,
        direction: Direction,
        to: Position,
    },
    /// The next scorched bays to cross; none if the way on is clean.
    Stretch(Vec<Position>),
    /// The whole way on, from the drone.
    Route(Vec<Position>),
    LostAt(Mistake),
    /// The crossing was taken back to just before this move.
    Rewound(Mistake),
    NeverWinnable,
}

/// The hint that follows `last`, which is `None` after any step of the player's own. The top of
/// the ladder flies the drone, or rewinds it.
pub fn next_hint(crossing: &mut Crossing, last: Option<&Hint>) -> Hint {
    crossing.count_help();
    if !crossing.is_winnable() {
        return Hint::NeverWinnable;
    }
    if let Some(mistake) = losing_move(crossing) {
        if last != Some(&Hint::LostAt(mistake)) {
            return Hint::LostAt(mistake);
        }
        mistake.rewind(crossing);
        return Hint::Rewound(mistake);
    }

    let drone = crossing.drone();
    let route = crossing.survey().route_from(drone.at);
    let mut way: Vec<_> = route.positions(crossing.grid(), drone.at).collect();
    let Some(&direction) = route.moves().first() else { return Hint::Route(way) };
    match last {
        Some(Hint::NextMove { .. }) => {
            let is_scorched = |at: &Position| crossing.grid().is_scorched(*at);
            let ahead = way.into_iter().skip(1).skip_while(|at| !is_scorched(at));
            Hint::Stretch(ahead.take_while(is_scorched).collect())
        }
        Some(Hint::Stretch(_)) => Hint::Route(way),
        Some(Hint::Route(_)) => {
            crossing.fly([direction]);
            way.remove(0);
            Hint::Route(way)
        }
        _ => {
            let spare = crossing.full_health().get() - 1 - crossing.outlook(drone);
            Hint::NextMove { spare, direction, to: way[1] }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::super::crossing::Ending;
    use super::super::testing::{crossing, fly, random_levels};
    use super::*;

    fn presses(crossing: &mut Crossing, count: usize) -> Vec<Hint> {
        let mut hints: Vec<Hint> = Vec::new();
        while hints.len() < count && crossing.ending().is_none() {
            hints.push(next_hint(crossing, hints.last()));
        }
        hints
    }

    #[test]
    fn the_ladder_gives_a_move_then_a_stretch_then_the_route_then_flies() {
        let mut game = crossing("health: 5\n..##.#.");
        let way = |from| (from..7).map(|col| Position::new(0, col)).collect();
        let expected = [
            Hint::NextMove { spare: 1, direction: Direction::Right, to: Position::new(0, 1) },
            Hint::Stretch(vec![Position::new(0, 2), Position::new(0, 3)]),
            Hint::Route(way(0)),
            Hint::Route(way(1)),
        ];
        assert_eq!(presses(&mut game, 4), expected);
        game.undo();
        assert_eq!((game.cost().moves, game.log().help), (0, 4));
    }

    #[test]
    fn a_lost_position_names_the_move_and_then_rewinds_to_it() {
        let mut game = crossing("health: 2\n..#.#.\n....#.");
        fly(&mut game, "rrr");
        let mistake = Mistake { number: 2, at: Position::new(0, 2) };
        assert_eq!(presses(&mut game, 2), [Hint::LostAt(mistake), Hint::Rewound(mistake)]);
        assert_eq!(game.drone().at, Position::new(0, 1));
    }

    #[test]
    fn an_unwinnable_level_is_called_so() {
        assert_eq!(
            presses(&mut crossing("health: 1\n.#."), 2),
            [Hint::NeverWinnable, Hint::NeverWinnable]
        );
    }

    #[test]
    fn hints_alone_win_with_the_least_burn_that_is_left() {
        for (level, mut rng) in random_levels(500) {
            let mut game = Crossing::new(level);
            for _ in 0..8 {
                if game.fly(Direction::ALL.choose(&mut rng).copied())
                    && losing_move(&game).is_some()
                {
                    game.undo();
                }
            }
            // Relaxing every bay until nothing changes owes nothing to the solver.
            let (grid, size) = (game.grid().clone(), game.grid().size());
            let mut least = vec![u32::MAX / 2; size.bays()];
            least[size.index_of(game.drone().at)] = game.drone().burn;
            for at in (0..size.bays()).flat_map(|_| size.positions()) {
                let via = size
                    .neighbours(at)
                    .map(|(_, from)| least[size.index_of(from)] + grid.burn_at(at));
                least[size.index_of(at)] = via.fold(least[size.index_of(at)], u32::min);
            }
            presses(&mut game, 100);
            assert_eq!(
                (game.ending(), game.cost().burn),
                (Some(Ending::Crossed), least[size.bays() - 1])
            );
        }
    }
}
