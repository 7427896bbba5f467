//! Levels and flights for tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{Bay, Grid, Health, Level, Route, Size, least_burn, read_levels};

use super::crossing::Crossing;

pub fn level(text: &str) -> Level {
    read_levels(text.as_bytes()).unwrap().remove(0)
}

pub fn crossing(text: &str) -> Crossing {
    Crossing::new(level(text))
}

/// Makes each move of `route` as a step of its own.
pub fn fly(crossing: &mut Crossing, route: &str) {
    for &direction in route.parse::<Route>().unwrap().moves() {
        assert!(crossing.fly([direction]), "{direction} cannot be flown");
    }
}

/// Small seeded levels with 0 to 2 health to spare, each with dice for the test's own use.
pub fn random_levels(count: u64) -> impl Iterator<Item = (Level, Xoshiro256PlusPlus)> {
    (0..count).map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let size = Size::new(rng.random_range(1..8), rng.random_range(2..9));
        let grid =
            Grid::from_fn(size, |_| if rng.random_bool(0.4) { Bay::Scorched } else { Bay::Clean })
                .unwrap();
        let health = Health::needed_for(least_burn(&grid) + rng.random_range(0..3));
        (Level::new(grid, Some(health)), rng)
    })
}
