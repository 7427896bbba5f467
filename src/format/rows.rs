//! A level written a row to a line, as in a `.bay` file or a spreadsheet.

use super::decode::lines;
use super::error::{Flaw, quote};
use super::keys::{Field, Fields, Key, unknown_key};
use super::lines::{Line, classify};
use super::row::{Bays, cells, is_separator, ragged};
use crate::puzzle::{Grid, GridError, Level, Size, Text};

/// After this many faults the rest are unlikely to be news.
const MAX_FLAWS: usize = 5;

/// More lines of words and comments than any level has; without a bound they could fill memory.
const MAX_REMARKS: usize = 100_000;

pub fn read(text: &str) -> Result<Level, Vec<Flaw<'_>>> {
    let mut reader = Reader::default();
    for line in lines(text) {
        if let Err(flaw) = reader.take(classify(line)) {
            reader.flaws.push(flaw);
        }
        if reader.bays.values.len() > Grid::MAX_BAYS {
            return Err(vec![Flaw::new(line, GridError::TooLarge)]);
        }
        if reader.words.len() + reader.above.len() + reader.below.len() > MAX_REMARKS {
            return Err(vec![Flaw::new(
                line,
                "past the limit of 100,000 lines of comments and titles",
            )]);
        }
        if reader.flaws.len() >= MAX_FLAWS {
            return Err(reader.flaws);
        }
    }
    reader.finish(text)
}

/// Rows that follow each other and have one length.
struct Run<'a> {
    first: &'a str,
    width: usize,
    rows: usize,
}

