//! Classifies a line that is outside all brackets.

use crate::format::cells::{is_bay_symbol, is_delimiter, is_separator, looks_like_row};
use crate::format::comments::{is_comment, split_remark};
use crate::format::keys::{Field, Key};
use crate::format::text::{is_quote, is_space};

pub enum Line<'a> {
    /// Nothing, or separators alone.
    Blank,
    /// The rule under a table's first row.
    TableRule,
    /// The label `grid:`.
    Label(&'a str),
    /// A code fence, or a rule across the page.
    Rule(&'a str),
    Comment(&'a str),
    Field(Field<'a>),
    UnknownKey(&'a str),
    /// Meant as a row, right or wrong.
    Row(&'a str),
    Words(&'a str),
    /// What is before a remark, which is a row or a key, and the remark.
    Remarked(&'a str, &'a str),
}

pub fn classify(line: &str) -> Line<'_> {
    if !line.is_empty() && line.bytes().all(|byte| matches!(byte, b'.' | b'#' | b'0' | b'1')) {
        return Line::Row(line);
    }
    let body = without_markdown(line);
    let bare = body.trim_matches(|c| is_separator(c) || is_space(c));
    if is_fence(line) {
        return Line::Rule(line.trim_matches(is_space));
    }
    // A spreadsheet quotes a comment that holds a comma.
    let unquoted = match body.strip_prefix(is_quote) {
        Some(rest) => rest.trim_start_matches(is_quote).trim_end_matches(is_separator),
        None => body,
    };
    if is_comment(unquoted) {
        return Line::Comment(unquoted);
    }
    // `sep=;` only tells a spreadsheet how the cells are split.
    if bare.is_empty() || bare == "sep=" {
        return Line::Blank;
    }
    if let (head, Some(remark)) = split_remark(line)
        && takes_remark(head)
    {
        return Line::Remarked(head, remark);
    }
    if is_link(body) {
        Line::Comment(body)
    } else if let Some(named) = named_value(body) {
        named
    } else if bare.chars().all(|c| is_separator(c) || "-=_:~+".contains(c)) {
        if body.contains('|') { Line::TableRule } else { Line::Rule(body) }
    } else if !looks_like_row(body) && bare.contains(char::is_alphabetic) {
        Line::Words(with_both_brackets(body, bare))
    } else {
        Line::Row(body)
    }
}

/// `bare`, which is `body` trimmed, unless that has cut one of a pair, as from `Level 1 (easy)`.
fn with_both_brackets<'a>(body: &'a str, bare: &'a str) -> &'a str {
    let marks = || bare.matches(['(', ')', '[', ']', '"', '“', '”']);
    if marks().count().is_multiple_of(2) && !matches!(marks().next(), Some(")" | "]" | "”")) {
        return bare;
    }
    let cell = body.trim_matches(|c| is_delimiter(c) || is_space(c));
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

fn takes_remark(head: &str) -> bool {
    let head = without_markdown(head);
    match named_value(head) {
        Some(Line::Field(field)) => !field.key.is_free_text(),
        Some(_) => false,
        None => looks_like_row(head) || head.chars().all(|c| c.is_ascii_digit() || c == ' '),
    }
}

/// Whether `line` is only an address, a Markdown link or an image.
fn is_link(line: &str) -> bool {
    let is_address = line.trim_start_matches('<').starts_with("http")
        && line.contains("://")
        && !line.contains(' ');
    is_address
        || line.starts_with(['!', '['])
            && line.contains("](")
            && line.ends_with(')')
            && !line.contains("[[")
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| name.chars().all(|c| c.is_alphabetic() || "`~ ".contains(c)))
}

/// `line` without indentation, quotation and list marks, or emphasis around the whole of it.
fn without_markdown(line: &str) -> &str {
    let mut body = line.trim_start_matches(|c| is_space(c) || c == '>').trim_end_matches(is_space);
    if let Some(item) =
        body.strip_prefix(['-', '*', '+', '•']).filter(|rest| rest.starts_with(is_space))
    {
        body = item.trim_start_matches(is_space);
    }
    for mark in ["**", "__", "*", "`"] {
        let inside = body.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        body = inside.filter(|inside| !inside.is_empty()).unwrap_or(body);
    }
    body
}

fn is_emphasis(c: char) -> bool {
    matches!(c, '*' | '_' | '`')
}

/// Reads `key: value`, `key = value`, `key 3`, or a key and its value in two cells.
fn named_value(body: &str) -> Option<Line<'_>> {
    let from_name = body
        .trim_start_matches(|c| is_emphasis(c) || is_quote(c) || is_delimiter(c) || is_space(c));
    let lead = &body[..body.len() - from_name.len()];
    let after_name = from_name.trim_start_matches(|c: char| c.is_alphabetic() || "_- ".contains(c));
    let name = from_name[..from_name.len() - after_name.len()].trim_end_matches([' ', '_', '-']);
    if !name.starts_with(char::is_alphabetic) || name.chars().all(|c| is_bay_symbol(c) || c == ' ')
    {
        return None;
    }
    let after_name = &from_name[name.len()..];
    let from_sign = after_name
        .trim_start_matches(|c| is_emphasis(c) || is_quote(c) || is_space(c) && c != '\t');
    let tail = &after_name[..after_name.len() - from_sign.len()];
    let key = Key::named(name);

    let (value, mut in_cells) =
        match from_sign.trim_start_matches('\t').strip_prefix([':', '=', '：']) {
            Some(value) => (value, false),
            None if key.is_some() && from_sign.starts_with(is_delimiter) => (from_sign, true),
            None => {
                let number = from_sign.trim_matches(is_separator);
                let is_number = number.parse::<f64>().is_ok();
                return match key {
                    Some(Key::Health) if is_number => Some(Line::Field(Field::health(number))),
                    Some(Key::Health | Key::Winnable) if !number.contains(char::is_whitespace) => {
                        key.map(|key| Line::Field(Field { key, at: number, value: number.into() }))
                    }
                    None if is_number && Key::misspelt_as(name) == Some(Key::Health) => {
                        Some(Line::UnknownKey(name))
                    }
                    None if name.len() > 1 && from_sign.starts_with(is_delimiter) && is_number => {
                        Some(Line::UnknownKey(name))
                    }
                    None if name.eq_ignore_ascii_case("grid") && number.is_empty() => {
                        Some(Line::Label(name))
                    }
                    _ => None,
                };
            }
        };
    let Some(key) = Key::any_named(name) else {
        let is_label = name.eq_ignore_ascii_case("grid")
            && value.chars().all(|c| is_separator(c) || is_emphasis(c));
        // `Here is my level:` and `From https://…` are words, and name no value.
        let is_prose = name.contains(' ')
            && (value.is_empty() || value.starts_with("//"))
            && !name.to_lowercase().contains("health");
        return (!is_prose).then_some(if is_label {
            Line::Label(name)
        } else {
            Line::UnknownKey(name)
        });
    };

    // Marks opened before the key and not closed after it are closed around the value.
    let mut value = value;
    if lead.contains(is_emphasis) && !tail.contains(is_emphasis) {
        value = value.trim_start_matches(is_emphasis);
    }
    if lead.contains(is_quote) && !tail.contains(is_quote) {
        value = value.trim_end_matches(is_delimiter).trim_matches(is_quote);
    }
    in_cells |= lead.contains(is_delimiter);
    let value = match key.is_free_text() {
        true => value.trim_matches(|c| is_space(c) || in_cells && is_delimiter(c)),
        false => value.trim_matches(|c| is_separator(c) || is_space(c) || is_emphasis(c)),
    };
    Some(Line::Field(Field::new(key, value)))
}
