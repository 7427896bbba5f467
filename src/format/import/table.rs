//! A classic level written a row to a line, as a person or a spreadsheet writes it.

use super::ambiguity::{Margins, Shape};
use super::bays::Bays;
use super::line_kind::{Line, classify};
use super::names::health_among_words;
use super::spacing::Spacing;
use super::{Parsed, add_field, not_a_classic_row};
use crate::format::cells::{cells, is_delimiter, is_separator};
use crate::format::comments::{Comments, may_be_row};
use crate::format::error::{Flaw, MAX_FLAWS, no_grid, quote, ragged};
use crate::format::keys::{Field, Fields, unknown_key};
use crate::format::mission::{has_fittings, with_rules_hint};
use crate::format::text::lines;
use crate::puzzle::{Grid, GridError, Puzzle, Size, Text};

pub fn read(text: &str) -> Parsed<'_> {
    let mut reader = Reader::default();
    for line in lines(text) {
        if let Err(flaw) = reader.read_line(line, None) {
            reader.flaws.push(with_rules_hint(flaw));
        }
        if reader.bays.values.len() > Grid::MAX_BAYS {
            return Parsed::refusal(Flaw::new(line, GridError::TooLarge));
        }
        if let Err(flaw) = reader.comments.check_limit(line) {
            return Parsed::refusal(flaw);
        }
        if reader.flaws.len() >= MAX_FLAWS {
            return Parsed::one(Err(reader.flaws));
        }
    }
    let (padding, number) = (reader.margins.warning(), reader.health_in_words.take());
    let puzzle = reader.finish(text);
    let warnings = Vec::from_iter(padding.filter(|_| puzzle.is_ok()));
    Parsed { warnings, puzzles: vec![(puzzle, number)], ..Parsed::default() }
}

/// Consecutive rows of the same length.
struct Run<'a> {
    first: &'a str,
    width: usize,
    rows: usize,
}

