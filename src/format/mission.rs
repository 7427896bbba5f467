//! Reads a mission's map from rows of symbols, in a level file or in JSON.

use super::cells::{cells, is_one_char};
use super::error::{Flaw, blank_for_bay, quote, ragged};
use super::text::{after, before, characters, is_space};
use crate::puzzle::{Map, MapError, Size, Tile};

/// The bays of a row, with the spaces between them left out.
pub fn bays(row: &str) -> impl Iterator<Item = (char, &str)> {
    characters(row).filter(|&(c, _)| !is_space(c))
}

/// Whether `text` is only a mission's symbols and spaces.
pub fn is_all_tiles(text: &str) -> bool {
    bays(text).all(|(c, _)| Tile::from_symbol(c).is_some())
}

/// Whether `text` is only spaces and the symbols that missions began with. Words that have a later
/// symbol, as `Crest` has `C`, were never taken for a row, and files that hold them keep their meaning.
pub fn is_all_first_symbols(text: &str) -> bool {
    bays(text).all(|(c, _)| ".#SERBPVT~".contains(c.to_ascii_uppercase()))
}

/// Whether `text` would be a row, or a piece of one, only under a mission's rules.
pub fn has_fittings(text: &str) -> bool {
    is_all_tiles(text) && bays(text).any(|(c, _)| !matches!(c, '.' | '#'))
}

/// Adds that `rules: mission` is missing, if the faulty text would be right in a mission.
pub fn with_rules_hint(mut flaw: Flaw<'_>) -> Flaw<'_> {
    if has_fittings(flaw.at.trim_matches(|c| c == '"' || is_space(c))) {
        flaw.cause += "; fittings need the key `rules: mission`";
    }
    flaw
}

/// Whether `line` can only be a row, as `# B . R` can. `# Best` could also be a comment.
pub fn is_clearly_row(line: &str) -> bool {
    let is_word = |cell: &str| {
        !is_one_char(cell)
            && cell.trim_end_matches('.').chars().all(char::is_alphabetic)
            && cell.contains(char::is_lowercase)
    };
    is_all_first_symbols(line) && !cells(line).any(is_word)
}

/// The map of `rows`, which are slices of the input. If there are none, the fault is at `whole`.
pub fn read<'a>(rows: &[&'a str], whole: &'a str) -> Result<Map, Flaw<'a>> {
    let limit = Map::MAX_MISSION;
    let size = Size::new(rows.len(), rows.first().map_or(0, |row| bays(row).count()));
    check_blanks(&rows[..rows.len().min(limit.rows)])?;
    let mut tiles = Vec::new();
    for &row in rows.iter().take(limit.rows) {
        for (symbol, at) in bays(row).take(limit.cols + 1) {
            tiles.push((Tile::from_symbol(symbol).ok_or_else(|| not_a_tile(at))?, at));
        }
        let width = bays(row).count();
        if width != size.cols {
            return Err(ragged(row, width, size.cols));
        }
    }
    Map::mission(size, |at| tiles[size.index_of(at)].0).map_err(|cause| {
        let place = match cause {
            MapError::Empty => whole,
            MapError::TooLarge { .. } if size.cols > limit.cols => tiles[limit.cols].1,
            MapError::TooLarge { .. } => rows[limit.rows],
            MapError::TooManyFittings { at }
            | MapError::Twice { at, .. }
            | MapError::CornerTaken { at, .. } => tiles[size.index_of(at)].1,
        };
        Flaw::new(place, cause)
    })
}

/// Refuses any blank that could stand for a bay. Even spacing and plain indenting cannot.
fn check_blanks<'a>(rows: &[&'a str]) -> Result<(), Flaw<'a>> {
    let width =
        |blank: &str| (blank.matches(char::is_whitespace).count(), blank.matches('\t').count());
    let mut spacing = None;
    for &row in rows {
        let gaps =
            bays(row).zip(bays(row).skip(1)).map(|((_, a), (_, b))| after(before(row, b), a));
        // A row with no blank at all is plain, however the others are spaced.
        let is_packed = !row.trim_matches(is_space).contains(char::is_whitespace);
        for gap in gaps.filter(|_| !is_packed) {
            let (blanks, tabs) = *spacing.get_or_insert(width(gap));
            if blanks == 0 || tabs > 1 || width(gap) != (blanks, tabs) {
                return Err(blank_for_bay(if gap.contains(char::is_whitespace) {
                    gap
                } else {
                    row
                }));
            }
        }
    }
    let Some(&first) = rows.first() else { return Ok(()) };
    let indent = |row: &str| width(before(row, row.trim_start_matches(is_space)));
    let is_sheet = spacing.is_some_and(|(_, tabs)| tabs == 1);
    let has_clean_bay = rows.iter().any(|row| row.contains('.'));
    let is_rectangle = rows.iter().all(|row| row.len() == first.len());
    let is_shifted = |row| indent(row) != indent(first) && (is_rectangle || !has_clean_bay);
    let has_empty_cell = |row: &str| is_sheet && row.trim_matches('\t') != row;
    let found = rows.iter().find(|row| is_shifted(row) || has_empty_cell(row));
    found.map_or(Ok(()), |row| Err(blank_for_bay(row)))
}

/// Whether the `blank` line just above or below `rows` could be one more of them.
pub fn could_be_row(blank: &str, rows: &[&str]) -> bool {
    let tabs = |line: &str| line.matches('\t').count();
    rows.first().is_some_and(|row| match tabs(row.trim()) {
        0 => blank.len() == row.len() && !rows.iter().any(|row| row.contains('.')),
        gaps => tabs(blank) >= gaps,
    })
}

fn not_a_tile(at: &str) -> Flaw<'_> {
    let symbols = Vec::from_iter(Tile::ALL.iter().map(|tile| tile.symbol().to_string())).join(" ");
    Flaw::new(at, format!("{} is not a bay; a mission is written in `{symbols}`", quote(at)))
}
