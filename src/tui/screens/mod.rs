//! The screens. Each holds its own state, turns actions into changes, and draws itself.

mod editor;
mod menu;
pub mod opening;
mod picker;
mod play;
mod settings;
mod title;
mod watch;

use std::time::Duration;

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use safewalk::Text;

pub use editor::Editor;
pub use play::Play;
pub use title::Title;

use super::dialogs::{Answer, Dialog};
use super::jobs::Outcome;
use super::keys::{Action, Context};
use super::shared::Shared;

/// Where a screen wants the app to go.
#[must_use]
pub enum Next {
    Stay,
    Ask(Dialog),
    Push(Box<dyn Screen>),
    Pop,
    /// Leave, and let the screen below open what comes next.
    Onward,
    All(Vec<Next>),
    Quit,
}

impl Next {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    fn then(self, next: Self) -> Self {
        Self::All(vec![self, next])
    }
}

/// Only the first three methods are needed; a screen ignores whatever it has no method for.
pub trait Screen {
    /// The table of keys in force.
    fn context(&self) -> Context;

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next;

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared);

    fn mouse(&mut self, _: MouseEvent, _: &mut Shared) -> Next {
        Next::Stay
    }

    fn paste(&mut self, _: &str, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Takes the answer to a dialog it opened, or says why it will not.
    fn answer(&mut self, _: Answer, _: &mut Shared) -> Result<Next, String> {
        Ok(Next::Stay)
    }

    /// Hears how a job turned out, whether or not it is on top.
    fn hear(&mut self, _: &Outcome, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Opens the level after the one that was just left.
    fn onward(&mut self, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Called after every event, to bring what is derived up to date before it is drawn.
    fn settle(&mut self, _: &mut Shared) {}

    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self, _: Duration) {}

    /// Asks for its work in progress to be put on disk.
    fn save_work(&mut self, _: &mut Shared) {}

    /// The name of the level, if it has edits that are not in its file.
    fn unsaved_name(&self) -> Option<Text> {
        None
    }

    fn close(mut self: Box<Self>, shared: &mut Shared) {
        self.save_work(shared);
    }

    /// Closes, and throws its unsaved edits away.
    fn discard(self: Box<Self>, shared: &mut Shared) {
        self.close(shared);
    }
}
