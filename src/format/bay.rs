//! The `.bay` level file. A line is blank, a comment, a key and its value, or a row.

use std::{fmt, iter, mem};

use super::comments::{Comments, is_comment, may_be_row, split_remark};
use super::error::{Flaw, MAX_FLAWS, blank_for_bay, no_grid, quote, ragged};
use super::keys::{Field, Fields, Key, pins_and_locked, unknown_key};
use super::mission;
use super::text::{before, characters, is_space, lines};
use crate::puzzle::{Grid, GridError, Map, Puzzle, Rules, Text};

/// The line between two levels in one text. No row, key or Markdown rule looks like it.
pub const NEXT_LEVEL: &str = "\n--- next level ---\n\n";

/// More rows than a mission has; without a bound they could fill memory.
const MAX_MISSION_ROWS: usize = 100_000;

/// The text of each level in `text`.
pub fn levels(text: &str) -> impl Iterator<Item = &str> {
    let mark = NEXT_LEVEL.trim();
    let searched = if text.contains(mark) { text } else { "" };
    let marks = lines(searched).filter(move |line| line.trim_matches(is_space) == mark);
    let mut start = 0;
    marks.chain(iter::once(&text[text.len()..])).map(move |mark| {
        let end = before(text, mark).len();
        &text[mem::replace(&mut start, end + mark.len())..end]
    })
}

/// Whether `text` says `rules: mission`, which may stand anywhere and decides what a row is.
pub fn is_mission(text: &str) -> bool {
    let named = lines(text).filter_map(|line| named_value(line.trim_matches(is_space)));
    named
        .filter(|&(name, _)| Key::named(name) == Some(Key::Rules))
        .any(|(_, value)| Field::new(Key::Rules, split_remark(value).0).names_a_mission())
}

fn named_value(line: &str) -> Option<(&str, &str)> {
    let rest = line.trim_start_matches(char::is_alphabetic);
    let value = rest.trim_start_matches(is_space).strip_prefix([':', '='])?;
    (rest.len() < line.len()).then_some((&line[..line.len() - rest.len()], value))
}

pub fn read(text: &str) -> Result<Puzzle, Vec<Flaw<'_>>> {
    let mut parser = Parser { is_mission: is_mission(text), ..Parser::default() };
    let mut flaws = Vec::new();
    for line in lines(text.trim_start_matches('\u{feff}')) {
        flaws.extend(parser.read_line(line).err());
        parser.check_limits(line).map_err(|flaw| vec![flaw])?;
        if flaws.len() >= MAX_FLAWS {
            return Err(flaws);
        }
    }
    match parser.map(text) {
        Ok(map) if flaws.is_empty() => {
            let puzzle = parser.fields.into_puzzle(map).map_err(|flaw| vec![flaw])?;
            Ok(parser.comments.attach_to(puzzle))
        }
        map => Err(flaws.into_iter().chain(map.err()).collect()),
    }
}

#[derive(Default)]
struct Parser<'a> {
    is_mission: bool,
    fields: Fields<'a>,
    comments: Comments,
    /// The bays in the first row, once there is one.
    width: Option<usize>,
    /// A blank line or a key has come since the last row.
    has_gap: bool,
    /// A classic grid can be vast, so its rows are not kept.
    classic_bays: Vec<u8>,
    mission_rows: Vec<&'a str>,
    comment_lines: Vec<&'a str>,
    /// How many of those a key or a blank line keeps apart from the rows below them.
    comments_apart: usize,
    /// The blank lines just above and just below the rows.
    blanks: [Option<&'a str>; 2],
}

