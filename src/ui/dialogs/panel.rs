//! The box that every dialog is drawn in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding, Widget};

use crate::ui::keys::Context;
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};

/// The columns and rows that the border, the padding and the line of keys take.
pub const TRIM: Size = Size::new(4, 4);

pub const TEXT_WIDTH: u16 = 66;

pub fn text_width(area: Rect) -> u16 {
    TEXT_WIDTH.min(area.width - TRIM.width)
}

/// A box in the middle of the screen.
pub struct Panel<'a> {
    block: Block<'a>,
    offers: Vec<Offer>,
    size: Size,
    look: &'a Look,
}

impl<'a> Panel<'a> {
    /// With room for `contents` inside, if the screen has it.
    pub fn new(title: &str, offers: Vec<Offer>, contents: Size, look: &'a Look) -> Self {
        let theme = &look.theme;
        let block = Block::bordered()
            .padding(Padding::horizontal(1))
            .border_type(BorderType::Rounded)
            .style(theme.plain())
            .border_style(theme.accent)
            .title(Line::styled(format!(" {title} "), Theme::strong(theme.accent)));
        let width = contents.width.saturating_add(TRIM.width);
        let size = Size::new(width, contents.height.saturating_add(TRIM.height));
        Self { block, offers, size, look }
    }

    /// As a band with no sides, so that its text can be selected without them.
    pub fn without_sides(self, margin: u16) -> Self {
        let block =
            self.block.borders(Borders::TOP | Borders::BOTTOM).padding(Padding::horizontal(margin));
        Self { block, size: Size { width: u16::MAX, ..self.size }, ..self }
    }

    /// The room for its contents.
    pub fn inside(&self, area: Rect) -> Rect {
        let inner = self.block.inner(self.outer(area));
        Rect { height: inner.height.saturating_sub(2), ..inner }
    }

    fn outer(&self, area: Rect) -> Rect {
        let Size { width, height } = self.size;
        area.centered(Constraint::Length(width.min(area.width)), Constraint::Length(height))
    }
}

impl Widget for &Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let outer = self.outer(area);
        Clear.render(outer, buffer);
        (&self.block).render(outer, buffer);
        if let Some(last) = self.block.inner(outer).rows().next_back() {
            key_line(&self.offers, Context::Question, last.width, self.look).render(last, buffer);
        }
    }
}
