//! Share codes among other words, as in a chat message or a command line.

use std::collections::HashSet;

use super::Parsed;
use super::line_kind::{Line, classify};
use super::names::health_among_words;
use crate::format::cells::is_mostly_bays;
use crate::format::code::{self, Decoded, MISTYPED, code_letters, is_share_code};
use crate::format::error::{Flaw, MAX_FLAWS};
use crate::format::text::{before, lines};

/// The length of a 1x1 level's code.
const SHORTEST: usize = 14;

/// `None` unless `text` has a code and no grid of its own.
pub fn read(text: &str) -> Option<Parsed<'_>> {
    let (mut codes, mut misses, mut end, mut is_list) = (Vec::new(), 0, 0, true);
    let starts_with_code = is_share_code(text);
    for line in lines(Some(text).filter(|text| text.contains("sw"))?) {
        for word in line.split(|c: char| !c.is_ascii_alphanumeric() && !"-_\\".contains(c)) {
            let word = word.trim_start_matches(['-', '_', '\\']);
            let start = before(text, word).len();
            // A long word alone on its line is a code that has lost its start.
            if start < end || !is_share_code(word) && (word.len() < SHORTEST || word != line) {
                continue;
            }
            // A bad code may send the search to the end of the text, so few are allowed to.
            let found = code::read(if misses < MAX_FLAWS { &text[start..] } else { word });
            misses += usize::from(found.is_none());
            if let Some(Decoded { puzzle, route, end: length }) = found {
                end = start + length;
                codes.push((&text[start..end], Ok(puzzle), route));
            } else if word.len() >= SHORTEST || starts_with_code {
                end = start + word.len();
                codes.push((word, Err(vec![Flaw::new(word, MISTYPED)]), None));
            }
            is_list &= word == line.trim();
        }
        let has_no_code = end <= before(text, line).len();
        match has_no_code.then(|| classify(line)) {
            Some(Line::Row(row) | Line::Remarked(row, _)) if is_mostly_bays(row) => return None,
            _ => is_list &= !has_no_code || line.trim().is_empty(),
        }
    }
    codes.iter().find(|(code, ..)| is_share_code(code))?;
    // A bare list keeps its repeats. Anywhere else, a repeat is a quotation of the first.
    let mut seen = HashSet::new();
    let letters = |code| String::from_iter(code_letters(code).map(|(_, letter)| letter));
    codes.retain(|&(code, ..)| is_list || seen.insert(letters(code)));
    if let Some(flag) = text.matches("--health").next() {
        return Some(Parsed::refusal(Flaw::new(flag, "a flag is not read from pasted text")));
    }
    let number = lines(text).find_map(health_among_words);
    let mut parsed = Parsed::default();
    for (index, (_, puzzle, route)) in codes.into_iter().enumerate() {
        parsed.puzzles.push((puzzle, number.clone()));
        parsed.routes.extend(route.map(|route| (index, route)));
    }
    Some(parsed)
}
