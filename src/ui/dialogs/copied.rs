//! Text that is on the clipboard, if the terminal allows it, and so is on the screen as well. A code
//! may be too long for that, so it is also put in a file.

use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};
use safewalk::{Form, Puzzle, Text, write_puzzle};

use super::dismissed;
use super::panel::{FRAME, Panel, TEXT_WIDTH};
use crate::game::files::{bundles, reason};
use crate::game::wording::counted;
use crate::ui::event::Effect;
use crate::ui::keys::{Action, Key};
use crate::ui::look::Look;
use crate::ui::navigation::{Dialog, Next};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::Offer;
use crate::ui::widgets::text::wrap;

/// The rows that a text leaves for the notes under it, or it is not shown.
const LEAST_NOTE_ROWS: usize = 3;

pub struct Copied {
    title: String,
    text: String,
    advice: String,
    /// The file that holds a code, or why none does.
    file: Option<Result<Text, String>>,
}

impl Copied {
    pub fn new(title: &str, text: &str, advice: &str, shared: &mut Shared) -> Self {
        let text = text.trim().to_owned();
        shared.ask_for(Effect::Copy(text.clone()));
        Self { title: title.to_owned(), text, advice: advice.to_owned(), file: None }
    }

    /// Copies and shows `code`, once it is in a file that is named after `name`.
    pub fn code(title: &str, name: &str, code: &str, advice: &str, shared: &mut Shared) -> Next {
        let copied = Self::new(title, code, advice, shared);
        let (folder, name, line) =
            (shared.folders().shared_codes(), name.to_owned(), format!("{}\n", copied.text));
        Next::after_writing(
            move |storage, _| bundles::write_code(storage, &folder, &name, &line),
            |written, shared| {
                let folders = shared.folders();
                let failure = |error| {
                    format!("{}: {}", folders.shown(&folders.shared_codes()), reason(&error))
                };
                let file = written.map(|path: PathBuf| folders.shown(&path)).map_err(failure);
                Next::ask(Self { file: Some(file), ..copied })
            },
        )
    }

    pub fn pack_code(code: &str, name: &str, levels: usize, shared: &mut Shared) -> Next {
        let advice = "Comments go too. A friend pastes the code, or opens the file.";
        let title = format!("Pack code of {}: {name}", counted(levels, "level"));
        Self::code(&title, name, code, advice, shared)
    }

    pub fn share_code(level: &Puzzle, shared: &mut Shared) -> Next {
        let code = write_puzzle(level, Form::Code).unwrap_or_default();
        let advice = "A friend plays it with: safewalk play CODE";
        Self::code("Share code", &level.title, &code, advice, shared)
    }

    /// The text if it fits in `room`, and then the notes, the one that matters most first.
    fn rows(&self, room: Size, theme: &Theme) -> Vec<Line<'static>> {
        let (strong, dim) = (Theme::strong(theme.text), theme.dim());
        let path = self.file.as_ref().and_then(|file| file.as_ref().ok());
        let path = path.map_or(Vec::new(), |path| wrap(path, room.width));
        let mut text = wrap(&self.text, room.width);
        let is_shown = text.len() + path.len() + LEAST_NOTE_ROWS <= room.height.into();
        text.retain(|_| is_shown);
        text.extend(is_shown.then(String::new));
        // A text of several rows takes their whole width, so that a selection holds nothing else.
        let widths = text.iter().chain(&path).map(|row| Line::raw(row).width() as u16);
        let widest = widths.fold(TEXT_WIDTH, u16::max).min(room.width);
        let note =
            |line: &str| (if line.is_empty() { Vec::new() } else { wrap(line, widest) }, dim);
        let whereabouts = match (&self.file, is_shown) {
            (None, true) => String::new(),
            (None, false) => "It is too long to show.".to_owned(),
            (Some(Ok(_)), true) => "It is also in this file:".to_owned(),
            (Some(Ok(_)), false) => "It is too long to show. Send this file:".to_owned(),
            (Some(Err(cause)), true) => format!("It is in no file: {cause}."),
            (Some(Err(cause)), false) => format!(
                "It is too long to show, and in no file: {cause}. `safewalk convert` prints codes."
            ),
        };
        let select = if is_shown { " Or hold Shift and select it." } else { "" };
        let copied = format!("Copied, if your terminal allows it.{select}");
        let parts =
            [(text, strong), note(&whereabouts), (path, strong), note(&copied), note(&self.advice)];
        let lines = |(rows, style): (Vec<String>, Style)| {
            rows.into_iter().map(move |row| Line::styled(row, style))
        };
        parts.into_iter().flat_map(lines).collect()
    }
}

impl Dialog for Copied {
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next> {
        Some(dismissed(key, &shared.look))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position> {
        let room = Size::new(area.width, area.height.saturating_sub(FRAME.height));
        let rows = self.rows(room, &look.theme);
        let widest = rows.iter().map(|row| row.width() as u16).fold(TEXT_WIDTH, u16::max);
        let offers = &[Offer::labelled(Action::Back, "close")];
        let panel = Panel { title: &self.title, offers, has_sides: false };
        let inside = panel.draw(Size::new(widest, rows.len() as u16), area, buffer, look);
        Paragraph::new(rows).render(inside, buffer);
        Some(inside.as_position())
    }
}
