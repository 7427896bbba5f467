//! A riddle that is not yet in the book.

use std::error::Error;

use safewalk::{
    Difficulty, Direction, Idea, Map, Puzzle, Riddle, RiddleSearch, Solver, State, Tile,
};

/// The rating to expect of a riddle with no flaws, and the penalty that takes 1 from it.
const FLAWLESS: f64 = 9.0;
const PENALTY_PER_POINT: f64 = 300.0;
/// Blind model readers enjoyed a race with a fire, and a crowded board, more than the flaws foretold.
const RACES: [Idea; 2] = [Idea::Outrun, Idea::Firebreak];
const NO_RACE: f64 = 0.4;
const CLEAN_BAY: f64 = 0.03;

pub struct Find {
    pub difficulty: Difficulty,
    pub riddle: Riddle,
    pub story: Story,
    /// From 1 to 10, if a reader has solved it blind.
    rating: Option<f64>,
}

impl Find {
    pub fn new(difficulty: Difficulty, riddle: Riddle) -> Option<Self> {
        Some(Self { difficulty, story: Story::of(&riddle.puzzle)?, riddle, rating: None })
    }

    /// Reads `DIFFICULTY ROW/ROW/... [RATING]` and judges it afresh, since the search may have
    /// changed. `None` if it is now no riddle.
    pub fn read(line: &str) -> Result<Option<Self>, Box<dyn Error>> {
        let mut words = line.split(' ');
        let difficulty = words.next().unwrap_or_default().parse()?;
        let rows = words.next().unwrap_or_default().replace('/', "\n");
        let rating = words.next().map(str::parse).transpose()?;
        let mut search = RiddleSearch::new(difficulty, &[], 0);
        search.start = Some(format!("rules: mission\n\n{rows}").parse::<Puzzle>()?.map);
        search.edits = 0;
        let find = search.run().and_then(|riddle| Self::new(difficulty, riddle));
        Ok(find.map(|find| Self { rating, ..find }))
    }

    pub fn line(&self) -> String {
        format!("{} {}", self.difficulty, self.rows())
    }

    pub fn book_line(&self) -> String {
        let health = self.riddle.puzzle.health.map_or(0, |health| health.get());
        let ideas = Vec::from_iter(self.riddle.ideas.iter().map(Idea::to_string));
        format!("{health} {} {}", self.rows(), ideas.join(","))
    }

    fn rows(&self) -> String {
        self.map().to_string().trim_end().replace('\n', "/")
    }

    pub fn map(&self) -> &Map {
        &self.riddle.puzzle.map
    }

    /// The rating to expect from a new reader. One who has solved it knows more than the flaws do.
    pub fn worth(&self) -> f64 {
        let lacking = RACES.iter().filter(|idea| !self.riddle.ideas.contains(idea)).count();
        let guess = FLAWLESS
            - f64::from(self.riddle.penalty) / PENALTY_PER_POINT
            - NO_RACE * lacking as f64
            - CLEAN_BAY * self.map().bays_of(Tile::Clean).count() as f64;
        self.rating.map_or(guess, |rating| (guess + 2.0 * rating) / 3.0)
    }
}

/// The optimal route as text: each move, and what its bay held at the start. Two riddles with much
/// the same story are twins, however different the rest of their boards.
#[derive(Clone)]
pub struct Story {
    /// One for each way to turn or mirror the board.
    tellings: Vec<String>,
}

impl Story {
    /// The share of its text that a twin has in common with it.
    const TWINS: f64 = 0.62;
    const TURNS: [[char; 4]; 8] = [
        ['u', 'd', 'l', 'r'],
        ['u', 'd', 'r', 'l'],
        ['d', 'u', 'l', 'r'],
        ['d', 'u', 'r', 'l'],
        ['l', 'r', 'u', 'd'],
        ['l', 'r', 'd', 'u'],
        ['r', 'l', 'u', 'd'],
        ['r', 'l', 'd', 'u'],
    ];

    pub fn of(Puzzle { map, health, .. }: &Puzzle) -> Option<Self> {
        let optimal = Solver::new().solve(map, *health).ok()??;
        let start = State::start(map, optimal.health).state;
        let tell = |[up, down, left, right]: [char; 4]| {
            let moves = optimal.route.moves().iter().zip(optimal.route.steps(&start));
            let letters = moves.flat_map(|(direction, step)| {
                let letter = match direction {
                    Direction::Up => up,
                    Direction::Down => down,
                    Direction::Left => left,
                    Direction::Right => right,
                };
                let held = map.tile(step.state.at()).filter(|&tile| tile != Tile::Clean);
                [letter].into_iter().chain(held.map(Tile::symbol))
            });
            letters.collect()
        };
        Some(Self { tellings: Self::TURNS.map(tell).into() })
    }

    pub fn is_twin_of(&self, other: &Self) -> bool {
        let likeness =
            |telling: &String| strsim::normalized_levenshtein(telling, &other.tellings[0]);
        self.tellings.iter().any(|telling| likeness(telling) >= Self::TWINS)
    }
}
