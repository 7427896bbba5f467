//! A few labelled lines to type in. Its keys are those of any text field, and are not rebound.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};
use safewalk::Text;
use tui_input::{Input, InputRequest};

use super::panel::{Panel, TRIM};
use super::{Answer, Reply};
use crate::game::wording::is_plain;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::footer::Offer;
use crate::tui::widgets::text::wrap;

/// Room for the share code of the largest level.
const MAX_CHARACTERS: usize = 12_000;

/// What a form is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Open,
    Details,
    FileName,
    Generate,
}

pub struct Field {
    label: &'static str,
    advice: &'static str,
    input: Input,
}

pub struct Form {
    pub subject: Subject,
    title: &'static str,
    fields: Vec<Field>,
    focus: usize,
    refusal: Option<Text>,
}

impl Form {
    /// Each field is a label, a line of advice, and the text it starts with.
    pub fn new<const N: usize>(
        subject: Subject,
        title: &'static str,
        fields: [(&'static str, &'static str, String); N],
    ) -> Self {
        let fields = fields
            .map(|(label, advice, text)| Field { label, advice, input: Input::new(text) })
            .into();
        Self { subject, title, fields, focus: 0, refusal: None }
    }

    pub fn refused(self, cause: String) -> Self {
        Self { refusal: Some(Text::new(&cause)), ..self }
    }

    pub fn key(&mut self, event: KeyEvent) -> Reply {
        let with_control = event.modifiers == KeyModifiers::CONTROL;
        let request = match event.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => {
                let values =
                    self.fields.iter().map(|field| Text::new(field.input.value()).to_string());
                return Reply::Answer(Answer::Filled(self.subject, values.collect()));
            }
            KeyCode::Tab | KeyCode::Down => return self.turn(1),
            KeyCode::BackTab | KeyCode::Up => return self.turn(self.fields.len() - 1),
            KeyCode::Char('u') if with_control => InputRequest::DeleteLine,
            KeyCode::Char('w') if with_control => InputRequest::DeletePrevWord,
            KeyCode::Char('h') if with_control => InputRequest::DeletePrevChar,
            KeyCode::Char('a') if with_control => InputRequest::GoToStart,
            KeyCode::Char('e') if with_control => InputRequest::GoToEnd,
            KeyCode::Char(c) if !with_control && is_plain(c) => InputRequest::InsertChar(c),
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home => InputRequest::GoToStart,
            KeyCode::End => InputRequest::GoToEnd,
            _ => return Reply::Stay,
        };
        self.refusal = None;
        self.fields[self.focus].input.handle(request);
        Reply::Stay
    }

    fn turn(&mut self, by: usize) -> Reply {
        self.focus = (self.focus + by) % self.fields.len();
        Reply::Stay
    }

    pub fn paste(&mut self, text: &str) {
        let input = &mut self.fields[self.focus].input;
        let pasted = Text::new(text);
        if input.value().len() + pasted.len() > MAX_CHARACTERS {
            self.refusal = Some(Text::new(
                "That is too long for a line. To open a grid, close this and paste it.",
            ));
            return;
        }
        let mut characters: Vec<char> = input.value().chars().collect();
        characters.splice(input.cursor()..input.cursor(), pasted.chars());
        *input = Input::new(String::from_iter(characters))
            .with_cursor(input.cursor() + pasted.chars().count());
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let theme = &shared.theme;
        let width = 66.min(area.width - TRIM.width);
        let (remark, style) = match &self.refusal {
            Some(cause) => (&**cause, Theme::strong(theme.danger)),
            None => (self.fields[self.focus].advice, theme.dim()),
        };
        let mut offers = vec![
            Offer::fixed("Enter", "done"),
            Offer::fixed("Ctrl-U", "clear"),
            Offer::fixed("Esc", "cancel"),
        ];
        if self.fields.len() > 1 {
            offers.insert(1, Offer::fixed("Tab", "next"));
        }
        let count = self.fields.len() as u16;
        let inside = Panel { title: self.title, offers }.draw(
            Size::new(width, count + 3),
            area,
            buffer,
            shared,
        );
        let [fields, _, below] =
            inside.layout(&Layout::vertical([count, 1, 2].map(Constraint::Length)));
        Paragraph::new(Vec::from_iter(wrap(remark, width).into_iter().map(Line::raw)))
            .style(style)
            .render(below, buffer);

        let label_width =
            self.fields.iter().map(|field| field.label.len() as u16 + 2).max().unwrap_or(0);
        let mut cursor = None;
        for (index, (field, row)) in self.fields.iter().zip(fields.rows()).enumerate() {
            let [label, line] = row.layout(&Layout::horizontal([
                Constraint::Length(label_width),
                Constraint::Fill(1),
            ]));
            let has_focus = index == self.focus;
            Line::styled(
                field.label,
                if has_focus { Theme::strong(theme.accent) } else { theme.dim() },
            )
            .render(label, buffer);
            let scroll = if has_focus {
                field.input.visual_scroll(line.width.saturating_sub(1).into())
            } else {
                0
            };
            let text = Paragraph::new(field.input.value()).scroll((0, scroll as u16));
            text.style(theme.plain().bg(theme.floor[0])).render(line, buffer);
            if has_focus {
                cursor = Some(Position::new(
                    line.x + field.input.visual_cursor().saturating_sub(scroll) as u16,
                    line.y,
                ));
            }
        }
        cursor
    }
}
