//! The game apart from any terminal or file: crossings, coaching, scores, drafts and packs.

pub mod autopilot;
pub mod brush;
pub mod campaign;
pub mod coach;
pub mod crossing;
pub mod daily;
pub mod draft;
pub mod file;
pub mod go_no_go;
pub mod leaks;
pub mod origin;
pub mod pack;
pub mod playback;
pub mod progress;
pub mod review;
pub mod score;
pub mod search;
pub mod settings;
#[cfg(test)]
pub mod testing;
pub mod text_serde;
pub mod verdict;
pub mod wording;

/// Random levels take their seeds from here, so that an ID is short enough to tell a friend.
pub const SHORT_SEEDS: std::ops::Range<u64> = 1..1_000_000;
