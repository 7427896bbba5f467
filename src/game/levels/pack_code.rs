//! Pack codes: one line that holds a whole pack. `docs/formats.md` gives the layout.

use std::fmt::Write;
use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use safewalk::{MAX_INPUT_BYTES, ReadError, Text, code_letters};

use super::Chapter;
use super::bundle::{Bundle, Part};
use super::names::safe_name;

/// A share code begins `sw` and a digit, so no reader of those takes a pack for a level.
const PREFIX_LETTERS: &str = "swp";
const PREFIX: &str = "swp1";

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The letters after the prefix that hold the length. Fewer are a word, and no code.
const HEAD_LETTERS: usize = 8;

const BEST_COMPRESSION: u8 = 9;

const MAX_PARTS: usize = 10_000;
const MAX_DEPTH: usize = 16;
/// A line of comment costs far more memory than its bytes.
const MAX_LINES: usize = 3_000_000;
/// Every level of a chapter carries a copy of its title.
const MAX_TITLE_BYTES: usize = 1_000;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PackCodeError {
    #[error("this pack code is mistyped or cut short; copy it again, from `swp` to its end")]
    Mistyped,
    #[error("this pack code is from a later release of Safewalk")]
    Later,
    #[error("this pack is past the limit of {0}")]
    PastLimit(&'static str),
    #[error("this pack code was not made by Safewalk: it holds something that is no pack")]
    Malformed,
    #[error("the level {0} in this pack code does not read: {1}")]
    Level(String, ReadError),
}

use PackCodeError::{Later, Malformed, Mistyped, PastLimit};

const TOO_LARGE: PackCodeError = PastLimit("128 MiB, unpacked");
const TOO_MANY: PackCodeError = PastLimit("10,000 levels and chapters");

pub fn write(bundle: &Bundle) -> Result<String, PackCodeError> {
    let mut text = String::new();
    write_chapter(bundle, &mut text);
    // No code is handed out that would be refused.
    unpack(&text)?;
    Ok(encode(&compress_to_vec(text.as_bytes(), BEST_COMPRESSION)))
}

fn write_chapter(bundle: &Bundle, text: &mut String) {
    let Chapter { title, about, .. } = bundle.description();
    text.push_str(&title);
    if !about.is_empty() {
        _ = write!(text, "\n{about}");
    }
    for (name, part) in bundle.parts() {
        match part {
            Part::Level(level, _) => _ = write!(text, "\0L{name}\n{level}"),
            Part::Chapter(chapter) => {
                let kind = if chapter.description().is_side { 'S' } else { 'C' };
                _ = writeln!(text, "\0{kind}{name}");
                write_chapter(chapter, text);
                text.push_str("\0E");
            }
        }
    }
}

fn encode(compressed: &[u8]) -> String {
    let mut bytes = [&(compressed.len() as u32).to_le_bytes(), compressed].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Where the first thing in `text` begins that looks like a pack code, whole or not.
pub fn start_in(text: &str) -> Option<usize> {
    // Every input comes this way, and `contains` is much the faster search.
    if !text.contains(PREFIX_LETTERS) {
        return None;
    }
    text.match_indices(PREFIX_LETTERS).map(|(at, _)| at).find(|&at| {
        let rest = &text[at + PREFIX_LETTERS.len()..];
        !text[..at].ends_with(char::is_alphanumeric)
            && rest.starts_with(|c: char| c.is_ascii_digit())
            && code_letters(rest).nth(HEAD_LETTERS).is_some()
    })
}

/// The pack whose code begins at `start`, and the part of `text` that the code takes up.
pub fn read(text: &str, start: usize) -> Result<(Bundle, Range<usize>), PackCodeError> {
    let code = text[start..].strip_prefix(PREFIX).ok_or(Later)?;
    let (head, _) = decode(code, HEAD_LETTERS).ok_or(Mistyped)?;
    let length = u32::from_le_bytes(*head.first_chunk().ok_or(Mistyped)?) as usize;
    // The length and the checksum take four bytes each, and a letter holds six bits.
    let count = length.saturating_add(8).saturating_mul(8).div_ceil(6);
    let (bytes, end) = decode(code, count).ok_or(Mistyped)?;
    let (summed, &sum) = bytes.split_last_chunk().ok_or(Mistyped)?;
    if CHECKSUM.checksum(summed).to_le_bytes() != sum {
        return Err(Mistyped);
    }
    let inflated =
        decompress_to_vec_with_limit(&summed[4..], MAX_INPUT_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { TOO_LARGE } else { Malformed }
        })?;
    let bundle = unpack(str::from_utf8(&inflated).map_err(|_| Malformed)?)?;
    Ok((bundle, start..start + PREFIX.len() + end))
}

/// The bytes of the first `count` letters, and where those end.
fn decode(code: &str, count: usize) -> Option<(Vec<u8>, usize)> {
    let (end, _) = code_letters(code).nth(count - 1)?;
    let joined = String::from_iter(code_letters(code).take(count).map(|(_, letter)| letter));
    Some((URL_SAFE_NO_PAD.decode(joined).ok()?, end))
}

fn unpack(text: &str) -> Result<Bundle, PackCodeError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(TOO_LARGE);
    }
    if text.split('\0').filter(|&record| record != "E").nth(MAX_PARTS + 1).is_some() {
        return Err(TOO_MANY);
    }
    if text.matches('\n').nth(MAX_LINES).is_some() {
        return Err(PastLimit("3,000,000 lines"));
    }
    let mut records = text.split('\0');
    let bundle = unpack_chapter(records.next().unwrap_or_default(), false, &mut records, 0)?;
    if bundle.is_empty() { Err(Malformed) } else { Ok(bundle) }
}