impl<'a> Parser<'a> {
    fn read_line(&mut self, raw: &'a str) -> Result<(), Flaw<'a>> {
        let line = raw.trim_matches(is_space);
        if line.trim_start_matches(';').is_empty() {
            if self.width.is_none() || !self.has_gap {
                self.blanks[usize::from(self.width.is_some())] = Some(raw);
            }
            self.has_gap = true;
        } else if let Some((name, value)) = named_value(line) {
            self.has_gap = true;
            self.blanks[0].take_if(|_| self.width.is_none());
            let key = Key::any_named(name).ok_or_else(|| unknown_key(name))?;
            let (value, remark) =
                if key.is_free_text() { (value, None) } else { split_remark(value) };
            self.comments.add_remark(key.name(), remark);
            self.fields.add(&Field::new(key, value))?;
        } else if is_comment(line)
            && !(self.is_mission && mission::is_clearly_row(split_remark(line).0))
        {
            self.comments.add(line);
            self.comment_lines.push(line);
        } else {
            // A blank beside a row may stand for a bay, so it is kept.
            let (row, remark) = split_remark(if self.is_mission { line } else { raw });
            self.comments.pass_row(remark);
            let with_margins =
                &raw[..remark.map_or(raw.len(), |_| before(raw, row).len() + row.len())];
            self.read_row(with_margins)?;
        }
        if self.width.is_none() && mem::take(&mut self.has_gap) {
            self.comments_apart = self.comment_lines.len();
        }
        Ok(())
    }

    fn read_row(&mut self, row: &'a str) -> Result<(), Flaw<'a>> {
        if mem::take(&mut self.has_gap) && self.width.is_some() {
            let cause = "a second grid may start here; keep the rows together, one level to a file";
            return Err(Flaw::new(row, cause));
        }
        if self.is_mission {
            self.width.get_or_insert_with(|| mission::bays(row).count());
            self.mission_rows.push(row);
            return Ok(());
        }
        if let Some((_, at)) = characters(row).find(|&(c, _)| !matches!(c, '.' | '#')) {
            let cause =
                format!("{} is not a bay; write `.` for clean or `#` for scorched", quote(at));
            return Err(mission::with_rules_hint(Flaw::new(at, cause)));
        }
        let width = *self.width.get_or_insert(row.len());
        if row.len() != width {
            return Err(ragged(row, row.len(), width));
        }
        self.classic_bays.extend(row.bytes().map(|symbol| u8::from(symbol == b'#')));
        Ok(())
    }

    fn check_limits(&self, line: &'a str) -> Result<(), Flaw<'a>> {
        if self.classic_bays.len() > Grid::MAX_BAYS {
            return Err(Flaw::new(line, GridError::TooLarge));
        }
        if self.mission_rows.len() > MAX_MISSION_ROWS {
            return Err(Flaw::new(line, format!("past a mission's limit of {}", Map::MAX_MISSION)));
        }
        self.comments.check_limit(line)
    }

    fn map(&self, text: &'a str) -> Result<Map, Flaw<'a>> {
        let width = self.width.ok_or_else(|| no_grid(text))?;
        let (mut comments, rows) = (self.comment_lines.iter(), self.mission_rows.concat());
        let could_be_row = could_have_blanks_for_bays(&rows, width);
        let touching = comments.clone().skip(self.comments_apart).find(|line| could_be_row(line));
        if let Some(line) =
            comments.find(|line| is_ambiguous(line, self.is_mission, width)).or(touching)
        {
            return Err(Flaw::row_or_comment(line));
        }
        let mut blanks = self.blanks.into_iter().flatten();
        if let Some(line) = blanks.find(|line| mission::could_be_row(line, &self.mission_rows)) {
            return Err(blank_for_bay(line));
        }
        if self.is_mission {
            return mission::read(&self.mission_rows, text);
        }
        Grid::from_flat(width, &self.classic_bays)
            .map(Map::from)
            .map_err(|cause| Flaw::new(text, cause))
    }
}

/// Whether `comment` could also be a row. `# test` could, since those letters are all tiles.
fn is_ambiguous(comment: &str, is_mission: bool, width: usize) -> bool {
    let row = split_remark(comment).0;
    let fits = mission::is_all_first_symbols(row) && mission::bays(row).count() == width;
    may_be_row(comment, width, is_mission) || is_mission && (fits || mission::is_clearly_row(row))
}

/// Tells whether a comment could be one more of a mission's `rows`, with spaces for its clean bays,
/// as `# pb` could. It must keep to their letter case, and have a later symbol only if they do, so
/// that a comment in an older file, such as `# SPEC`, stays one.
fn could_have_blanks_for_bays(rows: &str, width: usize) -> impl Fn(&str) -> bool + use<> {
    let (is_mission, has_small) = (!rows.is_empty(), rows.contains(char::is_lowercase));
    let is_spelt_alike = if mission::is_all_first_symbols(rows) {
        mission::is_all_first_symbols
    } else {
        mission::is_all_tiles
    };
    move |comment| {
        is_mission
            && comment.len() == width
            && is_spelt_alike(comment)
            && (has_small || !comment.contains(char::is_lowercase))
    }
}

/// Its `.bay` text.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys = Vec::new();
        for (key, words) in
            [(Key::Title, &self.title), (Key::Author, &self.author), (Key::Note, &self.note)]
        {
            keys.extend((!words.is_empty()).then(|| (key, quoted_if_needed(key, words))));
        }
        let rules = self.map.rules();
        keys.extend((rules != Rules::Classic).then(|| (Key::Rules, rules.to_string())));
        keys.extend(self.health.map(|health| (Key::Health, health.to_string())));
        keys.extend(
            self.winnable.map(|yes| (Key::Winnable, if yes { "yes" } else { "no" }.into())),
        );
        let (pins, locked) = pins_and_locked(self);
        keys.extend(listed(&pins).map(|pins| (Key::Pins, pins)));
        keys.extend(listed(&locked).map(|locked| (Key::Locked, locked)));

        write_comments(f, &self.comments_above, &self.map)?;
        for (key, value) in &keys {
            writeln!(f, "{}: {value}", key.name())?;
        }
        if !keys.is_empty() || !self.comments_above.is_empty() {
            writeln!(f)?;
        }
        write!(f, "{}", self.map)?;
        write_comments(f, &self.comments_below, &self.map)
    }
}

fn listed(items: &[impl ToString]) -> Option<String> {
    (!items.is_empty()).then(|| Vec::from_iter(items.iter().map(ToString::to_string)).join(", "))
}

/// Quotes words that would otherwise lose their ends when read back.
fn quoted_if_needed(key: Key, words: &str) -> String {
    if Field::new(key, words).value == words {
        words.to_owned()
    } else {
        format!("\"{}\"", words.replace('"', "\"\""))
    }
}

/// Puts `; ` before any comment that would read back as a row, as it may after a change of size.
fn write_comments(f: &mut fmt::Formatter<'_>, comments: &[Text], map: &Map) -> fmt::Result {
    let (is_mission, width) = (map.rules() == Rules::Mission, map.size().cols);
    let rows = if is_mission { map.to_string() } else { String::new() };
    let could_be_row = could_have_blanks_for_bays(&rows, width);
    for comment in comments {
        let line = comment.trim_matches(is_space);
        let is_clear = !is_ambiguous(line, is_mission, width) && !could_be_row(line);
        let mark = if is_comment(line) && is_clear { "" } else { "; " };
        writeln!(f, "{mark}{comment}")?;
    }
    Ok(())
}
