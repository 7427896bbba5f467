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

/// A level as its `.bay` file.
pub fn playable<'de, D: Deserializer<'de>>(from: D) -> Result<Puzzle, D::Error> {
    let level: Puzzle = deserialize(from)?;
    let is_playable = level.map.size().is_playable();
    is_playable.then_some(level).ok_or_else(|| D::Error::custom("a level is too large to play"))
}

/// The `level` of a file that older releases read too, for `#[serde(flatten, with = ...)]`. They
/// refuse some comments and would set the whole file aside, so comments go under a key of their own.
pub mod level {
    use safewalk::Puzzle;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    struct Bay(
        #[serde(serialize_with = "super::serialize", deserialize_with = "super::playable")] Puzzle,
    );

    #[derive(Serialize, Deserialize)]
    struct Stored {
        level: Bay,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        commented: Option<Bay>,
    }

    pub fn serialize<S: Serializer>(whole: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bare = Puzzle::new(whole.map.clone(), whole.health);
        (bare.title, bare.author) = (whole.title.clone(), whole.author.clone());
        (bare.note, bare.winnable) = (whole.note.clone(), whole.winnable);
        let commented = (bare != *whole).then(|| Bay(whole.clone()));
        Stored { level: Bay(bare), commented }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Puzzle, D::Error> {
        Stored::deserialize(from).map(|stored| stored.commented.unwrap_or(stored.level).0)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::flight::Log;
    use crate::game::testing::level;

    #[test]
    fn comments_are_saved_out_of_the_sight_of_older_releases() {
        let log = Log::new(level("; v1.0\ntitle: Aisle\n.#\n.."));
        let saved = serde_json::to_value(&log).unwrap();
        assert_eq!(saved["level"], level("title: Aisle\n.#\n..").to_string());
        assert_eq!(serde_json::from_value::<Log>(saved).unwrap(), log);
    }
}
