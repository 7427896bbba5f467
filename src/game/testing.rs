//! Levels, flights and sessions for tests.

use jiff::civil::date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::{Bay, Direction, Grid, Health, Map, Puzzle, Route, Size, Solver, Tile, least_burn};

use super::coach::{Briefing, Effort, health_in_play};
use super::flight::{Act, Flight, Log};
use super::modes::single;
use super::progress::{Player, Progress, Settings};
use super::session::{LevelRequest, Session};

pub fn level(text: &str) -> Puzzle {
    text.parse().unwrap()
}

pub fn grid(text: &str) -> Grid {
    level(text).map.classic().unwrap().clone()
}

pub fn flight(text: &str) -> Flight {
    flight_of(level(text))
}

pub fn flight_of(level: Puzzle) -> Flight {
    let health = health_in_play(&level, &Solver::new());
    Flight::resume(Log::new(level), health)
}

pub fn briefing(level: &Puzzle) -> Briefing {
    Briefing::of(level, &Solver::new(), Effort::Full).unwrap()
}

/// Makes each move of `route` as an undo of its own.
pub fn fly(flight: &mut Flight, route: &str) {
    for &direction in route.parse::<Route>().unwrap().moves() {
        assert!(flight.act(Act::fly([direction])), "{direction} cannot be flown");
    }
}

/// Small seeded levels with 0 to 2 health to spare, each with dice for the test's own use.
pub fn random_levels(count: u64) -> impl Iterator<Item = (Puzzle, Xoshiro256PlusPlus)> {
    (0..count).map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let size = Size::new(rng.random_range(1..8), rng.random_range(2..9));
        let grid =
            Grid::from_fn(size, |_| if rng.random_bool(0.4) { Bay::Scorched } else { Bay::Clean })
                .unwrap();
        let health = Health::needed_for(least_burn(&grid) + rng.random_range(0..3));
        (Puzzle::new(grid.into(), Some(health)), rng)
    })
}

/// Tiny seeded missions with 1 to 3 health, which need not be enough.
pub fn random_missions(count: usize) -> impl Iterator<Item = Puzzle> {
    missions_from(b"........######RBBPPVT~~SE", count)
}

/// As [`random_missions`], with each bay drawn from `symbols`.
pub fn missions_from(symbols: &[u8], count: usize) -> impl Iterator<Item = Puzzle> {
    let mission = move |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let size = Size::new(rng.random_range(1..5), rng.random_range(2..6));
        let tile =
            |_| Tile::from_symbol(symbols[rng.random_range(0..symbols.len())].into()).unwrap();
        let map = Map::mission(size, tile).ok()?;
        Some(Puzzle::new(map, Health::new(rng.random_range(1..4))))
    };
    (0..).filter_map(mission).take(count)
}

/// A newcomer, on a Monday.
pub fn player() -> Player {
    Player::new(Progress::default(), Settings::default(), date(2026, 12, 21), 1)
}

/// A player and a session whose searches are answered at once.
pub struct Game {
    pub session: Session,
    pub player: Player,
}

impl Game {
    pub fn new(request: LevelRequest, player: Player) -> Self {
        let mut game = Self { session: request.open(&Solver::new()).unwrap(), player };
        game.answer();
        game
    }

    pub fn with(text: &str) -> Self {
        Self::new(single::request("test", level(text), None, &player()), player())
    }

    /// Leaves this level for another.
    pub fn open(&mut self, request: LevelRequest) -> &mut Self {
        self.session.save(&mut self.player);
        self.session = request.open(&Solver::new()).unwrap();
        self.answer()
    }

    fn answer(&mut self) -> &mut Self {
        let Self { session, player } = self;
        while session.briefing_wanted().is_some() {
            session.accept_briefing(session.briefing_search()(&Solver::new()).into(), player);
        }
        while session.review_wanted().is_some() {
            session.accept_review(session.review_search()(&Solver::new()).into(), player);
        }
        self
    }

    pub fn act(&mut self, act: Act) -> &mut Self {
        self.session.act(act, &mut self.player);
        self.answer()
    }

    pub fn undo(&mut self) -> &mut Self {
        self.session.undo(&mut self.player);
        self.answer()
    }

    pub fn fly(&mut self, moves: impl IntoIterator<Item = Direction>) -> &mut Self {
        self.act(Act::fly(moves))
    }

    pub fn hint(&mut self) -> &mut Self {
        self.session.ask_hint(&mut self.player);
        self.answer()
    }

    pub fn optimal(&self) -> Route {
        briefing(self.session.level()).verdict.best.unwrap().route
    }

    pub fn fly_optimal(&mut self) -> &mut Self {
        self.fly(self.optimal().moves().to_vec())
    }

    /// Crosses the level, or rightly calls it impossible.
    pub fn solve(&mut self) -> &mut Self {
        match self.session.is_winnable() {
            Some(true) => self.fly_optimal(),
            _ => self.act(Act::CallImpossible),
        }
    }
}
