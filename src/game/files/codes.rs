//! Telling an ID, a share code or a pack code from the name of a file, and from the text around it.

use safewalk::{IdError, PuzzleId, is_share_code, read_puzzles};

use crate::game::levels::{Bundle, pack_code};

/// The length of a 1x1 level's share code.
const SHORTEST_CODE: usize = 14;

/// An ID alone, or in the command that plays it.
pub fn id_in(text: &str) -> Result<PuzzleId, IdError> {
    match Vec::from_iter(text.split_whitespace().take(4))[..] {
        [id] | ["safewalk", id] | ["safewalk", "play", id] => id.parse(),
        _ => Err(IdError::Malformed),
    }
}

/// Whether `text` is a share code, or a message with one.
pub fn has_share_code(text: &str) -> bool {
    let is_code = |word: &str| is_share_code(word) && !word.contains(['.', '/', '#']);
    let mut words = text
        .split(|c: char| c.is_whitespace() || c == ':')
        .map(|word| word.trim_matches(['(', ')', '<', '>', '*', '.', ',', '!', '?']));
    is_code(text) || words.any(|word| word.len() >= SHORTEST_CODE && is_code(word))
}

/// The pack whose code is in `bytes`. `None` if there is none, or a level only mentions one.
pub fn pack_in(bytes: &[u8]) -> Option<Result<Bundle, String>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let start = pack_code::start_in(&text)?;
    let is_alone = |rest: &str| {
        pack_code::start_in(rest).is_none()
            && read_puzzles(rest.as_bytes()).puzzles.iter().all(Result::is_err)
    };
    match pack_code::read(&text, start) {
        Ok((bundle, code)) if is_alone(&[&text[..start], &text[code.end..]].join(" ")) => {
            Some(Ok(bundle))
        }
        Ok((_, code)) if mentions(bytes, &text[start..code.end]) => None,
        Ok(_) => {
            Some(Err("this holds a pack code and other levels; give one at a time".to_owned()))
        }
        Err(_) if !text[..start].trim().is_empty() && mentions(bytes, "") => None,
        Err(cause) => Some(Err(cause.to_string())),
    }
}

/// Whether `bytes` hold a level that has `words` in its note or its comments.
fn mentions(bytes: &[u8], words: &str) -> bool {
    read_puzzles(bytes).puzzles.iter().flatten().any(|level| level.to_string().contains(words))
}
