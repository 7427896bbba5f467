//! Fitting words into columns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::ui::theme::Theme;

/// `text` in at most `width` columns, with a mark where it is cut.
pub fn clip(text: &str, width: u16) -> String {
    if text.width() <= width.into() {
        text.to_owned()
    } else {
        format!("{}…", text.unicode_truncate(usize::from(width).saturating_sub(1)).0)
    }
}

/// Breaks `text` into rows at spaces, or anywhere in a word too long for a row.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// One line with two ends. If they do not both fit, `left` keeps at least `left_needs` columns.
pub struct Spread<'a> {
    left: Line<'a>,
    right: Line<'a>,
    left_needs: u16,
}

impl<'a> Spread<'a> {
    /// The left end is kept whole.
    pub fn new(left: impl Into<Line<'a>>, right: impl Into<Line<'a>>) -> Self {
        let left: Line = left.into();
        Self { left_needs: left.width() as u16, left, right: right.into() }
    }

    pub fn left_at_least(self, left_needs: u16) -> Self {
        Self { left_needs, ..self }
    }
}

impl Widget for &Spread<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = area.width.saturating_sub(self.left_needs.saturating_add(2));
        let right_width = self.right.width().min(room.into()) as u16;
        let layout = Layout::horizontal([Constraint::Fill(1), Constraint::Length(right_width)])
            .spacing(2 * right_width.min(1));
        let [left, right] = area.layout(&layout);
        (&self.left).render(left, buffer);
        (&self.right).render(right, buffer);
    }
}

/// Where something stands: its name and its place, with a few words at the other end.
pub struct Heading<'a> {
    pub name: &'a str,
    pub place: &'a str,
    pub corner: &'a str,
    pub theme: &'a Theme,
}

impl Widget for &Heading<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let wanted = (self.name.width() + 2 + self.place.width()).min(usize::from(area.width / 2));
        let room = area.width.saturating_sub(self.corner.width() as u16 + 2).max(wanted as u16);
        let left_over = room.saturating_sub(self.name.width() as u16 + 2);
        let place = clip(self.place, left_over.max(room / 2));
        let name = clip(self.name, room.saturating_sub(place.width() as u16 + 2));
        let left = Line::from_iter([
            Span::styled(name, Theme::strong(self.theme.text)),
            Span::styled(format!("  {place}"), self.theme.dim()),
        ]);
        let corner = Line::styled(self.corner, self.theme.dim());
        Spread::new(left, corner).left_at_least(room).render(area, buffer);
    }
}

/// Sentences, each on rows of its own, for as long as there are rows.
pub struct Message(pub Vec<(String, Style)>);

impl Widget for &Message {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let parts = self.0.iter().filter(|(text, _)| !text.is_empty());
        let mut places = area.rows().peekable();
        for (text, style) in parts {
            let rows = wrap(text, area.width);
            for (number, row) in rows.iter().enumerate() {
                let Some(place) = places.next() else { return };
                // A sentence that is cut short shows that it is.
                let row = match places.peek() {
                    Some(_) => row.clone(),
                    None => clip(&rows[number..].join(" "), area.width),
                };
                Line::styled(row, *style).render(place, buffer);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_measured_in_columns() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("倉庫倉庫倉", 5), ["倉庫", "倉庫", "倉"]);
        assert_eq!(wrap("", 5), [""]);
        assert_eq!(clip("倉庫倉庫", 6), "倉庫…");
    }
}
