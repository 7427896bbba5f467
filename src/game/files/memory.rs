//! A [`Storage`] for tests. It has no links and no permissions.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::storage::{Files, Lock, Metadata, Storage};

/// A folder has no contents.
type Entry = (PathBuf, Option<Vec<u8>>);

/// Its clones share their files.
#[derive(Debug, Clone, Default)]
pub struct Memory {
    /// In the order that they were written.
    entries: Rc<RefCell<Vec<Entry>>>,
    locks: Rc<RefCell<BTreeMap<PathBuf, Arc<()>>>>,
}

impl Memory {
    /// The full path of `name`, in the folder where tests work.
    pub fn path(name: impl AsRef<Path>) -> PathBuf {
        path::absolute("/tests").unwrap().join(name)
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let memory = Self::default();
        memory.add(&Self::path(""), None).unwrap();
        for (name, text) in files {
            memory.create(&Self::path(name), text.as_bytes()).unwrap();
        }
        memory
    }

    /// The place of `path` among the entries, and its contents.
    fn find(&self, path: &Path) -> io::Result<(u64, Option<Vec<u8>>)> {
        let entries = self.entries.borrow();
        let entry = |path: &Path| (0..).zip(&*entries).find(|(_, (own, _))| own == path);
        match path.ancestors().find_map(entry) {
            Some((place, (own, contents))) if own == path => Ok((place, contents.clone())),
            Some((_, (_, Some(_)))) => Err(ErrorKind::NotADirectory.into()),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }

    fn add(&self, path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
        let error = self.find(path).err().unwrap_or(ErrorKind::AlreadyExists.into());
        if error.kind() != ErrorKind::NotFound {
            return Err(error);
        }
        _ = path.parent().map(|folder| self.add(folder, None));
        self.entries.borrow_mut().push((path.to_owned(), contents.map(Vec::from)));
        Ok(())
    }
}

impl Files for Memory {
    fn read_up_to(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let contents = self.find(path)?.1.ok_or(ErrorKind::IsADirectory)?;
        Ok(contents.into_iter().take(limit as usize).collect())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let (place, contents) = self.find(path)?;
        let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(place);
        let file = |contents: Vec<u8>| Metadata::File { size: contents.len() as u64, modified };
        Ok(contents.map_or(Metadata::Folder, file))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let None = self.find(folder)?.1 else { return Err(ErrorKind::NotADirectory.into()) };
        let entries = self.entries.borrow();
        let paths = entries.iter().map(|(path, _)| path);
        Ok(paths.filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn link_target(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

impl Storage for Memory {
    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.add(path, Some(contents))
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.entries.borrow_mut().retain(|(own, old)| own != path || old.is_none());
        self.create(path, contents)
    }

    fn create_folder(&self, path: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
        self.add(path, None)?;
        files.iter().try_for_each(|(name, text)| self.create(&path.join(name), text.as_bytes()))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if self.exists(to) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.find(from).and_then(|_| self.list(to.parent().unwrap()))?;
        for (path, _) in self.entries.borrow_mut().iter_mut() {
            if let Ok(inside) = path.strip_prefix(from) {
                *path = to.iter().chain(inside).collect();
            }
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if self.list(path).is_ok_and(|contents| !contents.is_empty()) {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        self.find(path).map(|(place, _)| _ = self.entries.borrow_mut().remove(place as usize))
    }

    fn lock(&self, path: &Path, _: Duration) -> io::Result<Option<Lock>> {
        self.replace(path, b"")?;
        let lock = self.locks.borrow_mut().entry(path.to_owned()).or_default().clone();
        Ok((Arc::strong_count(&lock) == 2).then(|| Box::new(lock) as Lock))
    }
}

/// Everything under `folder` by its path there, with the text of each file.
pub fn tree(files: &dyn Files, folder: &Path) -> BTreeMap<PathBuf, Option<String>> {
    let mut found = BTreeMap::new();
    for path in files.list(folder).unwrap_or_default() {
        let name = Path::new(path.file_name().unwrap());
        found
            .extend(tree(files, &path).into_iter().map(|(inside, text)| (name.join(inside), text)));
        found.insert(
            name.into(),
            files.read(&path).ok().map(|text| String::from_utf8(text).unwrap()),
        );
    }
    found
}
