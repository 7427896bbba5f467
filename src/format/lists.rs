//! Levels written as nested lists, with whatever code or prose surrounds them.

use std::iter::Peekable;

use super::decode::is_line_break;
use super::error::{Flaw, quote};
use super::group::Group;
use super::keys::{Field, Key};
use super::puzzles::{Item, Puzzle, match_up};
use super::row::{Bays, empty_cell, is_bay_symbol, is_mostly_bays, is_separator};
use super::tokens::{Token, Tokens, inside, is_quoted_list};
use super::words::{before, checked_name, goes_on, is_grid_name, looks_numeric};
use crate::puzzle::{Grid, GridError, Level};

const MAX_DEPTH: usize = 16;

/// A grid or a value takes far more memory than its text, so the size of the input is no bound.
const MAX_ITEMS: usize = 5_000_000;

const A_GRID_IS: &str = "a grid is a list of rows, such as [[0,1],[0,0]]";

pub fn read(text: &str) -> Result<Vec<Level>, Flaw<'_>> {
    let puzzles = match_up(Parser::new(text).group(None, 0)?.items)?;
    if puzzles.is_empty() {
        return Err(Flaw::nowhere(format!("there is no grid; {A_GRID_IS}")));
    }
    puzzles.into_iter().map(Puzzle::into_level).collect()
}

struct Parser<'a> {
    text: &'a str,
    tokens: Peekable<Tokens<'a>>,
}

