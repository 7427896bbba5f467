//! Share codes: a prefix, then in URL-safe base64 the rows, columns and health (0 for none) as
//! LEB128 numbers, the bays in reading order (lowest bits first), and a CRC-32.
//!
//! A code with a route adds the number of moves to the numbers, and the moves after the bays. It has
//! a prefix of its own, so that a release that knows no routes refuses it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::text::{is_quote, is_space};
use crate::puzzle::{Bay, Direction, Grid, Health, Level, Map, Puzzle, Route, Rules, Size, Tile};

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The longest prefix, and four numbers of up to five bytes each.
const HEAD_LETTERS: usize = 4 + 28;

/// The longest route that is shared, kept or replayed: four moves for each bay of the largest level.
#[doc(hidden)]
pub const MAX_REPLAYED_MOVES: usize = 4 * 256 * 256;

const BITS_PER_MOVE: usize = 2;
/// By their numbers in a code, which never change.
const MOVES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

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
    rules: Rules,
    has_route: bool,
    prefix: &'static str,
    bits_per_bay: usize,
}

impl Layout {
    const fn of(rules: Rules, has_route: bool) -> Self {
        let (prefix, bits_per_bay) = match (rules, has_route) {
            (Rules::Classic, false) => ("sw1", 1),
            (Rules::Mission, false) => ("sw2", 4),
            (Rules::Classic, true) => ("swr1", 1),
            (Rules::Mission, true) => ("swr2", 4),
        };
        Self { rules, has_route, prefix, bits_per_bay }
    }

    fn of_code(code: &str) -> Option<Self> {
        let mut all =
            Rules::ALL.iter().flat_map(|&rules| [false, true].map(|it| Self::of(rules, it)));
        all.find(|layout| code.starts_with(layout.prefix))
    }

    /// Every prefix but the first that was released is summed too, so that a code with another
    /// kind's prefix counts as mistyped.
    fn checksum(&self, payload: &[u8]) -> [u8; 4] {
        let salt = if self.prefix == "sw1" { "" } else { self.prefix };
        CHECKSUM.checksum(&[salt.as_bytes(), payload].concat()).to_le_bytes()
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

/// Whether `text` begins as a share code does, of any kind. It may still be a mistyped one.
pub fn is_share_code(text: &str) -> bool {
    Layout::of_code(text.trim_start_matches(is_wrapping)).is_some()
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

/// The level that a share code holds: its grid and its health, without any route. A mission's
/// code is refused; [`read_puzzles`](crate::read_puzzles) reads both kinds.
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
    let whole = read(code).filter(|found| code[found.end..].chars().all(is_wrapping));
    whole.ok_or(CodeError { cause: MISTYPED })?.puzzle.to_level().ok_or(CodeError { cause })
}

/// What a share code holds.
pub(super) struct Decoded {
    pub puzzle: Puzzle,
    /// It may be no safe crossing.
    pub route: Option<Route>,
    /// Where the code ends in the text that it was read from.
    pub end: usize,
}

/// The code that `text` starts with.
pub(super) fn read(text: &str) -> Option<Decoded> {
    let letters = |count| String::from_iter(code_letters(text).take(count).map(|it| it.1));
    let head = letters(HEAD_LETTERS);
    let layout = Layout::of_code(&head)?;
    let head = &head[layout.prefix.len()..];
    let head = URL_SAFE_NO_PAD.decode(&head[..head.len() / 4 * 4]).ok()?;
    let mut rest = &head[..];
    let size = Size::new(take_number(&mut rest)? as usize, take_number(&mut rest)? as usize);
    let health = Health::new(take_number(&mut rest)?);
    let moves = if layout.has_route { take_number(&mut rest)? as usize } else { 0 };

    let bays = size.rows.checked_mul(size.cols);
    let bays = bays.filter(|&bays| bays <= Grid::MAX_BAYS && moves <= MAX_REPLAYED_MOVES)?;
    let bays_start = head.len() - rest.len();
    let moves_start = bays_start + bays.div_ceil(8 / layout.bits_per_bay);
    // The checksum takes four bytes, and a letter holds six bits.
    let length = moves_start + moves.div_ceil(8 / BITS_PER_MOVE) + 4;
    let count = layout.prefix.len() + (length * 8).div_ceil(6);
    let (end, _) = code_letters(text).nth(count - 1)?;
    if text[end..].starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let bytes = URL_SAFE_NO_PAD.decode(&letters(count)[layout.prefix.len()..]).ok()?;
    let (bytes, _) = bytes.split_last_chunk().filter(|&(it, &sum)| layout.checksum(it) == sum)?;

    let number_at = |index| unpack(&bytes[bays_start..], layout.bits_per_bay, index);
    let map = match layout.rules {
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
    let move_at = |index| MOVES[usize::from(unpack(&bytes[moves_start..], BITS_PER_MOVE, index))];
    let route = layout.has_route.then(|| (0..moves).map(move_at).collect());
    Some(Decoded { puzzle: Puzzle::new(map, health), route, end })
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

/// Packs `items` of so many `bits` each, lowest bits first.
fn pack(items: &[u8], bits: usize) -> impl Iterator<Item = u8> {
    let byte = move |items: &[u8]| items.iter().rev().fold(0, |byte, item| byte << bits | item);
    items.chunks(8 / bits).map(byte)
}

fn unpack(bytes: &[u8], bits: usize, index: usize) -> u8 {
    let bit = index * bits;
    (bytes[bit / 8] >> (bit % 8)) % (1 << bits)
}

/// The share code of `puzzle` with `route`; `None` if the route is past the limit.
#[doc(hidden)]
pub fn code_with_route(puzzle: &Puzzle, route: &Route) -> Option<String> {
    (route.moves().len() <= MAX_REPLAYED_MOVES).then(|| write(puzzle, Some(route)))
}

pub(super) fn write(puzzle: &Puzzle, route: Option<&Route>) -> String {
    let (size, layout) = (puzzle.map.size(), Layout::of(puzzle.map.rules(), route.is_some()));
    let moves = route.map_or(&[][..], Route::moves);
    let numbers = [size.rows as u32, size.cols as u32, puzzle.health.map_or(0, Health::get)];
    let mut bytes = Vec::new();
    for mut number in numbers.into_iter().chain(route.map(|_| moves.len() as u32)) {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    let tiles = size.positions().filter_map(|at| puzzle.map.tile(at));
    bytes.extend(pack(&Vec::from_iter(tiles.map(number_of)), layout.bits_per_bay));
    let moves = moves.iter().filter_map(|&way| (0..).zip(MOVES).find(|it| it.1 == way));
    bytes.extend(pack(&Vec::from_iter(moves.map(|(number, _)| number)), BITS_PER_MOVE));
    bytes.extend(layout.checksum(&bytes));
    format!("{}{}", layout.prefix, URL_SAFE_NO_PAD.encode(bytes))
}
