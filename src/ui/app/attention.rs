//! Whether anyone is watching. If not, the board goes still and sends nothing.

use std::time::Duration;

const SPAN: Duration = Duration::from_secs(60);

/// The default is that of a player who has just pressed a key.
#[derive(Debug, Default)]
pub struct Attention {
    since_input: Duration,
}

impl Attention {
    pub fn with_focus(has_focus: bool) -> Self {
        Self { since_input: if has_focus { Duration::ZERO } else { SPAN } }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.since_input = self.since_input.saturating_add(elapsed);
    }

    pub fn is_held(&self) -> bool {
        self.since_input < SPAN
    }
}
