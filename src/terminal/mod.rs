//! The host: it takes over a terminal, feeds the app its events, and carries out its effects.

mod abilities;
mod clock;
mod input;
mod jobs;
mod mailbox;
mod modes;
mod output;
mod runtime;
mod screen;
mod workers;

pub use modes::require_terminal;
pub use runtime::{Exit, run};
