//! Making a level.

pub mod analysis;
pub mod block;
pub mod brush;
mod draft;
mod drafts;
mod floor;
mod leaks;
mod paths;
pub mod suggestions;
pub mod temptation;
pub mod transform;
pub mod ways;

pub use draft::{BLANK_SIZE, Draft, DraftId, KeptDraft, blank_level};
pub use drafts::Drafts;
pub use floor::Refusal;
