//! Share codes: a prefix, then in URL-safe base64 the rows, columns and health (0 for none) as
//! LEB128 numbers, the bays in reading order (lowest bits first), and a CRC-32.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::text::{is_quote, is_space};
use crate::puzzle::{Bay, Grid, Health, Level, Map, Puzzle, Rules, Size, Tile};

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

const PREFIX_LETTERS: usize = 3;
/// The prefix, and three numbers of up to five bytes each.
const HEAD_LETTERS: usize = PREFIX_LETTERS + 20;

/// A tile's number in a code. Codes are stored, so a number never changes.
const fn number_of(tile: Tile) -> u8 {
    match tile {
        Tile::Clean => 0,
        Tile::Scorched => 1,
        Tile::Start => 2,
        Tile::Exit => 3,
        Tile::Rack => 4,
        Tile::Beacon => 5,
        Tile::Pad => 6,
        Tile::Valve => 7,
        Tile::Tinder => 8,
        Tile::Oil => 9,
        Tile::Carton => 10,
    }
}

/// What differs between the codes of the two kinds of level.
struct Layout {
    prefix: &'static str,
    bits_per_bay: usize,
    /// Goes into the checksum, so that a typo in the prefix never gives another puzzle.
    salt: &'static [u8],
}

impl Layout {
    fn of(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self { prefix: "sw1", bits_per_bay: 1, salt: b"" },
            Rules::Mission => Self { prefix: "sw2", bits_per_bay: 4, salt: b"sw2" },
        }
    }

    fn checksum(&self, payload: &[u8]) -> [u8; 4] {
        CHECKSUM.checksum(&[self.salt, payload].concat()).to_le_bytes()
    }
}

/// Text that is not the whole share code of a classic level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct CodeError {
    cause: &'static str,
}

pub(super) const MISTYPED: &str =
    "this share code is mistyped or cut short; copy it again, from `sw` to its end";

/// Whether `text` begins as a share code does, a mission's too. It may still be a mistyped one.
pub fn is_share_code(text: &str) -> bool {
    rules_of(text.trim_start_matches(is_wrapping)).is_some()
}

fn rules_of(code: &str) -> Option<Rules> {
    Rules::ALL.iter().copied().find(|&rules| code.starts_with(Layout::of(rules).prefix))
}

/// What a chat, a mail program or Markdown puts in and around a code.
fn is_wrapping(c: char) -> bool {
    is_space(c) || is_quote(c) || matches!(c, '`' | '\\' | '>' | '|' | '*' | '=')
}

/// The letters of the share code or pack code that `text` starts with, each with the place after
/// it. They may run on into the words that follow, so a code must say how long it is.
#[doc(hidden)]
pub fn code_letters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let letters = text.char_indices().filter(|&(_, c)| !is_wrapping(c));
    letters
        .take_while(|&(_, c)| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
        .map(|(at, c)| (at + 1, c))
}

/// The level that a share code holds: its grid and its health. A mission's code is refused;
/// [`read_puzzles`](crate::read_puzzles) reads both kinds.
///
/// ```
/// use safewalk::{Form, from_share_code, read_levels, write_level};
///
/// let level = read_levels(b"health: 2\n.#\n#.")?.remove(0);
/// assert_eq!(from_share_code(&write_level(&level, Form::Code))?, level);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn from_share_code(code: &str) -> Result<Level, CodeError> {
    let cause = "this is a mission's share code, and only classic levels are read here";
    let whole = read(code).filter(|&(_, end)| code[end..].chars().all(is_wrapping));
    whole.ok_or(CodeError { cause: MISTYPED })?.0.to_level().ok_or(CodeError { cause })
}

/// The puzzle of the code that `text` starts with, and where that code ends.
pub(super) fn read(text: &str) -> Option<(Puzzle, usize)> {
    let letters = |count| code_letters(text).take(count).map(|(_, letter)| letter);
    let rules = rules_of(&String::from_iter(letters(PREFIX_LETTERS)))?;
    let (layout, mut head) =
        (Layout::of(rules), String::from_iter(letters(HEAD_LETTERS).skip(PREFIX_LETTERS)));
    head.truncate(head.len() / 4 * 4);
    let head = URL_SAFE_NO_PAD.decode(head).ok()?;
    let mut rest = &head[..];
    let size = Size::new(take_number(&mut rest)? as usize, take_number(&mut rest)? as usize);
    let health = Health::new(take_number(&mut rest)?);

    let (bits, numbers) = (layout.bits_per_bay, head.len() - rest.len());
    let bays = size.rows.checked_mul(size.cols).filter(|&bays| bays <= Grid::MAX_BAYS)?;
    // The checksum takes four bytes, and a letter holds six bits.
    let count = PREFIX_LETTERS + ((numbers + bays.div_ceil(8 / bits) + 4) * 8).div_ceil(6);
    let (end, _) = code_letters(text).nth(count - 1)?;
    if text[end..].starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let bytes =
        URL_SAFE_NO_PAD.decode(String::from_iter(letters(count).skip(PREFIX_LETTERS))).ok()?;
    let (summed, &sum) = bytes.split_last_chunk()?;
    let payload = summed.get(numbers..).filter(|_| layout.checksum(summed) == sum)?;
    let number_at = |index: usize| {
        let bit = index * bits;
        (payload[bit / 8] >> (bit % 8)) % (1 << bits)
    };
    let map = match rules {
        Rules::Classic => {
            let bay_at =
                |at| if number_at(size.index_of(at)) == 0 { Bay::Clean } else { Bay::Scorched };
            Grid::from_fn(size, bay_at).ok()?.into()
        }
        Rules::Mission => {
            let tile = |number| Tile::ALL.iter().copied().find(|&tile| number_of(tile) == number);
            let tiles: Vec<_> = (0..size.bays()).map(number_at).map(tile).collect::<Option<_>>()?;
            Map::mission(size, |at| tiles[size.index_of(at)]).ok()?
        }
    };
    Some((Puzzle::new(map, health), end))
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0u64;
    for shift in (0..35).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return number.try_into().ok();
        }
    }
    None
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let (size, layout) = (puzzle.map.size(), Layout::of(puzzle.map.rules()));
    let mut bytes = Vec::new();
    for mut number in [size.rows as u32, size.cols as u32, puzzle.health.map_or(0, Health::get)] {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    let tiles = size.positions().filter_map(|at| puzzle.map.tile(at));
    let numbers = Vec::from_iter(tiles.map(number_of));
    let bits = layout.bits_per_bay;
    for bays in numbers.chunks(8 / bits) {
        bytes.push(bays.iter().rev().fold(0, |byte, number| byte << bits | number));
    }
    bytes.extend(layout.checksum(&bytes));
    format!("{}{}", layout.prefix, URL_SAFE_NO_PAD.encode(bytes))
}
