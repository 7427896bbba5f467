//! What a number, a name or a string adds to the group that it stands in.

use super::{After, HEALTH, MAX_DEPTH, Parser, no_grid};
use crate::format::cells::{is_bay_symbol, is_mostly_bays, is_separator};
use crate::format::error::{Flaw, quote};
use crate::format::import::bays::{Bays, empty_cell};
use crate::format::import::group::Group;
use crate::format::import::names::{
    Meaning, Name, is_change, is_grid_name, looks_numeric, number_continues,
};
use crate::format::import::pairing::Item;
use crate::format::import::tokens::{Token, holds_nested_list, is_quoted_list};
use crate::format::keys::{Field, Key};
use crate::format::text::{self, before, is_line_break, unescaped};
use crate::puzzle::Rules;

impl<'a> Parser<'a> {
    /// Takes an atom or a string inside the bracket `open`; `word` is `token` without its quotes.
    pub(super) fn word(
        &mut self,
        group: &mut Group<'a>,
        token: &'a str,
        word: &'a str,
        after: After<'a>,
        open: Option<&str>,
        depth: usize,
    ) -> Result<After<'a>, Flaw<'a>> {
        let is_quoted = token.len() > word.len();
        let is_number = looks_numeric(word);
        let value = unescaped(word);
        let meaning = after.name().map(|name| name.meaning);

        if open != Some("(") && self.changes_a_variable(token) {
            return Err(Flaw::new(token, "code is not run, and this changes the level; remove it"));
        }
        if let Some(Token::Assign(sign)) =
            self.tokens.next_if(|next| matches!(next, Token::Assign(_)))
        {
            group.has_names = true;
            let is_type = sign == "=" && matches!(meaning, Some(Meaning::Key(_) | Meaning::Grid));
            return if is_type { Ok(after) } else { Name::new(word, &value).map(After::Name) };
        }
        let is_variable = !is_quoted && word.starts_with(char::is_alphabetic) && open == Some("(");
        if let Some(Meaning::Key(key)) = meaning {
            if key == Key::Health && number_continues(text::after(self.text, token)) {
                let cause = "write the health as one whole number, in digits alone";
                return Err(Flaw::new(token, cause));
            }
            let is_null = !is_quoted && matches!(word, "null" | "None" | "nil");
            // In other people's data, `rules` may mean something else.
            let is_foreign = key == Key::Rules && value.parse::<Rules>().is_err();
            if key == Key::Health && is_variable {
                self.ignore(after.name(), word);
            } else if !is_null && !is_foreign {
                self.variables.extend(after.name().map(|name| name.at));
                group.items.push(Item::Field(Field { key, at: token, value }));
            }
            return Ok(After::Nothing);
        }
        if is_quoted && is_quoted_list(&value) && depth < MAX_DEPTH {
            // A string that fails to parse is ignored, like any other.
            let items = Parser::items_in(&value, depth + 1).unwrap_or_default();
            let items = items.into_iter().map(|item| item.moved_to(word)).collect();
            return Ok(self.merge_into(group, items, after.name()));
        }
        let opens = matches!(self.tokens.peek(), Some(Token::Open(_)));
        // A row that is commented out, or taken out in a diff, must not pass for one.
        let is_struck_out = depth > 0 && word.chars().all(|c| "-%!".contains(c));
        if !is_quoted && !is_number && !is_struck_out && (opens || word == "new") {
            // The `vec!`, `new int` or `List.of` before a bracket, or the `g` of `g[2][2] = {`.
            let sizes = |c: char| c.is_ascii_digit() || "[] ".contains(c);
            let rest = text::after(self.text, word).chars().take(30).skip_while(|&c| sizes(c));
            self.variables.extend(rest.take(3).eq("= {".chars()).then_some(word));
            let name = Name { at: word, meaning: Meaning::Grid };
            return Ok(if is_grid_name(word) { After::Name(name) } else { after });
        }
        let is_last = matches!(self.tokens.peek(), Some(Token::Close(_)));
        match after {
            _ if after.means(Meaning::Grid)
                && depth > 0
                && (is_quoted || is_number || word == "null") =>
            {
                return Err(no_grid(token, "this is"));
            }
            _ if after.means(Meaning::Output) => {
                let verdict = self.expected().unwrap_or(word);
                if verdict.trim_end_matches('.').eq_ignore_ascii_case("false") {
                    let field = Field { key: Key::Winnable, at: token, value: "no".into() };
                    group.items.push(Item::Field(field));
                }
            }
            After::Name(name)
                if is_number
                    || word.contains("health") && word.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                self.ignore(Some(name), word)
            }
            After::Name(_) => {}
            After::Grid if word == "*" || word == ".T" => {
                return Err(Flaw::new(word, "a repeated or turned list is not read; write it out"));
            }
            After::Grid if is_number && (depth > 0 || !self.leads_to_a_grid(token)) => {
                group.items.push(Item::Number(Field::health(word)));
                return Ok(After::Grid);
            }
            // The call in `grid = [[0]]; solve(grid, 3)`.
            _ if is_number
                && is_last
                && open == Some("(")
                && before(self.text, token).trim_end().ends_with("(grid,") =>
            {
                group.items.push(Item::Number(Field::health(word)));
            }
            _ if !is_number
                && (depth == 0 || !group.items.is_empty())
                && self.names_a_health(word)? =>
            {
                return Ok(After::Name(Name { at: word, meaning: HEALTH }));
            }
            _ if depth == 0 => self.stray_word(token, word)?,
            _ if is_quoted && is_mostly_bays(word) && Bays::default().push_cell(word).is_err() => {
                group.add_row(token, string_row(word));
            }
            _ if is_number
                && (!group.items.is_empty() || group.flaw.is_some() && open == Some("(")) =>
            {
                self.ignore(None, word)
            }
            _ => group.add_value(word),
        }
        Ok(After::Nothing)
    }

    /// Whether `token` starts a statement that changes a grid or a health that was read before.
    fn changes_a_variable(&self, token: &str) -> bool {
        let name = token.trim_start_matches("self.").split(['.', '+', '-']).next().unwrap_or(token);
        let lead = before(self.text, token).trim_end_matches([' ', '\t']);
        let is_changed = || is_change(name, text::after(self.text, name));
        let is_first = lead.ends_with(['\n', '\r', ';', ':', '{', ')', '>']);
        self.variables.contains(name) && (is_first && is_changed() || lead.ends_with("del"))
    }

    /// Takes a word outside all brackets, which is prose unless it may be a row or the health.
    fn stray_word(&mut self, token: &'a str, word: &'a str) -> Result<(), Flaw<'a>> {
        let is_number = looks_numeric(word);
        if (is_number || word.len() > 1 && word.chars().all(is_bay_symbol))
            && self.is_on_line_of_numbers(token)
        {
            let advice = "stands beside a nested list; put a health after its grid, or name it with `health:`";
            return Err(Flaw::new(word, format!("{} {advice}", quote(word))));
        }
        if is_number {
            self.ignore(None, word);
        }
        Ok(())
    }

    /// Whether `word` is the `health` of `health 3` or `health,3`.
    fn names_a_health(&self, word: &'a str) -> Result<bool, Flaw<'a>> {
        if Key::named(word).or_else(|| Key::misspelt_as(word)) != Some(Key::Health) {
            return Ok(false);
        }
        let next = self.tokens.clone().take(2).find(|token| !matches!(token, Token::Separator(_)));
        match next {
            Some(Token::Atom(atom)) if looks_numeric(atom) && !self.leads_to_a_grid(atom) => {
                Name::new(word, word).map(|_| true)
            }
            _ => Ok(false),
        }
    }

    /// The `Expected:` that comes next. In the report of a wrong answer, it overrules the output.
    fn expected(&self) -> Option<&'a str> {
        let mut next = self.tokens.clone();
        match [next.next()?, next.next()?, next.next()?] {
            [Token::Atom(name), Token::Assign(_), Token::Atom(value)] => {
                name.eq_ignore_ascii_case("expected").then_some(value)
            }
            _ => None,
        }
    }

    /// Whether `number` starts a line that goes on to a grid, as a list's mark or a table's cell.
    fn leads_to_a_grid(&self, number: &str) -> bool {
        let (before, from) = self.text.split_at(before(self.text, number).len());
        let lead = before.trim_end_matches([' ', '\t', '|', '"']);
        lead.ends_with(is_line_break) && holds_nested_list(text::split_line(from).0)
    }

    /// Whether the line that starts with `token` holds only numbers, bays and separators.
    pub(super) fn is_on_line_of_numbers(&self, token: &str) -> bool {
        let (before, from) = self.text.split_at(before(self.text, token).len());
        let before = before.trim_end_matches([' ', '\t']);
        let mut line = from.chars().take_while(|&c| !is_line_break(c));
        (before.is_empty() || before.ends_with(is_line_break))
            && !from.starts_with('(')
            && line.all(|c| {
                c.is_ascii_digit()
                    || is_bay_symbol(c)
                    || is_separator(c) && (c != '[' || from.starts_with('['))
            })
    }
}

/// A row written as one string, in which a space at an end may stand for a clean bay.
fn string_row(word: &str) -> Group<'_> {
    let mut row = Group::default();
    row.flaw = row.bays.push_row(word).err();
    if word.trim() != word && !row.bays.values.contains(&0) {
        row.keep_first_flaw(Err(empty_cell(word)));
    }
    row
}
