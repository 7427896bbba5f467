//! Levels written as nested lists, with whatever code or prose surrounds them.

use std::collections::HashSet;
use std::iter::Peekable;

use super::bays::empty_cell;
use super::group::Group;
use super::names::{Ignored, Meaning, Name, looks_numeric};
use super::pairing::{Candidate, Item, note_numbers, pair_up};
use super::tokens::{Token, Tokens, inside};
use super::{Parsed, not_a_classic_row};
use crate::format::cells::is_bay_symbol;
use crate::format::error::{Flaw, MAX_FLAWS};
use crate::format::keys::{Field, Key};
use crate::format::mission::has_fittings;
use crate::format::text::{before, lines};
use crate::puzzle::{Grid, GridError};

mod words;

const MAX_DEPTH: usize = 16;

/// A grid or a value takes far more memory than its text, so the limit on input is not enough.
const MAX_ITEMS: usize = 5_000_000;

pub fn read(text: &str) -> Parsed<'_> {
    let paired = |items| pair_up(items, &record_breaks(text));
    let mut candidates = match Parser::items_in(text, 0).and_then(paired) {
        Ok(candidates) if !candidates.is_empty() => candidates,
        Ok(_) => return Parsed::refusal(no_grid(text, "there is")),
        Err(flaw) => return Parsed::refusal(flaw),
    };
    let mut warnings = Vec::new();
    if candidates.iter().any(Candidate::has_health) {
        let warn = |at| Flaw::new(at, "this list is ignored, as positions and no grid");
        warnings
            .extend(candidates.iter().filter_map(Candidate::positions).take(MAX_FLAWS).map(warn));
        candidates.retain(|candidate| candidate.positions().is_none());
    }
    let puzzles = candidates.into_iter().map(Candidate::into_entry).collect();
    Parsed { puzzles, warnings, ..Parsed::default() }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Peekable<Tokens<'a>>,
    /// The numbers that were not read, in the brackets that are still open.
    ignored: Vec<Ignored<'a>>,
    /// The names that a grid or a health has been given to.
    variables: HashSet<&'a str>,
}

/// What came just before, which decides what the next token means.
#[derive(Clone, Copy, PartialEq)]
enum After<'a> {
    Nothing,
    Separator,
    /// A name and its `:` or `=`.
    Name(Name<'a>),
    /// A grid, so a number is its health.
    Grid,
}

impl<'a> After<'a> {
    fn name(self) -> Option<Name<'a>> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    fn means(self, meaning: Meaning) -> bool {
        self.name().is_some_and(|name| name.meaning == meaning)
    }
}

const HEALTH: Meaning = Meaning::Key(Key::Health);

impl<'a> Parser<'a> {
    fn items_in(text: &'a str, depth: usize) -> Result<Vec<Item<'a>>, Flaw<'a>> {
        let tokens = Tokens::new(text).peekable();
        let mut parser = Self { text, tokens, ignored: Vec::new(), variables: HashSet::new() };
        let mut items = parser.group(None, depth)?.0.items;
        note_numbers(&mut items, &parser.ignored);
        Ok(items)
    }

    fn ignore(&mut self, name: Option<Name<'a>>, value: &'a str) {
        self.ignored.push(Ignored { name: name.map(|name| name.at), value });
    }