/// Takes records up to the end of the chapter. The pack itself, at depth 0, ends with them.
fn unpack_chapter<'a>(
    head: &str,
    is_side: bool,
    records: &mut impl Iterator<Item = &'a str>,
    depth: usize,
) -> Result<Bundle, PackCodeError> {
    if depth > MAX_DEPTH {
        return Err(PastLimit("chapters nested 16 deep"));
    }
    let (title, about) = head.split_once('\n').unwrap_or((head, ""));
    let chapter = Chapter { title: within_limit(title)?, about: within_limit(about)?, is_side };
    let mut parts = Vec::new();
    loop {
        let record = match (records.next(), depth) {
            (None, 0) | (Some("E"), 1..) => return Ok(Bundle::described(chapter, parts)),
            (record, _) => record.ok_or(Malformed)?,
        };
        let (kind, rest) = record.split_at_checked(1).ok_or(Malformed)?;
        let (name, text) = rest.split_once('\n').ok_or(Malformed)?;
        let part = match kind {
            "C" | "S" => Part::Chapter(unpack_chapter(text, kind == "S", records, depth + 1)?),
            "L" => match text.parse() {
                Ok(level) => Part::Level(Box::new(level), None),
                Err(error) => return Err(PackCodeError::Level(safe_name(name), error)),
            },
            _ => return Err(Malformed),
        };
        parts.push((within_limit(name)?.to_string(), part));
    }
}

fn within_limit(title: &str) -> Result<Text, PackCodeError> {
    if title.len() > MAX_TITLE_BYTES {
        return Err(PastLimit(
            "1,000 bytes for a name, or the title or `about` of a pack or a chapter",
        ));
    }
    Ok(Text::new(title))
}

#[cfg(test)]
mod tests {
    use std::path::Component;

    use super::*;

    fn code_of(text: &str) -> String {
        encode(&compress_to_vec(text.as_bytes(), 1))
    }

    fn pack_in(text: &str) -> Result<Bundle, PackCodeError> {
        read(text, start_in(text).ok_or(Mistyped)?).map(|(bundle, _)| bundle)
    }

    #[test]
    fn every_slip_and_every_cut_is_caught() {
        let code = code_of("Night\0La\n.#\n\0Cb\nCold\0Lc\n..\n\0E");
        assert_eq!(pack_in(&code).unwrap().levels().count(), 2);
        for at in 0..code.len() {
            let other = if &code[at..=at] == "7" { "8" } else { "7" };
            assert!(pack_in(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
            assert!(pack_in(&code[..at]).is_err());
        }
        assert_eq!(pack_in(&code.replacen(PREFIX, "swp2", 1)), Err(Later));
    }

    #[test]
    fn names_stay_inside_the_pack_in_order_and_apart() {
        let long = "x".repeat(900);
        let names = ["..", "/etc/x", r"..\x", "NUL", "", "a", "A", "a", "\u{1b}", &long];
        let mut text = String::new();
        for (number, name) in names.iter().enumerate() {
            text += &format!("\0C{name}\n\0L{name}\ntitle: {number}\n..\0E");
        }
        let bundle = pack_in(&code_of(&text)).unwrap();
        let mut levels = Vec::from_iter(bundle.levels());
        levels.sort_by_key(|found| crate::game::levels::natural_key(&found.0));
        assert_eq!(String::from_iter(levels.iter().map(|found| &*found.1.title)), "0123456789");
        for (path, ..) in levels {
            let is_plain = |part| matches!(part, Component::Normal(name) if name.len() < 100);
            assert!(path.components().count() == 2 && path.components().all(is_plain), "{path:?}");
        }
        assert_eq!(pack_in(&write(&bundle).unwrap()), Ok(bundle));
    }

    #[test]
    fn what_is_past_a_limit_or_no_pack_is_refused() {
        let refusal = |text: &str| pack_in(&code_of(text)).unwrap_err();
        assert!(pack_in(&code_of(&"\0La\n.".repeat(MAX_PARTS))).is_ok());
        assert_eq!(refusal(&"\0La\n.".repeat(MAX_PARTS + 1)), TOO_MANY);
        assert_eq!(refusal(&".".repeat(MAX_INPUT_BYTES + 1)), TOO_LARGE);
        assert!(matches!(refusal(&"\0Ca\n".repeat(5_000)), PastLimit(_)));
        assert!(matches!(refusal(&format!("{}\0La\n.", "t".repeat(1_001))), PastLimit(_)));
        assert!(matches!(refusal("\0La\n.2"), PackCodeError::Level(..)));
        for text in ["", "\0", "\0Ca\n\0La\n.", "\0La\n.\0E", "\0Xa\n.", "\0éa\n."] {
            assert_eq!(refusal(text), Malformed, "{text:?}");
        }
    }
}
