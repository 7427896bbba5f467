//! The only code that reads and writes files.

mod atomic;
pub mod bundles;
pub mod completion;
mod document;
mod drafts;
mod folders;
mod home;
pub mod input;
mod journal;
pub mod level_file;
pub mod opened;
pub mod packs;
pub mod workshop;

use std::io;
use std::path::Path;

pub use folders::Folders;
pub use home::{Home, Report, Saved};
use safewalk::Text;

/// A path as it may be printed.
pub fn shown(path: &Path) -> Text {
    Text::new(&path.to_string_lossy())
}

/// Why a file could not be used, without the system's error number or a temporary file's name.
pub fn reason(error: &io::Error) -> Text {
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or(&text);
    Text::new(&cause.to_lowercase())
}
