//! Levels that have exactly the health needed, or one less, at even odds.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{Difficulty, Health, Puzzle, PuzzleId, Rules, Solver, generate_puzzle};

use crate::game::coach::Score;
use crate::game::levels::LevelKey;
use crate::game::progress::mode_id::{ModeId, Round};
use crate::game::progress::{Change, Player};
use crate::game::session::{Caption, LevelRequest, Mode, Price, Purchase};

/// The round that was left open, or else a new one.
pub fn request(rules: Rules, player: &mut Player) -> LevelRequest {
    let round = Round { is_counted: false };
    let id = ModeId::GoNoGo(round.clone());
    if let Some(saved) = player.progress().unfinished(rules, |saved| saved.mode == id) {
        return LevelRequest::resumed(round, saved.log.clone());
    }
    let (seed, progress) = (player.roll(), player.progress());
    let (streak, is_solved) = (progress.go_no_go(rules).now, progress.solved(rules));
    LevelRequest::made(move |solver| {
        Ok((round, level_at_even_odds(rules, seed, streak, is_solved, solver)?))
    })
}

/// From a streak of three, the levels are harder.
fn level_at_even_odds(
    rules: Rules,
    seed: u64,
    streak: u32,
    is_solved: impl Fn(&Puzzle) -> bool,
    solver: &Solver,
) -> Result<Puzzle, String> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (difficulty, health) = match (rules, streak) {
        (Rules::Classic, 0..3) => (Difficulty::Medium, 3),
        (Rules::Classic, _) => (Difficulty::Hard, 5),
        (_, 0..3) => (Difficulty::Easy, 2),
        _ => (Difficulty::Medium, 2),
    };
    // A level of each kind is found for one health before the coin is tossed, so that neither the
    // size of the meter nor the wait says which it is.
    let (mut go, mut no_go) = (None, None);
    loop {
        let Ok(mut level) = generate_puzzle(PuzzleId::new(rules, difficulty, dice.random())) else {
            continue;
        };
        level.health = Health::new(health);
        let needed = solver.needed(&level.map).map_err(|cause| cause.to_string())?;
        match needed
            .filter(|_| !is_solved(&level))
            .and_then(|needed| needed.get().checked_sub(health))
        {
            Some(0) => go = Some(level),
            Some(1) => no_go = Some(level),
            _ => {}
        }
        if let (Some(go), Some(no_go)) = (&go, &no_go) {
            return Ok(if dice.random_bool(0.5) { go } else { no_go }.clone());
        }
    }
}

impl Round {
    fn count_once(&mut self, level: &Puzzle, is_right: bool, player: &mut Player) {
        if !self.is_counted {
            self.is_counted = true;
            player.record(Change::GoNoGo { level: LevelKey::of(level), is_right });
        }
    }
}

impl Mode for Round {
    fn id(&self) -> Option<ModeId> {
        Some(ModeId::GoNoGo(self.clone()))
    }

    fn caption(&self, level: &Puzzle, player: &Player) -> Caption {
        let streak = player.progress().go_no_go(level.map.rules());
        let tally = format!("Streak {}, best {}", streak.now, streak.best);
        Caption { tally, ..Caption::of(level, "Go or no-go") }
    }

    fn next_level(&self, level: &Puzzle, player: &mut Player) -> Option<LevelRequest> {
        Some(request(level.map.rules(), player))
    }

    fn is_in_doubt(&self) -> bool {
        true
    }

    fn price(&self, purchase: Purchase, level: &Puzzle, player: &Player) -> Price {
        let is_at_stake = !self.is_counted && player.progress().go_no_go(level.map.rules()).now > 0;
        if !is_at_stake || !matches!(purchase, Purchase::Hint | Purchase::Reveal) {
            return Price::Free;
        }
        let line = "Help gives the answer away, so it ends your streak.".to_owned();
        Price::Ask { title: "Take help?", line, yes: "take it" }
    }

    fn helped(&mut self, level: &Puzzle, player: &mut Player) {
        self.count_once(level, false, player);
    }

    fn ended(&mut self, level: &Puzzle, score: Score, player: &mut Player) {
        self.count_once(level, score.is_solved(), player);
    }

    fn saves_at_once(&self) -> bool {
        !self.is_counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Game, player};

    fn tossed(rules: Rules, seed: u64, streak: u32) -> Puzzle {
        level_at_even_odds(rules, seed, streak, |_| false, &Solver::new()).unwrap()
    }

    #[test]
    fn the_odds_are_even_and_the_meter_is_the_same_either_way() {
        for (rules, health) in [(Rules::Classic, 3), (Rules::Mission, 2)] {
            let levels: Vec<_> = (0..24).map(|seed| tossed(rules, seed, 0)).collect();
            assert!(
                levels
                    .iter()
                    .all(|level| level.health == Health::new(health) && level.winnable.is_none())
            );
            let needs =
                levels.iter().map(|level| Solver::new().needed(&level.map).unwrap().unwrap().get());
            let needing = |wanted| needs.clone().filter(|&needed| needed == wanted).count();
            assert_eq!(needing(health) + needing(health + 1), 24);
            assert!((6..=18).contains(&needing(health)));
        }
    }

    #[test]
    fn a_long_streak_is_dealt_larger_floors() {
        for &rules in Rules::ALL {
            let [before, after] = [2, 3].map(|streak| tossed(rules, 2, streak).map.size().bays());
            assert!(before < after);
        }
    }

    #[test]
    fn a_round_counts_once_and_help_ends_the_streak() {
        let mut player = player();
        let mut game = Game::new(request(Rules::Classic, &mut player), player);
        let streak = |game: &Game| game.player.progress().go_no_go(Rules::Classic).now;
        for _ in 0..2 {
            game.solve().undo();
        }
        assert_eq!(streak(&game), 1);

        let next = request(Rules::Classic, &mut game.player);
        game.open(next);
        let price = game.session.mode().price(Purchase::Hint, game.session.level(), &game.player);
        assert_ne!(price, Price::Free);
        assert_eq!(streak(game.hint().solve()), 0);
    }
}
