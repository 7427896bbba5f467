//! Words that came from a user.

use std::fmt;
use std::ops::Deref;

/// One line of text that is safe to print: it holds nothing that a terminal would obey.
///
/// ```
/// assert_eq!(&*safewalk::Text::new(" Cold\taisle\u{7}\u{202e}"), "Cold aisle");
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Text(String);

impl Text {
    /// Trims `raw`, turns its tabs and line breaks into spaces, and drops control and
    /// direction-override characters.
    pub fn new(raw: &str) -> Self {
        let kept: String = raw
            .chars()
            .map(|c| if c.is_whitespace() && Self::is_command(c) { ' ' } else { c })
            .filter(|&c| !Self::is_command(c))
            .collect();
        Self(kept.trim().to_owned())
    }

    /// Whether a terminal would act on `c` instead of showing it.
    pub(crate) fn is_command(c: char) -> bool {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2066}'..='\u{2069}' | '\u{feff}')
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
