//! The book: riddles that were searched for ahead of time.
//!
//! Each difficulty is a file in `book/`, with a riddle a line: `HEALTH ROW/ROW/... IDEA,IDEA`.
//! A riddle's number is its line's, and players store that, so lines are only ever appended.

use std::str::Lines;

use crate::generator::{Difficulty, GenerateError, PuzzleId};
use crate::puzzle::{Idea, Puzzle, Text};

/// One riddle of the [`book`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookEntry {
    /// Its name for good, such as `riddle-hard-7`.
    pub id: PuzzleId,
    /// With exactly the health needed.
    pub puzzle: Puzzle,
    /// All that it needs.
    pub ideas: Vec<Idea>,
}

/// The riddles of one difficulty, from number 1. A later release may add more at the end.
///
/// ```
/// use safewalk::{Difficulty, book, generate_puzzle};
///
/// let riddle = book(Difficulty::Hard).nth(6).unwrap();
/// assert_eq!(riddle.puzzle, generate_puzzle("riddle-hard-7".parse()?)?);
/// assert!(riddle.ideas.len() >= 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn book(difficulty: Difficulty) -> impl Iterator<Item = BookEntry> {
    numbered(difficulty).map(|(id, line)| entry(id, line))
}

pub fn look_up(id: PuzzleId) -> Result<Puzzle, GenerateError> {
    let difficulty = id.difficulty;
    if id != PuzzleId::riddle(difficulty, id.seed) {
        return Err(GenerateError::RiddleAltered);
    }
    match numbered(difficulty).find(|&(other, _)| other == id) {
        Some((_, line)) => Ok(entry(id, line).puzzle),
        None => Err(GenerateError::NoSuchRiddle { difficulty, count: lines(difficulty).count() }),
    }
}

fn lines(difficulty: Difficulty) -> Lines<'static> {
    let text = match difficulty {
        Difficulty::Easy => include_str!("book/easy.txt"),
        Difficulty::Medium => include_str!("book/medium.txt"),
        Difficulty::Hard => include_str!("book/hard.txt"),
        Difficulty::Expert => include_str!("book/expert.txt"),
    };
    text.lines()
}

fn numbered(difficulty: Difficulty) -> impl Iterator<Item = (PuzzleId, &'static str)> {
    (1..).map(move |number| PuzzleId::riddle(difficulty, number)).zip(lines(difficulty))
}

fn entry(id: PuzzleId, line: &str) -> BookEntry {
    let read = || {
        let (health, rest) = line.split_once(' ')?;
        let (rows, ideas) = rest.split_once(' ')?;
        let text = format!("rules: mission\nhealth: {health}\n\n{}", rows.replace('/', "\n"));
        let mut puzzle: Puzzle = text.parse().ok()?;
        puzzle.title = Text::new(&format!("Riddle {}, {}", id.seed, id.difficulty));
        let ideas = ideas.split(',').map(|name| name.parse().ok()).collect::<Option<_>>()?;
        Some(BookEntry { id, puzzle, ideas })
    };
    read().unwrap_or_else(|| panic!("the book's line for {id} is malformed"))
}