#[derive(Default)]
struct Reader<'a> {
    bays: Bays,
    runs: Vec<Run<'a>>,
    size_line: Option<(&'a str, Size)>,
    spacing: Spacing<'a>,
    margins: Margins<'a>,
    fields: Fields<'a>,
    /// The first line of words, which is the title if no key gives one.
    heading: Option<&'a str>,
    /// Words that may give the health, unless a key does.
    health_in_words: Option<Flaw<'a>>,
    /// A key stands after an empty cell, so the sheet's first column is unused.
    has_shifted_key: bool,
    comments: Comments,
    comment_lines: Vec<&'a str>,
    flaws: Vec<Flaw<'a>>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, raw: &'a str, remark: Option<&'a str>) -> Result<(), Flaw<'a>> {
        match classify(raw) {
            Line::Remarked(head, remark) => self.read_line(head, Some(remark))?,
            Line::Blank => self.spacing.pass_blank(),
            Line::TableRule => self.spacing.pass_comment(),
            Line::Label(label) => self.spacing.end_rows_at(label, None),
            Line::Comment(comment) => {
                self.spacing.pass_comment();
                self.comments.add(comment);
                self.comment_lines.push(comment);
            }
            Line::Rule(rule) => self.spacing.pass_rule(rule),
            Line::Field(field) => {
                self.spacing.end_rows_at(field.at, None);
                self.has_shifted_key |= raw.starts_with(is_delimiter);
                self.comments.add_remark(field.key.name(), remark);
                add_field(&mut self.fields, &field)?;
            }
            Line::UnknownKey(name) => return Err(unknown_key(name)),
            Line::Row(line) | Line::Words(line)
                if self.spacing.rows == 0 && self.read_size_line(line)? =>
            {
                self.comments.add_remark("size", remark);
            }
            Line::Row(line) => {
                self.comments.pass_row(remark);
                self.read_row(line, raw)?;
            }
            Line::Words(words) if words.contains('\x1b') => {
                return Err(Flaw::new(words, "remove the terminal's colour codes from this line"));
            }
            Line::Words(words) if self.spacing.rows == 0 => {
                self.spacing.end_rows_at(words, Some(words));
                self.health_in_words = health_among_words(words).or(self.health_in_words.take());
                match self.heading {
                    None => self.heading = Some(words),
                    Some(_) => self.comments.add(&format!("; {}", words.trim_start_matches('#'))),
                }
            }
            Line::Words(words) if self.fits(words) => self.read_row(words, raw)?,
            Line::Words(words) => {
                let advice = "is not a row or a key; put `; ` before words to make them a comment";
                return Err(Flaw::new(words, format!("{} {advice}", quote(words))));
            }
        }
        Ok(())
    }

    /// Reads `line` as `rows cols [health]`, unless it is a valid row. True if it did.
    fn read_size_line(&mut self, line: &'a str) -> Result<bool, Flaw<'a>> {
        let numbers =
            cells(line).flat_map(|cell| cell.split(['x', 'X', '×'])).filter(|n| !n.is_empty());
        let (rows, cols, health) = match numbers.take(4).collect::<Vec<_>>()[..] {
            [rows, cols] => (rows, cols, None),
            [rows, cols, health] => (rows, cols, Some(health)),
            _ => return Ok(false),
        };
        let (Ok(rows @ 1..), Ok(cols @ 1..)) = (rows.parse(), cols.parse()) else {
            return Ok(false);
        };
        if self.size_line.is_some()
            || health.is_some_and(|health| health.parse::<f64>().is_err())
            || Bays::default().push_row(line).is_ok()
        {
            return Ok(false);
        }
        self.size_line = Some((line, Size::new(rows, cols)));
        self.spacing.end_rows_at(line, None);
        health.map_or(Ok(()), |health| self.fields.add(&Field::health(health))).map(|()| true)
    }

    fn read_row(&mut self, line: &'a str, raw: &'a str) -> Result<(), Flaw<'a>> {
        let before = self.bays.values.len();
        let pushed = self.bays.push_row(line);
        let width = self.bays.values.len() - before;

        let bare = line.trim_matches(is_separator);
        let fits = self.runs.first().is_none_or(|run| run.width == width) && pushed.is_ok();
        if !fits && bare.parse::<f64>().is_ok() {
            if self.size_line.is_some_and(|(_, size)| size.rows == self.spacing.rows) {
                self.bays.values.truncate(before);
                self.spacing.end_rows_at(bare, None);
                return self.fields.add(&Field::health(bare));
            }
            if bare.len() <= 2 && !self.fits(bare) && pushed.is_err() {
                let advice =
                    format!("a bay is 0 or 1; if this is the health, write `health: {bare}`");
                return Err(Flaw::new(bare, advice));
            }
        }

        let placed = self.spacing.place_row(line);
        pushed?;
        self.margins.add(raw);
        let too_ragged = self.runs.len() > 2 * MAX_FLAWS;
        match self.runs.last_mut() {
            Some(run) if run.width == width => run.rows += 1,
            _ if too_ragged => {}
            _ => self.runs.push(Run { first: line, width, rows: 1 }),
        }
        placed
    }

    fn fits(&self, line: &str) -> bool {
        self.runs
            .first()
            .is_some_and(|run| Shape { first_row: run.first, width: run.width }.fits(line))
    }

    /// Refuses the lines and blanks around the rows that may have been meant as bays.
    fn refuse_ambiguous_lines(&mut self, shape: &Shape) {
        for (line, touches) in self.spacing.neighbours() {
            if shape.holds_row(line) || touches && shape.ends_with_row(line) {
                self.flaws.push(Flaw::row_or_comment(line));
            } else if shape.may_be_row(line) && (touches || line.contains(['.', '#'])) {
                self.flaws.extend(Bays::default().push_row(line).err().map(with_rules_hint));
            }
        }
        let is_row = |line: &&str| may_be_row(line, shape.width, shape.is_split());
        self.flaws
            .extend(self.comment_lines.iter().copied().find(is_row).map(Flaw::row_or_comment));
        // A blank is no bay where a size line has counted them. Otherwise each kind of bay must have
        // its own symbol, and an empty first column must hold no key either. A last one is how many
        // programs end a line.
        let lacks = |bay| !self.bays.values.contains(&bay);
        let may_be_bays = lacks(0)
            || self
                .margins
                .warning()
                .is_some_and(|_| lacks(1) || self.margins.starts_empty() && !self.has_shifted_key);
        self.flaws.extend(self.margins.ambiguity(may_be_bays && self.size_line.is_none()));
    }

    fn finish(mut self, text: &'a str) -> Result<Puzzle, Vec<Flaw<'a>>> {
        let rows_of = |width| {
            self.runs.iter().filter(|run| run.width == width).map(|run| run.rows).sum::<usize>()
        };
        // Reversed, so that a tie goes to the first row.
        let usual = self.runs.iter().rev().map(|run| run.width).max_by_key(|&width| rows_of(width));
        let Some(width) = usual else {
            if self.flaws.is_empty() {
                self.flaws.push(match self.heading.filter(|line| has_fittings(line)) {
                    Some(line) => not_a_classic_row(line),
                    None => no_grid(text),
                });
            }
            return Err(self.flaws);
        };
        let odd = self.runs.iter().filter(|run| run.width != width).take(MAX_FLAWS);
        self.flaws.extend(odd.map(|run| ragged(run.first, run.width, width)));
        self.refuse_ambiguous_lines(&Shape { first_row: self.runs[0].first, width });
        let found = Size::new(self.spacing.rows, width);
        if let Some((line, size)) = self.size_line.filter(|&(_, size)| size != found) {
            let cause = format!(
                "as a size line this says {size}, but the grid is {found}; as a row, each bay is 0 or 1"
            );
            self.flaws.push(Flaw::new(line, cause));
        }
        if !self.flaws.is_empty() {
            return Err(self.flaws);
        }

        let grid = Grid::from_flat(width, &self.bays.values)
            .map_err(|cause| vec![Flaw::new(text, cause)])?;
        let has_title = self.fields.has_title();
        let puzzle = self.fields.into_puzzle(grid.into()).map_err(|flaw| vec![flaw])?;
        let mut puzzle = self.comments.attach_to(puzzle);
        match self.heading.map(|words| words.trim_start_matches('#')) {
            Some(words) if has_title => {
                puzzle.comments_above.insert(0, Text::new(&format!("; {words}")))
            }
            Some(words) => puzzle.title = Text::new(words),
            None => {}
        }
        Ok(puzzle)
    }
}
