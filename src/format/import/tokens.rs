//! Splits nested lists, and the code or prose around them, into tokens. It fits most languages.

use super::line_kind::{Line, classify};
use crate::format::cells::{is_bay_symbol, is_mostly_bays, is_separator};
use crate::format::keys::Field;
use crate::format::text::{is_line_break, is_quote, is_space, split_line};

#[derive(Debug, Clone)]
pub enum Token<'a> {
    Open(&'a str),
    Close(&'a str),
    /// `:` or `=`.
    Assign(&'a str),
    /// `,` or `;`.
    Separator(&'a str),
    /// A number, a name, or any other run of characters.
    Atom(&'a str),
    /// A string, with its quotes.
    Quoted(&'a str),
    /// A whole line such as `title: Cold (and dark) aisle`.
    Line(Field<'a>),
}

#[derive(Clone, Default)]
pub struct Tokens<'a> {
    rest: &'a str,
    at_line_start: bool,
    depth: usize,
    /// Only blanks have come since a line break, a separator or the end of a row.
    is_between_rows: bool,
    /// After an unclosed quote, no string starts until `rest` is this short: the end of that line.
    no_strings_until: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, at_line_start: true, no_strings_until: usize::MAX, ..Self::default() }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        if let Some(last) = taken.chars().next_back().filter(|&c| c != ' ' && c != '\t') {
            self.is_between_rows = is_line_break(last) || ",]}".contains(last);
        }
        taken
    }

    fn skip_line(&mut self) {
        self.take(split_line(self.rest).0.len());
    }

    /// Outside all brackets, comments and titles are lines, as they are in a level file.
    fn whole_line(&mut self) -> Option<Token<'a>> {
        match classify(split_line(self.rest).0) {
            Line::Field(field) if field.key.is_free_text() => {
                self.skip_line();
                return Some(Token::Line(field));
            }
            Line::Remarked(row, _)
                if row.chars().all(|c| {
                    is_separator(c) && c != '[' && c != '('
                        || c.is_ascii_digit()
                        || is_bay_symbol(c)
                }) =>
            {
                self.skip_line();
                return Some(Token::Atom(row.trim_matches(is_separator)));
            }
            Line::Comment(_) => self.skip_line(),
            _ => {}
        }
        None
    }

    /// Whether the `#` before `after` starts a comment, and is no bay, `#1`, `#[test]` or `#define`.
    fn is_comment(&self, after: &str) -> bool {
        if self.depth > 0 && self.is_between_rows {
            let text = after.trim_start_matches(['#', ' ', '\t']);
            return text
                .starts_with(|c: char| c.is_alphanumeric() || "[{(".contains(c) || is_quote(c))
                && !after.starts_with(['x', 'X']);
        }
        let text = after.trim_start_matches([' ', '\t']);
        let is_word = text.starts_with(char::is_alphabetic);
        let past_name = text.trim_start_matches(|c: char| c.is_alphanumeric() || "._".contains(c));
        let is_code = is_word && past_name.trim_start_matches(' ').starts_with(['=', '(']);
        let inside = text.strip_prefix(['[', '{']);
        let is_list = inside.is_some_and(|inside| !inside.starts_with(char::is_alphabetic));
        is_list || is_code || is_word && text.len() < after.len()
    }

    /// The length of the string that starts here, if it ends on this line.
    fn string_length(&mut self, open: char) -> Option<usize> {
        if self.rest.len() > self.no_strings_until {
            return None;
        }
        let is_double = |c| matches!(c, '"' | '“' | '”');
        let mut characters = self.rest.char_indices().skip(1);
        let mut line_length = self.rest.len();
        while let Some((at, c)) = characters.next() {
            if is_line_break(c) {
                line_length = at;
                break;
            } else if c == '\\' {
                characters.next();
            } else if c == open
                || !open.is_ascii() && is_quote(c) && is_double(c) == is_double(open)
            {
                return Some(at + c.len_utf8());
            }
        }
        self.no_strings_until = self.rest.len() - line_length;
        None
    }

    fn atom(&mut self) -> &'a str {
        let mut length = 0;
        while let Some(c) = self.rest[length..].chars().next() {
            let rest = &self.rest[length..];
            let is_apostrophe = matches!(c, '\'' | '’') && length > 0;
            if rest.starts_with("::") {
                length += 2;
            } else if rest.starts_with("://") {
                length += rest
                    .find(|c| is_space(c) || is_quote(c) || "()[]{}<>".contains(c))
                    .unwrap_or(rest.len());
            } else if length > 0 && ends_atom(c, rest) && !is_apostrophe {
                break;
            } else {
                length += c.len_utf8();
            }
        }
        self.take(length)
    }
}

fn ends_atom(c: char, rest: &str) -> bool {
    is_space(c)
        || is_quote(c)
        || "[]{}(),;:=：，*`\\|".contains(c)
        || rest.starts_with("//")
        || rest.starts_with("/*")
        || rest.starts_with("</")
        || rest.starts_with("<br")
}

/// The length of the markup that `rest` starts with, whose brackets make no list: a Markdown
/// link, an HTML tag, or the empty brackets of `new int[][]{`, `[]int{` and `List<int>() {`.
fn markup_length(rest: &str) -> Option<usize> {
    let is_bracket = |c| "[]{}()<>".contains(c) || is_line_break(c);
    let end_of = |from: usize, close: &str| {
        let end = from + rest[from..].find(is_bracket)?;
        rest[end..].starts_with(close).then_some(end + close.len())
    };
    let next = || rest[2..].trim_start_matches(' ');
    match rest.as_bytes() {
        [b'[', b']', ..]
            if rest[2..].starts_with("[]")
                || next().starts_with(|c: char| c.is_alphabetic() || c == '{' || c == '=') =>
        {
            Some(2)
        }
        [b'(', b')', ..] if next().starts_with('{') => Some(2),
        [b'[', ..] => end_of(end_of(1, "](")?, ")"),
        [b'<', b'/' | b'a'..=b'z', ..] => end_of(1, ">"),
        _ => None,
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if std::mem::take(&mut self.at_line_start)
                && self.depth == 0
                && let Some(line) = self.whole_line()
            {
                return Some(line);
            }
            let c = self.rest.chars().next()?;
            let (width, after) = (c.len_utf8(), &self.rest[c.len_utf8()..]);
            if let Some(length) = markup_length(self.rest) {
                self.take(length);
                continue;
            }
            match c {
                '[' | '{' | '(' => {
                    self.depth += 1;
                    return Some(Token::Open(self.take(1)));
                }
                ']' | '}' | ')' => {
                    self.depth = self.depth.saturating_sub(1);
                    return Some(Token::Close(self.take(1)));
                }
                ',' | ';' | '，' => return Some(Token::Separator(self.take(width))),
                ':' | '=' | '：' => {
                    let sign = self.rest.len() - after.trim_start_matches(['=', '>']).len();
                    return Some(Token::Assign(self.take(sign)));
                }
                '/' if after.starts_with('/') => self.skip_line(),
                '/' if after.starts_with('*') => {
                    _ = self.take(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2))
                }
                '#' if self.is_comment(after) => self.skip_line(),
                // Markdown's marks mean nothing here, but `* 3` would repeat a list.
                '*' if after.starts_with('*') => _ = self.take(2),
                '*' if after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit()) => {
                    return Some(Token::Atom(self.take(1)));
                }
                '\\' if after.starts_with(['n', 'r', 't']) => _ = self.take(2),
                '*' | '`' | '\\' | '|' | '>' | '&' => _ = self.take(1),
                c if is_quote(c) => match self.string_length(c) {
                    Some(length) => return Some(Token::Quoted(self.take(length))),
                    None => _ = self.take(width),
                },
                c if is_space(c) => {
                    self.at_line_start = is_line_break(c);
                    self.take(width);
                }
                _ => return Some(Token::Atom(self.atom())),
            }
        }
    }
}

