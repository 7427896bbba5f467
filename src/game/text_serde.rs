//! Saves values as the text that people write them in, for `#[serde(with = ...)]`.

use std::fmt::Display;
use std::str::FromStr;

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

/// A level as its `.bay` file.
pub mod level {
    use safewalk::{Form, Level, read_levels, write_level};

    use super::*;

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write_level(level, Form::Bay))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        let levels =
            read_levels(String::deserialize(from)?.as_bytes()).map_err(D::Error::custom)?;
        let playable = levels.into_iter().find(|level| level.grid.size().is_playable());
        playable.ok_or_else(|| D::Error::custom("a level is too large to play"))
    }
}
