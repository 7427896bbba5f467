//! One row of bays, packed or split.

use crate::format::cells::{cells, is_decimal, is_delimiter};
use crate::format::error::{Flaw, quote};
use crate::format::keys::plain_number;
use crate::format::text::{after, before, characters, is_invisible, is_space};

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
            _ => check_gaps(line)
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
        for (c, at) in characters(packed) {
            match c {
                // Word processors join three dots into one character.
                '…' => (0..3).try_for_each(|_| self.push('.', at))?,
                '\\' if after(packed, at).starts_with(['#', '.']) => {}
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

/// Checks that one separator splits `line`, once between each two cells.
fn check_gaps(line: &str) -> Result<(), Flaw<'_>> {
    // Tabs are only padding in a line that has a stronger delimiter.
    let is_by_tabs = !line.trim_matches(is_delimiter).contains([',', ';', '|']);
    let marks = |gap: &'_ str| String::from_iter(gap.chars().filter(|&c| !is_space(c)));
    let mut first_gap = None;
    for (left, right) in cells(line).zip(cells(line).skip(1)) {
        let gap = after(before(line, right), left);
        if first_gap == Some(gap) {
            continue;
        }
        if let Some(second) = gap.matches(|c| is_delimiter(c) && (is_by_tabs || c != '\t')).nth(1) {
            return Err(empty_cell(second));
        }
        if marks(first_gap.get_or_insert(gap)) != marks(gap) {
            let cause = "this is a second kind of separator; keep to one, with a row to a line and no decimal commas";
            return Err(Flaw::new(gap, cause));
        }
    }
    Ok(())
}

pub fn empty_cell(at: &str) -> Flaw<'_> {
    Flaw::new(at, "a bay is missing here; write 0 or 1, or `.` or `#`")
}
