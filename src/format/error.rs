//! What is wrong with an input, and where.

use std::fmt;
use std::ops::Range;

use super::text::{is_line_break, lines};
use crate::puzzle::{Health, Puzzle, Text};

/// How many characters of a long line are shown on each side of a fault.
const CONTEXT: usize = 32;

/// How many faults of one level are reported. Later ones mostly follow from these.
pub const MAX_FLAWS: usize = 5;

/// A [`Fault`] before its line and column are known. `at` is the slice of the input that is wrong.
#[derive(Debug, Clone)]
pub struct Flaw<'a> {
    pub at: &'a str,
    pub cause: String,
}

impl<'a> Flaw<'a> {
    pub fn new(at: &'a str, cause: impl ToString) -> Self {
        Self { at, cause: cause.to_string() }
    }

    pub fn row_or_comment(line: &'a str) -> Self {
        Self::new(
            line,
            "this may be a row or words; put `; ` before the words, to make them a comment",
        )
    }

    /// For a flaw found in an unescaped copy of a string: `at` is that string in the input.
    pub fn moved_to<'b>(self, at: &'b str) -> Flaw<'b> {
        Flaw { at, cause: self.cause }
    }
}

pub fn ragged(at: &str, found: usize, expected: usize) -> Flaw<'_> {
    let bays = if found == 1 { "bay" } else { "bays" };
    Flaw::new(
        at,
        format!("this row has {found} {bays}, not {expected}; make every row the same length"),
    )
}

/// `what` is how the message shows the number at `at`.
pub fn possible_health<'a>(at: &'a str, what: &str) -> Flaw<'a> {
    let advice = "write a health as `health: 3`, or give --health";
    Flaw::new(at, format!("{} may be meant as the health; {advice}", quote(what)))
}

pub fn blank_for_bay(at: &str) -> Flaw<'_> {
    Flaw::new(at, "a blank here may stand for a bay; write every bay, or remove the blank")
}

pub fn no_grid(text: &str) -> Flaw<'_> {
    let what = if text.trim().is_empty() { "the input is empty" } else { "there is no grid" };
    Flaw::new(&text[..0], format!("{what}; a level needs rows such as `.#..#`"))
}

/// A piece of the input as a message shows it: short, printable and in backticks.
pub fn quote(piece: &str) -> String {
    let more = if piece.chars().nth(CONTEXT).is_some() { "..." } else { "" };
    format!("`{}{more}`", printable(piece.chars().take(CONTEXT)))
}

fn printable(characters: impl Iterator<Item = char>) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        c if Text::is_command(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    characters.map(shown).collect()
}

/// One thing wrong with an input. All its text is safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The line, from 1. A fault of the whole input is on line 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong, and how to mend it.
    pub cause: String,
    /// The line, or the part of a long one around the fault. Empty for a fault of the whole input.
    pub excerpt: String,
    /// The bytes of `excerpt` that are wrong.
    pub mark: Range<usize>,
}

/// Turns flaws into faults. It resumes from the last one, so many take one pass over the text.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, column: 1 }
    }

    pub fn error(&mut self, mut flaws: Vec<Flaw>) -> ReadError {
        flaws.sort_by_key(|flaw| flaw.at.as_ptr());
        let faults = flaws.into_iter().map(|flaw| self.fault(flaw)).collect();
        ReadError { faults, without_health: None }
    }

    pub fn fault(&mut self, Flaw { at, cause }: Flaw) -> Fault {
        let offset = at.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let is_whole = offset == 0 && at.is_empty();
        let Some((before, after)) = self.text.split_at_checked(offset).filter(|_| !is_whole) else {
            return Fault::of_whole(cause);
        };
        self.advance_to(offset);
        let Self { line, column, .. } = *self;

        let shown = column.min(2 * CONTEXT) - 1;
        let lead = Vec::from_iter(before.chars().rev().take(shown));
        let mut excerpt = if shown + 1 < column { "...".to_owned() } else { String::new() };
        excerpt += &printable(lead.into_iter().rev());
        let mut rest = after.chars().take_while(|&c| !is_line_break(c)).fuse();
        let start = excerpt.len();
        excerpt += &printable(rest.by_ref().take(at.chars().take(CONTEXT).count()));
        let mark = start..excerpt.len();
        excerpt += &printable(rest.by_ref().take(CONTEXT));
        if rest.next().is_some() {
            excerpt += "...";
        }
        Fault { line, column, cause, excerpt, mark }
    }

    fn advance_to(&mut self, offset: usize) {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        let passed = lines(&self.text[self.offset..offset]).enumerate().last();
        let (breaks, lead) = passed.unwrap_or_default();
        self.line += breaks;
        self.column = lead.chars().count() + if breaks == 0 { self.column } else { 1 };
        self.offset = offset;
    }
}

impl Fault {
    fn of_whole(cause: String) -> Self {
        Self { line: 1, column: 1, cause, excerpt: String::new(), mark: 0..0 }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

/// An input that is not a level. It prints as its first fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", faults.first().map(Fault::to_string).unwrap_or_default())]
pub struct ReadError {
    faults: Vec<Fault>,
    /// The level, if its only fault is a number that may be its health.
    without_health: Option<Box<Puzzle>>,
}

impl ReadError {
    pub(super) fn of_whole(cause: &str) -> Self {
        Self { faults: vec![Fault::of_whole(cause.to_owned())], without_health: None }
    }

    pub(super) fn only_for_health_of(self, puzzle: Puzzle) -> Self {
        Self { without_health: Some(Box::new(puzzle)), ..self }
    }

    /// The level with `health`, if it was refused only for a number that may have been its health.
    ///
    /// ```
    /// let error = safewalk::read_levels(b"grid = [[0,1]], hp = 2").unwrap_err();
    /// assert_eq!(error.settle_health("2".parse()?)?.to_string(), "health: 2\n\n.#\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settle_health(mut self, health: Health) -> Result<Puzzle, Self> {
        let puzzle = self.without_health.take().ok_or(self)?;
        Ok(Puzzle { health: Some(health), ..*puzzle })
    }

    /// What was found wrong, in the order of the input; at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}
