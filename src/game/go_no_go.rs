//! Levels that have exactly the health needed, or one less, at even odds.

use rand::{Rng, RngExt};
use safewalk::{Difficulty, Health, Level, LevelId, generate, least_burn};

/// A streak of three brings harder floors.
pub fn deal(rng: &mut impl Rng, streak: u32) -> Level {
    let (difficulty, health) =
        if streak < 3 { (Difficulty::Medium, 3) } else { (Difficulty::Hard, 5) };
    // A floor of each kind is found for one health before the coin is tossed, so that neither the
    // size of the meter nor the wait says which it is.
    let (mut go, mut no_go) = (None, None);
    loop {
        let Ok(mut level) = generate(LevelId::new(difficulty, rng.random())) else { continue };
        level.health = Health::new(health);
        match health.checked_sub(least_burn(&level.grid)) {
            Some(1) => go = Some(level),
            Some(0) => no_go = Some(level),
            _ => {}
        }
        if let (Some(go), Some(no_go)) = (&go, &no_go) {
            return if rng.random_bool(0.5) { go } else { no_go }.clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn the_odds_are_even_and_the_meter_is_the_same_either_way() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let levels: Vec<_> = (0..60).map(|_| deal(&mut rng, 0)).collect();
        assert!(
            levels.iter().all(|level| level.health == Health::new(3) && level.winnable.is_none())
        );
        let with_burn =
            |burn| levels.iter().filter(|level| least_burn(&level.grid) == burn).count();
        assert_eq!(with_burn(2) + with_burn(3), 60);
        assert!((20..=40).contains(&with_burn(2)));
    }

    #[test]
    fn a_long_streak_is_dealt_larger_floors() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        let sizes = [2, 3].map(|streak| deal(&mut rng, streak).grid.size());
        assert_eq!(sizes, [Difficulty::Medium.size(), Difficulty::Hard.size()]);
    }
}
