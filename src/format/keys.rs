//! The named values beside a grid.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::cells::is_delimiter;
use super::error::{Flaw, quote};
use super::text::is_space;
use crate::puzzle::{Health, HealthError, Idea, Map, Position, Puzzle, Rules, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Title,
    Author,
    Note,
    Rules,
    Health,
    Winnable,
    Pins,
    Locked,
}

impl Key {
    pub const ALL: [Self; 8] = [
        Self::Title,
        Self::Author,
        Self::Note,
        Self::Rules,
        Self::Health,
        Self::Winnable,
        Self::Pins,
        Self::Locked,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Author => "author",
            Self::Note => "note",
            Self::Rules => "rules",
            Self::Health => "health",
            Self::Winnable => "winnable",
            Self::Pins => "pins",
            Self::Locked => "locked",
        }
    }

    /// A key that is one even without a `:` or `=`. A title line such as `Locked` is only a word.
    pub fn named(name: &str) -> Option<Self> {
        Self::any_named(name).filter(|key| !key.is_for_authors())
    }

    pub fn is_for_authors(self) -> bool {
        matches!(self, Self::Pins | Self::Locked)
    }

    pub fn any_named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The key that `name` is probably a typo for.
    pub fn misspelt_as(name: &str) -> Option<Self> {
        if name.len() > 12 {
            return None;
        }
        let name = name.to_lowercase();
        Self::ALL.into_iter().find(|key| {
            let typos = if name.len().min(key.name().len()) > 4 { 2 } else { 1 };
            (1..=typos).contains(&strsim::osa_distance(&name, key.name()))
        })
    }

    /// Whether its value is free text.
    pub fn is_free_text(self) -> bool {
        matches!(self, Self::Title | Self::Author | Self::Note)
    }
}

pub fn unknown_key(name: &str) -> Flaw<'_> {
    let advice = match Key::misspelt_as(name) {
        Some(key) => format!("did you mean `{}`?", key.name()),
        None => {
            "the keys are title, author, note, rules, health, winnable, pins and locked".to_owned()
        }
    };
    Flaw::new(name, format!("unknown key {}; {advice}", quote(name)))
}

/// A key's value, and where it was written.
#[derive(Debug, Clone)]
pub struct Field<'a> {
    pub key: Key,
    pub at: &'a str,
    pub value: Cow<'a, str>,
}

impl<'a> Field<'a> {
    /// Reads what follows a key's `:`, which may be quoted, and padded with empty cells.
    pub fn new(key: Key, raw: &'a str) -> Self {
        let is_padded = raw.ends_with(",,") || raw.ends_with(";;");
        let at = raw.trim_matches(|c| is_space(c) || is_padded && is_delimiter(c));
        Self { key, at, value: unquoted(at) }
    }

    pub fn health(at: &'a str) -> Self {
        Self { key: Key::Health, at, value: at.into() }
    }

    pub fn names_a_mission(&self) -> bool {
        self.key == Key::Rules && self.value.parse() == Ok(Rules::Mission)
    }

    /// For a value found in an unescaped copy of a string: `at` is that string in the input.
    pub fn moved_to<'b>(self, at: &'b str) -> Field<'b> {
        Field { key: self.key, at, value: self.value.into_owned().into() }
    }
}

/// The inside of one pair of quotes, in which a doubled quote stands for one.
fn unquoted(value: &str) -> Cow<'_, str> {
    let closed = value.trim_end_matches([',', ';']);
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”')] {
        if let Some(inside) = closed.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)) {
            let doubled = String::from_iter([close, close]);
            if !inside.replace(&doubled, "").contains(close) {
                return inside.replace(&doubled, &close.to_string()).into();
            }
        }
    }
    value.into()
}

/// The values gathered so far for one level.
#[derive(Default)]
pub struct Fields<'a> {
    title: Option<Text>,
    author: Option<Text>,
    note: Option<Text>,
    rules: Option<Rules>,
    health: Option<Health>,
    winnable: Option<bool>,
    pins: Option<BTreeSet<Idea>>,
    locked: Option<BTreeSet<Position>>,
    /// Where those two were given, to blame once the map is known.
    pins_at: &'a str,
    locked_at: &'a str,
}

