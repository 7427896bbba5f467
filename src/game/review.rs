//! Looking back over a flight: where it went wrong.

use safewalk::Position;

use super::crossing::Crossing;

/// A move that made the best possible outcome worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// From 1.
    pub number: usize,
    /// The bay it entered.
    pub at: Position,
}

impl Mistake {
    /// Takes the crossing back to just before this move.
    pub fn rewind(self, crossing: &mut Crossing) -> bool {
        crossing.rewind(self.number - 1)
    }
}

/// Each move that cost a burn which the safest way on from there would not have.
pub fn wasted_burns(crossing: &Crossing) -> impl Iterator<Item = Mistake> {
    (1..).zip(crossing.trail().windows(2)).filter_map(|(number, pair)| {
        (crossing.outlook(pair[1]) > crossing.outlook(pair[0]))
            .then_some(Mistake { number, at: pair[1].at })
    })
}

/// The first move after which no win existed. `None` if one still does, or never did.
pub fn losing_move(crossing: &Crossing) -> Option<Mistake> {
    let is_lost = |mistake: &Mistake| {
        !crossing.full_health().survives(crossing.outlook(crossing.trail()[mistake.number]))
    };
    wasted_burns(crossing).find(is_lost).filter(|_| crossing.is_winnable())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::seq::IndexedRandom;
    use safewalk::{Direction, Grid};

    use super::super::testing::{crossing, fly, random_levels};
    use super::*;

    /// Tries every (bay, health) that can be reached, without the solver.
    fn can_win(
        grid: &Grid,
        at: Position,
        health: u32,
        seen: &mut HashSet<(Position, u32)>,
    ) -> bool {
        health > 0
            && seen.insert((at, health))
            && (at == grid.exit()
                || grid
                    .size()
                    .neighbours(at)
                    .any(|(_, next)| can_win(grid, next, health - grid.burn_at(next), seen)))
    }

    #[test]
    fn the_losing_move_is_the_first_after_which_no_win_exists() {
        let mut losses = 0;
        for (level, mut rng) in random_levels(500) {
            let mut game = Crossing::new(level);
            let mut first_lost = None;
            while game.ending().is_none() && game.cost().moves < 40 {
                game.fly(Direction::ALL.choose(&mut rng).copied());
                if !can_win(game.grid(), game.drone().at, game.health_left(), &mut HashSet::new()) {
                    first_lost.get_or_insert(game.cost().moves as usize);
                }
                assert_eq!(losing_move(&game).map(|mistake| mistake.number), first_lost);
            }
            losses += u32::from(first_lost.is_some());
        }
        assert!(losses > 100);
    }

    #[test]
    fn only_needless_burns_are_marked() {
        let mut game = crossing("health: 9\n.#.#.\n...#.");
        fly(&mut game, "rrrrd");
        assert_eq!(
            Vec::from_iter(wasted_burns(&game)),
            [Mistake { number: 1, at: Position::new(0, 1) }]
        );
        assert_eq!(losing_move(&game), None);
    }
}
