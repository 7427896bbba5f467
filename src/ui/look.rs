//! All that a widget may know besides what it draws.

use std::time::Duration;

use ratatui::layout::Rect;

use super::keys::Keymap;
use super::theme::{Depth, Theme};

/// The time between two frames of something that moves.
pub const FRAME: Duration = Duration::from_millis(33);

pub struct Look {
    /// The whole screen.
    pub area: Rect,
    pub depth: Depth,
    /// By the player's choice, or because the terminal can show nothing else.
    pub is_ascii: bool,
    pub theme: Theme,
    pub keymap: Keymap,
}
