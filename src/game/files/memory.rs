//! A [`Storage`] for tests. It has no links and no permissions.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::storage::{Files, Lock, Metadata, Stamp, Storage};
use crate::game::levels::FileId;

/// The number of the write that made it, and its contents, of which a folder has none.
type Entry = (u64, Option<Vec<u8>>);

/// Its clones share their files.
#[derive(Debug, Clone, Default)]
pub struct Memory {
    entries: Rc<RefCell<BTreeMap<PathBuf, Entry>>>,
    writes: Rc<Cell<u64>>,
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

    fn find(&self, path: &Path) -> io::Result<Entry> {
        let entries = self.entries.borrow();
        match path.ancestors().find_map(|path| entries.get_key_value(path)) {
            Some((own, entry)) if own == path => Ok(entry.clone()),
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
        let write = self.writes.replace(self.writes.get() + 1);
        self.entries.borrow_mut().insert(path.to_owned(), (write, contents.map(Vec::from)));
        Ok(())
    }
}

impl Files for Memory {
    fn read_up_to(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let contents = self.find(path)?.1.ok_or(ErrorKind::IsADirectory)?;
        Ok(contents.into_iter().take(limit as usize).collect())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let (write, contents) = self.find(path)?;
        let (modified, id) = (SystemTime::UNIX_EPOCH + Duration::from_secs(write), FileId(write));
        let file =
            |contents: Vec<u8>| Metadata::File(Stamp { size: contents.len() as u64, modified, id });
        Ok(contents.map_or(Metadata::Folder, file))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let None = self.find(folder)?.1 else { return Err(ErrorKind::NotADirectory.into()) };
        let entries = self.entries.borrow();
        Ok(entries.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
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
        if self.file_size(path).is_some() {
            self.remove(path)?;
        }
        self.create(path, contents)
    }

    fn create_folder(&self, path: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        self.add(path, None)?;
        files.iter().try_for_each(|(name, bytes)| self.create(&path.join(name), bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if self.exists(to) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.find(from)?;
        if !self.is_folder(to.parent().unwrap()) {
            return Err(ErrorKind::NotFound.into());
        }
        let mut entries = self.entries.borrow_mut();
        let inside =
            entries.range(from.to_owned()..).map_while(|(path, _)| path.strip_prefix(from).ok());
        for inside in Vec::from_iter(inside.map(Path::to_owned)) {
            let entry = entries.remove(&from.join(&inside)).unwrap();
            entries.insert(to.iter().chain(&inside).collect(), entry);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if self.list(path).is_ok_and(|contents| !contents.is_empty()) {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        self.find(path).map(|_| _ = self.entries.borrow_mut().remove(path))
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
