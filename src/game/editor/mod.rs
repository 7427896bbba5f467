//! Making a level.

pub mod analysis;
pub mod block;
pub mod brush;
mod builder;
mod draft;
mod drafts;
pub mod idea_search;
mod leaks;
pub mod pins;
pub mod suggestions;
pub mod transform;
pub mod ways;
pub mod wrong_way;

pub use builder::Refusal;
pub use draft::{BLANK_SIZE, Draft, DraftId, SavedDraft, blank_level};
pub use drafts::Drafts;
