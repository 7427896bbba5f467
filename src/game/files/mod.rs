//! Levels and packs in files. All of it goes through [`Files`] or [`Storage`], never to the disk.

pub mod bundles;
mod codes;
mod folders;
mod input;
pub mod level_file;
mod listing;
#[cfg(test)]
mod memory;
mod opened;
mod storage;

pub use folders::Folders;
pub use input::{Input, InputError, Numbered, Origin, is_bay_file, is_empty_or_missing, new_file};
pub use listing::{Listing, folder_name, is_hidden};
#[cfg(test)]
pub use memory::{Memory, tree};
pub use opened::{Omission, Opened, Playable, misnamed_in, within_play_limit};
pub use storage::{Files, Lock, Metadata, Stamp, Storage, reason, shown};
