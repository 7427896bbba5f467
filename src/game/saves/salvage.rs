//! What can still be read of a damaged file, so that one bad entry does not cost the rest.

use serde_json::Value;

/// The entries of a saved file lie inside at most this many brackets.
const ENTRY_DEPTH: usize = 3;

/// `serde_json` reads no deeper.
const MOST_BRACKETS: usize = 128;

/// The whole entries before the place where `bytes` stop being JSON.
pub fn before_break(bytes: &[u8]) -> Option<Value> {
    let (mut closers, mut cuts) = (Vec::new(), Vec::new());
    let (mut is_in_text, mut is_escaped) = (false, false);
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_text = !is_in_text,
            _ if is_in_text => {}
            b'{' => closers.insert(0, b'}'),
            b'[' => closers.insert(0, b']'),
            b'}' | b']' if closers.len() > 1 => _ = closers.remove(0),
            b',' | b'}' if closers.len() <= ENTRY_DEPTH => cuts.push((at, closers.clone())),
            _ => {}
        }
        if closers.len() > MOST_BRACKETS {
            break;
        }
    }
    let parse = |(at, closers): &(usize, Vec<u8>)| {
        serde_json::from_slice(&[&bytes[..*at], closers].concat()).ok()
    };
    parse(cuts[..cuts.partition_point(|cut| parse(cut).is_some())].last()?)
}

/// `json` without the entries that do not read. `blank` stands in its place in a file with nothing
/// in it, and `reads` says whether such a file would read with a value there.
pub fn readable(json: Value, blank: &Value, reads: &dyn Fn(Value) -> bool) -> Option<Value> {
    match (json, blank) {
        (json, _) if reads(json.clone()) => Some(json),
        (Value::Array(items), Value::Array(_)) => {
            Some(items.into_iter().filter(|item| reads(vec![item.clone()].into())).collect())
        }
        (Value::Object(fields), Value::Object(blank)) => {
            let mut kept = blank.clone();
            for (key, field) in fields {
                let reads_there = |field| {
                    let mut alone = blank.clone();
                    alone.insert(key.clone(), field);
                    reads(alone.into())
                };
                let field = readable(field, blank.get(&key).unwrap_or_default(), &reads_there);
                kept.extend(field.map(|field| (key, field)));
            }
            Some(kept.into())
        }
        _ => None,
    }
}
