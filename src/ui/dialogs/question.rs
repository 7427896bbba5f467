//! A few lines, and perhaps a choice. Any key that is not one of its choices closes it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};
use safewalk::Fault;

use super::dismissed;
use super::panel::{Panel, text_width};
use crate::game::files::InputError;
use crate::ui::keys::{Action, Context, Key};
use crate::ui::look::Look;
use crate::ui::navigation::{Dialog, Next, OnDone, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::wrap;

struct Choice {
    action: Action,
    label: &'static str,
    on_done: OnDone,
}

pub struct Question {
    title: String,
    lines: Vec<String>,
    choices: Vec<Choice>,
    /// What Esc is called, where there are choices. `None` if it does nothing.
    cancel: Option<&'static str>,
    /// A key that may be held down, and so neither answers nor closes it.
    ignored: Option<Key>,
}

impl Question {
    pub fn new(title: &str, line: impl Into<String>) -> Self {
        Self::notice(title, vec![line.into()])
    }

    pub fn notice(title: &str, lines: Vec<String>) -> Self {
        Self {
            title: title.to_owned(),
            lines,
            choices: Vec::new(),
            cancel: Some("cancel"),
            ignored: None,
        }
    }

    /// Shows the first fault of an input, with a mark under its place.
    pub fn refusal(error: &InputError) -> Self {
        let mut lines = vec![error.to_string()];
        if let InputError::Unreadable { error, .. } = error
            && let Some(Fault { excerpt, mark, .. }) =
                error.faults().first().filter(|fault| !fault.excerpt.is_empty())
        {
            let indent = " ".repeat(Line::raw(&excerpt[..mark.start]).width());
            lines.extend([String::new(), format!("│ {excerpt}"), format!("│ {indent}^")]);
        }
        Self::notice("Cannot open that", lines)
    }

    pub fn cancelled_as(self, cancel: &'static str) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    pub fn ignoring(self, ignored: Option<Key>) -> Self {
        Self { ignored, ..self }
    }

    pub fn without_keys(self) -> Self {
        Self { cancel: None, ..self }
    }

    /// On a yes, the screen is told that `action` is confirmed.
    pub fn confirming(self, action: Action, yes: &'static str) -> Self {
        self.choice(Action::Confirm, yes, move |_| Next::Tell(ScreenEvent::Confirmed(action)))
    }

    /// Offers the key of `action`, which closes the question and does `on_done`.
    pub fn choice(
        mut self,
        action: Action,
        label: &'static str,
        on_done: impl FnOnce(&mut Shared) -> Next + Send + 'static,
    ) -> Self {
        self.choices.push(Choice { action, label, on_done: Box::new(on_done) });
        self
    }

    fn offers(&self) -> Vec<Offer> {
        let escape = self.cancel.map(|word| if self.choices.is_empty() { "close" } else { word });
        let choices =
            self.choices.iter().map(|choice| Offer::labelled(choice.action, choice.label));
        choices.chain(escape.map(|word| Offer::labelled(Action::Back, word))).collect()
    }
}

impl Dialog for Question {
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next> {
        if self.ignored == Some(key) {
            return None;
        }
        let action = shared.look.keymap.action(Context::Question, key);
        Some(match self.choices.iter().position(|choice| Some(choice.action) == action) {
            Some(index) => (self.choices.remove(index).on_done)(shared),
            None => dismissed(key, &shared.look),
        })
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position> {
        let offers = &self.offers();
        let width = text_width(area);
        let rows = self.lines.iter().flat_map(|line| wrap(line, width)).take(area.height.into());
        let rows: Vec<_> = rows.map(Line::raw).collect();
        let panel = Panel { title: &self.title, offers, has_sides: true };
        let inside = panel.draw(Size::new(width, rows.len() as u16), area, buffer, look);
        Paragraph::new(rows).render(inside, buffer);
        Some(inside.as_position())
    }

    /// A choice takes the place of the message and the footer. Where it needs more rows than those,
    /// the screen slides up, and loses its heading.
    fn draw_under_board(
        &self,
        stage: &Stage,
        buffer: &mut Buffer,
        look: &Look,
    ) -> Option<Position> {
        let (area, theme, title) = (buffer.area, &look.theme, format!(" {} ", self.title));
        let rows = wrap(&format!("{title} {}", self.lines.join(" ")), stage.footer.width);
        let height = u16::try_from(rows.len()).ok()?;
        let top = if height == 1 { stage.message_area().y } else { stage.message[0].y };
        let keys = stage.footer.y.max(top.saturating_add(height));
        let slide = keys.saturating_sub(area.bottom() - 1);
        if self.choices.is_empty() || slide > stage.view.bays.y {
            return None;
        }
        buffer.content.rotate_left(usize::from(slide * area.width));
        let band = Rect { y: top - slide, height: keys + 1 - top, ..area };
        Clear.render(band, buffer);
        buffer.set_style(band, theme.plain());

        let band = Rect { x: stage.footer.x, width: stage.footer.width, ..band };
        for (text, row) in rows.iter().zip(band.rows()) {
            let (head, rest) =
                text.strip_prefix(&title).map_or(("", &**text), |rest| (&title, rest));
            let head = Span::styled(head, theme.solid(theme.accent));
            Line::from_iter([head, Span::styled(rest, Theme::strong(theme.text))])
                .render(row, buffer);
        }
        let last = band.rows().next_back()?;
        key_line(&self.offers(), Context::Question, band.width, look).render(last, buffer);
        Some(band.as_position())
    }
}
