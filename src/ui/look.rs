//! All that a widget may know besides what it draws.

use std::time::Duration;

use ratatui::layout::Rect;

use super::keys::Keymap;
use super::theme::{Depth, Palette, Theme};

/// The time between two frames of something that moves.
pub const FRAME: Duration = Duration::from_millis(33);

/// The time between two ticks of what moves by itself, such as flames.
const PULSE: Duration = Duration::from_millis(125);

pub struct Look {
    /// The whole screen.
    pub area: Rect,
    pub depth: Depth,
    /// By the player's choice, or because the terminal can show nothing else.
    pub is_ascii: bool,
    pub theme: Theme,
    pub keymap: Keymap,
    /// How long the board has been alive. It stops when the board goes still.
    pub clock: Duration,
}

impl Look {
    /// The colours to draw pixels in, if they can be drawn.
    pub fn pixels(&self) -> Option<&Palette> {
        self.theme.palette.as_ref().filter(|_| !self.is_ascii)
    }

    /// How many ticks the clock has made.
    pub fn pulse(&self) -> usize {
        (self.clock.as_millis() / PULSE.as_millis()) as usize
    }

    pub fn until_next_pulse(&self) -> Duration {
        PULSE - Duration::from_nanos((self.clock.as_nanos() % PULSE.as_nanos()) as u64)
    }
}
