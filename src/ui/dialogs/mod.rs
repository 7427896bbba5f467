//! Panels over a screen: the help, questions, notices and forms.

mod copied;
mod form;
mod help;
mod ideas_met;
mod panel;
mod question;

pub use copied::Copied;
pub use form::Form;
pub use help::Help;
pub use ideas_met::IdeasMet;
pub use question::Question;

use super::keys::{Action, Context, Key};
use super::look::Look;
use super::navigation::Next;

/// What a key does that a dialog has no use for.
fn dismissed(key: Key, look: &Look) -> Next {
    if look.keymap.action(Context::Question, key) == Some(Action::Quit) {
        Next::Quit
    } else {
        Next::Stay
    }
}
