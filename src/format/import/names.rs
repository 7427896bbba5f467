//! What a word among nested lists means, by its spelling and the text around it.

use crate::format::error::{Flaw, quote};
use crate::format::keys::{Key, unknown_key};

/// What the name before a `:` or `=` stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Key(Key),
    Grid,
    /// A mission's rows.
    Map,
    /// An example's answer.
    Output,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Name<'a> {
    pub at: &'a str,
    pub meaning: Meaning,
}

impl<'a> Name<'a> {
    /// Reads `word`, as in `$health` or `self.health`, unless it is a near miss of `health`.
    pub fn new(at: &'a str, word: &str) -> Result<Self, Flaw<'a>> {
        let name =
            word.trim_matches(|c: char| !c.is_alphanumeric()).rsplit('.').next().unwrap_or(word);
        let meaning = match Key::named(name) {
            Some(key) => Meaning::Key(key),
            None if Key::misspelt_as(name) == Some(Key::Health) => {
                return Err(unknown_key(name).moved_to(at));
            }
            None if is_grid_name(name) => Meaning::Grid,
            None if name.eq_ignore_ascii_case("map") => Meaning::Map,
            None if name.eq_ignore_ascii_case("output") => Meaning::Output,
            None => Meaning::Other,
        };
        Ok(Self { at, meaning })
    }
}

/// A number beside a grid that was not read, and its name if it has one.
#[derive(Clone, Copy)]
pub struct Ignored<'a> {
    pub name: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Ignored<'a> {
    /// A name such as `k` suggests a different problem, so it is worth a warning in any case.
    pub fn is_parameter(&self) -> bool {
        self.name.is_some_and(|name| name.len() == 1 && name.starts_with(char::is_alphabetic))
    }

    pub fn warning(&self) -> Flaw<'a> {
        let name = self.name.filter(|name| name.contains(char::is_alphabetic));
        let what = name.map_or(self.value.to_owned(), |name| format!("{name} = {}", self.value));
        let advice = "is ignored; the only number read beside a grid is its `health`";
        Flaw::new(name.unwrap_or(self.value), format!("{} {advice}", quote(&what)))
    }
}

pub fn is_grid_name(name: &str) -> bool {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').eq_ignore_ascii_case("grid")
}

pub fn looks_numeric(word: &str) -> bool {
    word.trim_start_matches(['-', '+', '.', '−']).starts_with(|c: char| c.is_ascii_digit())
}

/// Whether the number before `rest` is only the start of one, as in `1,000` or `10**9`.
pub fn number_continues(rest: &str) -> bool {
    let digits = |text: &str| text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let has_thousands =
        rest.strip_prefix([',', ' ', '\u{a0}', '\u{202f}']).is_some_and(|rest| digits(rest) == 3);
    let rest = rest.trim_start_matches(' ');
    let operand =
        ["**", "<<", "*", "+", "-", "/", "^"].into_iter().find_map(|sign| rest.strip_prefix(sign));
    has_thousands
        || operand.is_some_and(|operand| digits(operand.trim_start_matches([' ', '('])) > 0)
}

/// The words of `text`, without fillers such as the `is` in `health is 3`.
fn significant_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_filler = |word: &str| ["", "is", "of", "with", "at"].contains(&word);
    text.split(|c: char| !c.is_alphanumeric()).filter(move |word| !is_filler(word))
}

fn is_health_of(word: &str, number: &str) -> bool {
    Key::named(word) == Some(Key::Health) && number.parse::<u32>().is_ok()
}

/// The word `health` in `line`, if a number follows it.
pub fn mentions_a_health(line: &str) -> Option<&str> {
    let mut pairs = significant_words(line).zip(significant_words(line).skip(1));
    pairs.find(|(word, next)| is_health_of(word, next)).map(|(word, _)| word)
}

/// Whether a part of `line` says nothing but a health, as in `Two walls (health 2)`.
pub fn states_a_health(line: &str) -> bool {
    line.split([',', ';', ':', '(', ')', '[', ']', '|', '-', '–', '—']).any(|part| {
        let mut words = significant_words(part);
        match (words.next(), words.next(), words.next()) {
            (Some(first), Some(last), None) => {
                is_health_of(first, last) || is_health_of(last, first)
            }
            _ => false,
        }
    })
}
