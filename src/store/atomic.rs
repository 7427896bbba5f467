//! Writes that happen whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

/// Replaces the file at `path`, keeping its permissions and writing through a link to it.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let file = staged(&path, contents)?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}

/// Fails with `AlreadyExists` if there is a file at `path`.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    staged(path, contents)?.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}

/// `contents` safely on disk in the folder of `path`, from where a rename is atomic.
fn staged(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.exists() {
        fs::create_dir_all(folder)?;
    }
    // Created as any new file would be, not private as a temporary one is.
    let mut file =
        Builder::new().prefix(".safewalk").make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}
