//! What the environment says that the terminal can show.

use std::env;

use crate::ui::Depth;

pub fn depth() -> Depth {
    let read = |name| env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase();
    let term = read("TERM");
    if !read("NO_COLOR").is_empty() || term.starts_with("vt") {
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
