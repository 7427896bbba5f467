//! The real file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::atomic;
use crate::game::files::{Files, Folders, Lock, Metadata, Storage};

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
        let mut bytes = Vec::new();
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
            kind if kind.is_file() => Metadata::File { size: found.len(), modified },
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
    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        atomic::create(path, contents)
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        atomic::replace(path, contents)
    }

    fn create_folder(&self, path: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
        atomic::create_folder(path, files)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        atomic::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn lock(&self, path: &Path, timeout: Duration) -> io::Result<Option<Lock>> {
        atomic::ensure_folder_of(path)?;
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
