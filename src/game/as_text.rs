//! Saves values as the text that people write them in, for `#[serde(with = ...)]`.

use std::fmt::Display;
use std::str::FromStr;

use safewalk::Puzzle;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// A level as its `.bay` file. One that is too large to play is refused.
pub mod playable {
    pub use super::serialize;
    use super::{Deserializer, Error, Puzzle};

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Puzzle, D::Error> {
        let level: Puzzle = super::deserialize(from)?;
        let is_playable = level.map.size().is_playable();
        is_playable.then_some(level).ok_or_else(|| D::Error::custom("a level is too large to play"))
    }
}

/// Several values, each as its text.
pub mod each {
    use super::{Deserialize, Deserializer, Display, Error, FromStr, Serializer};

    pub fn serialize<S: Serializer>(values: &[impl Display], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(values.iter().map(ToString::to_string))
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        let texts = Vec::<String>::deserialize(from)?;
        texts.iter().map(|text| text.parse().map_err(D::Error::custom)).collect()
    }
}
