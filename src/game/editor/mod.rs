//! Making a level.

pub mod analysis;
pub mod brush;
mod draft;
mod drafts;
mod floor;
mod leaks;
pub mod transform;

pub use draft::{BLANK_SIZE, Draft, DraftId, KeptDraft, blank_level};
pub use drafts::Drafts;
pub use floor::Refusal;
