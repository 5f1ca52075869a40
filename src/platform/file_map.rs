//! Files in a map: all that a test has, and a browser's copy of its database.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Access, Listed, Location, LockedFile, Storage};

/// A file was appended to, or else replaced or removed.
pub(super) struct Change {
    pub path: PathBuf,
    /// Where, and what.
    pub appended: Option<(usize, Vec<u8>)>,
}

#[derive(Default)]
pub(super) struct Files {
    pub all: BTreeMap<PathBuf, Vec<u8>>,
    /// Until they are taken, to be stored for good.
    pub changes: Vec<Change>,
    pub is_full: bool,
}

#[derive(Clone, Default)]
pub(crate) struct FileMap(Arc<Mutex<Files>>);

impl FileMap {
    pub(super) fn get(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn root(&self) -> Location {
        Location::new(Arc::new(self.clone()), PathBuf::new())
    }

    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.get()
            .all
            .get(path)
            .cloned()
            .ok_or(ErrorKind::NotFound.into())
    }

    /// The bytes from `appended_at` on are new, or else all of them.
    fn store(&self, path: &Path, bytes: Vec<u8>, appended_at: Option<usize>) -> io::Result<()> {
        let mut files = self.get();
        if files.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        files.changes.push(Change {
            path: path.into(),
            appended: appended_at.map(|at| (at, bytes[at..].to_vec())),
        });
        files.all.insert(path.into(), bytes);
        Ok(())
    }
}

impl Storage for FileMap {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.bytes(path)?)))
    }

    fn exists(&self, path: &Path) -> io::Result<bool> {
        Ok(self.get().all.keys().any(|file| file.starts_with(path)))
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.bytes(path)?.len() as u64)
    }

    fn files_in(&self, folder: &Path) -> Vec<Listed> {
        let is_listed = |file: &&PathBuf| file.starts_with(folder) && !file.ends_with(".lock");
        self.get()
            .all
            .keys()
            .filter(is_listed)
            .map(|file| (file.clone(), Ok(())))
            .collect()
    }

    fn folders_in(&self, folder: &Path) -> Vec<String> {
        let first_part = |file: &PathBuf| {
            let inner = file.parent()?.strip_prefix(folder).ok()?;
            Some(inner.iter().next()?.to_str()?.to_owned())
        };
        let mut names = Vec::from_iter(self.get().all.keys().filter_map(first_part));
        names.dedup();
        names
    }

    fn create_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read, _access: Access) -> io::Result<()> {
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.store(path, bytes, None)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self.exists(to)? {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => self.store(to, self.bytes(from)?, None),
        }
    }

    /// A browser has one learner, and so nothing to move.
    fn rename(&self, _from: &Path, _to: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut files = self.get();
        let (path, _) = (files.all.remove_entry(path)).ok_or(ErrorKind::NotFound)?;
        let appended = None;
        files.changes.push(Change { path, appended });
        Ok(())
    }

    fn lock(&self, path: &Path, access: Access) -> io::Result<Box<dyn LockedFile>> {
        if access == Access::Exclusive {
            self.get().all.entry(path.into()).or_default();
        }
        self.bytes(path)?;
        Ok(Box::new((self.clone(), path.to_owned())))
    }
}

impl LockedFile for (FileMap, PathBuf) {
    fn size(&self) -> io::Result<u64> {
        self.0.size(&self.1)
    }

    fn read_from(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(
            self.0.bytes(&self.1)?.split_off(offset as usize),
        )))
    }

    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        let old = self.0.bytes(&self.1)?;
        (self.0).store(&self.1, [&old, bytes].concat(), Some(old.len()))
    }
}
