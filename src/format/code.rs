//! Share codes: `sw1`, then in URL-safe base64 the rows, columns and health (0 for none) as
//! LEB128 numbers, the bays a bit each in reading order (lowest bit first), and a CRC-32 of it all.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::decode::is_space;
use super::error::Flaw;
use crate::puzzle::{Bay, Grid, Health, Level, Size};

const PREFIX: &str = "sw1";
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Text that is not a whole share code.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("this share code is mistyped or cut short; copy it again, from `sw1` to its end")]
#[non_exhaustive]
pub struct CodeError;

/// Whether `text` begins as a share code does. It may still be a mistyped one.
pub fn is_share_code(text: &str) -> bool {
    text.trim_start_matches(is_wrapping).starts_with(PREFIX)
}

/// What a chat or a mail program puts in and around a code.
fn is_wrapping(c: char) -> bool {
    is_space(c) || matches!(c, '`' | '"' | '\'')
}

/// False for a level file that only has a title starting with `sw1`.
pub(super) fn is_all_code(text: &str) -> bool {
    !text.contains(['#', ':', '[']) && !text.contains("..")
}

/// The level that a share code holds: its grid and its health.
///
/// ```
/// use safewalk::{Form, from_share_code, read_levels, write_level};
///
/// let level = read_levels(b"health: 2\n.#\n#.")?.remove(0);
/// assert_eq!(from_share_code(&write_level(&level, Form::Code))?, level);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn from_share_code(code: &str) -> Result<Level, CodeError> {
    let code: String = code.chars().filter(|&c| !is_wrapping(c)).collect();
    let body = code.strip_prefix(PREFIX).ok_or(CodeError)?;
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError)?;
    match bytes.split_last_chunk() {
        Some((payload, &sum)) if CHECKSUM.checksum(payload) == u32::from_le_bytes(sum) => {
            unpack(payload).ok_or(CodeError)
        }
        _ => Err(CodeError),
    }
}

/// Reads one code, which may be wrapped over lines, or a code to a line.
pub(super) fn read(text: &str) -> Result<Vec<Level>, Flaw<'_>> {
    from_share_code(text).map(|level| vec![level]).or_else(|_| {
        let codes = text.split(is_wrapping).filter(|code| !code.is_empty());
        codes.map(|code| from_share_code(code).map_err(|cause| Flaw::new(code, cause))).collect()
    })
}

fn unpack(mut payload: &[u8]) -> Option<Level> {
    let size = Size::new(take_number(&mut payload)? as usize, take_number(&mut payload)? as usize);
    let health = Health::new(take_number(&mut payload)?);
    if payload.len() != size.bays().div_ceil(8) {
        return None;
    }
    let grid = Grid::from_fn(size, |at| {
        let index = size.index_of(at);
        if payload[index / 8] >> (index % 8) & 1 == 1 { Bay::Scorched } else { Bay::Clean }
    });
    Some(Level::new(grid.ok()?, health))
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

pub(super) fn write(level: &Level) -> String {
    let size = level.grid.size();
    let mut bytes = Vec::new();
    for mut number in [size.rows as u32, size.cols as u32, level.health.map_or(0, Health::get)] {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    let values: Vec<u8> = (0..size.rows).flat_map(|row| level.grid.row(row)).collect();
    bytes.extend(
        values.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)),
    );
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}
