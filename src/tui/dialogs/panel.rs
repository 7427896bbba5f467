//! The box that every dialog is drawn in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding, Paragraph, Widget};

use crate::tui::keys::Context;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::footer::{Offer, key_line};
use crate::tui::widgets::text::wrap;

/// The columns and rows that the border, the padding and the line of keys take.
pub const TRIM: Size = Size::new(4, 4);

const TEXT_WIDTH: u16 = 66;

pub struct Panel<'a> {
    pub title: &'a str,
    pub offers: Vec<Offer>,
}

impl Panel<'_> {
    /// Draws the box in the middle of `area`, and gives the room inside, at most `wanted`.
    pub fn draw(&self, wanted: Size, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Rect {
        let width = Constraint::Length(wanted.width.saturating_add(TRIM.width));
        let outer =
            area.centered(width, Constraint::Length(wanted.height.saturating_add(TRIM.height)));
        self.draw_in(Block::bordered().padding(Padding::horizontal(1)), outer, buffer, shared)
    }

    fn draw_in(&self, block: Block, outer: Rect, buffer: &mut Buffer, shared: &Shared) -> Rect {
        let theme = &shared.theme;
        let block = block
            .border_type(BorderType::Rounded)
            .style(theme.plain())
            .border_style(theme.accent)
            .title(Line::styled(format!(" {} ", self.title), Theme::strong(theme.accent)));
        let inner = block.inner(outer);
        Clear.render(outer, buffer);
        block.render(outer, buffer);
        if let Some(last) = inner.rows().next_back() {
            key_line(&self.offers, Context::Question, last.width, shared).render(last, buffer);
        }
        Rect { height: inner.height.saturating_sub(2), ..inner }
    }

    pub fn draw_text(&self, lines: &[String], area: Rect, buffer: &mut Buffer, shared: &Shared) {
        let width = TEXT_WIDTH.min(area.width - TRIM.width);
        let rows: Vec<_> = lines
            .iter()
            .flat_map(|line| wrap(line, width))
            .map(Line::raw)
            .take(area.height.into())
            .collect();
        let inside = self.draw(Size::new(width, rows.len() as u16), area, buffer, shared);
        Paragraph::new(rows).render(inside, buffer);
    }

    /// A band with no sides, so that the text can be selected without them.
    pub fn draw_copied(
        &self,
        text: &str,
        advice: &str,
        area: Rect,
        buffer: &mut Buffer,
        shared: &Shared,
    ) {
        let mut rows = wrap(text, area.width);
        let mut copied = "Copied, if your terminal allows it. Or hold Shift and select it.";
        if rows.len() + 3 + usize::from(TRIM.height) > usize::from(area.height) {
            rows = vec![
                "This code is too long to show. `safewalk convert FILE --to code` prints it."
                    .to_owned(),
            ];
            copied = "Copied, if your terminal allows it.";
        }
        // A text of several rows takes their whole width, so that a selection holds nothing else.
        let margin =
            area.width.saturating_sub(TEXT_WIDTH.max(Line::raw(&rows[0]).width() as u16)) / 2;
        let mut rows: Vec<_> = rows
            .into_iter()
            .map(|row| Line::styled(row, Theme::strong(shared.theme.text)))
            .collect();
        rows.extend(["", copied, advice].map(|line| Line::styled(line, shared.theme.dim())));
        let outer = area.centered_vertically(Constraint::Length(rows.len() as u16 + TRIM.height));
        let inside = self.draw_in(
            Block::new()
                .borders(Borders::TOP | Borders::BOTTOM)
                .padding(Padding::horizontal(margin)),
            outer,
            buffer,
            shared,
        );
        Paragraph::new(rows).render(inside, buffer);
    }
}
