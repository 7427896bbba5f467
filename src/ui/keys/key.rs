//! A key, as it is pressed, written and shown.

use std::fmt;
use std::str::FromStr;

use super::layouts;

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
    alt: bool,
}

impl Key {
    /// Always quits, whatever is rebound.
    pub const INTERRUPT: Self = Self::control('c');
    /// Always suspends.
    pub const SUSPEND: Self = Self::control('z');
    /// Always repaints, besides whatever it is bound to.
    pub const REPAINT: Self = Self::control('l');

    pub const fn new(code: Code) -> Self {
        Self { code, control: false, shift: false, alt: false }
    }

    const fn control(letter: char) -> Self {
        Self { control: true, ..Self::new(Code::Char(letter)) }
    }

    /// A Ctrl chord is the same whatever the case or the layout.
    pub fn with_control(self) -> Self {
        match self.code {
            Code::Char(c) => Self::control(layouts::latin(c).unwrap_or(c).to_ascii_lowercase()),
            _ => Self { control: true, ..self },
        }
    }

    pub fn with_shift(self) -> Self {
        match self.code {
            Code::Char(_) if self.control => self,
            Code::Char(c) => self.with_char(c.to_uppercase().to_string().parse().unwrap_or(c)),
            Code::Tab | Code::BackTab => Self { code: Code::BackTab, ..self },
            _ => Self { shift: true, ..self },
        }
    }

    /// Alt adds nothing to a Ctrl chord, so that Ctrl-C just after Esc still quits.
    pub fn with_alt(self) -> Self {
        Self { alt: !self.control, ..self }
    }

    fn with_char(self, character: char) -> Self {
        Self { code: Code::Char(character), ..self }
    }

    /// A terminal sends the same for Alt with a key as for Esc and then that key. This gives the
    /// second key, unless it can only have been a chord: Option-arrows are sent as Alt-B and Alt-F.
    pub fn after_escape(self) -> Option<Self> {
        match self.code {
            Code::Char('b' | 'f') => None,
            Code::Char(_) | Code::Enter | Code::Tab if self.alt => {
                Some(Self { alt: false, ..self })
            }
            _ => None,
        }
    }

    /// The key itself, and then what it stands for if it is not bound.
    pub(super) fn with_fallbacks(self) -> Vec<Self> {
        match self.code {
            Code::Char('h') if self.control => vec![self, Self::new(Code::Backspace)],
            Code::Char(c) => {
                let small = |c: char| c.to_lowercase().next().unwrap_or(c);
                let latin = layouts::latin(c).unwrap_or(c);
                [c, small(c), latin, small(latin)].map(|c| self.with_char(c)).to_vec()
            }
            _ => vec![self],
        }
    }

    /// What the game receives when this is pressed. Terminals send many chords as some other key.
    pub(super) fn as_received(self) -> Self {
        match self.code {
            Code::Char(c) if self.control => match c {
                'i' => Self::new(Code::Tab),
                'm' => Self::new(Code::Enter),
                '[' | '3' => Self::new(Code::Esc),
                '?' | '8' => Self::new(Code::Backspace),
                '@' | '2' => Self::control(' '),
                '\\' => Self::control('4'),
                ']' => Self::control('5'),
                '^' => Self::control('6'),
                '_' | '/' => Self::control('7'),
                'a'..='z' | '4'..='7' | ' ' => self,
                _ => Self::new(self.code),
            },
            Code::Backspace if self.control => Self::control('h'),
            Code::Enter | Code::Esc | Code::Tab | Code::BackTab | Code::Backspace => {
                Self::new(self.code)
            }
            _ => self,
        }
    }

    pub fn code(self) -> Code {
        self.code
    }

    pub fn has_control(self) -> bool {
        self.control
    }

    pub fn has_alt(self) -> bool {
        self.alt
    }
}

fn is_changed_by_shift(sign: char) -> bool {
    sign.is_ascii_digit() || "`-=[]\\;',./".contains(sign)
}

impl FromStr for Key {
    type Err = String;

    /// Reads `k`, `K`, `space`, `f5`, `shift-up` or `ctrl-s`.
    fn from_str(text: &str) -> Result<Self, String> {
        let not_a_key = || format!("`{text}` is not a key");
        if let Some((prefix, rest)) = text.split_once(['-', '+']) {
            match prefix.to_lowercase().as_str() {
                "ctrl" => return rest.parse().map(Self::with_control).map_err(|_| not_a_key()),
                "shift" if rest.parse().is_ok_and(is_changed_by_shift) => {
                    return Err(format!("`{text}` differs by keyboard; write the sign it types"));
                }
                "shift" => return rest.parse().map(Self::with_shift).map_err(|_| not_a_key()),
                _ => {}
            }
        }
        let space = text.eq_ignore_ascii_case("space").then_some(' ');
        let character = space.or(text.parse().ok()).filter(|c| !c.is_control()).map(Code::Char);
        let number = text.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok());
        let function = number.filter(|number| (1..=24).contains(number)).map(Code::F);
        text.parse().ok().or(character).or(function).map(Self::new).ok_or_else(not_a_key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.control {
            f.write_str("Ctrl-")?;
        }
        if self.alt {
            f.write_str("Alt-")?;
        }
        if self.shift {
            f.write_str("Shift-")?;
        }
        match self.code {
            Code::Char(' ') => f.write_str("Space"),
            Code::Char(c) if self.control => c.to_ascii_uppercase().fmt(f),
            Code::Char(c) => c.fmt(f),
            Code::BackTab => f.write_str("Shift-Tab"),
            Code::F(number) => write!(f, "F{number}"),
            named => named.fmt(f),
        }
    }
}
