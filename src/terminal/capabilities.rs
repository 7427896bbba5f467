//! What the environment says that the terminal can show.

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

/// `vt100`, `vt220` and the like, but not `vte`.
fn is_dec_terminal(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

fn read(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase()
}
