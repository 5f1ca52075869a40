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

    fn with_bytes<T>(&self, path: &Path, look: impl FnOnce(&[u8]) -> T) -> io::Result<T> {
        Ok(look(self.get().all.get(path).ok_or(ErrorKind::NotFound)?))
    }

    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.with_bytes(path, <[u8]>::to_vec)
    }

    fn writable(&self) -> io::Result<MutexGuard<'_, Files>> {
        let files = self.get();
        match files.is_full {
            true => Err(ErrorKind::StorageFull.into()),
            false => Ok(files),
        }
    }

    fn store(&self, path: &Path, bytes: Vec<u8>) -> io::Result<()> {
        let mut files = self.writable()?;
        files.all.insert(path.into(), bytes);
        let (path, appended) = (path.into(), None);
        files.changes.push(Change { path, appended });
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
        self.with_bytes(path, |bytes| bytes.len() as u64)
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
        self.store(path, bytes)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self.exists(to)? {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => self.store(to, self.bytes(from)?),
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
        self.size(path)?;
        Ok(Box::new(OpenFile {
            files: self.clone(),
            path: path.into(),
            offset: 0,
        }))
    }
}

/// It reads and appends in place, since a journal is long and is opened for every event.
#[derive(Clone)]
struct OpenFile {
    files: FileMap,
    path: PathBuf,
    offset: usize,
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.files.with_bytes(&self.path, |bytes| {
            bytes.get(self.offset..).unwrap_or_default().read(buffer)
        })??;
        self.offset += count;
        Ok(count)
    }
}

impl LockedFile for OpenFile {
    fn size(&self) -> io::Result<u64> {
        self.files.size(&self.path)
    }

    fn read_from(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(OpenFile {
            offset: offset as usize,
            ..self.clone()
        }))
    }

    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        let files = &mut *self.files.writable()?;
        let stored = files.all.get_mut(&self.path).ok_or(ErrorKind::NotFound)?;
        files.changes.push(Change {
            path: self.path.clone(),
            appended: Some((stored.len(), bytes.to_vec())),
        });
        stored.extend_from_slice(bytes);
        Ok(())
    }
}

#[test]
fn a_locked_file_is_read_from_any_offset_and_appended_to_unless_storage_is_full() {
    let files = FileMap::default();
    let file = files.lock(Path::new("a"), Access::Exclusive).unwrap();
    file.append(b"one").unwrap();
    file.append(b"two").unwrap();
    files.get().is_full = true;
    assert!(file.append(b"three").is_err());
    let from = |offset| io::read_to_string(file.read_from(offset).unwrap()).unwrap();
    assert_eq!([0, 4, 6, 9].map(from), ["onetwo", "wo", "", ""]);
    let last = files.get().changes.pop().unwrap();
    assert_eq!(last.appended, Some((3, b"two".to_vec())));
}
