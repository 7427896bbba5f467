//! What a word among nested lists means, by its spelling and the text around it.

use crate::format::error::{Flaw, possible_health};
use crate::format::keys::{Key, unknown_key};
use crate::format::text::after;
use crate::puzzle::Size;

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
        let meaning = match Key::any_named(name) {
            Some(key) => Meaning::Key(key),
            None if Key::misspelt_as(name) == Some(Key::Health) => {
                return Err(unknown_key(name).moved_to(at));
            }
            None if is_grid_name(name) => Meaning::Grid,
            None if name.eq_ignore_ascii_case("map") => Meaning::Map,
            None if name.eq_ignore_ascii_case("output") => Meaning::Output,
            None => Meaning::Other,
        };
        Ok(Self { at: at.trim_start_matches("self."), meaning })
    }
}

/// A number beside a grid that was not read, and its name if it has one.
#[derive(Clone, Copy)]
pub struct Ignored<'a> {
    pub name: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Ignored<'a> {
    fn is_no_health(&self, size: Size) -> bool {
        let name = self.name.unwrap_or_default().to_lowercase();
        let names_a_side = ["m", "n", "r", "c", "w"].contains(&&*name)
            || ["row", "col", "width", "height", "size"].iter().any(|part| name.contains(part));
        let is_side = self.value.parse().is_ok_and(|side| [size.rows, size.cols].contains(&side));
        let is_label =
            ["id", "number", "seed", "index", "version", "rows", "cols"].contains(&&*name);
        is_label || names_a_side && is_side || self.value.parse() == Ok(size)
    }

    /// The first of `numbers` that is no label and not the grid's `size`, which take only a few.
    pub fn possible_health(numbers: &[Self], size: Size) -> Option<Flaw<'a>> {
        let number = numbers.iter().take(8).find(|it| !it.is_no_health(size)).or(numbers.get(8))?;
        Some(match number.name.filter(|name| name.contains(char::is_alphabetic)) {
            Some(name) => possible_health(name, &format!("{name} = {}", number.value)),
            None => possible_health(number.value, number.value),
        })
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

/// Whether the code in `rest`, after the variable `name` at the start of a statement, changes it.
pub fn is_change(name: &str, rest: &str) -> bool {
    let statement = String::from_iter(rest.chars().take(80).take_while(|c| !"\r\n;".contains(*c)));
    let has_effect = statement.replace("==", "").contains(['=', '(', '+']) || statement == "--";
    match statement.trim_start().chars().next() {
        Some('=') => statement.contains(name),
        first => first.is_some_and(|c| "[.+-*^".contains(c)) && has_effect,
    }
}

/// A fault, if `line` has a number beside a word for health: `health is 3`, `Two walls (3 HP)`.
pub fn health_among_words(line: &str) -> Option<Flaw<'_>> {
    let is_filler = |word| ["", "is", "of", "with", "at", "points", "b", "strong"].contains(&word);
    let names = "hp h k life lives hearts hits energy power fuel battery charge shield stamina";
    let is_name = |word: String| word.contains("health") || names.split(' ').any(|it| it == word);
    let is_pair =
        |name: &str, number: &str| number.parse::<u32>().is_ok() && is_name(name.to_lowercase());
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|&word| !is_filler(word));
    let mut pairs = words.clone().zip(words.skip(1));
    let is_found =
        pairs.any(|(a, b)| is_pair(a, b) || is_pair(b, a) && after(line, a).starts_with(' '));
    is_found.then(|| possible_health(line, line))
}
