//! Share codes among other words, as in a chat message or a command line.

use super::Parsed;
use super::line_kind::{Line, classify};
use super::names::mentions_a_health;
use crate::format::code::{self, MISTYPED, is_share_code};
use crate::format::error::Flaw;
use crate::format::text::{before, lines};

/// The length of a 1x1 level's code.
const SHORTEST: usize = 14;

/// `None` unless `text` has a code and no grid of its own.
pub fn read(text: &str) -> Option<Parsed<'_>> {
    let mut parsed = codes_in(text)?;
    let cause = "this health is ignored, since a share code holds its own";
    parsed.warnings.extend(lines(text).find_map(mentions_a_health).map(|at| Flaw::new(at, cause)));
    Some(parsed)
}

fn codes_in(text: &str) -> Option<Parsed<'_>> {
    let starts_with_code = is_share_code(text);
    let is_code = |word: &&str| is_share_code(word) && (word.len() >= SHORTEST || starts_with_code);
    if !text.contains("sw") {
        return None;
    }
    let first = words(text).find(is_code)?;
    let has_row = lines(text).any(|line| match classify(line) {
        Line::Row(row) | Line::Remarked(row, _) => !words(row).any(|word| is_code(&word)),
        _ => false,
    });
    // The last piece of a wrapped code may look like a row.
    match code::read(&text[before(text, first).len()..]) {
        Some(puzzle) if !has_row || starts_with_code => return Some(Parsed::one(Ok(puzzle))),
        _ if has_row => return None,
        _ => {}
    }
    let mut parsed = Parsed::default();
    for line in lines(text) {
        // A long word alone on its line is a code that has lost its start.
        for word in
            words(line).filter(|word| is_code(word) || word.len() >= SHORTEST && *word == line)
        {
            parsed.puzzles.push(code::read(word).ok_or_else(|| vec![Flaw::new(word, MISTYPED)]));
        }
    }
    Some(parsed)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_'))
}
