//! What the game needs of a file system. `store::Disk` is the real one.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use safewalk::Text;

use crate::game::levels::FileId;

/// It changes when a file is written, and not when it is renamed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub size: u64,
    pub modified: SystemTime,
    pub id: FileId,
}

pub enum Metadata {
    File(Stamp),
    Folder,
    /// Such as a pipe.
    Other,
}

/// Held until it is dropped.
pub type Lock = Box<dyn Send>;

/// The half that only reads, which is all that a job that may be dropped is given. Links are followed.
pub trait Files {
    /// At most `limit` bytes. The path `-` is standard input.
    fn read_up_to(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// What is directly in `folder`, in no order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// `None` if `path` is no link.
    fn link_target(&self, path: &Path) -> Option<PathBuf>;

    /// `path` from the root, with no link or `..` in it if it exists.
    fn canonical(&self, path: &Path) -> PathBuf;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_up_to(path, u64::MAX)
    }

    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Whether anything has this name, even a link to nothing.
    fn is_taken(&self, path: &Path) -> bool {
        self.exists(path) || self.link_target(path).is_some()
    }

    fn is_folder(&self, path: &Path) -> bool {
        matches!(self.metadata(path), Ok(Metadata::Folder))
    }

    /// `None` if `path` is no ordinary file.
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        if let Ok(Metadata::File(stamp)) = self.metadata(path) { Some(stamp) } else { None }
    }

    fn file_size(&self, path: &Path) -> Option<u64> {
        Some(self.stamp(path)?.size)
    }

    fn file_id(&self, path: &Path) -> Option<FileId> {
        Some(self.stamp(path)?.id)
    }

    fn modified(&self, path: &Path) -> Option<SystemTime> {
        Some(self.stamp(path)?.modified)
    }
}

/// The half that writes. Each change happens whole or not at all. Only `replace` overwrites: the
/// others fail with `AlreadyExists`.
pub trait Storage: Files {
    /// Also makes the folders above it, as `replace`, `create_folder` and `lock` do.
    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// `files` are its contents, by their paths inside it.
    fn create_folder(&self, path: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// A file, or an empty folder.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Locks the file at `path`. `None` if another game still holds it after `timeout`.
    fn lock(&self, path: &Path, timeout: Duration) -> io::Result<Option<Lock>>;
}

/// A path as it may be printed.
pub fn shown(path: &Path) -> Text {
    Text::new(&path.to_string_lossy())
}

/// Why a file could not be used, without the system's error number or a temporary file's name.
pub fn reason(error: &io::Error) -> Text {
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or(&text);
    let (first, rest) = cause.split_at_checked(1).unwrap_or(("", cause));
    Text::new(&(first.to_lowercase() + rest))
}
