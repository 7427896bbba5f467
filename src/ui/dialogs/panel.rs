//! The box that every dialog is drawn in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding, Widget};

use crate::ui::keys::Context;
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};

/// The columns and rows that the border, the padding and the line of keys take.
pub const FRAME: Size = Size::new(4, 4);

pub const TEXT_WIDTH: u16 = 66;

pub fn text_width(area: Rect) -> u16 {
    TEXT_WIDTH.min(area.width - FRAME.width)
}

/// A box in the middle of the screen.
pub struct Panel<'a> {
    pub title: &'a str,
    pub offers: &'a [Offer],
    /// Without them it is a band across the screen, whose text can be selected by itself.
    pub has_sides: bool,
}

impl Panel<'_> {
    /// Gives the room inside, which is that of `contents` if the screen has it.
    pub fn draw(&self, contents: Size, area: Rect, buffer: &mut Buffer, look: &Look) -> Rect {
        let (borders, padding, width) = match self.has_sides {
            true => (Borders::ALL, 1, contents.width.saturating_add(FRAME.width).min(area.width)),
            false => (
                Borders::TOP | Borders::BOTTOM,
                area.width.saturating_sub(contents.width) / 2,
                area.width,
            ),
        };
        let block = Block::new()
            .borders(borders)
            .padding(Padding::horizontal(padding))
            .border_type(BorderType::Rounded)
            .style(look.theme.plain())
            .border_style(look.theme.accent)
            .title(Line::styled(format!(" {} ", self.title), Theme::strong(look.theme.accent)));
        let outer = centred(area, width, contents.height.saturating_add(FRAME.height));
        let inner = block.inner(outer);
        Clear.render(outer, buffer);
        block.render(outer, buffer);
        if let Some(last) = inner.rows().next_back() {
            key_line(self.offers, Context::Question, last.width, look).render(last, buffer);
        }
        Rect { height: inner.height.saturating_sub(2), ..inner }
    }
}