    /// Moves the `items` of an inner group into `outer`. `name` is the key that the group had.
    fn merge_into(
        &mut self,
        outer: &mut Group<'a>,
        items: Vec<Item<'a>>,
        name: Option<Name<'a>>,
    ) -> After<'a> {
        let holds_grid = items.iter().any(|item| matches!(item, Item::Candidate(_)));
        // The keys inside some other key's value are not the level's.
        let is_foreign = name.is_some() && !holds_grid;
        self.variables.extend(name.filter(|_| holds_grid).map(|name| name.at));
        for mut item in items {
            match &mut item {
                Item::Candidate(candidate) => {
                    candidate.is_named_grid = name.map(|name| name.meaning == Meaning::Grid)
                }
                Item::Field(field) if is_foreign => {
                    if field.key == Key::Health {
                        self.ignore(None, field.at);
                    }
                    continue;
                }
                _ => {}
            }
            outer.items.push(item);
        }
        if holds_grid { After::Grid } else { After::Nothing }
    }

    /// Reads up to the bracket that closes `open`, or without one to the end. Gives the group
    /// and its text.
    fn group(
        &mut self,
        open: Option<&'a str>,
        depth: usize,
    ) -> Result<(Group<'a>, &'a str), Flaw<'a>> {
        let (mut group, mut after) = (Group::default(), After::Nothing);
        while let Some(token) = self.tokens.next() {
            after = match token {
                Token::Close(close) => match (open, close) {
                    (Some(open @ "["), "]") | (Some(open @ "{"), "}") | (Some(open @ "("), ")") => {
                        let source = before(self.text, open).len()..=before(self.text, close).len();
                        return Ok((close_group(group, after)?, &self.text[source]));
                    }
                    // Prose may hold `1)` or `:)`.
                    (None, ")") => After::Nothing,
                    _ => {
                        let cause = format!("this `{close}` has no opening bracket to match");
                        return Err(Flaw::new(close, cause));
                    }
                },
                Token::Open(inner) => self.inner_group(&mut group, inner, after, depth)?,
                Token::Separator(at) => match after {
                    After::Grid => After::Grid,
                    _ if after.means(HEALTH) => after,
                    _ if after == After::Separator || group.is_empty() => {
                        group.keep_first_flaw(Err(empty_cell(at)));
                        After::Separator
                    }
                    _ => After::Separator,
                },
                // What a call is compared with is its answer, never its health.
                Token::Assign(sign) if sign.starts_with("==") => After::Nothing,
                Token::Assign(_) => after,
                Token::Line(field) => {
                    group.items.push(Item::Field(field));
                    After::Nothing
                }
                Token::Atom(atom) => self.word(&mut group, atom, atom, after, open, depth)?,
                Token::Quoted(quoted) => {
                    self.word(&mut group, quoted, inside(quoted), after, open, depth)?
                }
            };
            if group.bays.values.len() > Grid::MAX_BAYS {
                return Err(Flaw::new(open.unwrap_or(self.text), GridError::TooLarge));
            }
            if group.items.len() + self.ignored.len() > MAX_ITEMS {
                let cause = "past the limit of 5,000,000 grids and values; split the input";
                return Err(Flaw::new(self.text, cause));
            }
        }
        match open {
            Some(open) => {
                Err(Flaw::new(open, format!("the input ends before this `{open}` is closed")))
            }
            None => Ok((close_group(group, after)?, self.text)),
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
        let numbers_before = self.ignored.len();
        let (mut inner, source) = self.group(Some(open), depth + 1)?;
        if matches!(self.tokens.peek(), Some(Token::Assign("="))) {
            // A type or a size, as in `grid: List[List[int]] =` and `grid[4][6] =`.
            outer.keep_first_flaw(Err(not_a_row(open)));
            return Ok(after);
        }
        if after.means(HEALTH) {
            return Err(Flaw::new(open, "the health must be one whole number, not a list"));
        }
        if let Some(Name { meaning: Meaning::Key(key), .. }) = after.name()
            && key.is_for_authors()
        {
            outer.items.push(Item::Field(Field { key, at: source, value: source.into() }));
            return Ok(After::Nothing);
        }
        // A call around one row, as in `array([0, 1])`, is still a row.
        if open == "("
            && inner.rows == 1
            && inner.first_row == Some("[")
            && inner.first_value.is_none()
        {
            inner.rows = 0;
        }
        let lead = before(self.text, open);
        if inner.is_row() {
            if after.means(Meaning::Grid) && lead.trim_end().ends_with(':') {
                return Err(no_grid(open, "this is"));
            }
            if let Some(row) =
                inner.first_value.filter(|row| after.means(Meaning::Map) && has_fittings(row))
            {
                // Not refused yet, since a later key may say that this is a mission.
                let candidate = Candidate::new(open, Err(not_a_classic_row(row)));
                return Ok(self.merge_into(outer, vec![Item::Candidate(candidate)], after.name()));
            }
            if depth == 0
                && after.name().is_none()
                && inner.flaw.is_none()
                && self.is_on_line_of_numbers(open)
            {
                return Err(Flaw::new(open, "this row is outside the grid's brackets"));
            }
            let lone = inner.first_value.filter(|it| looks_numeric(it) && !source.contains(','));
            if let (Some(value), After::Name(name)) = (lone, after) {
                self.ignore(Some(name), value);
            }
            outer.add_row(open, inner);
            return Ok(After::Nothing);
        }
        let first_value = inner.first_value;
        let mut items = inner.into_items(source, lead.ends_with(char::is_alphanumeric))?;
        if items.is_empty() {
            outer.keep_first_flaw(Err(not_a_row(open)));
        } else if let Some(number) = first_value.filter(|value| looks_numeric(value)) {
            self.ignore(None, number);
        }
        let holds_grid = items.iter().any(|item| matches!(item, Item::Candidate(_)));
        if holds_grid && open != "[" {
            note_numbers(&mut items, &self.ignored.split_off(numbers_before));
        } else if !holds_grid
            && !items.is_empty()
            && after.name().is_none()
            && starts_entry(lead, open)
        {
            // Its keys belong to no other level, but are a reason to doubt one with no health.
            self.merge_into(outer, items, Some(Name { at: open, meaning: Meaning::Other }));
            let flaw = no_grid(open, "this entry has");
            items = vec![Item::Candidate(Candidate::new(open, Err(flaw)).closed())];
        }
        // What follows a whole call is its answer, as in `EXPECT_EQ(walk(grid, 2), 1)`.
        let is_whole = open == "("
            && matches!(&items[..], [Item::Candidate(candidate)] if candidate.has_health());
        let after = self.merge_into(outer, items, after.name());
        Ok(if is_whole { After::Nothing } else { after })
    }
}

