//! One row of bays, packed or split.

use super::decode::{is_invisible, is_quote, is_space};
use super::error::{Flaw, quote};
use super::keys::plain_number;

/// The two ways to write bays. One grid keeps to one, so that `1.0` is never three bays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Digits,
    Symbols,
}

fn symbol(c: char) -> Option<(u8, Alphabet)> {
    match c {
        '0' => Some((0, Alphabet::Digits)),
        '1' => Some((1, Alphabet::Digits)),
        '.' => Some((0, Alphabet::Symbols)),
        '#' | 'x' | 'X' => Some((1, Alphabet::Symbols)),
        _ => None,
    }
}

pub fn is_bay_symbol(c: char) -> bool {
    symbol(c).is_some() || c == '…'
}

/// Ends a spreadsheet's or a table's cell, so two together leave a cell empty.
pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}

pub fn is_separator(c: char) -> bool {
    is_delimiter(c) || c.is_whitespace() || is_quote(c) || matches!(c, '`' | '[' | ']' | '(' | ')')
}

/// The pieces of `line` between separators.
pub fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).map(|cell| cell.trim_matches(is_space)).filter(|cell| !cell.is_empty())
}

/// Whether more than half of `line` is bay symbols and the separators between them.
pub fn is_mostly_bays(line: &str) -> bool {
    let marks = line.trim_matches(is_separator).chars().filter(|&c| !is_space(c));
    let balance: isize =
        marks.map(|c| if is_bay_symbol(c) || is_separator(c) { 1 } else { -1 }).sum();
    balance > 0 && line.contains(is_bay_symbol)
}

/// The bays of a grid so far, in reading order.
#[derive(Debug, Default)]
pub struct Bays {
    pub values: Vec<u8>,
    alphabet: Option<Alphabet>,
}

impl Bays {
    /// Adds a whole row. A faulty one adds nothing.
    pub fn push_row<'a>(&mut self, line: &'a str) -> Result<(), Flaw<'a>> {
        let (len, alphabet) = (self.values.len(), self.alphabet);
        let mut pieces = cells(line);
        let pushed = match (pieces.next(), pieces.next()) {
            (Some(only), None) if !is_decimal(only) => self.push_packed(only),
            _ => no_empty_cell(line)
                .and_then(|()| cells(line).try_for_each(|cell| self.push_cell(cell))),
        };
        pushed.inspect_err(|_| {
            self.values.truncate(len);
            self.alphabet = alphabet;
        })
    }

    /// Adds a value that stands alone.
    pub fn push_cell<'a>(&mut self, cell: &'a str) -> Result<(), Flaw<'a>> {
        let mut characters = plain_number(cell.trim_start_matches('\\')).chars();
        match (characters.next(), characters.next()) {
            (Some(c), None) => self.push(c, cell),
            _ => Err(self.not_a_bay(cell)),
        }
    }

    fn push_packed<'a>(&mut self, packed: &'a str) -> Result<(), Flaw<'a>> {
        for (offset, c) in packed.char_indices() {
            let at = &packed[offset..offset + c.len_utf8()];
            match c {
                // Word processors join three dots into one character.
                '…' => (0..3).try_for_each(|_| self.push('.', at))?,
                '\\' if packed[offset + 1..].starts_with(['#', '.']) => {}
                c if is_invisible(c) => {}
                c => self.push(c, at)?,
            }
        }
        Ok(())
    }

    fn push<'a>(&mut self, c: char, at: &'a str) -> Result<(), Flaw<'a>> {
        match symbol(c) {
            Some((value, alphabet)) if *self.alphabet.get_or_insert(alphabet) == alphabet => {
                self.values.push(value);
                Ok(())
            }
            _ => Err(self.not_a_bay(at)),
        }
    }

    fn not_a_bay<'a>(&self, at: &'a str) -> Flaw<'a> {
        let rule = match self.alphabet {
            Some(Alphabet::Digits) => "write 0 or 1, for clean or scorched",
            Some(Alphabet::Symbols) => {
                "write `.` for clean or `#` for scorched, or 0 or 1 throughout"
            }
            None => "write 0 or 1, or `.` or `#`, for clean or scorched",
        };
        Flaw::new(at, format!("{} is not a bay here; {rule}", quote(at)))
    }
}

fn is_decimal(cell: &str) -> bool {
    cell.starts_with("0.0") || cell.starts_with("1.0")
}

fn no_empty_cell(line: &str) -> Result<(), Flaw<'_>> {
    let inside = line.trim_matches(is_separator);
    // Tabs are only padding in a line that has a stronger delimiter.
    let by_tabs = !inside.contains([',', ';', '|']);
    let mut pieces = inside.split(|c| is_delimiter(c) && (by_tabs || c != '\t'));
    pieces.find(|piece| cells(piece).next().is_none()).map_or(Ok(()), |hole| Err(empty_cell(hole)))
}

pub fn empty_cell(at: &str) -> Flaw<'_> {
    Flaw::new(at, "a bay is missing here; write 0 or 1, or `.` or `#`")
}

pub fn ragged(at: &str, found: usize, expected: usize) -> Flaw<'_> {
    let bays = if found == 1 { "bay" } else { "bays" };
    Flaw::new(
        at,
        format!("this row has {found} {bays}, not {expected}; make every row the same length"),
    )
}
