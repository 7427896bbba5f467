//! A few labelled lines to type in. Its keys are those of any text field, and are not rebound.
//! What was typed in a form that is closed unfinished is there when it opens again.

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::Text;
use tui_input::{Input, InputRequest};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::panel::{Panel, text_width};
use crate::game::wording::{capitalised, is_plain};
use crate::ui::keys::{Action, Code, Context, Key};
use crate::ui::look::Look;
use crate::ui::navigation::{Dialog, Next, ScreenEvent};
use crate::ui::shared::{FieldId, Shared, Typed};
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, applicable};
use crate::ui::widgets::remark::Remark;
use crate::ui::widgets::text::wrap;

/// Room for the share code of the largest level.
const MAX_CHARACTERS: usize = 12_000;

/// Puts a field's text into the value, or says why it will not do.
type Reader<T> = fn(&mut T, &str) -> Result<(), String>;

type Submit<T> = Box<dyn Fn(T, &mut Shared) -> Next>;

struct Field<T> {
    label: &'static str,
    advice: &'static str,
    /// The text that it starts as.
    initial: String,
    input: Input,
    read: Reader<T>,
}

/// Fills in a `T`.
pub struct Form<T> {
    title: &'static str,
    value: T,
    fields: Vec<Field<T>>,
    submit: Submit<T>,
    /// An action of the screen whose Ctrl key submits the form, and then goes to the screen.
    submit_action: Option<(Context, Action)>,
    focus: usize,
    /// The whole text is selected, so what is typed or pasted replaces it.
    is_selected: bool,
    /// Its text is only a suggestion, which may differ each time.
    is_suggestion: bool,
    /// Its text has been handed on, and need not be kept.
    is_done: bool,
    /// It stands in place of the advice until the text changes.
    remark: Option<Remark>,
    max_length: usize,
    /// Takes the text when Tab is pressed, and closes the form.
    complete: Option<fn(&str, &mut Shared) -> Next>,
}

impl<T: Clone> Form<T> {
    pub fn new(
        title: &'static str,
        value: T,
        submit: impl Fn(T, &mut Shared) -> Next + 'static,
    ) -> Self {
        Self {
            title,
            value,
            fields: Vec::new(),
            submit: Box::new(submit),
            submit_action: None,
            focus: 0,
            is_selected: false,
            is_suggestion: false,
            is_done: false,
            remark: None,
            max_length: MAX_CHARACTERS,
            complete: None,
        }
    }

    /// Adds a line that starts as `text`.
    pub fn field(
        mut self,
        label: &'static str,
        advice: &'static str,
        text: impl ToString,
        read: Reader<T>,
    ) -> Self {
        let initial = text.to_string();
        self.fields.push(Field {
            label,
            advice,
            input: Input::new(initial.clone()),
            initial,
            read,
        });
        self
    }

    pub fn also_submitted_by(self, context: Context, action: Action) -> Self {
        Self { submit_action: Some((context, action)), ..self }
    }

    /// Starts with the text selected. For a form of one field.
    pub fn selected(self) -> Self {
        Self { is_selected: true, is_suggestion: true, ..self }
    }

    /// Starts as if `text` had been typed. For a form of one field.
    pub fn typed(mut self, text: &str) -> Self {
        self.fields[0].input = Input::new(text.to_owned());
        self
    }

    fn id_of(&self, field: &Field<T>) -> FieldId {
        let initial = (!self.is_suggestion).then(|| field.initial.clone());
        FieldId { form: self.title, label: field.label, initial }
    }

    pub fn with_max_length(self, characters: usize) -> Self {
        Self { max_length: characters, ..self }
    }

    pub fn completed_by(self, complete: fn(&str, &mut Shared) -> Next) -> Self {
        Self { complete: Some(complete), ..self }
    }

    pub fn with_error(self, cause: &str) -> Self {
        Self { remark: Some(Remark::Warning(cause.to_owned())), ..self }
    }

    pub fn with_note(self, words: &str) -> Self {
        Self { remark: Some(Remark::Plain(words.to_owned())), ..self }
    }

    /// `None` if a field is refused, which then has the focus.
    fn submit(&mut self, shared: &mut Shared) -> Option<Next> {
        let mut value = self.value.clone();
        for (index, field) in self.fields.iter().enumerate() {
            if let Err(cause) = (field.read)(&mut value, &Text::new(field.input.value())) {
                self.focus = index;
                self.remark = Some(Remark::Warning(cause));
                return None;
            }
        }
        self.is_done = true;
        Some((self.submit)(value, shared))
    }

    fn move_focus(&mut self, by: usize) {
        self.focus = (self.focus + by) % self.fields.len();
    }
}

fn edit_of(key: Key) -> Option<InputRequest> {
    Some(match (key.code(), key.has_control()) {
        (Code::Char('b') | Code::Left, _) if key.has_alt() => InputRequest::GoToPrevWord,
        (Code::Char('f') | Code::Right, _) if key.has_alt() => InputRequest::GoToNextWord,
        (Code::Char('d') | Code::Delete, _) if key.has_alt() => InputRequest::DeleteNextWord,
        (Code::Backspace, _) if key.has_alt() => InputRequest::DeletePrevWord,
        _ if key.has_alt() => return None,
        (Code::Char('u'), true) => InputRequest::DeleteLine,
        (Code::Char('w'), true) => InputRequest::DeletePrevWord,
        (Code::Char('h'), true) | (Code::Backspace, _) => InputRequest::DeletePrevChar,
        (Code::Char('a'), true) | (Code::Home, _) => InputRequest::GoToStart,
        (Code::Char('e'), true) | (Code::End, _) => InputRequest::GoToEnd,
        (Code::Char(c), false) if is_plain(c) => InputRequest::InsertChar(c),
        (Code::Delete, _) => InputRequest::DeleteNextChar,
        (Code::Left, _) => InputRequest::GoToPrevChar,
        (Code::Right, _) => InputRequest::GoToNextChar,
        _ => return None,
    })
}

