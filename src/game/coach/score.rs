//! What an ending earns.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Briefing;
use crate::game::flight::{Ending, Flight};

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
    /// `briefing` is `None` where the solver cannot tell. Without a par, a crossing has only to
    /// match the best route that the solver found, if any, so an optimal one is never denied a star.
    pub fn of(flight: &Flight, briefing: Option<&Briefing>) -> Self {
        let (cost, log) = (flight.now().cost(), flight.log());
        let to_match = briefing.and_then(|it| it.verdict.best.as_ref()).map_or(cost, |it| it.cost);
        let is_impossible = briefing.is_some_and(|briefing| !briefing.verdict.is_winnable);
        let is_crossed = flight.ending() == Some(Ending::Crossed);
        let is_right_call = flight.ending() == Some(Ending::CalledImpossible) && is_impossible;
        let stars = if is_crossed && cost <= to_match && log.help == 0 {
            Stars::THREE
        } else if is_crossed && cost.burn <= to_match.burn {
            Stars::TWO
        } else if is_right_call && log.help == 0 && !log.verdict_told {
            Stars::THREE
        } else if is_crossed || is_right_call {
            Stars::ONE
        } else {
            Stars::NONE
        };
        let fastest = briefing.and_then(Briefing::fastest_cost);
        Self { stars, fastest: is_crossed && fastest == Some(cost) }
    }

    /// Whether it ended well: across, or rightly called impossible.
    pub fn is_solved(self) -> bool {
        self.stars > Stars::NONE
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::coach::WinningRoute;
    use crate::game::flight::Act;
    use crate::game::testing::{briefing, flight, fly};

    fn score(game: &Flight) -> String {
        Score::of(game, Some(&briefing(game.level()))).to_string()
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
            let mut game = flight("health: 3\n.#...\n.#.#.\n...#.");
            if helped {
                game.count_help();
            }
            fly(&mut game, route);
            assert_eq!(score(&game), expected, "{route}");
        }
    }

    #[test]
    fn without_a_par_a_crossing_has_only_to_match_the_solver() {
        let mut game = flight("rules: mission\nhealth: 3\nS#E\n...");
        let (mut briefing, map) = (briefing(game.level()), game.level().map.clone());
        let health = game.now().full_health();
        fly(&mut game, "dudrru");
        for (found, expected) in [("rr", "★★★"), ("dudrru", "★★★"), ("drru", "★★☆"), ("", "★★★")]
        {
            briefing.verdict.best =
                WinningRoute::flown(found.parse().unwrap_or_default(), &map, health, false);
            assert_eq!(Score::of(&game, Some(&briefing)).to_string(), expected, "{found}");
        }
    }

    #[test]
    fn a_call_earns_three_only_if_right_and_unprompted() {
        let called = |text, prepare: fn(&mut Flight)| {
            let mut game = flight(text);
            prepare(&mut game);
            game.act(Act::CallImpossible);
            score(&game)
        };
        assert_eq!(called("health: 1\n.#.", |_| ()), "★★★");
        assert_eq!(called("health: 1\n.#.", Flight::count_help), "★☆☆");
        assert_eq!(called("health: 1\n.#.", Flight::tell_verdict), "★☆☆");
        assert_eq!(called("health: 2\n.#.", |_| ()), "☆☆☆");
    }
}
