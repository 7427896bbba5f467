//! What passes between the app and its host.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Position, Rect, Size};
use safewalk::Direction;

use super::keys::Key;
use crate::game::files::{Files, Storage};
use crate::game::saves::{DataFolder, SaveReport};

/// What the app is told.
#[derive(Debug)]
pub enum Event {
    Key(Key),
    Pointer(Pointer),
    Paste(String),
    /// A paste that is not UTF-8.
    #[cfg_attr(not(unix), allow(dead_code))]
    UnreadablePaste,
    Resize(Size),
    /// The window has gained or lost the keyboard. Not every terminal says so.
    Focus(bool),
    /// The terminal draws the game's glyphs wider than one column.
    #[cfg_attr(not(unix), allow(dead_code))]
    WideGlyphs,
    /// This much time has passed.
    Tick(Duration),
    /// The local date.
    Today(Date),
    /// An [`Effect::Work`] has finished.
    Worked,
    /// An [`Effect::Write`] has finished, and the data folder has been flushed.
    Written(SaveReport),
}

pub type Work = Box<dyn FnOnce(&dyn Files) + Send>;
pub type Write = Box<dyn FnOnce(&dyn Storage, &mut DataFolder) + Send>;

/// What the app asks of the world.
pub enum Effect {
    /// A search or a read. The game may end without it, so it is given no way to write.
    Work(Work),
    /// These are done in order, and all before the game ends.
    Write(Write),
    Copy(String),
    /// Draw the whole screen again.
    Repaint,
    Suspend,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// What a mouse does, at a cell of the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Press(Button, Position),
    Drag(Position),
    Release,
    Scroll(Direction),
}

impl Pointer {
    /// The cell that was clicked, if this is a click.
    pub fn clicked(self) -> Option<Position> {
        if let Self::Press(Button::Left, cell) = self { Some(cell) } else { None }
    }

    /// The row of `list` that was clicked.
    pub fn clicked_row(self, list: Rect) -> Option<usize> {
        let cell = self.clicked().filter(|&cell| list.contains(cell))?;
        Some(usize::from(cell.y - list.y))
    }
}