/// What the last tokens of a group make of the next.
#[derive(Clone, Copy, PartialEq)]
enum After<'a> {
    Nothing,
    Separator,
    /// A name and its `:` or `=`.
    Name(&'a str),
    /// A grid, so a number is its health.
    Grid,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, tokens: Tokens::new(text).peekable() }
    }

    /// Reads up to the bracket that closes `open`, or without one to the end.
    fn group(&mut self, open: Option<&'a str>, depth: usize) -> Result<Group<'a>, Flaw<'a>> {
        let (mut group, mut after) = (Group::default(), After::Nothing);
        while let Some(token) = self.tokens.next() {
            after = match token {
                Token::Close(close) => match (open, close) {
                    (Some("["), "]") | (Some("{"), "}") | (Some("("), ")") => {
                        return finish(group, after);
                    }
                    // Prose has its `1)` and its `:)`.
                    (None, ")") => After::Nothing,
                    _ => {
                        return Err(Flaw::new(
                            close,
                            format!("this `{close}` has no opening bracket to match"),
                        ));
                    }
                },
                Token::Open(inner) => self.inner_group(&mut group, inner, after, depth)?,
                Token::Separator(at) => match after {
                    After::Grid => After::Grid,
                    After::Name(name) if Key::named(name) == Some(Key::Health) => after,
                    After::Separator => {
                        group.note(Err(empty_cell(at)));
                        after
                    }
                    _ => After::Separator,
                },
                Token::Assign(_) => after,
                Token::Line(field) => {
                    group.items.push(Item::Field(field));
                    After::Nothing
                }
                Token::Atom(atom) => self.word(&mut group, atom, atom, after, depth)?,
                Token::Quoted(quoted) => {
                    self.word(&mut group, quoted, inside(quoted), after, depth)?
                }
            };
            if group.bays.values.len() > Grid::MAX_BAYS {
                return Err(Flaw::new(open.unwrap_or(self.text), GridError::TooLarge));
            }
            if group.items.len() > MAX_ITEMS {
                return Err(Flaw::nowhere(
                    "past the limit of 5,000,000 grids and values; split the input",
                ));
            }
        }
        match open {
            Some(open) => {
                Err(Flaw::new(open, format!("the input ends before this `{open}` is closed")))
            }
            None => finish(group, after),
        }
    }

    fn inner_group(
        &mut self,
        outer: &mut Group<'a>,
        open: &'a str,
        after: After<'a>,
        depth: usize,
    ) -> Result<After<'a>, Flaw<'a>> {
        if depth >= MAX_DEPTH {
            return Err(Flaw::new(open, "lists are nested past the limit of 16 deep"));
        }
        let mut inner = self.group(Some(open), depth + 1)?;
        if matches!(self.tokens.peek(), Some(Token::Assign("="))) {
            // A type or a size, as in `grid: List[List[int]] =` and `grid[4][6] =`.
            outer.note(Err(not_a_row(open)));
            return Ok(after);
        }
        let name = if let After::Name(name) = after { Some(name) } else { None };
        if name.and_then(Key::named) == Some(Key::Health) {
            return Err(Flaw::new(open, "the health must be one whole number, not a list"));
        }
        // A call around one row, as in `array([0, 1])`, is still a row.
        if open == "("
            && inner.rows == 1
            && inner.first_row == Some("[")
            && inner.first_value.is_none()
        {
            inner.rows = 0;
        }
        if inner.is_row() {
            if name.is_some_and(is_grid_name) && before(self.text, open).trim_end().ends_with(':') {
                return Err(not_a_grid(open));
            }
            if depth == 0 && name.is_none() && inner.flaw.is_none() && self.has_line_to_itself(open)
            {
                return Err(Flaw::new(open, "this row is outside the grid's brackets"));
            }
            outer.add_row(open, inner);
            return Ok(After::Nothing);
        }
        let items = inner.into_items(open)?;
        if items.is_empty() {
            outer.note(Err(not_a_row(open)));
        }
        Ok(adopt(outer, items, name))
    }

    /// Takes an atom or a string; `word` is `token` without its quotes.
    fn word(
        &mut self,
        group: &mut Group<'a>,
        token: &'a str,
        word: &'a str,
        after: After<'a>,
        depth: usize,
    ) -> Result<After<'a>, Flaw<'a>> {
        let is_quoted = token.len() > word.len();
        let is_number = looks_numeric(word);
        let name = if let After::Name(name) = after { Some(name) } else { None };
        let key = name.and_then(Key::named);

        if let Some(Token::Assign(sign)) =
            self.tokens.next_if(|next| matches!(next, Token::Assign(_)))
        {
            group.has_names = true;
            let is_type =
                sign == "=" && name.is_some_and(|name| key.is_some() || is_grid_name(name));
            return if is_type { Ok(after) } else { checked_name(word).map(After::Name) };
        }
        if let Some(key) = key {
            if key == Key::Health
                && goes_on(&self.text[before(self.text, token).len() + token.len()..])
            {
                return Err(Flaw::new(
                    token,
                    "write the health as one whole number, in digits alone",
                ));
            }
            if !matches!(word, "null" | "None" | "nil") || is_quoted {
                let value = serde_json::from_str::<String>(token).map_or(word.into(), Into::into);
                group.items.push(Item::Field(Field { key, at: token, value }));
            }
            return Ok(After::Nothing);
        }
        if is_quoted && is_quoted_list(token) && depth < MAX_DEPTH {
            // Text that only looks like a list is as unimportant as any other string.
            let items = Parser::new(word).group(None, depth + 1).map(|inner| inner.items);
            return Ok(adopt(group, items.unwrap_or_default(), name));
        }
        let opens = matches!(self.tokens.peek(), Some(Token::Open(_)));
        if !is_quoted && !is_number && (opens || word == "new") {
            // The `vec!`, `new int` or `List.of` before a bracket.
            return Ok(if is_grid_name(word) { After::Name(word) } else { after });
        }
        match after {
            After::Name(name)
                if depth > 0
                    && is_grid_name(name)
                    && (is_quoted || is_number || word == "null") =>
            {
                return Err(not_a_grid(token));
            }
            After::Name(_) => {}
            After::Grid if word == "*" => {
                return Err(Flaw::new(word, "a repeated list is not read; write out every row"));
            }
            After::Grid if is_number => {
                group.items.push(Item::Number(Field::health(word)));
                return Ok(After::Grid);
            }
            _ if !is_number
                && (depth == 0 || !group.items.is_empty())
                && self.names_a_health(word)? =>
            {
                return Ok(After::Name(word));
            }
            _ if depth == 0 => {
                if (is_number || word.len() > 1 && word.chars().all(is_bay_symbol))
                    && self.has_line_to_itself(token)
                {
                    let advice = "stands beside a nested list; put a health after its grid, or name it with `health:`";
                    return Err(Flaw::new(word, format!("{} {advice}", quote(word))));
                }
            }
            _ if is_quoted && is_mostly_bays(word) && Bays::default().push_cell(word).is_err() => {
                let mut row = Group::default();
                row.flaw = row.bays.push_row(word).err();
                group.add_row(token, row);
            }
            _ => group.add_value(word),
        }
        Ok(After::Nothing)
    }

    /// Whether `word` is the `health` of `health 3` or `health,3`.
    fn names_a_health(&self, word: &'a str) -> Result<bool, Flaw<'a>> {
        if Key::named(word).or_else(|| Key::nearly_named(word)) != Some(Key::Health) {
            return Ok(false);
        }
        let next = self.tokens.clone().take(2).find(|token| !matches!(token, Token::Separator(_)));
        match next {
            Some(Token::Atom(atom)) if looks_numeric(atom) => checked_name(word).map(|_| true),
            _ => Ok(false),
        }
    }

    /// Whether the line that starts with `token` holds only numbers, bays and separators.
    fn has_line_to_itself(&self, token: &str) -> bool {
        let (before, from) = self.text.split_at(before(self.text, token).len());
        let before = before.trim_end_matches([' ', '\t']);
        let mut line = from.chars().take_while(|&c| !is_line_break(c));
        (before.is_empty() || before.ends_with(is_line_break))
            && !from.starts_with('(')
            && line.all(|c| {
                c.is_ascii_digit()
                    || is_bay_symbol(c)
                    || is_separator(c) && (c != '[' || from.starts_with('['))
            })
    }
}

fn finish<'a>(group: Group<'a>, after: After<'a>) -> Result<Group<'a>, Flaw<'a>> {
    match after {
        After::Name(name) if Key::named(name) == Some(Key::Health) => {
            Err(Flaw::new(name, "the health has no value; give a whole number, or leave it out"))
        }
        _ => Ok(group),
    }
}

fn not_a_grid(at: &str) -> Flaw<'_> {
    Flaw::new(at, format!("this is not a grid; {A_GRID_IS}"))
}

fn not_a_row(at: &str) -> Flaw<'_> {
    Flaw::new(at, "this is not a row; a row holds only bays, and no `:` or `=`")
}

/// Moves what an inner group held into `outer`, where it goes by `name`.
fn adopt<'a>(outer: &mut Group<'a>, mut items: Vec<Item<'a>>, name: Option<&'a str>) -> After<'a> {
    let mut after = After::Nothing;
    for item in &mut items {
        if let Item::Puzzle(puzzle) = item {
            puzzle.is_named_grid = name.map(is_grid_name);
            after = After::Grid;
        }
    }
    // The keys inside some other key's value are not the level's.
    if after == After::Grid || name.is_none() {
        outer.items.append(&mut items);
    }
    after
}
