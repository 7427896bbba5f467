//! What stands between and around the rows of a table, and whether they are still one grid.

use std::mem;

use crate::format::error::Flaw;

#[derive(Default)]
pub struct Spacing<'a> {
    /// Faulty rows count too.
    pub rows: usize,
    /// Blank lines since the last row.
    blanks: usize,
    /// Those of them that are above a comment; double spacing repeats them below it.
    blanks_before_comment: usize,
    /// The blank lines after the first row, and the row that follows them.
    usual: Option<(usize, &'a str)>,
    split: bool,
    /// A key or a rule since the last row, after which no more rows may come.
    ended_by: Option<&'a str>,
    /// The title or rule just above the rows, in case it was meant as a row.
    above: Option<&'a str>,
    /// The blank lines between that and the first row.
    blanks_above: usize,
    /// The rule just below the rows, likewise.
    below: Option<&'a str>,
}

impl<'a> Spacing<'a> {
    pub fn pass_blank(&mut self) {
        self.blanks += 1;
    }

    /// Passes a comment or a table's rule, which splits no rows.
    pub fn pass_comment(&mut self) {
        self.blanks_before_comment = self.take_blanks();
    }

    pub fn pass_rule(&mut self, rule: &'a str) {
        if self.rows > 0 && self.blanks == 0 && self.ended_by.is_none() {
            self.below = Some(rule);
        }
        self.end_rows_at(rule, Some(rule));
    }

    /// Notes a line that is no row. Above the rows, `suspect` is what may have been meant as one.
    pub fn end_rows_at(&mut self, at: &'a str, suspect: Option<&'a str>) {
        if self.rows > 0 {
            self.ended_by = Some(at);
        } else {
            self.above = suspect;
            self.take_blanks();
        }
    }

    fn take_blanks(&mut self) -> usize {
        mem::take(&mut self.blanks).max(mem::take(&mut self.blanks_before_comment))
    }

    /// Counts a row, and checks that nothing splits it from the rows above.
    pub fn place_row(&mut self, line: &'a str) -> Result<(), Flaw<'a>> {
        let blanks = self.take_blanks();
        self.rows += 1;
        if self.rows == 1 {
            self.blanks_above = blanks;
            return Ok(());
        }
        let (usual, second_row) = *self.usual.get_or_insert((blanks, line));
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
        } else {
            return Ok(());
        };
        // One split would otherwise be reported again at every later row.
        if mem::replace(&mut self.split, true) { Ok(()) } else { Err(flaw) }
    }

    /// The titles and rules that stand where one more row would, and whether each touches the grid.
    pub fn neighbours(&self) -> impl Iterator<Item = (&'a str, bool)> {
        let touches = self.blanks_above == 0;
        let is_spaced_like_rows = self.usual.is_some_and(|(blanks, _)| blanks == self.blanks_above);
        let above =
            self.above.filter(|_| touches || is_spaced_like_rows).map(|line| (line, touches));
        above.into_iter().chain(self.below.map(|line| (line, true)))
    }
}
