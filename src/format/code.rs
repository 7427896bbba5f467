//! Share codes: a prefix, then in URL-safe base64 the rows, columns and health (0 for none) as
//! LEB128 numbers, the bays in reading order (lowest bits first), and a CRC-32.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::text::is_space;
use crate::puzzle::{Bay, Grid, Health, Level, Map, Puzzle, Rules, Size, Tile};

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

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

/// What a chat or a mail program puts in and around a code.
fn is_wrapping(c: char) -> bool {
    is_space(c) || matches!(c, '`' | '"' | '\'' | '\\')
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
    read(code).ok_or(CodeError { cause: MISTYPED })?.to_level().ok_or(CodeError { cause })
}

/// Reads one code, which may be wrapped over lines.
pub(super) fn read(code: &str) -> Option<Puzzle> {
    let code: String = code.chars().filter(|&c| !is_wrapping(c)).collect();
    let rules = rules_of(&code)?;
    let layout = Layout::of(rules);
    let bytes = URL_SAFE_NO_PAD.decode(&code[layout.prefix.len()..]).ok()?;
    let (mut payload, &sum) = bytes.split_last_chunk()?;
    if layout.checksum(payload) != sum {
        return None;
    }
    let size = Size::new(take_number(&mut payload)? as usize, take_number(&mut payload)? as usize);
    let health = Health::new(take_number(&mut payload)?);
    let bits = layout.bits_per_bay;
    if payload.len() != size.bays().div_ceil(8 / bits) {
        return None;
    }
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
    Some(Puzzle::new(map, health))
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
