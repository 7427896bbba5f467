//! The host: it takes over a terminal, feeds the app its events, and carries out its effects.

mod capabilities;
mod clock;
mod input;
mod mailbox;
mod modes;
mod output;
mod runtime;
mod screen;
mod signals;
mod workers;

pub use modes::require_terminal;
pub use runtime::run;

/// How the game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(i32),
    Panic,
}

impl Exit {
    /// A closed terminal ends the game as SIGHUP does, even where that signal is ignored.
    const HANG_UP: Self = Self::Signal(1);
}

/// Nothing more can be drawn on a terminal that has failed.
impl From<std::io::Error> for Exit {
    fn from(_: std::io::Error) -> Self {
        Self::HANG_UP
    }
}
