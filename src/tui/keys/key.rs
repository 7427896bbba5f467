//! A key, as it is pressed, written and shown.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(&str, KeyCode); 15] = [
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];

/// A letter carries Shift in its case, so only other keys have the modifier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    /// Always quits, whatever is rebound.
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    /// Always suspends.
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL };

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let control = modifiers & KeyModifiers::CONTROL;
        match code {
            KeyCode::Char(c) if !control.is_empty() => {
                Self { code: KeyCode::Char(c.to_ascii_lowercase()), modifiers: control }
            }
            KeyCode::Char(c) if modifiers.contains(KeyModifiers::SHIFT) => {
                Self { code: KeyCode::Char(c.to_ascii_uppercase()), modifiers: control }
            }
            _ => Self { code, modifiers: control | modifiers & KeyModifiers::SHIFT },
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        Self::new(key.code, key.modifiers)
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads `k`, `K`, `space`, `f5`, `shift-up` or `ctrl-s`.
    fn from_str(text: &str) -> Result<Self, String> {
        let (mut rest, mut modifiers) = (text, KeyModifiers::NONE);
        while let Some((prefix, after)) =
            rest.split_once(['-', '+']).filter(|(prefix, _)| !prefix.is_empty())
        {
            modifiers |= match prefix.to_lowercase().as_str() {
                "ctrl" => KeyModifiers::CONTROL,
                "shift" => KeyModifiers::SHIFT,
                _ => break,
            };
            rest = after;
        }
        let named =
            NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(rest)).map(|&(_, code)| code);
        let character = rest.parse().ok().filter(|c: &char| !c.is_control()).map(KeyCode::Char);
        let function =
            rest.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok()).map(KeyCode::F);
        let code = named.or(character).or(function);
        code.map(|code| Self::new(code, modifiers)).ok_or_else(|| format!("`{text}` is not a key"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_control = self.modifiers.contains(KeyModifiers::CONTROL);
        if has_control {
            f.write_str("Ctrl-")?;
        }
        if self.modifiers.contains(KeyModifiers::SHIFT) {
            f.write_str("Shift-")?;
        }
        match (NAMED.iter().find(|&&(_, code)| code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::Char(c)) if has_control => c.to_ascii_uppercase().fmt(f),
            (None, code) => code.fmt(f),
        }
    }
}
