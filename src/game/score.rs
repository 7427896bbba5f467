//! What an ending earns.

use std::fmt;

use safewalk::{Route, fastest_route};
use serde::{Deserialize, Serialize};

use super::crossing::{Crossing, Ending};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    /// A safe crossing, or a right call with help.
    pub const ONE: Self = Self(1);
    /// The least burn.
    pub const TWO: Self = Self(2);
    /// Par or a right call, without help.
    pub const THREE: Self = Self(3);

    pub fn count(self) -> usize {
        self.min(Self::THREE).0.into()
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", "★".repeat(self.count()), "☆".repeat(3 - self.count()))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub stars: Stars,
    /// The fastest route was matched, on a level where it is not the safest.
    pub fastest: bool,
}

impl Score {
    /// `shortcut` is what [`shortcut`] gives for this crossing.
    pub fn of(crossing: &Crossing, shortcut: Option<&Route>) -> Self {
        let (cost, par, log) = (crossing.cost(), crossing.par(), crossing.log());
        let crossed = crossing.ending() == Some(Ending::Crossed);
        let stars = match crossed {
            _ if !crossing.is_solved() => Stars::NONE,
            true if cost == par && log.help == 0 => Stars::THREE,
            true if cost.burn == par.burn => Stars::TWO,
            false if log.help == 0 && !log.verdict_told => Stars::THREE,
            _ => Stars::ONE,
        };
        Self {
            stars,
            fastest: crossed && shortcut.is_some_and(|route| route.cost(crossing.grid()) == cost),
        }
    }

    /// The stars and the mark are earned on different flights, so the best of each is kept.
    pub fn best_with(self, other: Self) -> Self {
        Self { stars: self.stars.max(other.stars), fastest: self.fastest || other.fastest }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.stars, if self.fastest { "»" } else { "" })
    }
}

/// The fastest route, where it is shorter than the safest.
pub fn shortcut(crossing: &Crossing) -> Option<Route> {
    let fastest = fastest_route(crossing.grid(), crossing.full_health()).ok()??;
    (fastest.moves().len() < crossing.par().moves as usize).then_some(fastest)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{crossing, fly};
    use super::*;

    fn score(crossing: &Crossing) -> String {
        Score::of(crossing, shortcut(crossing).as_ref()).to_string()
    }

    #[test]
    fn stars_follow_burn_moves_and_help() {
        for (route, helped, expected) in [
            ("ddrruurrdd", false, "★★★"),
            ("ddrruurrdd", true, "★★☆"),
            ("dudd rruurrdd", false, "★★☆"),
            ("dudd rrrr", false, "★☆☆"),
            ("ddrrrr", false, "★☆☆»"),
            ("rdd", false, "☆☆☆"),
        ] {
            let mut game = crossing("health: 3\n.#...\n.#.#.\n...#.");
            if helped {
                game.count_help();
            }
            fly(&mut game, route);
            assert_eq!(score(&game), expected, "{route}");
        }
    }

    #[test]
    fn a_call_earns_three_only_if_right_and_unprompted() {
        let called = |text, prepare: fn(&mut Crossing)| {
            let mut game = crossing(text);
            prepare(&mut game);
            game.call_impossible();
            score(&game)
        };
        assert_eq!(called("health: 1\n.#.", |_| ()), "★★★");
        assert_eq!(called("health: 1\n.#.", Crossing::count_help), "★☆☆");
        assert_eq!(called("health: 1\n.#.", Crossing::tell_verdict), "★☆☆");
        assert_eq!(called("health: 2\n.#.", |_| ()), "☆☆☆");
    }
}
