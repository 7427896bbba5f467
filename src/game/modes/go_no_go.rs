//! Levels that have exactly the health needed, or one less, at even odds.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{Difficulty, Health, LevelId, Puzzle, Rules, generate, least_burn};
use serde::{Deserialize, Serialize};

use super::{Caption, Deal, Mode, Onward, Origin};
use crate::game::coach::Score;
use crate::game::progress::{Change, Player};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// It has been counted towards the streak, which happens once.
    settled: bool,
}

/// The round that was left open, or else a new one.
pub fn deal(player: &mut Player) -> Deal {
    let origin = Origin::GoNoGo(Round { settled: false });
    if let Some(saved) =
        player.progress().unfinished(Rules::Classic, |saved| saved.origin == origin)
    {
        return Deal::resumed(saved, player);
    }
    let (seed, streak) = (player.roll(), player.progress().go_no_go(Rules::Classic).now);
    Deal::made(origin, move |_| Ok(toss(seed, streak)))
}

/// A streak of three brings harder floors.
fn toss(seed: u64, streak: u32) -> Puzzle {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (difficulty, health) =
        if streak < 3 { (Difficulty::Medium, 3) } else { (Difficulty::Hard, 5) };
    // A floor of each kind is found for one health before the coin is tossed, so that neither the
    // size of the meter nor the wait says which it is.
    let (mut go, mut no_go) = (None, None);
    loop {
        let Ok(mut level) = generate(LevelId::new(difficulty, dice.random())) else { continue };
        level.health = Health::new(health);
        match health.checked_sub(least_burn(&level.grid)) {
            Some(1) => go = Some(level),
            Some(0) => no_go = Some(level),
            _ => {}
        }
        if let (Some(go), Some(no_go)) = (&go, &no_go) {
            return if dice.random_bool(0.5) { go } else { no_go }.clone().into();
        }
    }
}

impl Round {
    fn settle(&mut self, level: &Puzzle, is_right: bool, player: &mut Player) {
        if !self.settled {
            self.settled = true;
            player.record(Change::GoNoGo { rules: level.map.rules(), is_right });
        }
    }
}

impl Mode for Round {
    fn caption(&self, level: &Puzzle, player: &Player) -> Caption {
        let streak = player.progress().go_no_go(level.map.rules());
        let tally = format!("Streak {}, best {}", streak.now, streak.best);
        Caption { place: "Go or no-go".to_owned(), tally }
    }

    fn onward(&self, _: &Puzzle, player: &mut Player) -> Onward {
        Onward::Deal(Box::new(deal(player)))
    }

    fn is_in_doubt(&self) -> bool {
        true
    }

    fn price_of_help(&self, level: &Puzzle, player: &Player) -> Option<&'static str> {
        let is_at_stake = !self.settled && player.progress().go_no_go(level.map.rules()).now > 0;
        is_at_stake.then_some("Help gives the answer away, so it ends your streak.")
    }

    fn helped(&mut self, level: &Puzzle, player: &mut Player) {
        self.settle(level, false, player);
    }

    fn ended(&mut self, level: &Puzzle, score: Score, player: &mut Player) {
        self.settle(level, score.is_solved(), player);
    }

    fn is_binding(&self) -> bool {
        !self.settled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::flight::Flight;
    use crate::game::testing::{Table, player};

    #[test]
    fn the_odds_are_even_and_the_meter_is_the_same_either_way() {
        let levels: Vec<_> = (0..60).map(|seed| toss(seed, 0)).collect();
        assert!(
            levels.iter().all(|level| level.health == Health::new(3) && level.winnable.is_none())
        );
        let burns = levels.iter().map(|level| least_burn(level.map.classic().unwrap()));
        let with_burn = |wanted| burns.clone().filter(|&burn| burn == wanted).count();
        assert_eq!(with_burn(2) + with_burn(3), 60);
        assert!((20..=40).contains(&with_burn(2)));
    }

    #[test]
    fn a_long_streak_is_dealt_larger_floors() {
        let sizes = [2, 3].map(|streak| toss(2, streak).map.size());
        assert_eq!(sizes, [Difficulty::Medium.size(), Difficulty::Hard.size()]);
    }

    #[test]
    fn a_round_counts_once_and_help_ends_the_streak() {
        let mut player = player();
        let mut table = Table::new(deal(&mut player), player);
        let streak = |table: &Table| table.player.progress().go_no_go(Rules::Classic).now;
        for _ in 0..2 {
            table.solve().change(Flight::undo);
        }
        assert_eq!(streak(&table), 1);

        let next = deal(&mut table.player);
        table.deal(next);
        assert!(table.session.price_of_help(&table.player).is_some());
        assert_eq!(streak(table.hint().solve()), 0);
    }
}
