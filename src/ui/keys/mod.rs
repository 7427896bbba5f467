//! From keys to actions. One table for each screen drives its keys, its footer and its help.

mod action;
mod key;
mod keymap;
mod layouts;
mod rebind;
mod tables;

pub use action::Action;
pub use key::{Code, Key};
pub use keymap::Keymap;
pub use tables::Context;
