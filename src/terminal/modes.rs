//! Taking over the terminal, and the one way of giving it back.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

use super::signals;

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

/// Also called after a suspend, during which the shell has set its own modes.
pub fn enter() -> io::Result<()> {
    // crossterm would skip setting raw mode if it thought that was still on.
    #[cfg(unix)]
    disable_raw_mode()?;
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture, EnableFocusChange)?;
    // A row that is wider than it was measured to be must not run into the next.
    _ = execute!(io::stdout(), DisableLineWrap);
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
        EndSynchronizedUpdate,
        DisableFocusChange,
        DisableMouseCapture,
        SetAttribute(Attribute::Reset),
        LeaveAlternateScreen,
        Show
    );
    _ = execute!(out, EnableLineWrap, DisableBracketedPaste);
    // Reports already on their way would otherwise be typed into the shell.
    #[cfg(unix)]
    std::thread::sleep(std::time::Duration::from_millis(20));
    if !signals::is_in_background() {
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(&out, rustix::termios::QueueSelector::IFlush);
        _ = disable_raw_mode();
    }
}

/// The terminal may ignore this, so the caller shows the text too where it fits.
pub fn copy(text: &str) {
    _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}
