//! Finds words and blanks that may have been meant as bays. Such input is refused, not guessed at.

use crate::format::cells::{cells, is_bay_symbol, is_delimiter, is_one_char, is_separator};
use crate::format::error::{Flaw, blank_for_bay};
use crate::format::mission::{has_fittings, is_all_first_symbols};

/// How the rows of a grid are written, to compare other lines with.
pub struct Shape<'a> {
    pub first_row: &'a str,
    pub width: usize,
}

impl Shape<'_> {
    pub fn is_split(&self) -> bool {
        cells(self.first_row).nth(1).is_some()
    }

    /// Whether `line` is one unbroken piece as long as a row, or as many pieces as a row has bays.
    pub fn fits(&self, line: &str) -> bool {
        match cells(line).count() {
            1 => line.chars().count() == self.width,
            count => count == self.width && cells(line).all(is_one_char),
        }
    }

    /// Whether a title or a rule that touches the grid may be a mistyped row.
    pub fn may_be_row(&self, line: &str) -> bool {
        let strays = line.replace(['x', 'X'], "");
        let one_letter = strays.chars().all(|c| strays.starts_with(c));
        let is_mission_row = is_all_first_symbols(line) && !line.contains(char::is_lowercase);
        let is_word = !line.contains(['.', '#', '0', '1']) && cells(line).count() == 1;
        let is_spelt_out =
            cells(line).all(is_one_char) || line.trim_end_matches('.').contains(['.', '#', '~']);
        self.fits(line) && (!is_word || one_letter) && !line.starts_with("```")
            || is_mission_row && line.len() == self.width
            || has_fittings(line) && is_spelt_out && line.len() > 1 && !line.starts_with(['#', '~'])
    }

    /// Whether `line` is words and then a packed row. The `10` of `Aisle 10` is too short to count.
    pub fn ends_with_row(&self, line: &str) -> bool {
        let is_row = |word: &str| word.len() == self.width && word.chars().all(|c| self.is_bay(c));
        self.width > 2 && !self.is_split() && cells(line).last().is_some_and(is_row)
    }

    fn is_bay(&self, symbol: char) -> bool {
        is_bay_symbol(symbol) && symbol.is_ascii_digit() == self.first_row.contains(['0', '1'])
    }

    /// Whether `line` is a row with words beside it.
    pub fn holds_row(&self, line: &str) -> bool {
        let is_bay = |c| self.is_bay(c);
        let mut run = 0;
        let has_split_row = cells(line).any(|cell| {
            run = if is_one_char(cell) && cell.starts_with(is_bay) { run + 1 } else { 0 };
            run >= self.width.max(3) - 1
        });
        // Titles such as `1st` and `### Aisle` start with a few bays too.
        let starts_with_row = match line.chars().take_while(|&c| is_bay(c)).count() {
            1 => self.width == 1 && cells(line).next().is_some_and(is_one_char),
            bays => bays == self.width || bays > self.width.max(3),
        };
        starts_with_row || self.is_split() && has_split_row
    }
}

/// The blanks at the ends of the rows. They are padding, unless they may stand for bays.
#[derive(Default)]
pub struct Margins<'a> {
    first_row: Option<&'a str>,
    first_blank: Option<&'a str>,
    /// A row that starts after more or fewer empty cells than the first.
    shifted: Option<&'a str>,
    /// A row that starts after more or fewer spaces than the first.
    indented: Option<&'a str>,
    has_uneven_lines: bool,
}

impl<'a> Margins<'a> {
    pub fn add(&mut self, line: &'a str) {
        let first = *self.first_row.get_or_insert(line);
        let (lead, inside, trail) = margins(line);
        let first_lead = margins(first).0;
        if self.first_blank.is_none() {
            let gap = inside.find("  ").map(|at| &inside[at..at + 2]);
            self.first_blank = [lead, trail].into_iter().find(|margin| is_blank(margin)).or(gap);
        }
        let is_by_tabs = inside.contains('\t');
        let empty_cells =
            |lead: &str| lead.matches(|c| is_delimiter(c) && (is_by_tabs || c != '\t')).count();
        let further_in = if lead.len() > first_lead.len() { line } else { first };
        if empty_cells(lead) != empty_cells(first_lead) {
            self.shifted.get_or_insert(further_in);
        } else if lead.len() != first_lead.len() && is_blank(margins(further_in).0) {
            self.indented.get_or_insert(further_in);
        }
        self.has_uneven_lines |= line.len() != first.len();
    }

    /// Empty cells beside a grid that is written in full are most likely a sheet's padding.
    pub fn warning(&self) -> Option<Flaw<'a>> {
        let (_, inside, _) = margins(self.first_row?);
        let is_cell = |blank: &&str| blank.contains(|c| is_delimiter(c) && inside.contains(c));
        let at = self.first_blank.filter(is_cell)?;
        Some(Flaw::new(at, "the empty cells at the ends of the rows are not read as bays"))
    }

    pub fn starts_empty(&self) -> bool {
        self.first_row.is_some_and(|row| is_blank(margins(row).0) && row.starts_with(is_delimiter))
    }

    /// Blanks may be bays where they shift a row, or where no clean bay is written.
    pub fn ambiguity(&self, blanks_may_be_bays: bool) -> Option<Flaw<'a>> {
        let shifted = self.shifted.or(self.indented.filter(|_| !self.has_uneven_lines));
        shifted.or(self.first_blank.filter(|_| blanks_may_be_bays)).map(blank_for_bay)
    }
}

/// The separators before the bays of `line`, the bays, and the separators after them.
fn margins(line: &str) -> (&str, &str, &str) {
    let (lead, rest) = line.split_at(line.len() - line.trim_start_matches(is_separator).len());
    let (inside, trail) = rest.split_at(rest.trim_end_matches(is_separator).len());
    (lead, inside, trail)
}

/// Whether `margin` has room for a bay. A table's frame, a bracket or a quote has none.
fn is_blank(margin: &str) -> bool {
    let is_frame = margin.trim() == "|" || margin.contains(['[', ']', '(', ')']);
    margin.contains(|c: char| is_delimiter(c) || c.is_whitespace()) && !is_frame
}
