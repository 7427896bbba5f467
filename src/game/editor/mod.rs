//! Making a level.

pub mod analysis;
pub mod brush;
mod draft;
mod drafts;
mod leaks;

pub use draft::{BLANK_SIZE, Draft, DraftId, KeptDraft, blank_level};
pub use drafts::Drafts;
