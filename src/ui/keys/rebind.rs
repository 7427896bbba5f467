//! Reads `keys.toml`, whose lines are `action = "key"` or `action = ["key", "key"]`.

use std::collections::BTreeMap;

use safewalk::Text;
use toml::de::{DeTable, DeValue};

use super::{Action, Context, Key};

pub struct Rebinding {
    pub line: usize,
    pub action: Action,
    pub keys: Vec<Key>,
}

pub fn complaint(line: usize, cause: &str) -> String {
    Text::new(&format!("keys.toml, line {line}: {cause}")).to_string()
}

/// The good lines in order, and a complaint for each bad one.
pub fn read(toml: &str) -> (Vec<Rebinding>, Vec<String>) {
    let line_at =
        |offset: usize| 1 + toml.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let (table, errors) = DeTable::parse_recoverable(toml);
    let mut causes: BTreeMap<usize, String> = errors
        .iter()
        .map(|error| {
            (line_at(error.span().map_or(0, |span| span.start)), error.message().to_owned())
        })
        .collect();

    let mut rebindings = Vec::new();
    for (name, value) in table.get_ref() {
        let line = line_at(name.span().start);
        match action(name.get_ref())
            .and_then(|action| Ok(Rebinding { line, action, keys: keys(value.get_ref())? }))
        {
            Ok(rebinding) if !causes.contains_key(&line) => rebindings.push(rebinding),
            Ok(_) => {}
            Err(cause) => _ = causes.entry(line).or_insert(cause),
        }
    }
    rebindings.sort_by_key(|rebinding| rebinding.line);
    (rebindings, causes.iter().map(|(&line, cause)| complaint(line, cause)).collect())
}

fn action(name: &str) -> Result<Action, String> {
    let actions =
        Context::ALL.into_iter().flat_map(Context::bindings).map(|binding| binding.action);
    match actions
        .map(|action| (strsim::osa_distance(name, &action.to_string()), action))
        .min_by_key(|&(slips, _)| slips)
    {
        Some((0, action)) => Ok(action),
        Some((1..=2, action)) => {
            Err(format!("`{name}` is not an action; did you mean `{action}`?"))
        }
        _ => Err(format!("`{name}` is not an action")),
    }
}

fn keys(value: &DeValue) -> Result<Vec<Key>, String> {
    match value {
        DeValue::Array(values) => values.iter().map(|value| key(value.get_ref())).collect(),
        value => key(value).map(|key| vec![key]),
    }
}

fn key(value: &DeValue) -> Result<Key, String> {
    match value.as_str().ok_or("give a key in quotes, or a list of them")?.parse()? {
        key @ (Key::INTERRUPT | Key::SUSPEND) => Err(format!("{key} cannot be rebound")),
        key => Ok(key),
    }
}
