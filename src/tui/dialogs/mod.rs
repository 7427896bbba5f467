//! Panels over a screen: the help, questions, notices and forms.

mod form;
mod help;
mod panel;

use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use safewalk::Fault;

pub use form::{Form, Subject};
use panel::Panel;

use super::jobs::SaveRequest;
use super::keys::{Action, Context};
use super::shared::{Effect, Shared};
use super::widgets::footer::Offer;
use crate::game::draft::DraftId;
use crate::store::input::InputError;

/// What the player has agreed to, or typed.
#[derive(Debug, Clone)]
pub enum Answer {
    /// Go on with an action that asks first.
    Proceed(Action),
    Quit,
    DiscardAndQuit,
    Replace(Box<SaveRequest>),
    Recover(DraftId),
    DiscardDraft(DraftId),
    Filled(Subject, Vec<String>),
}

/// What a key does to a dialog.
pub enum Reply {
    Stay,
    Close,
    Quit,
    Answer(Answer),
}

/// A key that a question offers, what it is called there, and what it means.
pub type Choice = (Action, &'static str, Answer);

pub enum Dialog {
    Help {
        context: Context,
        scroll: u16,
    },
    /// Any key that is not one of its choices closes it.
    Question {
        title: String,
        lines: Vec<String>,
        choices: Vec<Choice>,
    },
    /// Text that is on the clipboard, if the terminal allows it.
    Copied {
        title: &'static str,
        text: String,
        advice: &'static str,
    },
    Form(Form),
}

impl Dialog {
    pub fn help(context: Context) -> Self {
        Self::Help { context, scroll: 0 }
    }

    pub fn question(
        title: impl Into<String>,
        line: impl Into<String>,
        choices: Vec<Choice>,
    ) -> Self {
        Self::Question { title: title.into(), lines: vec![line.into()], choices }
    }

    pub fn notice(title: &str, lines: Vec<String>) -> Self {
        Self::Question { title: title.to_owned(), lines, choices: Vec::new() }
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

    pub fn copy(
        title: &'static str,
        text: &str,
        advice: &'static str,
        shared: &mut Shared,
    ) -> Self {
        let text = text.trim().to_owned();
        shared.effects.push(Effect::Copy(text.clone()));
        Self::Copied { title, text, advice }
    }

    pub fn share_code(level: &safewalk::Level, shared: &mut Shared) -> Self {
        let code = safewalk::write_level(level, safewalk::Form::Code);
        Self::copy("Share code", &code, "A friend plays it with: safewalk play CODE", shared)
    }

    pub fn quit(unsaved: &str, can_keep: bool) -> Self {
        if !can_keep {
            let line = format!(
                "{unsaved} has unsaved edits, and no draft can be kept. To keep them, cancel and save it in the editor."
            );
            return Self::question(
                "Quit?",
                line,
                vec![(Action::Discard, "lose them and quit", Answer::Quit)],
            );
        }
        let choices = vec![
            (Action::Confirm, "keep it and quit", Answer::Quit),
            (Action::Discard, "discard it", Answer::DiscardAndQuit),
        ];
        Self::question(
            "Quit?",
            format!(
                "{unsaved} has unsaved edits. If you keep the draft, it is offered back next time."
            ),
            choices,
        )
    }

    pub fn is_about_quitting(&self) -> bool {
        matches!(self, Self::Question { choices, .. } if matches!(choices.first(), Some((_, _, Answer::Quit))))
    }

    /// Whether a key finishes this dialog and then goes to the screen, as a save does from the details.
    pub fn gives_way_to(&self, action: Option<Action>, event: KeyEvent) -> bool {
        let is_details = matches!(self, Self::Form(form) if form.subject == Subject::Details);
        is_details && action == Some(Action::Save) && event.modifiers == KeyModifiers::CONTROL
    }

    /// The dialog again, after the screen would not take its answer.
    pub fn refused(self, cause: String) -> Self {
        match self {
            Self::Form(form) => Self::Form(form.refused(cause)),
            _ => Self::notice("Notice", vec![cause]),
        }
    }

    pub fn key(&mut self, event: KeyEvent, shared: &Shared) -> Reply {
        let action = shared.keymap.action(Context::Question, event.into());
        match self {
            Self::Form(form) => form.key(event),
            _ if action == Some(Action::Quit) => Reply::Quit,
            Self::Help { context, scroll } => help::key(event, *context, scroll, shared),
            Self::Question { choices, .. } => {
                let chosen = choices.iter().find(|(offered, ..)| Some(*offered) == action);
                chosen.map_or(Reply::Close, |(_, _, answer)| Reply::Answer(answer.clone()))
            }
            Self::Copied { .. } => Reply::Close,
        }
    }

    pub fn paste(&mut self, text: &str) {
        if let Self::Form(form) = self {
            form.paste(text);
        }
    }

    /// Gives the place of the text cursor, if there is one.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let close = Offer::labelled(Action::Back, "close");
        match self {
            Self::Form(form) => return form.draw(area, buffer, shared),
            Self::Help { context, scroll } => help::draw(*context, *scroll, area, buffer, shared),
            Self::Question { title, lines, choices } => {
                let mut offers: Vec<_> = choices
                    .iter()
                    .map(|&(action, label, _)| Offer::labelled(action, label))
                    .collect();
                offers.push(if choices.is_empty() {
                    close
                } else {
                    Offer::labelled(Action::Back, "cancel")
                });
                Panel { title, offers }.draw_text(lines, area, buffer, shared);
            }
            Self::Copied { title, text, advice } => {
                Panel { title, offers: vec![close] }.draw_copied(text, advice, area, buffer, shared)
            }
        }
        None
    }
}
