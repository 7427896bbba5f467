//! The only code that reads and writes files.

mod atomic;
mod disk;
mod document;
mod drafts;
mod home;
mod journal;
mod migration;
#[cfg(test)]
mod tests;

pub use disk::Disk;
pub use home::{Home, Report, Saved};

use crate::game::files::{Folders, reason, shown};
