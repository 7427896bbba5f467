//! The host: it takes over a terminal, feeds the app its events, and carries out its effects.

mod abilities;
mod input;
mod listeners;
mod modes;
mod runtime;
mod workers;

pub use modes::require_terminal;
pub use runtime::{Exit, run};