impl<'a> Fields<'a> {
    pub fn add(&mut self, field: &Field<'a>) -> Result<(), Flaw<'a>> {
        let Field { key, at, ref value } = *field;
        let refuse = |rule: String| match value.as_ref() {
            "" => Flaw::new(at, format!("{rule}; give one, or leave the key out")),
            value => Flaw::new(at, format!("{rule}, not {}", quote(value))),
        };
        let agrees = match key {
            Key::Title => set_once(&mut self.title, Text::new(value)),
            Key::Author => set_once(&mut self.author, Text::new(value)),
            Key::Note => set_once(&mut self.note, Text::new(value)),
            Key::Rules => {
                let rules = value.parse::<Rules>().map_err(|rule| refuse(rule.to_string()))?;
                set_once(&mut self.rules, rules)
            }
            Key::Health => {
                let health = health(value).map_err(|rule| refuse(rule.to_string()))?;
                set_once(&mut self.health, health)
            }
            Key::Winnable => {
                let verdict = match value.to_lowercase().as_str() {
                    "yes" | "true" => true,
                    "no" | "false" => false,
                    _ => return Err(refuse("winnable must be `yes` or `no`".to_owned())),
                };
                set_once(&mut self.winnable, verdict)
            }
            Key::Pins => {
                self.pins_at = at;
                set_once(&mut self.pins, ideas(value).map_err(|why| Flaw::new(at, why))?)
            }
            Key::Locked => {
                let rule = "locked must list bays as (row, col) from 0, such as `(0, 1), (2, 3)`";
                self.locked_at = at;
                set_once(&mut self.locked, positions(value).ok_or_else(|| refuse(rule.to_owned()))?)
            }
        };
        let twice = || format!("`{}` is given twice, differently; keep one", key.name());
        agrees.then_some(()).ok_or_else(|| Flaw::new(at, twice()))
    }

    pub fn has_title(&self) -> bool {
        self.title.is_some()
    }

    pub fn into_puzzle(self, map: Map) -> Result<Puzzle, Flaw<'a>> {
        let (pins, locked) = (self.pins.unwrap_or_default(), self.locked.unwrap_or_default());
        if !pins.is_empty() && map.rules() == Rules::Classic {
            let cause = "only a mission has `pins`; remove them, or add `rules: mission`";
            return Err(Flaw::new(self.pins_at, cause));
        }
        if let Some(at) = locked.iter().find(|&&at| map.tile(at).is_none()) {
            let cause = format!("the locked bay {at} is off this {} map; count from 0", map.size());
            return Err(Flaw::new(self.locked_at, cause));
        }
        Ok(Puzzle {
            title: self.title.unwrap_or_default(),
            author: self.author.unwrap_or_default(),
            note: self.note.unwrap_or_default(),
            winnable: self.winnable,
            pins,
            locked,
            ..Puzzle::new(map, self.health)
        })
    }
}

/// Fills `slot` if it is empty. False if it already holds something else.
fn set_once<T: PartialEq + Clone>(slot: &mut Option<T>, value: T) -> bool {
    *slot.get_or_insert_with(|| value.clone()) == value
}

/// Reads `outrun, firebreak`, or the same as a JSON list.
fn ideas(text: &str) -> Result<BTreeSet<Idea>, String> {
    let names =
        text.split(',').map(|name| name.trim_matches(|c| is_space(c) || "[]\"".contains(c)));
    let idea =
        |name: &str| name.parse().map_err(|all| format!("{} is not an idea; {all}", quote(name)));
    names.filter(|name| !name.is_empty()).map(idea).collect()
}

/// Reads `(0, 1), (2, 3)`, or the same as a JSON list.
fn positions(text: &str) -> Option<BTreeSet<Position>> {
    let is_mark = |c| is_space(c) || ",([".contains(c);
    let pairs = text.split([')', ']']).map(|pair| pair.trim_start_matches(is_mark));
    let position = |pair: &str| {
        let (row, col) = pair.split_once(',')?;
        Some(Position::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    pairs.filter(|pair| !pair.is_empty()).map(position).collect()
}

/// The pins and locked bays that `puzzle` can have, so that what is written always reads back.
pub fn pins_and_locked(puzzle: &Puzzle) -> (Vec<Idea>, Vec<Position>) {
    let pins = puzzle.pins.iter().copied().filter(|_| puzzle.map.rules() != Rules::Classic);
    let locked = puzzle.locked.iter().copied().filter(|&at| puzzle.map.tile(at).is_some());
    (pins.collect(), locked.collect())
}

fn health(text: &str) -> Result<Health, HealthError> {
    plain_number(text).parse()
}

/// A whole number without what programs add to it: `3.0`, `3.`, `3E+00`, `3u32`, `3L`.
pub fn plain_number(text: &str) -> &str {
    let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let unscaled = suffix.trim_end_matches("e+00").trim_end_matches("E+00");
    let adds_nothing = match unscaled.strip_prefix('.') {
        // A spreadsheet may write a thousand as `1.000`.
        Some("000") if unscaled == suffix => false,
        Some(fraction) => fraction.bytes().all(|digit| digit == b'0'),
        None => matches!(
            unscaled.trim_start_matches('_'),
            "" | "u8" | "i8" | "u32" | "i32" | "u64" | "i64" | "usize" | "u" | "U" | "L"
        ),
    };
    if adds_nothing && suffix.len() < text.len() {
        &text[..text.len() - suffix.len()]
    } else {
        text
    }
}
