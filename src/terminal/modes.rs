//! Taking over the terminal, and the one way of giving it back.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, mem};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

use crate::ui::Depth;

/// Global, because the panic hook must be able to leave from any thread.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn require_terminal() -> io::Result<()> {
    if io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb") {
        return Ok(());
    }
    Err(io::Error::other(
        "the game needs a terminal to draw on; for a verdict without one, use `safewalk solve`",
    ))
}

pub fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    // A console with no alternate screen would show its old text through ours.
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), Hide, EnableMouseCapture)?;
    // Older Windows consoles have no such mode, and the game works without it.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Safe to call twice, and on a terminal that has gone, where nothing can be done about an error.
pub fn leave() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    _ = execute!(
        out,
        DisableMouseCapture,
        SetAttribute(Attribute::Reset),
        LeaveAlternateScreen,
        Show
    );
    _ = execute!(out, DisableBracketedPaste);
    // Mouse reports already on their way would otherwise be typed into the shell.
    #[cfg(unix)]
    {
        std::thread::sleep(std::time::Duration::from_millis(20));
        _ = rustix::termios::tcflush(&out, rustix::termios::QueueSelector::IFlush);
    }
    _ = disable_raw_mode();
}

/// Hands the terminal to the shell, and returns after `fg`.
pub fn suspend() {
    #[cfg(unix)]
    {
        leave();
        _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    }
}

/// The terminal may ignore this, so the text is always on the screen as well.
pub fn copy(text: &str) {
    _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

/// Standard output, written a whole frame at a time.
pub struct Output {
    frame: Vec<u8>,
    depth: Depth,
}

impl Output {
    pub fn new(depth: Depth) -> Self {
        Self { frame: Vec::new(), depth }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = mem::take(&mut self.frame);
        if self.depth == Depth::Sixteen {
            frame = with_basic_colours(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame).and_then(|()| out.flush())
    }
}

/// crossterm writes even named colours in the 256-colour form, which a 16-colour terminal lacks.
fn with_basic_colours(frame: &str) -> String {
    let sequences = frame.split('\x1b').map(|piece| {
        let colour = piece.strip_prefix("[38;5;").and_then(|rest| rest.split_at_checked(1));
        match colour {
            Some((digit, rest)) if rest.starts_with([';', 'm']) => format!("[3{digit}{rest}"),
            _ => piece.to_owned(),
        }
    });
    sequences.collect::<Vec<_>>().join("\x1b")
}
