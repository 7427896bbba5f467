//! JSON Lines. Each line is read alone, so that a bad one does not spoil the others.

use serde::de::IgnoredAny;

use super::line_kind::{Line, classify};
use super::names::health_among_words;
use super::{Parsed, nested_lists};
use crate::format::error::Flaw;
use crate::format::text::{is_space, lines};

/// `None` unless `text` is JSON Lines.
pub fn read(text: &str) -> Option<Parsed<'_>> {
    let trimmed = || lines(text).map(|line| line.trim_matches(is_space));
    let filled = || trimmed().filter(|line| holds_data(line));
    let objects = || trimmed().filter(|line| line.len() > 1 && line.starts_with('{'));
    // An array may have an object to a line too, with commas between them.
    let is_json_lines = objects().count() > 1
        && objects().any(|line| line.ends_with('}') && line.contains(':'))
        && !objects().any(|line| line.ends_with("},"))
        && serde_json::from_str::<IgnoredAny>(text).is_err();
    if !is_json_lines {
        return None;
    }
    // A line of words is a fault, unless the input starts with one and so is a page of prose.
    let is_words = |line: &str| !line.contains(['{', '[']) && health_among_words(line).is_none();
    let title = filled().next().filter(|line| is_words(line));
    let warning = title.map(|line| Flaw::new(line, "lines that are not objects are ignored"));
    let mut parsed = Parsed { warnings: Vec::from_iter(warning), ..Parsed::default() };
    for line in filled().filter(|line| title.is_none() || !is_words(line)) {
        parsed.append(nested_lists::read(line));
    }
    Some(parsed)
}

fn holds_data(line: &str) -> bool {
    line.starts_with(['{', '['])
        || !line.starts_with("//")
            && !matches!(classify(line), Line::Blank | Line::Rule(_) | Line::Comment(_))
}
