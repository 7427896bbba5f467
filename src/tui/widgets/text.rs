//! Fitting words into columns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The longest start of `text` that fits in `width` columns.
fn fitting(text: &str, width: usize) -> &str {
    let mut used = 0;
    let end = text.find(|c: char| {
        used += c.width().unwrap_or(0);
        used > width
    });
    &text[..end.unwrap_or(text.len())]
}

/// `text` in at most `width` columns, with a mark where it is cut.
pub fn clip(text: &str, width: u16) -> String {
    if text.width() <= width.into() {
        text.to_owned()
    } else {
        format!("{}…", fitting(text, usize::from(width).saturating_sub(1)))
    }
}

/// Breaks `text` into rows at spaces, or anywhere in a word too long for a row.
pub fn wrap(mut text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(2));
    let mut rows = Vec::new();
    loop {
        let fits = fitting(text, width);
        let end = match fits.rfind(' ') {
            Some(space)
                if space > 0 && fits.len() < text.len() && !text[fits.len()..].starts_with(' ') =>
            {
                space
            }
            _ if fits.is_empty() => text.chars().next().map_or(0, char::len_utf8),
            _ => fits.len(),
        };
        rows.push(text[..end].trim_end().to_owned());
        text = text[end..].trim_start();
        if text.is_empty() {
            return rows;
        }
    }
}

/// One line with two ends. If they do not both fit, `left` keeps at least `left_needs` columns.
pub fn spread(left: Line, right: Line, left_needs: u16, area: Rect, buffer: &mut Buffer) {
    let right_width = right.width().min(area.width.saturating_sub(left_needs + 2).into()) as u16;
    let layout = Layout::horizontal([Constraint::Fill(1), Constraint::Length(right_width)])
        .spacing(2 * right_width.min(1));
    let [left_area, right_area] = area.layout(&layout);
    left.render(left_area, buffer);
    right.render(right_area, buffer);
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
