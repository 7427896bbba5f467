//! The real file system. A write is staged in a temporary file, and then renamed into place.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use tempfile::{Builder, NamedTempFile, TempPath};

use crate::game::files::{Files, Folders, Lock, Metadata, Stamp, Storage};
use crate::game::levels::FileId;

/// A temporary file is named `.safewalk-Ab3dE9.tmp`.
const PREFIX: &str = ".safewalk-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".tmp";

/// No write takes this long, so a temporary file of this age was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub struct Disk;

impl Disk {
    /// The data folder is `SAFEWALK_HOME`, else the platform's, else one in the working folder.
    pub fn folders() -> Folders {
        let chosen = env::var_os("SAFEWALK_HOME").filter(|folder| !folder.is_empty());
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("safewalk"));
        let data = chosen.map(PathBuf::from).or_else(usual).unwrap_or(".safewalk".into());
        let working = env::current_dir().unwrap_or_default();
        Folders { data: working.join(data), working, home: etcetera::home_dir().ok() }
    }
}

impl Files for Disk {
    fn read_up_to(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        // Room for a usual level, which is then read in one call.
        let mut bytes = Vec::with_capacity(4096);
        if path == Path::new("-") {
            io::stdin().take(limit).read_to_end(&mut bytes)?;
        } else {
            File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(path)?;
        let modified = found.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        Ok(match found.file_type() {
            kind if kind.is_file() => {
                Metadata::File(Stamp { size: found.len(), modified, id: id_of(&found) })
            }
            kind if kind.is_dir() => Metadata::Folder,
            _ => Metadata::Other,
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(path).ok()
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.into())
    }
}

impl Storage for Disk {
    /// A link to nothing is written through.
    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let path = target_of(path)?;
        let file = staged(&path, contents)?;
        self.rename(file.path(), &path)?;
        sync_folder_of(&path);
        Ok(())
    }

    /// Keeps the file's permissions, and writes through a link to it.
    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let path = target_of(path)?;
        let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let file = staged(&path, contents)?;
        // Some file systems have one set of permissions for every file, and refuse to set any.
        if let Some(old) = permissions
            && old != file.as_file().metadata()?.permissions()
        {
            file.as_file().set_permissions(old)?;
        }
        file.persist(&path)?;
        sync_folder_of(&path);
        Ok(())
    }

    fn create_folder(&self, path: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        let parent = ensure_folder_of(path)?;
        sweep(parent);
        // The temporary folder is private, and one inside it has the usual permissions.
        let temporary = temporary().tempdir_in(parent)?;
        let staged = temporary.path().join("new");
        fs::create_dir(&staged)?;
        for (name, bytes) in files {
            let file = staged.join(name);
            ensure_folder_of(&file)?;
            File::create_new(file)?.write_all(bytes)?;
        }
        // Syncing after all are written is several times as fast as syncing each in turn.
        for (name, _) in files {
            File::options().write(true).open(staged.join(name))?.sync_all()?;
        }
        self.rename(&staged, path)?;
        sync_folder_of(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        rename_with(from, to, || {
            let mut file = TempPath::try_from_path(from)?;
            file.disable_cleanup(true);
            Ok(file.persist_noclobber(to)?)
        })
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn lock(&self, path: &Path, timeout: Duration) -> io::Result<Option<Lock>> {
        ensure_folder_of(path)?;
        let (file, start) = (File::create(path)?, Instant::now());
        // Any other error means that this file system has no locks, so nobody holds one.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() >= timeout {
                return Ok(None);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Some(Box::new(file)))
    }
}

/// Renames with `refusing`, which cannot replace a file. That needs `RENAME_NOREPLACE` or hard
/// links, and where a file system has neither, a look at `to` just before has to do.
fn rename_with(
    from: &Path,
    to: &Path,
    refusing: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    match refusing() {
        Ok(()) => Ok(()),
        Err(_) if to.symlink_metadata().is_ok() => Err(io::ErrorKind::AlreadyExists.into()),
        Err(_) => fs::rename(from, to),
    }
}

#[cfg(unix)]
fn id_of(file: &fs::Metadata) -> FileId {
    FileId(std::os::unix::fs::MetadataExt::ino(file))
}

/// A rename keeps the time that a file was made, and a copy does not.
#[cfg(not(unix))]
fn id_of(file: &fs::Metadata) -> FileId {
    let made =
        file.created().ok().and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
    FileId(made.unwrap_or_default().as_nanos() as u64)
}

fn temporary() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    builder
}

