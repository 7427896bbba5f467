//! Telling an ID, a share code or a pack code from the name of a file, and from the text around it.

use safewalk::{IdError, PuzzleId, code_letters, decode_text, is_share_code, read_puzzles};

use crate::game::levels::{Bundle, pack_code};

/// The length of a 1x1 level's share code.
const SHORTEST_CODE: usize = 14;

/// An ID alone, or in the command that plays it.
pub fn id_in(text: &str) -> Result<PuzzleId, IdError> {
    match Vec::from_iter(text.split_whitespace().take(4))[..] {
        [id] | ["safewalk", id] | ["safewalk", "play", id] => id.replace(['`', '\\'], "").parse(),
        _ => Err(IdError::Malformed),
    }
}

/// Whether `text` is a share code, or a message with one.
pub fn has_share_code(text: &str) -> bool {
    let is_code = |word: &str| is_share_code(word) && !word.contains(['.', '/', '#']);
    let mut words = text
        .split(|c: char| c.is_whitespace() || c == ':')
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric() && c != '/'));
    is_code(text) || words.any(|word| word.len() >= SHORTEST_CODE && is_code(word))
}

/// The pack whose code is in `bytes`. `None` if there is none, or a level only mentions one.
pub fn pack_in(bytes: &[u8]) -> Option<Result<Bundle, String>> {
    let text = decode_text(bytes).ok()?;
    let start = pack_code::start_in(&text)?;
    match pack_code::read(&text, start) {
        Ok((bundle, code)) if is_alone(&text, &text[code.clone()]) => Some(Ok(bundle)),
        Ok((_, code)) if mentions(bytes, &text[code.clone()]) => None,
        Ok(_) => {
            Some(Err("this holds a pack code and other levels; give one at a time".to_owned()))
        }
        Err(_) if !text[..start].trim().is_empty() && mentions(bytes, "") => None,
        Err(cause) => Some(Err(cause.to_string())),
    }
}

/// Whether `text` has no level but the pack code `code`, which a reply may quote again.
fn is_alone(mut text: &str, code: &str) -> bool {
    let mut words = String::new();
    while let Some(start) = pack_code::start_in(text) {
        let (mut copy, mut end) = (code_letters(&text[start..]), 0);
        for (_, letter) in code_letters(code) {
            let Some((after, _)) = copy.next().filter(|found| found.1 == letter) else {
                return false;
            };
            end = after;
        }
        words.extend([&text[..start], " "]);
        text = &text[start + end..];
    }
    read_puzzles((words + text).as_bytes()).puzzles.iter().all(Result::is_err)
}

/// Whether `bytes` hold a level that has `words` in its note or its comments.
fn mentions(bytes: &[u8], words: &str) -> bool {
    read_puzzles(bytes).puzzles.iter().flatten().any(|level| level.to_string().contains(words))
}
