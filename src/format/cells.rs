//! How people split a line into bays, and whether a line looks like a row at all.

use super::text::{is_quote, is_space};

/// Whether `c` is one of the ways to write a clean or a scorched bay.
pub fn is_bay_symbol(c: char) -> bool {
    matches!(c, '0' | '1' | '.' | '#' | 'x' | 'X' | '…')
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

/// Whether `cell` is one character.
pub fn is_one_char(cell: &str) -> bool {
    cell.chars().take(2).count() == 1
}

/// Whether `cell` starts as a spreadsheet's `0.0` or `1.0` does, and so is not three bays.
pub fn is_decimal(cell: &str) -> bool {
    cell.starts_with("0.0") || cell.starts_with("1.0")
}

/// Whether more than half of `line` is bay symbols and the separators between them.
pub fn is_mostly_bays(line: &str) -> bool {
    let marks = line.trim_matches(is_separator).chars().filter(|&c| !is_space(c));
    let balance: isize =
        marks.map(|c| if is_bay_symbol(c) || is_separator(c) { 1 } else { -1 }).sum();
    balance > 0 && line.contains(is_bay_symbol)
}

/// Whether `line` is meant as a row, right or wrong.
pub fn looks_like_row(line: &str) -> bool {
    is_mostly_bays(line) || line.contains(is_bay_symbol) && cells(line).all(is_one_char)
}
