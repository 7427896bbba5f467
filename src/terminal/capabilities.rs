//! What the terminal can show, as the environment says or as it answers itself.

use std::env;

use crate::ui::Depth;

pub fn depth() -> Depth {
    let term = read("TERM");
    if !read("NO_COLOR").is_empty() || is_dec_terminal(&term) {
        Depth::None
    } else if matches!(read("COLORTERM").as_str(), "truecolor" | "24bit") {
        Depth::True
    } else if cfg!(windows)
        || ["256", "direct", "kitty", "alacritty", "ghostty", "foot", "wezterm"]
            .iter()
            .any(|name| term.contains(name))
    {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

/// A locale that is unset proves nothing: containers have none, whatever their terminal.
pub fn has_unicode() -> bool {
    let term = read("TERM");
    // The Linux console reads UTF-8, but its fonts lack most of our glyphs.
    let is_console = matches!(term.split(['-', '.']).next(), Some("linux" | "ansi" | "cons25"));
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(read).into_iter().find(|name| !name.is_empty());
    let is_utf8 = locale.is_none_or(|name| name.replace('-', "").contains("utf8"));
    cfg!(windows) || (is_utf8 && !is_console && !is_dec_terminal(&term))
}

/// Draws four of our glyphs on the second row, asks where the cursor then is, and erases them.
/// Under CJK rules they take two columns each. The game does not wait for the answer.
pub const WIDTH_QUERY: &str = "\x1b[2;1H▄─▲·\x1b[6n\r\x1b[K";

/// Whether `report` answers [`WIDTH_QUERY`] with more than a column a glyph. A terminal that does
/// not read UTF-8 takes up to 11, one a byte.
#[cfg(unix)]
pub fn are_glyphs_wide(report: &[u8]) -> bool {
    (5..=11).any(|columns| report == format!("\x1b[2;{}R", 1 + columns).as_bytes())
}

/// `vt100`, `vt220` and the like, but not `vte`.
fn is_dec_terminal(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

fn read(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase()
}