/// Where `path` leads, whether or not a file is there; `fs::canonicalize` needs one.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("this link leads in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The folder of `path`, made if it is missing.
fn ensure_folder_of(path: &Path) -> io::Result<&Path> {
    let folder = folder_of(path);
    if folder.exists() { Ok(folder) } else { fs::create_dir_all(folder).map(|()| folder) }
}

/// `contents` safely on disk in the folder of `path`, from where a rename is atomic.
fn staged(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = ensure_folder_of(path)?;
    sweep(folder);
    // Created as any new file would be, not private as a temporary one is.
    let mut file = temporary().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a rename outlast a power cut. Windows and some file systems cannot sync a folder, and the
/// file is in place by now, so a failure is not reported.
fn sync_folder_of(path: &Path) {
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Removes abandoned temporary files and folders, once a run: `generate` may write thousands into one folder.
fn sweep(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.to_owned())) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
            _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    let is_old = |file: fs::Metadata| {
        let age = file.modified().ok().and_then(|time| time.elapsed().ok());
        age.is_some_and(|age| age > ABANDONED_AFTER)
    };
    random.is_some_and(|random| random.len() == RANDOM_LETTERS)
        && entry.metadata().is_ok_and(is_old)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_old_temporary_files_are_swept_up() {
        let (elsewhere, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let staged = staged(&elsewhere.path().join("a.bay"), b"..").unwrap();
        let ours = staged.path().file_name().unwrap().to_str().unwrap();
        let (long_ago, now) = (SystemTime::now() - 2 * ABANDONED_AFTER, SystemTime::now());
        let files = [
            (ours, long_ago, false),
            (".safewalk-Ab3dE9.tmp", now, true),
            (".safewalkconfig", long_ago, true),
            (".safewalk-my-notes.tmp", long_ago, true),
        ];
        for (name, modified, _) in files {
            File::create(folder.path().join(name)).unwrap().set_modified(modified).unwrap();
        }
        Disk.create(&folder.path().join("a.bay"), b"..").unwrap();
        for (name, _, stays) in files {
            assert_eq!(folder.path().join(name).exists(), stays, "{name}");
        }
    }

    #[test]
    fn a_file_system_with_no_rename_that_refuses_gets_a_plain_one_that_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let [a, b, c] = ["a", "b", "c"].map(|name| folder.path().join(name));
        fs::write(&a, "a").and_then(|()| fs::write(&b, "b")).unwrap();
        let rename = |to| rename_with(&a, to, || Err(io::ErrorKind::Unsupported.into()));
        assert_eq!(rename(&b).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        rename(&c).unwrap();
        assert_eq!(
            [a, b, c].map(|path| fs::read_to_string(path).unwrap_or_default()),
            ["", "b", "a"]
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_nothing_is_written_through_and_kept() {
        use std::os::unix::fs::symlink;

        for write in [Disk::create, Disk::replace] {
            let folder = tempfile::tempdir().unwrap();
            let path = |name| folder.path().join(name);
            symlink("middle", path("link")).unwrap();
            symlink("store/real", path("middle")).unwrap();
            write(&Disk, &path("link"), b"..").unwrap();
            assert!(path("link").is_symlink() && path("middle").is_symlink());
            assert_eq!(fs::read(path("store/real")).unwrap(), b"..");

            symlink("circle", path("circle")).unwrap();
            assert!(write(&Disk, &path("circle"), b"..").is_err() && path("circle").is_symlink());
        }
    }
}