/// Where each record with no brackets of its own starts: an example, a TOML table, a YAML item or
/// document, or a sheet's row with an empty cell in place of a grid.
fn record_breaks(text: &str) -> Vec<&str> {
    let is_item = |line: &str| line.trim_start().starts_with("- ") && line.contains(':');
    let is_more = |line: &str| line.starts_with(' ') && !is_item(line) && line.contains(':');
    // A Markdown list has one key an item, and its items belong together.
    let is_yaml = lines(text).zip(lines(text).skip(1)).any(|(a, b)| is_item(a) && is_more(b));
    let mut breaks = Vec::new();
    for line in lines(text) {
        let words = line.trim_start_matches([' ', '#', '*', '>']);
        let is_before = |start, next: fn(char) -> bool| {
            words.strip_prefix(start).is_some_and(|rest: &str| rest.starts_with(next))
        };
        let is_numbered = |word| is_before(word, |c| c == '#' || c.is_numeric());
        let is_heading = is_numbered("Example ") || is_numbered("Case ") || line == "---";
        let is_table = is_before("[[", |c| c.is_alphabetic() && !is_bay_symbol(c));
        let has_empty_cell = line.starts_with(',') || line.contains(",,");
        if has_empty_cell && !line.contains('[') && line.ends_with(char::is_numeric) {
            breaks.extend([line, &line[line.len()..]]);
        } else if is_heading || is_table || words.starts_with("Input:") || is_yaml && is_item(line)
        {
            breaks.push(line);
        }
    }
    breaks
}

/// Whether the bracket `open`, after `lead`, starts one of a list of records, and is not code.
fn starts_entry(lead: &str, open: &str) -> bool {
    let lead = if open == "{" { lead } else { lead.trim_end_matches(char::is_alphabetic) };
    lead.trim_end().ends_with(['[', ','])
        || open == "{" && !lead.trim_end().ends_with(|c: char| c == ')' || c.is_alphabetic())
}

fn close_group<'a>(group: Group<'a>, after: After<'a>) -> Result<Group<'a>, Flaw<'a>> {
    match after {
        After::Name(Name { at, meaning: HEALTH }) => {
            Err(Flaw::new(at, "the health has no value; give a whole number, or leave it out"))
        }
        _ => Ok(group),
    }
}

fn no_grid<'a>(at: &'a str, subject: &str) -> Flaw<'a> {
    Flaw::new(at, format!("{subject} no grid; a grid is a list of rows, such as [[0,1],[0,0]]"))
}

fn not_a_row(at: &str) -> Flaw<'_> {
    Flaw::new(at, "this is not a row; a row holds only bays, and no `:` or `=`")
}
