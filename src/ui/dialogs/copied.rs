//! Text that is on the clipboard, if the terminal allows it, and so is on the screen as well.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};
use safewalk::{Form, Puzzle, write_puzzle};

use super::dismissed;
use super::panel::{FRAME, Panel, TEXT_WIDTH};
use crate::game::wording::counted;
use crate::ui::event::Effect;
use crate::ui::keys::{Action, Key};
use crate::ui::look::Look;
use crate::ui::navigation::{Dialog, Next};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::Offer;
use crate::ui::widgets::text::wrap;

pub struct Copied {
    title: String,
    text: String,
    advice: String,
    /// What prints it, should it be too long to show.
    command: &'static str,
}

impl Copied {
    pub fn new(title: &str, text: &str, advice: &str, shared: &mut Shared) -> Self {
        let text = text.trim().to_owned();
        shared.ask_for(Effect::Copy(text.clone()));
        Self {
            title: title.to_owned(),
            text,
            advice: advice.to_owned(),
            command: "safewalk convert FILE --to code",
        }
    }

    pub fn pack_code(code: &str, name: &str, levels: usize, shared: &mut Shared) -> Self {
        let advice = "Comments go too. A friend pastes it on the title screen.";
        let title = format!("Pack code of {}: {name}", counted(levels, "level"));
        let command = "safewalk convert FOLDER --to pack";
        Self { command, ..Self::new(&title, code, advice, shared) }
    }

    pub fn share_code(level: &Puzzle, shared: &mut Shared) -> Self {
        let code = write_puzzle(level, Form::Code).unwrap_or_default();
        Self::new("Share code", &code, "A friend plays it with: safewalk play CODE", shared)
    }
}

impl Dialog for Copied {
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next> {
        Some(dismissed(key, &shared.look))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position> {
        let mut rows = wrap(&self.text, area.width);
        let mut copied = "Copied, if your terminal allows it. Or hold Shift and select it.";
        if rows.len() + 3 + usize::from(FRAME.height) > usize::from(area.height) {
            rows = vec![format!("This code is too long to show. `{}` prints it.", self.command)];
            copied = "Copied, if your terminal allows it.";
        }
        // A text of several rows takes their whole width, so that a selection holds nothing else.
        let widest =
            rows.iter().map(|row| Line::raw(row).width() as u16).fold(TEXT_WIDTH, u16::max);
        let strong = Theme::strong(look.theme.text);
        let mut rows: Vec<_> = rows.into_iter().map(|row| Line::styled(row, strong)).collect();
        let notes = ["", copied, &self.advice].map(|line| wrap(line, widest.min(area.width)));
        rows.extend(notes.concat().into_iter().map(|row| Line::styled(row, look.theme.dim())));

        let offers = &[Offer::labelled(Action::Back, "close")];
        let panel = Panel { title: &self.title, offers, has_sides: false };
        let inside = panel.draw(Size::new(widest, rows.len() as u16), area, buffer, look);
        Paragraph::new(rows).render(inside, buffer);
        Some(inside.as_position())
    }
}
