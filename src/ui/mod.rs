//! The game as a value, with no terminal in it.
//!
//! A host feeds [`Event`]s to the [`App`], which changes its state and asks for [`Effect`]s.
//! Drawing only reads.

mod app;
mod ascii;
mod board;
mod dialogs;
mod event;
mod jobs;
mod keys;
mod look;
mod navigation;
mod opening;
mod picking;
mod receiving;
mod screens;
mod shared;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::App;
pub use event::{Button, Effect, Event, Pointer, Write};
pub use keys::{Code, Key};
pub use opening::Launch;
pub use shared::Environment;
pub use theme::Depth;