#[derive(Default)]
struct Reader<'a> {
    bays: Bays,
    /// Faulty rows count too.
    rows: usize,
    runs: Vec<Run<'a>>,
    size_line: Option<(&'a str, Size)>,
    /// Blank lines since the last row.
    blanks: usize,
    /// The blank lines after the first row, and the row that follows them.
    spacing: Option<(usize, &'a str)>,
    split: bool,
    /// A key or a rule since the last row, after which no more rows may come.
    ended_by: Option<&'a str>,
    /// The lines just outside the rows, in case they were meant as rows.
    neighbours: Vec<&'a str>,
    fields: Fields,
    words: Vec<&'a str>,
    above: Vec<Text>,
    below: Vec<Text>,
    flaws: Vec<Flaw<'a>>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: Line<'a>) -> Result<(), Flaw<'a>> {
        if self.rows == 0 && !matches!(line, Line::Row(_) | Line::Comment(_)) {
            self.neighbours.clear();
        }
        match line {
            Line::Blank => self.blanks += 1,
            // Double spacing puts a blank line on both sides of it.
            Line::TableRule => self.blanks = 0,
            Line::Label(label) => self.end_rows_at(label),
            Line::Comment(comment) if self.rows == 0 => self.above.push(Text::new(comment)),
            Line::Comment(comment) => self.below.push(Text::new(comment)),
            Line::Rule(rule) => {
                if self.rows == 0 || self.blanks == 0 && self.ended_by.is_none() {
                    self.neighbours.push(rule);
                }
                self.end_rows_at(rule);
            }
            Line::Field(field) => {
                self.end_rows_at(field.at);
                self.fields.add(&field)?;
            }
            Line::UnknownKey(name) => return Err(unknown_key(name)),
            Line::Row(line) | Line::Words(line)
                if self.rows == 0 && self.take_size_line(line)? => {}
            Line::Row(line) => self.take_row(line)?,
            Line::Words(words) if self.rows == 0 && speaks_of_health(words) => {
                let advice = "write a health as `health: 3`, or start a title with `title:`";
                return Err(Flaw::new(words, format!("{} is unclear; {advice}", quote(words))));
            }
            Line::Words(words) if self.rows == 0 => {
                self.words.push(words);
                self.neighbours.push(words);
            }
            Line::Words(words) if self.is_row_shaped(words) => self.take_row(words)?,
            Line::Words(words) => {
                let advice = "is not a row or a key; start the line with `;` to make it a comment";
                return Err(Flaw::new(words, format!("{} {advice}", quote(words))));
            }
        }
        Ok(())
    }

    fn end_rows_at(&mut self, at: &'a str) {
        if self.rows > 0 {
            self.ended_by = Some(at);
        }
    }

    /// Takes `rows cols [health]`, unless it is a valid row. True if it did.
    fn take_size_line(&mut self, line: &'a str) -> Result<bool, Flaw<'a>> {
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
        self.neighbours.clear();
        health.map_or(Ok(()), |health| self.fields.add(&Field::health(health))).map(|()| true)
    }

    fn take_row(&mut self, line: &'a str) -> Result<(), Flaw<'a>> {
        let before = self.bays.values.len();
        let pushed = self.bays.push_row(line);
        let width = self.bays.values.len() - before;

        let bare = line.trim_matches(is_separator);
        let fits = self.runs.first().is_none_or(|run| run.width == width) && pushed.is_ok();
        if !fits && bare.parse::<f64>().is_ok() {
            if self.size_line.is_some_and(|(_, size)| size.rows == self.rows) {
                self.bays.values.truncate(before);
                self.end_rows_at(bare);
                return self.fields.add(&Field::health(bare));
            }
            if bare.len() <= 2 && !self.is_row_shaped(bare) && pushed.is_err() {
                let advice =
                    format!("a bay is 0 or 1; if this is the health, write `health: {bare}`");
                return Err(Flaw::new(bare, advice));
            }
        }

        let placed = self.place_row(line);
        pushed?;
        let too_ragged = self.runs.len() > 2 * MAX_FLAWS;
        match self.runs.last_mut() {
            Some(run) if run.width == width => run.rows += 1,
            _ if too_ragged => {}
            _ => self.runs.push(Run { first: line, width, rows: 1 }),
        }
        placed
    }

    /// Counts a row, and checks that nothing splits it from the rows above.
    fn place_row(&mut self, line: &'a str) -> Result<(), Flaw<'a>> {
        let blanks = std::mem::take(&mut self.blanks);
        self.rows += 1;
        // Comments between rows move above the grid when the level is written again.
        self.above.append(&mut self.below);
        if self.rows == 1 {
            self.spacing = None;
            return Ok(());
        }
        let (usual, second_row) = *self.spacing.get_or_insert((blanks, line));
        let flaw = if self.ended_by.take().is_some() {
            Flaw::new(
                line,
                "a second grid starts here; keep the rows together, one level to a file",
            )
        } else if blanks != usual {
            let at = if blanks > usual { line } else { second_row };
            Flaw::new(
                at,
                "a blank line above this row may split two grids; remove it, or keep one level to a file",
            )
        } else if let Some(first) =
            self.runs.first().filter(|run| indent(run.first) != indent(line))
        {
            let at = if indent(line) > indent(first.first) { line } else { first.first };
            Flaw::new(
                at,
                "this row starts with an empty cell; a line of bays is a row, even after `;`",
            )
        } else {
            return Ok(());
        };
        // One split would otherwise be reported again at every later row.
        if std::mem::replace(&mut self.split, true) { Ok(()) } else { Err(flaw) }
    }

    /// Whether `line` is one unbroken piece as long as a row, or as many pieces as a row has bays.
    fn is_row_shaped(&self, line: &str) -> bool {
        self.runs.first().is_some_and(|run| match cells(line).count() {
            1 => line.chars().count() == run.width,
            count => count == run.width && cells(line).all(|cell| cell.chars().count() == 1),
        })
    }

    /// A title or a rule that touches the grid and has its width may be a row gone wrong.
    fn is_doubtful(&self, line: &str) -> bool {
        let strays = line.replace(['x', 'X'], "");
        let one_letter = strays.chars().all(|c| strays.starts_with(c));
        let is_word =
            !line.contains(['.', '#', '0', '1']) && !one_letter && cells(line).count() == 1;
        self.is_row_shaped(line) && !is_word && !line.starts_with("```")
    }

    fn finish(mut self, text: &'a str) -> Result<Level, Vec<Flaw<'a>>> {
        let rows_of = |width| {
            self.runs.iter().filter(|run| run.width == width).map(|run| run.rows).sum::<usize>()
        };
        // Reversed, so that a tie goes to the first row.
        let usual = self.runs.iter().rev().map(|run| run.width).max_by_key(|&width| rows_of(width));
        let Some(width) = usual else {
            if self.flaws.is_empty() {
                let what =
                    if text.trim().is_empty() { "the input is empty" } else { "there is no grid" };
                self.flaws
                    .push(Flaw::nowhere(format!("{what}; a level needs rows such as `.#..#`")));
            }
            return Err(self.flaws);
        };
        let odd = self.runs.iter().filter(|run| run.width != width).take(MAX_FLAWS);
        self.flaws.extend(odd.map(|run| ragged(run.first, run.width, width)));
        for &line in &self.neighbours {
            if self.is_doubtful(line) {
                self.flaws.extend(Bays::default().push_row(line).err());
            }
        }
        let found = Size::new(self.rows, width);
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
            .map_err(|cause| vec![Flaw::nowhere(cause)])?;
        let mut words = self.words.iter().map(|words| words.trim_start_matches('#'));
        let title = if self.fields.has_title() { None } else { words.next() };
        let mut level = self.fields.into_level(grid);
        level.title = title.map_or(level.title, Text::new);
        level.comments_above =
            words.map(|words| Text::new(&format!("; {words}"))).chain(self.above).collect();
        level.comments_below = self.below;
        Ok(level)
    }
}

/// Whether taking `words` for a title could lose a health, as with `health is 3`.
fn speaks_of_health(words: &str) -> bool {
    cells(words).next().and_then(Key::named) == Some(Key::Health)
        && words.contains(|c: char| c.is_ascii_digit())
}

/// How many empty cells a row starts with.
fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| is_separator(c)).filter(|c| matches!(c, ',' | ';')).count()
}
