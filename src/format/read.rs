//! Reads the puzzles in an input of any form.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::str::FromStr;

use super::bay;
use super::error::{Fault, Flaw, Locator, ReadError};
use super::import::{self, Parsed};
use crate::puzzle::{Level, Puzzle, Route};

/// The largest input that [`read_puzzles`] and [`read_levels`] take: 128 MiB.
pub const MAX_INPUT_BYTES: usize = 128 << 20;

/// What an input holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// One entry a puzzle, in order; there is at least one.
    pub puzzles: Vec<Result<Puzzle, ReadError>>,
    /// What was ignored, though the user may have meant something by it.
    pub warnings: Vec<Fault>,
    /// Whether it was read as nested lists. The comments and code around those are not kept.
    pub is_from_lists: bool,
    /// The routes that came in share codes, by their puzzle's index. They need not be safe.
    #[doc(hidden)]
    pub routes: BTreeMap<usize, Route>,
}

/// Reads every puzzle in `input`. A bad one among many does not hide the rest.
///
/// The form is told from the content: a `.bay` file, rows from a spreadsheet, a nested list in any
/// common language, JSON, JSON Lines or share codes. Anything that could be read two ways is
/// refused, as are bytes that are not UTF-8, or UTF-16 with a byte-order mark.
///
/// ```
/// let reading = safewalk::read_puzzles(br#"
///     {"rules":"mission","map":["SBE"]}
///     {"grid":[[0,2]]}
///     {"grid":[[0,1]]}"#);
/// assert!(matches!(reading.puzzles[..], [Ok(_), Err(_), Ok(_)]));
/// ```
pub fn read_puzzles(input: &[u8]) -> Reading {
    let text = match decode_text(input) {
        Ok(text) => text,
        Err(error) => {
            let (warnings, routes) = Default::default();
            return Reading { puzzles: vec![Err(error)], warnings, is_from_lists: false, routes };
        }
    };
    let (Parsed { puzzles, warnings, routes }, is_from_lists) = find(&text);
    let mut locator = Locator::new(&text);
    let puzzles = puzzles.into_iter().map(|found| match found {
        (Ok(puzzle), Some(number)) if puzzle.health.is_none() => {
            Err(locator.error(vec![number]).only_for_health_of(puzzle))
        }
        (puzzle, _) => puzzle.map_err(|flaws| locator.error(flaws)),
    });
    Reading {
        puzzles: puzzles.collect(),
        warnings: warnings.into_iter().map(|warning| locator.fault(warning)).collect(),
        is_from_lists,
        routes,
    }
}

/// The text of any file that the game reads: UTF-8, or UTF-16 behind its byte-order mark.
#[doc(hidden)]
pub fn decode_text(input: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(ReadError::of_whole("the input is past the limit of 128 MiB"));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(input);
    let bad = if is_malformed { char::REPLACEMENT_CHARACTER } else { '\0' };
    let Some(at) = text.matches(bad).next() else { return Ok(text) };
    let flaw = Flaw::new(at, "this is not text, or is in another encoding; save the file as UTF-8");
    Err(Locator::new(&text).error(vec![flaw]))
}

/// As [`read_puzzles`], for classic levels only: the first fault or mission refuses the whole
/// input. There is at least one level.
///
/// ```
/// use safewalk::read_levels;
///
/// let file = read_levels(b"health: 2\n\n.#\n#.\n")?;
/// let pasted = read_levels(b"Input: grid = [[0,1],[1,0]], health = 2")?;
/// assert_eq!(file, pasted);
///
/// let error = read_levels(b"helth: 2\n..").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 1: unknown key `helth`; did you mean `health`?");
/// # Ok::<(), safewalk::ReadError>(())
/// ```
pub fn read_levels(input: &[u8]) -> Result<Vec<Level>, ReadError> {
    let mission =
        || ReadError::of_whole("this is a mission, and only classic levels are read here");
    let puzzles = read_puzzles(input).puzzles.into_iter();
    puzzles.map(|puzzle| puzzle?.to_level().ok_or_else(mission)).collect()
}

/// Reads one `.bay` text and no other form; [`read_puzzles`] is the forgiving reader.
///
/// ```
/// let text = "rules: mission\nhealth: 2\n\nS#B\n.~E\n";
/// assert_eq!(text.parse::<safewalk::Puzzle>()?.to_string(), text);
/// # Ok::<(), safewalk::ReadError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        bay::read(text).map_err(|flaws| Locator::new(text).error(flaws))
    }
}

/// Also says whether any of it is nested lists.
fn find(text: &str) -> (Parsed<'_>, bool) {
    let (mut parsed, mut is_from_lists) = (Parsed::default(), false);
    for level in bay::levels(text) {
        parsed.append(match bay::read(level) {
            Err(_) if !bay::is_mission(level) => {
                is_from_lists |= import::holds_nested_list(level);
                import::read(level)
            }
            strict => Parsed::one(strict),
        });
    }
    (parsed, is_from_lists)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// What a line may start with and go on with, separated by `/`.
    const STARTS: &str =
        "/;/; /# /#/.# ;/## ; /title: /Note=/health: /winnable: /rules: /;health/ ";
    const PIECES: &str = "./#/0/1/3/x/ /\t/,/;/;;/[[0]]/{/(/\"/'/“/”/`/*/|/:/=/no/classic/word/sw1/…/\
        \u{200b}/](a)/-/sw1AQEAAHm4-Jk";

    fn line() -> impl Strategy<Value = String> {
        let one_of = |choices: &'static str| select(Vec::from_iter(choices.split('/')));
        let odd = (one_of(STARTS), vec(one_of(PIECES), 0..6));
        prop_oneof![1 => "[.#]{2}", 3 => odd.prop_map(|(start, rest)| start.to_owned() + &rest.concat())]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 8_000,
            max_global_rejects: 100_000,
            rng_seed: RngSeed::Fixed(3286),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_importer_agrees_with_the_strict_parser(
            above in vec(line(), 0..3), row in "[.#]{2}", below in vec(line(), 0..2),
        ) {
            let text = [above, vec![row], below].concat().join("\n");
            let strict = bay::read(&text).ok();
            prop_assume!(strict.is_some());
            let imported = Vec::from_iter(import::read(&text).puzzles.into_iter().map(|found| found.0.ok()));
            prop_assert_eq!(imported, [strict], "{:?}", text);
        }
    }
}
