//! The game on a terminal.
//!
//! `runtime` feeds events to `app`, which changes its state and asks for effects; `workers` carry
//! those out and answer with more events. Drawing only reads.

mod app;
mod ascii;
mod dialogs;
mod events;
mod jobs;
mod keys;
mod runtime;
mod screens;
mod shared;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workers;

pub use app::Launch;
pub use runtime::{Exit, run};
pub use terminal::require_terminal;
