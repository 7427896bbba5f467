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

pub fn warning(line: usize, cause: &str) -> String {
    Text::new(&format!("keys.toml, line {line}: {cause}")).to_string()
}

/// The good keys, in the order of their lines, and a warning for each line with a fault.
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
        if causes.contains_key(&line) {
            continue;
        }
        let action = match action(name.get_ref()) {
            Ok(action) => action,
            Err(cause) => {
                causes.insert(line, cause);
                continue;
            }
        };
        let mut keys = Vec::new();
        for value in as_list(value.get_ref()) {
            match key(value) {
                Ok(key) => keys.push(key),
                Err(cause) => _ = causes.entry(line).or_insert(cause),
            }
        }
        // A line with no good key leaves the defaults, but an empty list asks for no key at all.
        if !keys.is_empty() || !causes.contains_key(&line) {
            rebindings.push(Rebinding { line, action, keys });
        }
    }
    rebindings.sort_by_key(|rebinding| rebinding.line);
    (rebindings, causes.iter().map(|(&line, cause)| warning(line, cause)).collect())
}

fn action(name: &str) -> Result<Action, String> {
    let actions = Context::all().flat_map(Context::bindings).map(|binding| binding.action);
    match actions
        .map(|action| (strsim::osa_distance(name, &action.to_string()), action))
        .min_by_key(|&(typos, _)| typos)
    {
        Some((0, action)) => Ok(action),
        Some((1..=2, action)) => {
            Err(format!("`{name}` is not an action; did you mean `{action}`?"))
        }
        _ => Err(format!("`{name}` is not an action")),
    }
}

fn as_list<'a, 'text>(value: &'a DeValue<'text>) -> Vec<&'a DeValue<'text>> {
    match value {
        DeValue::Array(values) => values.iter().map(|value| value.get_ref()).collect(),
        value => vec![value],
    }
}

fn key(value: &DeValue) -> Result<Key, String> {
    let name = value.as_str().ok_or("give a key in quotes, or a list of them")?;
    match name.parse()? {
        key @ (Key::INTERRUPT | Key::SUSPEND) => Err(format!("{key} cannot be rebound")),
        key if key.as_received() != key => {
            Err(format!("a terminal sends `{name}` as {}; bind that instead", key.as_received()))
        }
        key => Ok(key),
    }
}
