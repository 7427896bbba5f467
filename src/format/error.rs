//! What is wrong with an input, and where.

use std::fmt;
use std::ops::Range;

use super::decode::lines;
use crate::puzzle::Text;

/// How many characters of a long line are shown on each side of a fault.
const CONTEXT: usize = 32;

/// A fault as the readers find it. Its place is the slice of the input that is wrong.
#[derive(Debug, Clone)]
pub struct Flaw<'a> {
    at: Option<&'a str>,
    cause: String,
}

impl<'a> Flaw<'a> {
    pub fn new(at: &'a str, cause: impl ToString) -> Self {
        Self { at: Some(at), cause: cause.to_string() }
    }

    pub fn nowhere(cause: impl ToString) -> Self {
        Self { at: None, cause: cause.to_string() }
    }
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

impl Fault {
    fn locate(text: &str, Flaw { at, cause }: Flaw) -> Self {
        let offset_of = |slice: &str| slice.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let place = at.and_then(|at| Some((at, text.split_at_checked(offset_of(at))?)));
        let Some((at, (before, after))) = place else {
            return Self { line: 1, column: 1, cause, excerpt: String::new(), mark: 0..0 };
        };
        let (line, lead) = (1..).zip(lines(before)).last().unwrap_or((1, ""));
        let column = lead.chars().count() + 1;

        let hidden = column.saturating_sub(2 * CONTEXT);
        let mut excerpt = if hidden > 0 { "...".to_owned() } else { String::new() };
        excerpt += &printable(lead.chars().skip(hidden));
        let mut rest = lines(after).next().unwrap_or("").chars();
        let start = excerpt.len();
        excerpt += &printable(rest.by_ref().take(at.chars().take(CONTEXT).count()));
        let mark = start..excerpt.len();
        excerpt += &printable(rest.by_ref().take(CONTEXT));
        if rest.next().is_some() {
            excerpt += "...";
        }
        Self { line, column, cause, excerpt, mark }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

/// An input that is not a level. It prints as its first fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    faults: Vec<Fault>,
}

impl ReadError {
    pub(super) fn new(text: &str, flaws: Vec<Flaw>) -> Self {
        let mut faults: Vec<_> = flaws.into_iter().map(|flaw| Fault::locate(text, flaw)).collect();
        faults.sort_by_key(|fault| (fault.line, fault.column));
        Self { faults }
    }

    /// What was found wrong, in the order of the input; at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults.iter().take(1).try_for_each(|fault| fault.fmt(f))
    }
}

impl std::error::Error for ReadError {}
