//! Putting a frame together.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::{App, MIN_HEIGHT, MIN_WIDTH, is_too_small};
use crate::ui::ascii;
use crate::ui::dialogs::Question;
use crate::ui::navigation::Dialog;

impl App {
    /// Gives the selected cell, where a hidden cursor should rest.
    pub fn draw(&self, frame: &mut Frame) -> Option<Position> {
        let (area, buffer, look) = (frame.area(), frame.buffer_mut(), &self.shared.look);
        buffer.set_style(area, look.theme.plain());
        if is_too_small(area) {
            let notice =
                format!("Too small: Safewalk needs {MIN_WIDTH}x{MIN_HEIGHT}. Nothing is lost.");
            Paragraph::new(notice).wrap(Wrap { trim: true }).render(area, buffer);
            return None;
        }
        let mut focus = self.screen().draw(area, buffer, &self.shared);
        if let Some(wait) = &self.wait {
            let notice = match wait.is_for_write() {
                true => Question::new("One moment", "Saving…").without_keys(),
                false => Question::new("One moment", "Preparing the level…"),
            };
            focus = notice.draw(area, buffer, look);
        }
        let in_dialog = self.dialog.as_ref().and_then(|dialog| {
            let stage = self.screen().stage(area);
            let under_board = stage.and_then(|stage| dialog.draw_under_board(&stage, buffer, look));
            under_board.or_else(|| dialog.draw(area, buffer, look))
        });
        if self.saving.is_failing() {
            let mark = Line::styled(" Cannot save ", look.theme.solid(look.theme.danger));
            let width = mark.width() as u16;
            mark.render(Rect::new(area.right() - width, area.y, width, 1), buffer);
        }
        if look.is_ascii {
            ascii::translate(buffer);
        }
        if let Some(cursor) = in_dialog.filter(|_| self.is_typing()) {
            frame.set_cursor_position(cursor);
        }
        in_dialog.or(focus)
    }
}
