//! Putting the app's frames on the terminal.

use std::io::{self, Write};
use std::mem;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::style::{Print, force_color_output};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::output::Output;
use crate::ui::{App, Depth};

/// Undoes what another program may have left set: a style, a character set, a scrolling region.
const PLAIN_STATE: &str = "\x1b[m\x1b(B\x0f\x1b[r";

/// Screen readers and magnifiers follow the cursor even while it is hidden.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Cursor {
    cell: Position,
    is_visible: bool,
}

/// `Terminal::draw` cannot place a hidden cursor, and writes even when nothing has changed, so this
/// takes its steps one by one.
pub struct Screen {
    terminal: Terminal<CrosstermBackend<Output>>,
    /// The size to clear and draw at, when what the terminal shows is unknown.
    full_redraw: Option<Size>,
    depth: Depth,
    shown: Buffer,
    cursor: Cursor,
}

impl Screen {
    pub fn new(depth: Depth) -> io::Result<Self> {
        // The theme has no colours where NO_COLOR holds, and the player may overrule that.
        force_color_output(true);
        let terminal = Terminal::new(CrosstermBackend::new(Output::new(depth)))?;
        Ok(Self {
            terminal,
            full_redraw: None,
            depth,
            shown: Buffer::default(),
            cursor: Cursor::default(),
        })
    }

    /// Asks for the window's size, and has the next frame drawn whole.
    pub fn redraw_all(&mut self) -> io::Result<Size> {
        let size = self.terminal.size()?;
        self.full_redraw = Some(size);
        self.shown = Buffer::default();
        Ok(size)
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        if app.depth() != self.depth {
            *self = Self::new(app.depth())?;
            self.redraw_all()?;
        }
        let full_redraw = self.full_redraw.take();
        if let Some(size) = full_redraw {
            self.begin_frame()?;
            queue!(self.terminal.backend_mut(), Print(PLAIN_STATE))?;
            // This also clears, for a console with no alternate screen. `clear` would ask where the
            // cursor is, and wait for the answer.
            self.terminal.resize(size.into())?;
        }
        let cell = app.draw(&mut self.terminal.get_frame()).unwrap_or_default();
        let cursor = Cursor { cell, is_visible: app.is_typing() };
        let has_moved = mem::replace(&mut self.cursor, cursor) != cursor;
        let frame = self.terminal.current_buffer_mut();
        if full_redraw.is_none() && !has_moved && *frame == self.shown {
            frame.reset();
            return Ok(());
        }
        self.shown.area = frame.area;
        self.shown.content.clone_from(&frame.content);

        if full_redraw.is_none() {
            self.begin_frame()?;
        }
        self.terminal.flush()?;
        self.terminal.swap_buffers();
        self.end_frame()
    }

    fn begin_frame(&mut self) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate, Hide)
    }

    fn end_frame(&mut self) -> io::Result<()> {
        let out = self.terminal.backend_mut();
        queue!(out, MoveTo(self.cursor.cell.x, self.cursor.cell.y))?;
        if self.cursor.is_visible {
            queue!(out, Show)?;
        }
        queue!(out, EndSynchronizedUpdate)?;
        out.flush()
    }
}
