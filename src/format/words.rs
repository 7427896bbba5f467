//! What a word among nested lists means, by its spelling and the text around it.

use super::error::Flaw;
use super::keys::{Key, unknown_key};

/// The name in `$health` or `self.health`, unless it is a near miss of `health`.
pub fn checked_name(word: &str) -> Result<&str, Flaw<'_>> {
    let name = word.trim_matches(|c: char| !c.is_alphanumeric()).rsplit('.').next().unwrap_or(word);
    match Key::nearly_named(name) {
        Some(Key::Health) => Err(unknown_key(name)),
        _ => Ok(name),
    }
}

pub fn is_grid_name(name: &str) -> bool {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').eq_ignore_ascii_case("grid")
}

pub fn looks_numeric(word: &str) -> bool {
    word.trim_start_matches(['-', '+', '.', '−']).starts_with(|c: char| c.is_ascii_digit())
}

/// All of `text` before `token`, which is a slice of it.
pub fn before<'a>(text: &'a str, token: &str) -> &'a str {
    &text[..token.as_ptr().addr() - text.as_ptr().addr()]
}

/// Whether the number before `rest` is only the start of one, as in `1,000` or `10**9`.
pub fn goes_on(rest: &str) -> bool {
    let digits = |text: &str| text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let has_thousands =
        rest.strip_prefix([',', ' ', '\u{a0}', '\u{202f}']).is_some_and(|rest| digits(rest) == 3);
    let rest = rest.trim_start_matches(' ');
    let operand =
        ["**", "<<", "*", "+", "-", "/", "^"].into_iter().find_map(|sign| rest.strip_prefix(sign));
    has_thousands
        || operand.is_some_and(|operand| digits(operand.trim_start_matches([' ', '('])) > 0)
}