impl<T: Clone> Dialog for Form<T> {
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next> {
        if let Some((context, action)) = self.submit_action
            && key.has_control()
            && shared.look.keymap.action(context, key) == Some(action)
        {
            return Some(self.submit(shared)?.then(Next::Tell(ScreenEvent::Action(action))));
        }
        if let (Code::Tab, Some(complete)) = (key.code(), self.complete) {
            self.is_done = true;
            return Some(complete(self.fields[self.focus].input.value(), shared));
        }
        match key.code() {
            Code::Esc if !key.has_alt() => return Some(Next::Stay),
            Code::Enter if !key.has_alt() => return self.submit(shared),
            Code::Char('r') if key.has_control() => {
                for field in &mut self.fields {
                    field.input = Input::new(field.initial.clone());
                }
                self.remark = None;
            }
            Code::Tab | Code::Down => self.move_focus(1),
            Code::BackTab | Code::Up => self.move_focus(self.fields.len() - 1),
            _ => {
                let (edit, input) = (edit_of(key)?, &mut self.fields[self.focus].input);
                if mem::take(&mut self.is_selected) && matches!(edit, InputRequest::InsertChar(_)) {
                    input.reset();
                }
                input.handle(edit);
                self.remark = None;
            }
        }
        None
    }

    fn open(&mut self, shared: &Shared) {
        for index in 0..self.fields.len() {
            let field = &self.fields[index];
            if let Some(typed) = shared.unfinished.get(&self.id_of(field))
                && field.input.value() == field.initial
            {
                self.fields[index].input = Input::new(typed.text.clone());
                let note = "This is what you typed before. Ctrl-R resets the form.";
                self.remark = Some(Remark::Plain(note.to_owned()));
            }
        }
    }

    fn close(&self, shared: &mut Shared) {
        // A path, a file's name or an ID is not worth a question.
        let is_work = !self.is_suggestion && self.complete.is_none();
        for field in &self.fields {
            let text = field.input.value().to_owned();
            if self.is_done || text == field.initial {
                shared.unfinished.remove(&self.id_of(field));
            } else {
                shared.unfinished.insert(
                    self.id_of(field),
                    Typed { is_work: is_work && !text.is_empty(), text },
                );
            }
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str) {
        let input = &mut self.fields[self.focus].input;
        if mem::take(&mut self.is_selected) {
            input.reset();
        }
        let pasted = Text::new(text);
        if input.value().len() + pasted.len() > self.max_length {
            let cause = "that is too long for a line. To open a grid, close this and paste it";
            self.remark = Some(Remark::Warning(cause.to_owned()));
            return;
        }
        self.remark = None;
        let mut characters: Vec<char> = input.value().chars().collect();
        characters.splice(input.cursor()..input.cursor(), pasted.chars());
        *input = Input::new(String::from_iter(characters))
            .with_cursor(input.cursor() + pasted.chars().count());
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position> {
        let (theme, width, count) = (&look.theme, text_width(area), self.fields.len() as u16);
        let offers = &applicable([
            (true, Offer::Fixed("Enter", "done")),
            (self.complete.is_some(), Offer::Fixed("Tab", "complete")),
            (count > 1, Offer::Fixed("Tab", "next")),
            (true, Offer::Fixed("Ctrl-U", "clear")),
            (true, Offer::Fixed("Esc", "close")),
        ]);
        let panel = Panel { title: self.title, offers, has_sides: true };
        let inside = panel.draw(Size::new(width, count + 3), area, buffer, look);
        let [fields, _, below] =
            inside.layout(&Layout::vertical([count, 1, 2].map(Constraint::Length)));

        let (remark, style) = match &self.remark {
            Some(Remark::Plain(words) | Remark::Good(words)) => (words.clone(), theme.plain()),
            Some(Remark::Warning(cause)) => (capitalised(cause) + ".", Theme::strong(theme.danger)),
            None => (self.fields[self.focus].advice.to_owned(), theme.dim()),
        };
        Paragraph::new(wrap(&Text::new(&remark), width).join("\n"))
            .style(style)
            .render(below, buffer);

        let label_width = self.fields.iter().map(|field| field.label.len() as u16 + 2).max();
        let columns =
            Layout::horizontal([Constraint::Length(label_width.unwrap_or(0)), Constraint::Fill(1)]);
        let mut cursor = None;
        for (index, (field, row)) in self.fields.iter().zip(fields.rows()).enumerate() {
            let [label, line] = row.layout(&columns);
            let (mut style, mut scroll) = (theme.dim(), 0);
            if index == self.focus {
                style = Theme::strong(theme.accent);
                scroll = field.input.visual_scroll(line.width.saturating_sub(1).into());
                let column = field.input.visual_cursor().saturating_sub(scroll) as u16;
                cursor = Some(Position::new(line.x + column, line.y));
            }
            Line::styled(field.label, style).render(label, buffer);
            let value = field.input.value();
            let shown =
                Span::raw(value.unicode_truncate_start(value.width().saturating_sub(scroll)).0);
            let shown = if self.is_selected { shown.reversed() } else { shown };
            Paragraph::new(shown).style(theme.plain().bg(theme.field)).render(line, buffer);
        }
        cursor
    }
}
