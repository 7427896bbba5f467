//! Splits text. Each piece is a slice of the input, so its place is known.

use std::borrow::Cow;
use std::iter;

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Splits off the first line; the rest is `None` after the last.
pub fn split_line(text: &str) -> (&str, Option<&str>) {
    match text.char_indices().find(|&(_, c)| is_line_break(c)) {
        None => (text, None),
        Some((at, c)) => {
            let width = if text[at..].starts_with("\r\n") { 2 } else { c.len_utf8() };
            (&text[..at], Some(&text[at + width..]))
        }
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let line;
        (line, rest) = split_line(rest?);
        Some(line)
    })
}

/// Characters that take no room, which web pages scatter through text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// Each character of `text`, with the slice that it is.
pub fn characters(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices().map(|(at, c)| (c, &text[at..at + c.len_utf8()]))
}

/// All of `text` before `piece`, which is a slice of it.
pub fn before<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[..piece.as_ptr().addr() - text.as_ptr().addr()]
}

/// All of `text` after `piece`, which is a slice of it.
pub fn after<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[before(text, piece).len() + piece.len()..]
}

/// What the inside of a string stands for, if its escapes are JSON's.
pub fn unescaped(inside: &str) -> Cow<'_, str> {
    let decode = || serde_json::from_str(&format!("\"{inside}\"")).ok();
    inside.contains('\\').then(decode).flatten().map_or(Cow::Borrowed(inside), Cow::Owned)
}