/// A string token without its quotes.
pub fn inside(quoted: &str) -> &str {
    let mut characters = quoted.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// Whether a string token is a whole nested list, as a spreadsheet's cell or a test case may be.
pub fn is_quoted_list(quoted: &str) -> bool {
    let is_gap = |c| is_space(c) || "\\nrt".contains(c);
    quoted.split('[').skip(1).zip(quoted.split('[').skip(2)).any(|(gap, _)| gap.chars().all(is_gap))
}

/// Whether `text` is to be read as lists: it has a list of values inside another, a list of rows
/// written as strings, or an object.
pub fn holds_nested_list(text: &str) -> bool {
    if !text.contains(['[', '{', '(']) {
        return false;
    }
    let mut just_opened = 0;
    let mut in_braces = false;
    Tokens::new(text).any(|token| {
        let nested = match token {
            Token::Open(bracket) => {
                just_opened += 1;
                in_braces |= bracket == "{";
                return just_opened > 2;
            }
            Token::Atom(atom)
                if !atom.starts_with(|c: char| c.is_ascii_digit() || "-.#".contains(c)) =>
            {
                return false;
            }
            Token::Quoted(quoted) if is_quoted_list(quoted) => true,
            Token::Quoted(quoted) if just_opened == 1 => {
                inside(quoted).len() > 1 && is_mostly_bays(quoted)
            }
            Token::Assign(_) => in_braces,
            _ => just_opened > 1,
        };
        in_braces &= !matches!(token, Token::Close(_));
        just_opened = 0;
        nested
    })
}
