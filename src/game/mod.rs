//! The rules of play, with no screen or clock, and no files but through [`files::Storage`].

pub mod as_text;
pub mod coach;
pub mod editor;
pub mod expedition;
pub mod files;
pub mod fittings;
pub mod flight;
pub mod ideas;
pub mod levels;
pub mod modes;
pub mod progress;
pub mod proof;
pub mod received;
pub mod saves;
pub mod session;
#[cfg(test)]
pub mod testing;
pub mod wording;
pub mod workshop;

/// Random levels take their seeds from here, so that an ID is short enough to tell a friend.
pub const SHORT_SEEDS: std::ops::Range<u64> = 1..1_000_000;
