//! What an ending earns.

use std::fmt;

use safewalk::Cost;
use serde::{Deserialize, Serialize};

use super::Briefing;
use crate::game::flight::{Ending, Flight};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    /// A safe crossing, or a right call.
    pub const ONE: Self = Self(1);
    /// The least burn, or an unaided call that could be proved.
    pub const TWO: Self = Self(2);
    /// Par, a proof, or the call of a mission, without help.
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

/// Why an ending that solved its level has fewer than three stars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// So many more than the least.
    Burns(u32),
    /// So many over par.
    Moves(u32),
    HelpedAcross,
    HelpedCall,
    /// An earlier ending had told the verdict.
    ToldCall,
    /// A call may be a guess, so where a proof can be drawn, that earns the last star.
    NoProof,
}

impl Shortfall {
    fn stars(self) -> Stars {
        match self {
            Self::Burns(_) | Self::HelpedCall | Self::ToldCall => Stars::ONE,
            Self::Moves(_) | Self::HelpedAcross | Self::NoProof => Stars::TWO,
        }
    }

    fn of_crossing(flight: &Flight, to_match: Cost) -> Option<Self> {
        match flight.now().cost() {
            Cost { burn, .. } if burn > to_match.burn => Some(Self::Burns(burn - to_match.burn)),
            cost if cost > to_match => Some(Self::Moves(cost.moves - to_match.moves)),
            _ => (flight.log().help > 0).then_some(Self::HelpedAcross),
        }
    }

    fn of_right_call(flight: &Flight) -> Option<Self> {
        match flight.log() {
            log if log.help > 0 => Some(Self::HelpedCall),
            log if log.verdict_told => Some(Self::ToldCall),
            _ => (!flight.is_mission()).then_some(Self::NoProof),
        }
    }
}

impl Score {
    /// `briefing` is `None` where the solver cannot tell. Without a par, a crossing has only to
    /// match the best route that the solver found, if any, so an optimal one is never denied a star.
    pub fn of(flight: &Flight, briefing: Option<&Briefing>) -> (Self, Option<Shortfall>) {
        let (cost, verdict) = (flight.now().cost(), briefing.map(|it| &it.verdict));
        let (shortfall, fastest) = match flight.ending() {
            Some(Ending::Crossed) => {
                let to_match = verdict.and_then(|it| it.best.as_ref()).map_or(cost, |it| it.cost);
                let is_fastest = briefing.and_then(Briefing::fastest_cost) == Some(cost);
                (Shortfall::of_crossing(flight, to_match), is_fastest)
            }
            Some(Ending::CalledImpossible) if verdict.is_some_and(|it| !it.is_winnable) => {
                (Shortfall::of_right_call(flight), false)
            }
            _ => return (Self::default(), None),
        };
        (Self { stars: shortfall.map_or(Stars::THREE, Shortfall::stars), fastest }, shortfall)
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
        Score::of(game, Some(&briefing(game.level()))).0.to_string()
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
            game.learn(helped.into(), false);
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
            assert_eq!(Score::of(&game, Some(&briefing)).0.to_string(), expected, "{found}");
        }
    }

    #[test]
    fn a_call_earns_by_what_was_known_and_whether_it_could_be_proved() {
        let called = |text, help, is_told| {
            let mut game = flight(text);
            game.learn(help, is_told);
            game.act(Act::CallImpossible);
            score(&game)
        };
        for (text, unaided) in
            [("health: 1\n.#.", "★★☆"), ("rules: mission\nhealth: 1\n.#.", "★★★")]
        {
            assert_eq!(called(text, 0, false), unaided);
            assert_eq!([called(text, 1, false), called(text, 0, true)], ["★☆☆"; 2]);
        }
        assert_eq!(called("health: 2\n.#.", 0, false), "☆☆☆");
    }
}
