//! A key, as it is pressed, written and shown.

use std::fmt;
use std::str::FromStr;

/// A key without its modifiers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Code {
    #[strum(disabled)]
    Char(char),
    #[strum(disabled)]
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
}

/// A letter carries Shift in its case, so only other keys have the modifier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    code: Code,
    control: bool,
    shift: bool,
}

impl Key {
    /// Always quits, whatever is rebound.
    pub const INTERRUPT: Self = Self::new(Code::Char('c')).with_control();
    /// Always suspends.
    pub const SUSPEND: Self = Self::new(Code::Char('z')).with_control();

    pub const fn new(code: Code) -> Self {
        Self { code, control: false, shift: false }
    }

    pub const fn with_control(self) -> Self {
        match self.code {
            Code::Char(c) => {
                Self { code: Code::Char(c.to_ascii_lowercase()), control: true, ..self }
            }
            _ => Self { control: true, ..self },
        }
    }

    pub const fn with_shift(self) -> Self {
        match self.code {
            Code::Char(_) if self.control => self,
            Code::Char(c) => Self::new(Code::Char(c.to_ascii_uppercase())),
            _ => Self { shift: true, ..self },
        }
    }

    pub fn code(self) -> Code {
        self.code
    }

    pub fn has_control(self) -> bool {
        self.control
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads `k`, `K`, `space`, `f5`, `shift-up` or `ctrl-s`.
    fn from_str(text: &str) -> Result<Self, String> {
        let not_a_key = || format!("`{text}` is not a key");
        if let Some((prefix, rest)) = text.split_once(['-', '+']) {
            match prefix.to_lowercase().as_str() {
                "ctrl" => return rest.parse().map(Self::with_control).map_err(|_| not_a_key()),
                "shift" => return rest.parse().map(Self::with_shift).map_err(|_| not_a_key()),
                _ => {}
            }
        }
        let space = text.eq_ignore_ascii_case("space").then_some(' ');
        let character = space.or(text.parse().ok()).filter(|c| !c.is_control()).map(Code::Char);
        let function =
            text.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok()).map(Code::F);
        text.parse().ok().or(character).or(function).map(Self::new).ok_or_else(not_a_key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.control {
            f.write_str("Ctrl-")?;
        }
        if self.shift {
            f.write_str("Shift-")?;
        }
        match self.code {
            Code::Char(' ') => f.write_str("Space"),
            Code::Char(c) if self.control => c.to_ascii_uppercase().fmt(f),
            Code::Char(c) => c.fmt(f),
            Code::F(number) => write!(f, "F{number}"),
            named => named.fmt(f),
        }
    }
}
