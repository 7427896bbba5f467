//! Comments, and remarks beside rows. `#` is also a bay and `;` also a separator, so both readers
//! and the writer must tell them apart alike.

use std::fmt::Display;

use super::cells::{
    cells, is_bay_symbol, is_decimal, is_mostly_bays, is_one_char, is_separator, looks_like_row,
};
use super::error::Flaw;
use super::keys::Key;
use super::text::is_space;
use crate::puzzle::{Puzzle, Text, Tile};

/// More lines of comments than any level has; without a bound they could fill memory.
const MAX_COMMENTS: usize = 100_000;

/// Whether `line`, which is trimmed, is a comment.
pub fn is_comment(line: &str) -> bool {
    match line.split_at_checked(1) {
        Some((";", rest)) if rest.starts_with(is_space) => true,
        Some((";", _)) => {
            cells(line).next().is_some() && !is_mostly_bays(line) && !is_spreadsheet_field(line)
        }
        Some(("#", rest)) if rest.starts_with(is_space) => {
            let row = split_remark(line).0;
            let is_row = row != "#" && cells(row).all(is_one_char);
            !is_row && (!looks_like_row(line) || cells(rest).next().is_some_and(is_word))
        }
        _ => false,
    }
}

fn is_word(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_alphabetic() && !is_bay_symbol(c))
        && !is_one_char(cell)
        && !cell.contains('#')
        && !cell.contains("..")
}

/// Whether `line` is a named value in a spreadsheet whose first column is empty: `;health;3`.
fn is_spreadsheet_field(line: &str) -> bool {
    let line = line.trim_start_matches(';');
    let tail = line.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
    let name = line[..line.len() - tail.len()].trim_end();
    let (is_key, ends_cell) = (Key::named(name).is_some(), tail.starts_with(';'));
    let is_padded = line.ends_with(';') && line.matches(';').count() > 1;
    let has_value = tail.starts_with([':', '='])
        || (is_key || ends_cell) && tail.trim_matches(';').parse::<f64>().is_ok();
    is_key && ends_cell || line.starts_with(char::is_alphabetic) && is_padded && has_value
}

/// Splits `row ; remark`. What may be one more cell, as in `0 ; 1 ; 2`, is never a remark.
pub fn split_remark(line: &str) -> (&str, Option<&str>) {
    let mut is_first = true;
    for (at, _) in line.match_indices(';') {
        let (before, remark) = (&line[..at], &line[at + 1..]);
        let row = before.trim_end_matches(is_space);
        let next = remark.split(';').next().unwrap_or("").trim_matches(is_space);
        let is_figure = |c| is_bay_symbol(c) || is_separator(c) || "23456789+-eE".contains(c);
        let is_words = || !is_one_char(next) && !next.chars().all(is_figure);
        let is_packed = || !row.contains(is_separator) && !is_one_char(row) && !is_decimal(row);
        // Two halves of one length may be two decimals, as in `0,0 ; 1,0`, or two rows.
        let is_longer = || cells(row).count() > cells(next).count().max(2);
        let follows_space = !row.is_empty() && row.len() < before.len();
        if follows_space && (is_words() || is_first && (is_packed() || is_longer())) {
            return (row, Some(remark));
        }
        is_first = false;
    }
    (line, None)
}

/// Whether a comment could also be a row of `width` bays with words after it. That takes a grid
/// whose rows have spaces, or are one bay long.
pub fn may_be_row(comment: &str, width: usize, is_spaced: bool) -> bool {
    let is_bay = |c| Tile::from_symbol(c).is_some() || matches!(c, 'x' | 'X');
    let bays = cells(comment).take_while(|cell| is_one_char(cell) && cell.starts_with(is_bay));
    match width {
        1 => split_remark(comment).0 == "#",
        _ => is_spaced && comment.starts_with('#') && bays.count() >= width,
    }
}

/// The comments of one level. Those among its rows, and its remarks, move above the grid.
#[derive(Default)]
pub struct Comments {
    above: Vec<Text>,
    below: Vec<Text>,
    rows: usize,
}

impl Comments {
    pub fn add(&mut self, comment: &str) {
        let side = if self.rows == 0 { &mut self.above } else { &mut self.below };
        side.push(Text::new(comment));
    }

    /// Keeps a remark as a comment that says what it stood beside.
    pub fn add_remark(&mut self, beside: impl Display, remark: Option<&str>) {
        if let Some(remark) = remark.map(Text::new).filter(|remark| !remark.is_empty()) {
            self.above.push(Text::new(&format!("; {beside}: {remark}")));
        }
    }

    pub fn pass_row(&mut self, remark: Option<&str>) {
        let row = self.rows;
        self.rows += 1;
        self.above.append(&mut self.below);
        self.add_remark(format_args!("row {row}"), remark);
    }

    pub fn check_limit<'a>(&self, line: &'a str) -> Result<(), Flaw<'a>> {
        if self.above.len() + self.below.len() > MAX_COMMENTS {
            return Err(Flaw::new(line, "past the limit of 100,000 lines of comments and titles"));
        }
        Ok(())
    }

    pub fn attach_to(self, puzzle: Puzzle) -> Puzzle {
        Puzzle { comments_above: self.above, comments_below: self.below, ..puzzle }
    }
}
